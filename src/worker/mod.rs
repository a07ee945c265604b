//! What the page's Web Worker does: it thinks, and it holds the code that the first move does not need.

pub(crate) mod errands;
pub(crate) mod protocol;
pub(crate) mod thinking;
