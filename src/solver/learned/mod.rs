//! Judgement where proof does not reach: a small network, and a search that it guides.

mod lookahead;
mod memory;
mod net;
mod sight;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod training;
mod vector;

pub(crate) use lookahead::{DECIDED, Lookahead, Setting, WIN};
pub(crate) use net::{Family, Net};
pub(super) use net::{Reader, Stage};
