//! What the page's two Web Workers do. Only `runtime` needs a browser.

pub(crate) mod large;
pub(crate) mod protocol;
pub(crate) mod reading;
#[cfg(feature = "workers")]
pub mod runtime;
pub(crate) mod small;
