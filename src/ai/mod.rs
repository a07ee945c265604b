//! Choosing and judging moves, in any variant.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod arena;
mod beginner;
#[cfg(not(target_arch = "wasm32"))]
mod blocking;
mod choice;
pub(crate) mod elo;
mod engine;
pub(crate) mod exact;
pub(crate) mod guided;
mod host;
pub(crate) mod house;
#[cfg(test)]
mod ladder_tests;
mod level;
pub(crate) mod opponent;
pub(crate) mod popout;
#[cfg(test)]
mod proof_tests;
pub(crate) mod prover;
mod quick;
pub(crate) mod safety;
pub(crate) mod search;
pub(crate) mod style;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod training;
mod verdict;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use blocking::{Blocking, Stop};
pub(crate) use choice::Choice;
pub(crate) use engine::Engine;
pub(crate) use exact::solver_board;
pub(crate) use host::{Cancelled, Host};
pub(crate) use level::{Level, THINKING_MILLIS};
pub(crate) use opponent::{Opponent, read_seats};
pub(crate) use quick::QuickEngine;
pub use verdict::{Fate, Verdict};
