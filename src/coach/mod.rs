//! The coach: advice, analysis, the reasons for a move, the review of a game, and exercises. It finds
//! facts; `words` makes sentences of them.

pub(crate) mod analysis;
mod danger;
pub(crate) mod exercise;
mod explanation;
pub(crate) mod explorer;
pub(crate) mod flaw;
mod judging;
pub(crate) mod lesson;
pub(crate) mod library;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod making;
pub(crate) mod marked;
pub(crate) mod motive;
pub(crate) mod plan;
mod playouts;
pub(crate) mod quiet;
pub(crate) mod rating;
mod reason;
pub(crate) mod repertoire;
pub(crate) mod report;
pub(crate) mod review;
mod reviewing;
pub(crate) mod rule;
pub(crate) mod story;
pub(crate) mod summary;
mod tactic;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod topic;

pub(crate) use danger::Danger;
pub(crate) use explanation::{Explanation, Point, Question};
pub(crate) use plan::Plan;
pub(crate) use reason::{Reason, Slip};
