//! How far the player has come with the opening lines.

use super::schedule::Schedule;
use crate::coach::repertoire::{Coverage, Line, Opening};

/// The moves of the lines that the player knows, and of their mirror images.
pub(crate) struct Learnt(Vec<String>);

impl Learnt {
    pub fn of(schedule: &Schedule) -> Learnt {
        let mirror = |column: char| char::from_digit(8_u32.checked_sub(column.to_digit(10)?)?, 10);
        let mut known = Vec::new();
        for moves in schedule.known_lines() {
            known.push(moves.to_owned());
            known.push(moves.chars().filter_map(mirror).collect());
        }
        Learnt(known)
    }

    pub fn has(&self, line: &Line) -> bool {
        self.0.contains(&line.moves)
    }

    /// How many of the first moves of `line` are known from the same player's other lines.
    pub fn moves_of(&self, line: &Line) -> usize {
        let shared = |other: &String| {
            line.moves.bytes().zip(other.bytes()).take_while(|(one, two)| one == two).count()
        };
        let own_side = self.0.iter().filter(|moves| moves.len() % 2 == line.moves.len() % 2);
        own_side.map(shared).max().unwrap_or(0)
    }

    /// How many of the lines of `opening` are known, and how many it has.
    pub fn count(&self, opening: Opening, lines: &[Line]) -> (usize, usize) {
        (opening.lines(lines).filter(|line| self.has(line)).count(), opening.lines(lines).count())
    }

    pub fn coverage(&self, lines: &[Line]) -> Coverage {
        let mut coverage = Coverage::default();
        for line in lines.iter().filter(|line| self.has(line)) {
            coverage.quad = coverage.quad.saturating_add(line.gain.quad);
            coverage.bruno = coverage.bruno.saturating_add(line.gain.bruno);
        }
        coverage
    }
}
