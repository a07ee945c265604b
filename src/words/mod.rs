//! Facts into whole sentences. The sentences are in the catalogue, `www/words/en.ftl`; code only names
//! one and fills its blanks.

pub(crate) mod coach;
pub(crate) mod discs;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod english;
pub(crate) mod explanation;
pub(crate) mod game;
pub(crate) mod hints;
pub(crate) mod path;
pub(crate) mod reading;
pub(crate) mod story;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod summary;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use text::{Blank, Catalogue, Text, isolate, runs_right_to_left, say};
