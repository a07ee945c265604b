//! Connect Four and its well-known variants: the rules, their notation, opponents, a coach and an exact solver.
//!
//! Start with [`notation::read`] for a game, and [`engine::Engine`] for what to play. The same crate builds the
//! `fourfall` command and the web page. As a library it is lighter with `default-features = false`.

// The library alone uses a part of what those two do. Their builds are the ones that find dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]

mod ai;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod app;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
mod coach;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod courier;
mod diagram;
#[cfg(not(target_arch = "wasm32"))]
pub mod engine;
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
