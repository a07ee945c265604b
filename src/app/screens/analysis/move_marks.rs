//! The marks of an analysis: of its main line by a review, and of the other moves as they are visited.

use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::report::Report;
use crate::coach::review::{Mark, Review};
use crate::game::{Game, Move, Node};
use crate::worker::protocol::{Answer, Task};

/// A longer line is reviewed only when the player asks.
const MOST_MOVES: usize = 200;

#[derive(Default)]
pub(crate) struct MoveMarks {
    main_line: Vec<Move>,
    /// Of as much of it as has been reviewed.
    pub review: Review,
    last_chance: Option<usize>,
    is_reviewed: bool,
    request_id: RequestId,
    /// Each with the hash of the position that it leads to.
    visited: Vec<(u64, Move, Mark)>,
}

impl MoveMarks {
    /// Keeps what is known of the moves that are still the same.
    pub fn follow(&mut self, main_line: &[Move]) {
        if self.main_line == main_line {
            return;
        }
        let shared = self.main_line.iter().zip(main_line).take_while(|(old, new)| old == new).count();
        self.review.0.truncate(shared);
        self.main_line = main_line.into();
        self.last_chance = None;
        self.is_reviewed = false;
        self.request_id = RequestId::default();
    }

    pub fn take_report(&mut self, main_line: &[Move], report: &Report) {
        self.main_line = main_line.into();
        self.review = report.review.clone();
        self.last_chance = (1..=main_line.len()).find(|&ply| report.story.is_last_chance(ply));
        self.is_reviewed = true;
    }

    pub fn visit(&mut self, hash: u64, step: Move, mark: Mark) {
        self.visited.retain(|&(other, other_step, _)| (other, other_step) != (hash, step));
        self.visited.push((hash, step, mark));
    }

    pub fn has_graph(&self) -> bool {
        !self.main_line.is_empty() && (self.is_reviewed || self.main_line.len() <= MOST_MOVES)
    }

    /// `main` has the main line's moves.
    pub fn job<'a>(&self, main: &'a Game) -> Option<Job<'a>> {
        let is_wanted = self.has_graph() && !self.is_reviewed;
        is_wanted.then(|| Job::after(self.request_id, Task::Review, main, main.moves().len()))
    }

    pub fn hear(&mut self, reply: &Reply) {
        if let Answer::Review(report) = &reply.answer
            && reply.id == self.request_id
        {
            self.take_report(&self.main_line.clone(), report);
        }
    }

    pub fn of(&self, is_in_main_line: bool, node: &Node, hash: u64) -> Option<Mark> {
        if is_in_main_line && let Some(entry) = self.review.0.get(node.depth - 1) {
            return Some(entry.mark());
        }
        let visited = self.visited.iter().find(|&&(other, step, _)| other == hash && step == node.step);
        visited.map(|&(_, _, mark)| mark)
    }

    pub fn is_last_chance(&self, ply: usize) -> bool {
        self.last_chance == Some(ply)
    }
}
