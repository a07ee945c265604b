//! What the page's Web Workers do. Only `runtime` and `picture` need a browser.

pub(crate) mod large;
#[cfg(feature = "workers")]
pub mod picture;
pub(crate) mod protocol;
pub(crate) mod reading;
#[cfg(feature = "workers")]
pub mod runtime;
pub(crate) mod small;
