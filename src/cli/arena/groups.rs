//! Each bot runs in a process group of its own, so that whatever it starts can be ended with it.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::cli::interrupt;

static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    let mut groups = running();
    let child = command.process_group(0).spawn()?;
    groups.push(Pid::from_child(&child));
    Ok(child)
}

pub(super) fn end(child: &Child) {
    let group = Pid::from_child(child);
    let _ = kill_process_group(group, Signal::KILL);
    running().retain(|&other| other != group);
}

/// Ctrl+C does not reach those groups by itself.
pub(super) fn end_all_when_interrupted() -> io::Result<()> {
    interrupt::before_ending(|| {
        // Held to the end, so that no further bot starts.
        let groups = running();
        for &group in groups.iter() {
            let _ = kill_process_group(group, Signal::KILL);
        }
        groups
    })
}
