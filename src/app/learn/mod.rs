//! What the player has practised, and what is due.

pub(crate) mod background_review;
pub(crate) mod choice;
pub(crate) mod openings;
pub(crate) mod overview;
pub(crate) mod path;
pub(crate) mod schedule;
pub(crate) mod source;
