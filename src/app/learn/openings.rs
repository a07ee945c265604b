//! How far the player has come with the repertoire.

use super::schedule::Schedule;
use crate::coach::repertoire::{Chapter, Line};

impl Chapter {
    /// How many of its lines have been tried, and how many it has.
    pub fn progress(self, lines: &[Line], schedule: &Schedule) -> (usize, usize) {
        let tried = schedule.lines();
        let is_tried = |line: &&Line| tried.iter().any(|entry| entry.0 == line.moves);
        (self.lines(lines).filter(is_tried).count(), self.lines(lines).count())
    }

    /// The unfinished one with the fewest lines learnt, so that the likeliest lines of all come before the rare ones.
    pub fn next_to_learn(lines: &[Line], schedule: &Schedule) -> Option<Chapter> {
        let chapters = [false, true].into_iter().flat_map(Chapter::all);
        let counted = chapters.map(|chapter| (chapter.progress(lines, schedule), chapter));
        Some(counted.filter(|((tried, all), _)| tried < all).min_by_key(|((tried, _), _)| *tried)?.1)
    }
}
