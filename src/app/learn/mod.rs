//! What the player has practised, and what is due.

pub(crate) mod agenda;
pub(crate) mod background_review;
pub(crate) mod choice;
mod openings;
pub(crate) mod overview;
pub(crate) mod schedule;
pub(crate) mod source;
