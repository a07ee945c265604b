//! The Learn page, one file a tab.

mod library;
mod progress;
mod studies;
mod today;

use strum::VariantArray;

use crate::app::context::{Context, Download};
use crate::app::dialogs::learn::{Learn, LearnAction, Tab};
use crate::app::input::control::Control;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::choice;
use crate::words::{Text, say};

pub(super) fn view(view: &mut View, learn: &Learn, cx: &Context) {
    let tab =
        |&tab: &Tab| choice(LearnAction::Tab(tab), say!("tab", tab = tab.to_string()), tab == learn.tab);
    view.list(Id::Tabs, Tab::VARIANTS.iter().map(tab));
    view.attribute(Id::Library, "data-tab", learn.tab.to_string());

    let mut is_ready = true;
    match (learn.tab, &cx.library) {
        (Tab::Studies, _) => studies::view(view, learn),
        (Tab::Progress, _) => progress::view(view, &learn.overview, cx.games_to_review),
        (Tab::Today, Download::Ready(library)) => {
            today::view(view, &learn.overview, library, cx.games_to_review, cx)
        }
        (Tab::Puzzles, Download::Ready(library)) => library::view_puzzles(view, &learn.overview, library, cx),
        (Tab::Lessons, Download::Ready(library)) => library::view_lessons(view, library, cx),
        (Tab::Openings, Download::Ready(library)) => library::view_openings(view, &learn.overview, library),
        _ => is_ready = false,
    }
    view.shown(Id::Library, is_ready);
    view.shown(Id::LibraryWait, !is_ready && matches!(cx.library, Download::Loading));
}

fn tile(action: impl Into<Control>, label: Text, about: Text) -> View {
    let mut tile = View::default();
    tile.does(Target::Item, action);
    tile.text(Slot::Label, label);
    tile.text(Slot::About, about);
    tile
}

/// The style sheet draws this as a bar.
fn show_share(item: &mut View, part: usize, whole: usize) {
    item.style(Target::Item, "--done", format!("{}%", (100 * part).div_ceil(whole.max(1))));
}
