//! Puzzles, lessons, openings and the player's own mistakes, and when each is due.

pub(crate) mod agenda;
pub(crate) mod background_review;
pub(crate) mod exercise;
pub(crate) mod library;
mod openings;
pub(crate) mod overview;
mod results;
pub(crate) mod schedule;
pub(crate) mod source;
pub(crate) mod worksheet;
