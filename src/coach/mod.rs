//! The coach: advice, analysis, the reasons for a move, the review of a game, and exercises. It finds
//! facts; `words` makes sentences of them.

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) mod analysis;
mod course;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) mod debrief;
pub(crate) mod exercise;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) mod explorer;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod judging;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod making;
pub(crate) mod plan;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) mod rating;
mod reason;
pub(crate) mod repertoire;
pub(crate) mod review;
mod reviewing;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) mod topic;

pub(crate) use course::{Course, Point, Question};
pub(crate) use plan::Plan;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) use reason::Danger;
pub(crate) use reason::{Reason, Slip};
