//! The Learn page, one file a tab.

mod chapter;
mod hats;
mod map;
mod openings;
mod progress;
mod puzzles;
mod studies;

use crate::app::context::{Context, Download};
use crate::app::dialogs::learn::{Learn, LearnAction, Tab};
use crate::app::input::control::Control;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::path::Path;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::picture::board_picture;
use crate::app::page::view::View;
use crate::app::profile::participants::Participants;
use crate::coach::library::Library;
use crate::words::path::lesson_title;
use crate::words::{Text, say};

/// Those that are one press away, with their icons.
const TABS: [(Tab, &str); 4] = [
    (Tab::Puzzles, "#i-learn"),
    (Tab::Openings, "#i-lessons"),
    (Tab::Studies, "#i-editor"),
    (Tab::Progress, "#i-review"),
];

pub(super) fn view(view: &mut View, learn: &Learn, cx: &Context) {
    let overview = &learn.overview;
    let due = overview.schedule.due(cx.moment.seconds()).len();
    let tab = |(tab, icon): (Tab, &str)| {
        let mut button = View::default();
        button.does(Target::Item, LearnAction::Tab(tab));
        button.pressed(Target::Item, tab == learn.tab);
        button.attribute(Slot::Icon, "href", icon);
        button.text(Slot::Name, say!("tab", tab = tab.to_string()));
        button.flag(Target::Item, "data-due", tab == Tab::Puzzles && due > 0);
        button
    };
    view.list(Id::Tabs, TABS.map(tab));
    view.attribute(Id::Library, "data-tab", learn.tab.to_string());
    view.shown(Id::ToMap, learn.tab != Tab::Map);

    let records = cx.profile.records();
    let path = |library| Path::of(overview, library, &cx.profile.progress, &records);
    let mut is_ready = true;
    match (learn.tab, &cx.library) {
        (Tab::Studies, _) => studies::view(view, learn),
        (Tab::Progress, _) => progress::view(view, overview, cx.games_to_review),
        (Tab::Hats, _) => hats::view(view, &records, &cx.profile.settings),
        (Tab::Map, Download::Ready(library)) => map::view(view, &path(library), due, &cx.profile.settings),
        (Tab::Animal, Download::Ready(library)) => chapter::view(view, learn.animal, &path(library)),
        (Tab::Puzzles, Download::Ready(library)) => puzzles::view(view, overview, library, cx),
        (Tab::Openings, Download::Ready(library)) => openings::view(view, &path(library)),
        _ => is_ready = false,
    }
    view.shown(Id::Library, is_ready);
    view.shown(Id::LibraryWait, !is_ready && matches!(cx.library, Download::Loading));
}

/// An item for the `t-stop` template.
fn lesson_tile(index: usize, library: &Library, is_done: bool) -> View {
    let lesson = &library.lessons[index];
    let about = if is_done { say!("lesson-done") } else { say!("lesson-steps", steps = lesson.steps.len()) };
    let mut tile = tile(ExerciseChoice::Lesson(index), lesson_title(&lesson.key), about);
    let game = lesson.steps.last().and_then(|step| step.exercise.game().ok());
    tile.list(Slot::Picture, game.map(|game| board_picture(game.position().board(), &Participants::usual())));
    tile.list(Slot::Face, []);
    tile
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
