//! The twelve animals along the path, and the next step on it.

use super::chapter::stop_tile;
use super::tile;
use crate::ai::{Level, Opponent};
use crate::app::dialogs::learn::LearnAction;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::path::{Path, Stop, lessons_of};
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::face::{Mood, animal, hat_alone, own_face};
use crate::app::page::view::View;
use crate::app::profile::settings::Settings;
use crate::words::path::lesson_title;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, path: &Path, due: usize, settings: &Settings) {
    let won = path.records.beaten();
    let player = own_face(settings.face, Mood::Happy, settings.worn_hat(&won));
    let (level, stop) = path.next_step();
    // Whoever has not taken up the lessons has come for their own mistakes.
    let mut next = if due > 0 && !path.records.is_on_path {
        due_tile(due, &player)
    } else {
        stop_tile(level, stop, path)
    };
    next.flag(Target::Item, "data-main", true);
    view.list(Id::NextStep, [next]);

    view.list(Id::Animals, Level::ALL.iter().map(|&level| station(level, path, &player)));
    view.list(Id::OwnFace, [player]);
    view.text(Id::HatCount, say!("hats-won", won = won.len(), all = Level::ALL.len()));
    view.list(Id::Shelf, won.into_iter().map(hat_alone));
}

fn due_tile(due: usize, player: &View) -> View {
    let mut tile = tile(ExerciseChoice::Due, say!("step-due"), say!("step-due-why", count = due));
    tile.list(Slot::Picture, []);
    tile.list(Slot::Face, [player.clone()]);
    tile
}

fn station(level: Level, path: &Path, player: &View) -> View {
    let is_beaten = path.records.has_beaten(level);
    let is_here = level == path.place();
    let mut station = View::default();
    station.does(Target::Item, LearnAction::Animal(level));
    station.list(Slot::Face, [animal(level, is_beaten)]);
    station.list(Slot::Players, is_here.then(|| player.clone()));
    station.text(Slot::Name, words::game::opponent(Opponent::Level(level)));
    station.text(Slot::About, lesson_title(lessons_of(level)[0]));
    station.flag(Target::Item, "data-beaten", is_beaten);
    station.flag(Target::Item, "data-taught", path.first_open_stop(level) == Some(Stop::Game));
    station.flag(Target::Item, "data-here", is_here);
    station.flag(Target::Item, "data-passed", level < path.place() || is_beaten);
    let state = if is_beaten { Some(say!("rung-beaten")) } else { is_here.then(|| say!("rung-next")) };
    let number = say!("rung-of", rung = level.rung(), rungs = Level::ALL.len());
    station.description(Target::Item, Text::sentences([number, state.into()]));
    station
}
