//! What makes and proves the puzzles and the repertoire. Only the command line runs it.

pub(crate) mod claims;
pub(crate) mod difficulty;
pub(crate) mod openings;
pub(crate) mod proof;
pub(crate) mod puzzles;

use crate::ai::{Blocking, Engine, Level, Opponent};
use crate::game::{Move, Position};

/// `None` if the game is over.
fn move_of(engine: &mut Engine, level: Level, position: &Position, seed: u64) -> Option<Move> {
    let choice =
        Blocking::run(async |host| engine.choose(position, Opponent::Level(level), seed, 0.0, host).await);
    Some(choice?.step)
}
