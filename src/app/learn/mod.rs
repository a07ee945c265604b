//! Puzzles, lessons, and second tries at mistakes.

pub(crate) mod exercise;
pub(crate) mod library;
pub(crate) mod source;
