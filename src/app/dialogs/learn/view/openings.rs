//! The opening lines of both players.

use super::chapter::stop_tile;
use super::{show_share, tile};
use crate::ai::Level;
use crate::app::learn::choice::ExerciseChoice;
use crate::app::learn::path::{Path, Stop};
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::coach::repertoire::Opening;
use crate::words::{self, say};

pub(super) fn view(view: &mut View, path: &Path) {
    view.list(Id::FirstLines, [stop_tile(Level::Unyielding, Stop::Lines, path)]);
    let of_second = |opening: Opening| {
        let (known, all) = path.learnt.count(opening, &path.library.lines);
        let about = say!("lines-learnt", learnt = known, all = all);
        let mut tile = tile(ExerciseChoice::Opening(opening), words::game::opening(opening), about);
        show_share(&mut tile, known, all);
        tile
    };
    view.list(Id::SecondLines, Opening::of_second_player().map(of_second));
}
