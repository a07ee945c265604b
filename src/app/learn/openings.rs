//! How far the player has come with the repertoire.

use super::schedule::Schedule;
use crate::coach::repertoire::{Chapter, Line};

impl Chapter {
    /// How many of its lines are known, and how many it has.
    pub fn progress(self, lines: &[Line], schedule: &Schedule) -> (usize, usize) {
        let known = schedule.known_lines();
        let is_known = |line: &&Line| known.contains(&line.moves.as_str());
        (self.lines(lines).filter(is_known).count(), self.lines(lines).count())
    }

    /// The unfinished one with the fewest lines learnt, so that the likeliest lines of all come before the rare ones.
    pub fn next_to_learn(lines: &[Line], schedule: &Schedule) -> Option<Chapter> {
        let chapters = [false, true].into_iter().flat_map(Chapter::all);
        let counted = chapters.map(|chapter| (chapter.progress(lines, schedule), chapter));
        Some(counted.filter(|((known, all), _)| known < all).min_by_key(|((known, _), _)| *known)?.1)
    }
}
