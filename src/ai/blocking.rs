//! A host that waits for the whole answer.

use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Instant;

use super::{Cancelled, Host};
use crate::solver::{Book, BookName};

/// Says whether the answer is no longer wanted. It is asked about every 10 ms.
pub(crate) type Stop = Arc<dyn Fn() -> bool + Send + Sync>;

pub(crate) struct Blocking {
    start: Instant,
    stop: Option<Stop>,
}

impl Blocking {
    pub fn run<T>(think: impl AsyncFnOnce(&Blocking) -> Result<T, Cancelled>) -> T {
        Blocking::run_until(None, think).expect("nothing stops it")
    }

    pub fn run_until<T>(
        stop: Option<Stop>,
        think: impl AsyncFnOnce(&Blocking) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let host = Blocking { start: Instant::now(), stop };
        match std::pin::pin!(think(&host)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => answer,
            Poll::Pending => unreachable!("this host never waits"),
        }
    }
}

impl Host for Blocking {
    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        if self.stop.as_ref().is_some_and(|stop| stop()) { Err(Cancelled) } else { Ok(()) }
    }

    fn book(&self, name: BookName) -> Option<Arc<Book>> {
        name.built_in()
    }
}
