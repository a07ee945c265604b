//! What is legal and who has won, in every variant. No clock, input, output or chance.

mod board;
mod lines;
mod moves;
mod position;
mod record;
pub(crate) mod retrace;
mod rules;
mod setup;
#[cfg(test)]
pub(crate) mod tests;
mod tree;
mod variant;
mod variants;

pub(crate) use board::{Board, MAX_PLAYERS};
pub use board::{Cell, Player, Size};
pub(crate) use lines::Line;
pub(crate) use moves::{Change, Kinds, Restriction};
pub use moves::{Illegal, Kind, Move};
pub use position::{Outcome, Position};
pub(crate) use record::Forfeit;
pub use record::Game;
pub use rules::Rules;
pub(crate) use rules::RulesError;
pub(crate) use setup::{Fault, Setup};
pub(crate) use tree::{Node, Tree};
pub(crate) use variant::{About, Goal, Prompt, Setups, VariantId};
