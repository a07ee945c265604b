//! Choosing and judging moves, in any variant.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod arena;
mod beginner;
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
pub(crate) mod safety;
pub(crate) mod search;
pub(crate) mod style;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod training;
mod verdict;

pub(crate) use engine::{Choice, Engine, THINKING_MILLIS};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use exact::{solver_board, verdict as solver_verdict};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use host::Blocking;
pub(crate) use host::{Cancelled, Host};
pub(crate) use level::Level;
pub(crate) use opponent::{Opponent, read_seats};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use search::tuning::Tuner;
pub use verdict::{Fate, Verdict};
