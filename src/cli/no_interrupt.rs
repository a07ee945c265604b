//! Stands in for `interrupt` on systems that have no signals.

use std::io;

pub(super) fn before_ending<T>(_last_act: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    Ok(())
}
