//! The engines that calls share, and how a call thinks without the interpreter's lock and still hears Ctrl+C.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use super::refusal;
use crate::engine::{Engine, Error};

/// Looking for a signal takes the lock, for which a busy thread may make us wait.
pub(super) const SIGNAL_PAUSE: Duration = Duration::from_millis(100);

/// What an engine has learnt makes its next answers quicker, so it is kept for the next call.
static IDLE: Mutex<Vec<Engine>> = Mutex::new(Vec::new());

pub(super) fn with_engine<T>(
    must_stop: impl Fn() -> bool + Send + Sync + 'static,
    work: impl FnOnce(&mut Engine) -> T,
) -> T {
    // Waiting could last for ever in a process that was forked while another thread had the list.
    let mut engine = IDLE.try_lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
    engine.stop_when(must_stop);
    let answer = work(&mut engine);
    if let Ok(mut idle) = IDLE.try_lock() {
        idle.push(engine);
    }
    answer
}

struct Signals {
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Signals {
    fn have_raised(&self) -> bool {
        if let Ok(mut last_look) = self.last_look.lock()
            && last_look.elapsed() > SIGNAL_PAUSE
        {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| error);
            }
            *last_look = Instant::now();
        }
        self.raised.get().is_some()
    }
}

pub(super) fn ask<T: Send>(
    py: Python,
    question: impl FnOnce(&mut Engine) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let signals = Arc::new(Signals { last_look: Mutex::new(Instant::now()), raised: OnceLock::new() });
    let watched = Arc::clone(&signals);
    let answer = py.detach(|| with_engine(move || watched.have_raised(), question));
    match signals.raised.get() {
        Some(error) => Err(error.clone_ref(py)),
        None => answer.map_err(refusal),
    }
}
