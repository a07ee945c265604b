//! The interface, driven by messages, with the real engine as its worker and a store in memory.

mod backups;
mod clocks;
mod coaching;
mod gestures;
mod imports;
mod keeping;
mod ladder;
mod learning;
mod lifetimes;
mod links;
mod monkey;
pub(super) mod online;
mod openings;
mod path;
mod playing;
mod practice;
mod ratings;
mod real_games;
mod released;
mod results;
pub(crate) mod shape;
mod sharing;
mod store;
mod studies;
pub(crate) mod tab;
mod teaching;
