//! The protocol between devices. It has no sockets and no clock: it is told what arrives, and what time it is.
//! `docs/online.md` describes it.

pub(crate) mod address;
pub(crate) mod event;
pub(crate) mod frame;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
pub(crate) mod keys;
pub(crate) mod logs;
pub(crate) mod packed;
pub(crate) mod pass;
pub(crate) mod probe;
pub(crate) mod relay;
pub(crate) mod replay;
pub(crate) mod sending;
pub(crate) mod statement;
#[cfg(test)]
mod tests;
