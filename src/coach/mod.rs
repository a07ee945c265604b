//! The coach: advice, analysis, the reasons for a move, the review of a game, and exercises. It finds
//! facts; `words` makes sentences of them.

pub(crate) mod analysis;
pub(crate) mod exercise;
mod explanation;
pub(crate) mod explorer;
mod judging;
pub(crate) mod library;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod making;
pub(crate) mod plan;
pub(crate) mod rating;
mod reason;
pub(crate) mod repertoire;
pub(crate) mod review;
mod reviewing;
pub(crate) mod summary;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod topic;

pub(crate) use explanation::{Explanation, Point, Question};
pub(crate) use plan::Plan;
pub(crate) use reason::{Danger, Reason, Slip};
