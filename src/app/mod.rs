//! The whole interface without a browser: a state, the messages that change it, and what it shows.

pub(crate) mod board;
pub(crate) mod context;
pub(crate) mod dialogs;
mod forms;
mod imports;
pub(crate) mod input;
pub(crate) mod learn;
pub(crate) mod message;
mod online;
pub(crate) mod page;
pub(crate) mod profile;
mod screens;
pub(crate) mod session;
mod show;
pub(crate) mod state;
#[cfg(test)]
pub(crate) mod tests;
mod update;
mod workers;
