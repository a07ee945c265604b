//! Controls, presses and keys.

pub(crate) mod actions;
pub(crate) mod aim;
pub(crate) mod control;
pub(crate) mod press;
pub(crate) mod shortcut;
