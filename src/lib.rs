//! Connect Four and its well-known variants: the rules, their notation, and an exact solver.
//!
//! The same crate builds the `fourfall` command and the web page.

mod ai;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod app;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
mod coach;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod courier;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
pub mod game;
pub mod notation;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod online;
pub mod solver;
// Tests compile it too, though they never call it: without it, much of `app` would seem unused.
#[cfg(any(target_arch = "wasm32", test))]
#[doc(hidden)]
pub mod web;
mod words;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod worker;
