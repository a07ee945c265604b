//! What is legal and who has won, in every variant. No clock, input, output or chance.

mod board;
mod lines;
mod moves;
mod position;
mod record;
mod rules;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod variant;
mod variants;

pub(crate) use board::{Board, MAX_PLAYERS};
pub use board::{Cell, Player, Size};
pub(crate) use lines::Line;
pub(crate) use moves::{Change, Kinds};
pub use moves::{Illegal, Kind, Move};
pub use position::{Outcome, Position};
pub use record::Game;
pub use rules::Rules;
pub(crate) use setup::{Fault, Setup};
pub(crate) use variant::{About, Goal, Setups, VariantId};
