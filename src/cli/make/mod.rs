//! The commands that make the data which the program is shipped with.

pub(super) mod book;
pub(super) mod openings;
pub(super) mod puzzles;
pub(super) mod scenes;
pub(super) mod train;
pub(super) mod tune_eval;
pub(super) mod tune_order;

use std::fmt::Display;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::progress::Threads;
use crate::ai::Engine;

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| path.display().to_string())
}

fn write_lines(path: &Path, lines: &[impl Display]) -> Result<()> {
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    write(path, text)
}

/// The file to add to, and what it has so far.
fn open_to_append(path: &Path) -> Result<(fs::File, String)> {
    let file = fs::File::options().create(true).append(true).open(path);
    Ok((file.with_context(|| path.display().to_string())?, read(path)?))
}

fn engines(threads: Threads) -> Vec<Engine> {
    (0..threads.count()).map(|_| Engine::default()).collect()
}
