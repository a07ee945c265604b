//! Looking into a game. Each of these works on a copy, and never touches the real game's moves.

pub(crate) mod analysis;
mod editing;
pub(crate) mod explorer;
pub(crate) mod notebook;
pub(crate) mod review;
pub(crate) mod walk;
