//! Online play without a browser: it carries the stored games to relays and back, and fills its own parts of the page.

mod command;
mod game;
mod links;
mod lobby;
mod network;
mod online_state;
pub(crate) mod part;
mod speaker;
mod state;
#[cfg(test)]
mod tests;
mod views;

pub(crate) use network::SocketOrder;
pub(crate) use state::{Courier, Input};
