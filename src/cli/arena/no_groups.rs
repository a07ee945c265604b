//! Stands in for `groups` on systems that have no process groups.

use std::io;
use std::process::{Child, Command};

pub(super) fn start(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub(super) fn end(_child: &Child) {}

pub(super) fn end_all_when_interrupted() -> io::Result<()> {
    Ok(())
}
