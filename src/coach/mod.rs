//! The coach: advice, analysis, the reasons for a move, the review of a game, and exercises. It finds
//! facts; `words` makes sentences of them.

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) mod analysis;
pub(crate) mod exercise;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod generator;
mod proof;
mod reason;
pub(crate) mod review;
#[cfg(test)]
mod tests;

pub(crate) use reason::{Blame, Reason};
