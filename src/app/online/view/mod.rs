//! What the page shows of online play.

mod lobby;
mod panel;
mod trouble;

use crate::app::context::Context;
use crate::app::online::OnlinePlay;
use crate::app::online::game::OnlineGame;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::online::probe::Finding;
use crate::words::{Text, say};

impl OnlinePlay {
    pub fn view(&self, view: &mut View, cx: &Context) {
        panel::view(view, self, cx.moment.now);
        if let Some(open) = &self.seen.lobby {
            lobby::view(view, open, self, cx);
        }
        self.view_turns(view);
        view.text(Id::RelayProblem, super::lobby::own_relays(cx).err());
        view.list(
            Id::Findings,
            self.network.findings().map(|(address, finding)| finding_item(address, finding)),
        );
    }

    fn view_turns(&self, view: &mut View) {
        // An invitation that nobody has taken up is no game to hurry back to.
        let is_waiting = |online: &&OnlineGame| {
            online.is_own_turn() && online.empty_seats() == 0
                || online.open_offer().is_some()
                || online.logs.open_request().is_some()
        };
        let waiting = || self.games.iter().filter(is_waiting);
        let count = waiting().count();
        view.text(
            Id::TabTitle,
            if count == 0 { say!("page-title") } else { say!("title-turns", count = count) },
        );
        view.flag(Id::Root, "data-turns", waiting().any(|online| !self.is_in_view(online)));
    }
}

fn finding_item(address: &str, finding: Option<&Finding>) -> View {
    let relay = Text::from(crate::online::address::shortened(address).to_owned());
    let mut item = View::of_text(match finding {
        None => say!("relay-checking", relay = relay),
        Some(Finding::Silent) => say!("relay-silent", relay = relay),
        Some(Finding::Refuses(reason)) => {
            say!("relay-refuses", relay = relay, reason = trouble::quoted(reason))
        }
        Some(Finding::Takes { delivers: true, stores: true }) => say!("relay-works", relay = relay),
        Some(Finding::Takes { delivers: true, .. }) => say!("relay-only-delivers", relay = relay),
        Some(Finding::Takes { stores: true, .. }) => say!("relay-only-stores", relay = relay),
        Some(Finding::Takes { .. }) => say!("relay-drops", relay = relay),
    });
    item.flag(
        Target::Item,
        "data-present",
        finding == Some(&Finding::Takes { delivers: true, stores: true }),
    );
    item
}
