//! What is done when the process is interrupted.

use std::io;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// At Ctrl+C or a request to end, runs `last_act` and then ends as usual. What it returns is held to the end.
pub(super) fn before_ending<T>(last_act: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _held = last_act();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}
