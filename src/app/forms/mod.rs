//! What both the editor and a dialog have.

pub(crate) mod kept;
pub(crate) mod paste;
pub(crate) mod rules;
pub(crate) mod sides;
