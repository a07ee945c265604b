//! The board on the screen: where it lies, what moves on it, and what is drawn over it.

pub(crate) mod animation;
pub(crate) mod camera;
pub(crate) mod columns;
pub(crate) mod flourish;
pub(crate) mod layout;
pub(crate) mod reading;
pub(crate) mod scene;
