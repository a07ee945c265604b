//! What a part of the app wants a worker to do.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::game::Game;
use crate::notation::text::{fields_up_to, never_empty};
use crate::worker::protocol::Task;

/// Ties a worker's answer to whatever asked for it. The default is one that nothing else has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RequestId(pub u32);

impl Default for RequestId {
    fn default() -> RequestId {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        RequestId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// It is wanted until it is answered.
pub(crate) struct Job<'a> {
    pub id: RequestId,
    pub task: Task,
    game: Option<&'a Game>,
    moves: usize,
}

impl<'a> Job<'a> {
    /// About the first `moves` moves of `game`.
    pub fn after(id: RequestId, task: Task, game: &'a Game, moves: usize) -> Job<'a> {
        Job { id, task, game: Some(game), moves }
    }

    /// About the position in view.
    pub fn at_cursor(id: RequestId, task: Task, game: &'a Game) -> Job<'a> {
        Job::after(id, task, game, game.cursor())
    }

    pub fn without_game(id: RequestId, task: Task) -> Job<'a> {
        Job { id, task, game: None, moves: 0 }
    }

    pub(super) fn game_text(&self) -> String {
        match self.game {
            Some(game) => never_empty(&fields_up_to(game, self.moves)),
            None => String::new(),
        }
    }
}
