//! A small network that judges positions and moves: its five sets of weights, and how it learns.

pub(crate) mod family;
mod inputs;
#[cfg(not(target_arch = "wasm32"))]
mod learner;
mod network;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod training;
mod vector;

pub(crate) use family::Family;
pub(crate) use network::{Net, Reader, Stage};
