//! The commands that make the data which the program is shipped with.

pub(super) mod book;
pub(super) mod openings;
pub(super) mod puzzles;
pub(super) mod scenes;
pub(super) mod train;
pub(super) mod tune_eval;
pub(super) mod tune_order;

use std::path::Path;

use anyhow::{Context, Result};

fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| path.display().to_string())
}
