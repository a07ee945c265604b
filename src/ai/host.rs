//! What a long thought needs from the place where it runs.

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
    fn book(&self, name: BookName) -> Option<Arc<Book>>;

    /// Whether a book is on its way.
    fn awaits_book(&self) -> bool {
        false
    }
}

/// A host that waits for the whole answer.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) struct Blocking(std::time::Instant);

#[cfg(not(target_arch = "wasm32"))]
impl Blocking {
    pub fn run<T>(think: impl AsyncFnOnce(&Blocking) -> Result<T, Cancelled>) -> T {
        use std::task::{Context, Poll, Waker};
        let host = Blocking(std::time::Instant::now());
        match std::pin::pin!(think(&host)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(answer)) => answer,
            _ => unreachable!("this host neither waits nor cancels"),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Host for Blocking {
    fn now(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        Ok(())
    }

    fn book(&self, name: BookName) -> Option<Arc<Book>> {
        name.built_in()
    }
}
