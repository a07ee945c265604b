//! The coach: advice, analysis, the reasons for a move, the review of a game, and exercises.

mod analysis;
mod exercise;
#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
pub(crate) mod generator;
mod reason;
mod review;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use analysis::{Advice, Analysis};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use exercise::Exercise;
pub(crate) use exercise::{Aim, GRADES, Lesson, Puzzle};
pub(crate) use reason::{Blame, Reason};
pub(crate) use review::{Mark, Review, Reviewed};
pub(crate) use words::{Names, capital, move_phrase};
