//! A host that waits for the whole answer.

use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use super::{Cancelled, Host};
use crate::solver::{Book, BookName};

pub(crate) struct Blocking {
    start: Instant,
}

impl Blocking {
    pub fn run<T>(think: impl AsyncFnOnce(&Blocking) -> Result<T, Cancelled>) -> T {
        let host = Blocking { start: Instant::now() };
        match std::pin::pin!(think(&host)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok(answer)) => answer,
            _ => unreachable!("this host neither waits nor cancels"),
        }
    }
}

impl Host for Blocking {
    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        Ok(())
    }

    fn book(&self, name: BookName) -> Option<Arc<Book>> {
        name.built_in()
    }
}
