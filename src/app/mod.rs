//! The whole interface without a browser: a state, the messages that change it, and what it shows.

pub(crate) mod action;
mod aim;
pub(crate) mod board;
mod clock;
mod context;
mod controls;
mod courses;
mod dialogs;
mod draft;
mod editor;
pub(crate) mod element;
mod hint;
mod learn;
pub(crate) mod letters;
pub(crate) mod message;
pub(crate) mod moment;
mod notices;
mod packing;
pub(crate) mod participants;
mod paste;
pub(crate) mod play;
mod post;
mod press;
pub(crate) mod profile;
mod reading;
mod rules_form;
mod screens;
mod session;
pub(crate) mod shortcut;
pub(crate) mod state;
mod study;
#[cfg(test)]
pub(crate) mod tests;
mod thinker;
mod turn;
pub(crate) mod view;
pub(crate) mod views;
