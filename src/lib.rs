//! Connect Four and its well-known variants: the rules, their notation, opponents, a coach and an exact solver.
//!
//! Start with [`notation::read`] for a game, and [`engine::Engine`] for what to play. The same crate builds the
//! `fourfall` command and the web page. As a library it is lighter with `default-features = false`.

// Each program uses only a part of the crate. Dead code shows in a native build with all features.
#![cfg_attr(
    not(all(
        feature = "cli",
        feature = "page",
        feature = "workers",
        feature = "python",
        not(target_arch = "wasm32")
    )),
    allow(dead_code, unused_imports, unused_macros)
)]

mod ai;
#[cfg(any(feature = "page", test))]
mod app;
mod bits;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod cli;
mod coach;

mod diagram;
#[cfg(not(target_arch = "wasm32"))]
pub mod engine;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
pub mod game;
mod net;
/// Games as text: Fourfall's own form, and the forms that people paste from elsewhere.
///
/// ```
/// let game = fourfall::notation::read("v=popout&pos=44p4")?;
/// assert_eq!(game.moves().len(), 3);
/// assert_eq!(fourfall::notation::write(&game), "v=popout&pos=44p4");
/// # Ok::<(), fourfall::notation::Error>(())
/// ```
pub mod notation {
    // The two are joined here, so that the folder `notation` needs nothing of `paste`.
    pub use crate::own_notation::*;
    pub use crate::paste::read_usual as read;
}
#[cfg(any(feature = "page", test))]
mod online;
#[path = "notation/mod.rs"]
mod own_notation;
mod paste;
mod picture;
#[cfg(all(feature = "python", not(target_arch = "wasm32")))]
mod python;
#[cfg(any(feature = "cli", test))]
mod scenes;
pub mod solver;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod web;
mod weight_table;
mod words;
#[cfg(any(feature = "page", feature = "workers", test))]
#[doc(hidden)]
pub mod worker;
