//! The dialog for inviting, and for being invited.

use crate::app::context::Context;
use crate::app::online::game::OnlineGame;
use crate::app::online::lobby::{Lobby, Stage, Visit, chosen_relays};
use crate::app::online::{OnlinePlay, links};
use crate::app::page::element::Id;
use crate::app::page::picture::variant_picture;
use crate::app::page::qr_code::QrCode;
use crate::app::page::view::View;
use crate::app::profile::save::Save;
use crate::online::address::shortened;
use crate::online::packed::Unreadable;
use crate::words::{
    Text, say, {self},
};

pub(super) fn view(view: &mut View, lobby: &Lobby, online_play: &OnlinePlay, cx: &Context) {
    let visit = online_play.visit.iter().flatten().next();
    let online = if *lobby == Lobby::Links { online_play.game_in_view() } else { None };
    let problem = match (lobby, &online_play.visit) {
        (Lobby::Hosting(_), _) => chosen_relays(cx).and_then(Result::err),
        (_, Some(Err(Unreadable::Newer))) => Some(say!("invitation-newer")),
        (_, Some(Err(Unreadable::Damaged))) => Some(say!("invitation-damaged")),
        _ => online.is_some_and(|online| online.is_cut_off).then(|| say!("invitation-cut-off")),
    };
    view.text(Id::LobbyProblem, problem);

    let inviting = online.filter(|online| online.logs.own_seat().is_some() && online.empty_seats() > 0);
    view.shown(Id::Invitation, inviting.is_some());
    if let Some(online) = inviting {
        let link = links::invitation(&cx.address, online);
        view.shown(Id::SendInvitation, cx.has_share_sheet);
        if let Some(code) = QrCode::of(&link) {
            code.view(view, Id::InvitationCode, Id::InvitationCodePath);
        }
        view.value(Id::InvitationLink, &link);
    }
    view.text(Id::LobbyTerms, inviting.map(|online| terms(&online.save)));
    view.shown(Id::Watching, online.is_some());
    view.flag(Id::Watching, "open", online.is_some() && inviting.is_none());
    if let Some(online) = online {
        view.value(Id::WatchLink, &links::for_watching(&cx.address, online));
    }
    view_visit(view, visit);

    let is_joining = visit.is_some_and(|visit| visit.is_for_playing() && visit.stage != Stage::Full);
    view.shown(Id::NameField, is_joining || online.is_some_and(|online| online.logs.own_seat().is_some()));

    view.text(Id::RelayPrivacy, online.or(visit.map(|visit| &visit.online)).map(privacy));
    let note = match visit.map(|visit| visit.stage) {
        Some(Stage::Looking { .. }) => Some(say!("joining")),
        Some(Stage::Full) => Some(say!("seats-are-taken")),
        _ => inviting.map(|online| {
            Text::sentences([say!("send-invitation", count = online.empty_seats()), say!("host-may-leave")])
        }),
    };
    view.text(Id::LobbyNote, note);
}

fn view_visit(view: &mut View, visit: Option<&Visit>) {
    let can_join = visit.is_some_and(|visit| visit.is_for_playing() && visit.stage != Stage::Full);
    view.shown(Id::Invited, visit.is_some());
    view.shown(Id::Join, can_join);
    view.shown(Id::JoinAsWatcher, visit.is_some() && !can_join);
    let Some(visit) = visit else { return };
    let OnlineGame { save, state, .. } = &visit.online;
    let host = &save.participants[state.host];
    let heading = if !visit.is_for_playing() {
        say!("invited-to-watch", players = save.participants.versus())
    } else if host.name.is_empty() {
        say!("invited-by-friend")
    } else {
        say!("invited-by", name = host.name())
    };
    view.enabled(Id::Join, visit.stage == Stage::Asking);
    view.text(Id::InvitedBy, heading);
    view.text(Id::InvitedAbout, terms(save));
    view.list(Id::InvitedPicture, [variant_picture(save.game.rules().variant())]);
}

fn terms(save: &Save) -> Text {
    let rules = save.game.rules();
    let variant = words::game::variant(rules.variant());
    let increment = save.clock.map_or(0, |clock| clock.increment);
    Text::sentences([
        say!("terms-rules", variant = variant, size = rules.size().to_string(), players = rules.players()),
        say!("variant-summary", variant = rules.about().key, connect = rules.connect()),
        rules
            .switch()
            .then(|| say!("terms-option", option = say!("variant-option", variant = rules.about().key)))
            .into(),
        save.participants
            .has_computer()
            .then(|| say!("terms-players", players = save.participants.versus()))
            .into(),
        save.clock.map(|clock| say!("terms-clock", minutes = clock.minutes)).into(),
        (increment > 0).then(|| say!("terms-increment", seconds = increment)).into(),
        save.timer.map(|timer| say!("terms-timer", seconds = timer.seconds)).into(),
    ])
}

fn privacy(online: &OnlineGame) -> Text {
    let relays = online.state.relays.iter().map(|relay| shortened(relay).to_owned().into());
    say!("what-relays-see", relays = Text::List(relays.collect()))
}
