//! Choosing and judging moves, in any variant.

#[cfg(not(target_arch = "wasm32"))]
#[warn(dead_code, unused_imports)]
pub(crate) mod arena;
pub(crate) mod coach;
mod engine;
mod exact;
mod host;
mod house;
mod level;
mod opponent;
pub(crate) mod protocol;
mod safety;
mod search;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use engine::{Choice, Engine, THINKING_MILLIS};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use exact::{solver_board, verdict as solver_verdict};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use host::Blocking;
pub(crate) use host::{Cancelled, Host};
pub(crate) use level::Level;
pub(crate) use opponent::{Opponent, Seat, read_seats, write_seats};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use search::tuning::Tuner;
pub(crate) use verdict::{Fate, Verdict};
