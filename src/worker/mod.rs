//! What the page's two Web Workers do, without a browser.

pub(crate) mod large;
pub(crate) mod protocol;
pub(crate) mod reading;
pub(crate) mod small;
