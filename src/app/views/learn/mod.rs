//! The Learn page, one file a tab.

mod progress;
mod shelves;
mod studies;
mod today;

use strum::VariantArray;

use super::controls::choice;
use crate::app::action::{Action, HubAction, Tab};
use crate::app::dialogs::learn::Hub;
use crate::app::element::{Id, Slot, Target};
use crate::app::state::{App, Shelf};
use crate::app::view::View;
use crate::words::{Text, say};

pub(super) fn view(view: &mut View, hub: &Hub, app: &App) {
    let tab = |&tab: &Tab| choice(HubAction::Tab(tab), say!("tab", tab = tab.to_string()), tab == hub.tab);
    view.list(Id::Tabs, Tab::VARIANTS.iter().map(tab));
    view.attribute(Id::Library, "data-tab", hub.tab.to_string());
    let cx = &app.cx;
    let mut is_ready = true;
    match (hub.tab, &app.library) {
        (Tab::Studies, _) => studies::view(view, hub),
        (Tab::Progress, _) => progress::view(view, &hub.overview, app.background_review.left),
        (Tab::Today, Shelf::Ready(library)) => {
            today::view(view, &hub.overview, library, app.background_review.left, cx)
        }
        (Tab::Puzzles, Shelf::Ready(library)) => shelves::view_puzzles(view, &hub.overview, library, cx),
        (Tab::Lessons, Shelf::Ready(library)) => shelves::view_lessons(view, library, cx),
        (Tab::Openings, Shelf::Ready(library)) => shelves::view_openings(view, &hub.overview, library),
        _ => is_ready = false,
    }
    view.shown(Id::Library, is_ready);
    view.shown(Id::LibraryWait, !is_ready && matches!(app.library, Shelf::Loading(_)));
}

fn tile(action: impl Into<Action>, label: Text, about: Text) -> View {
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
