//! Connect Four and its well-known variants: the rules, their notation, and an exact solver.
//!
//! The same crate builds the `fourfall` command and the web page.

// Natively, what the page alone needs looks unused. The wasm32 build, in which all of these modules are
// live, is the one that finds their dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod ai;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod app;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
pub mod game;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
pub mod notation;
pub mod solver;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
