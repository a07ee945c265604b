//! One animal: what it teaches, and the game against it.

use super::{lesson_tile, tile};
use crate::ai::{Level, Opponent};
use crate::app::dialogs::learn::LearnAction;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::path::{Path, Stop};
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::face::animal;
use crate::app::page::view::View;
use crate::coach::repertoire::Opening;
use crate::words::path::coverage;
use crate::words::{self, say};

pub(super) fn view(view: &mut View, level: Level, path: &Path) {
    view.list(Id::AnimalFace, [animal(level, path.records.has_beaten(level))]);
    view.text(Id::AnimalName, words::game::opponent(Opponent::Level(level)));
    view.text(Id::AnimalSays, say!("says-welcome", opponent = level.rung_key()));
    let next = path.first_open_stop(level);
    let mut tiles = Vec::new();
    for stop in path.stops(level) {
        let mut tile = stop_tile(level, stop, path);
        tile.flag(Target::Item, "data-main", next == Some(stop));
        tiles.push(tile);
    }
    view.list(Id::Stops, tiles);
    view.shown(Id::MoreWonGames, level == Level::Rung11);
}

/// An item for the `t-stop` template.
pub(super) fn stop_tile(level: Level, stop: Stop, path: &Path) -> View {
    let is_done = path.is_done(level, stop);
    let with_face = |mut tile: View| {
        tile.list(Slot::Picture, []);
        tile.list(Slot::Face, [animal(level, path.records.has_beaten(level))]);
        tile
    };
    let mut tile = match stop {
        Stop::Lesson(index) => lesson_tile(index, path.library, is_done),
        Stop::Lines => {
            let covered = coverage(path.learnt.coverage(&path.library.lines));
            let label = words::game::opening(Opening::First);
            with_face(tile(ExerciseChoice::Opening(Opening::First), label, covered))
        }
        Stop::Game => {
            let label = say!("step-game", opponent = words::game::opponent(Opponent::Level(level)));
            let about = if is_done { say!("rung-beaten") } else { say!("win-the-hat") };
            with_face(tile(LearnAction::Challenge(level), label, about))
        }
    };
    tile.flag(Target::Item, "data-done", is_done);
    tile
}
