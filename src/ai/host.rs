//! What a long search needs from the place where it runs.

use std::sync::Arc;

use crate::solver::{Book, BookName};

/// Nobody wants the answer any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

pub(crate) trait Host {
    /// Milliseconds since some fixed moment.
    fn now(&self) -> f64;

    /// Called between slices of work, so that the host can hear of a newer request.
    async fn breathe(&self) -> Result<(), Cancelled>;

    /// An opening book, once it is there. Asking for it starts its download.
    fn book(&self, _name: BookName) -> Option<Arc<Book>> {
        None
    }

    /// Whether a book is on its way.
    fn awaits_book(&self) -> bool {
        false
    }
}
