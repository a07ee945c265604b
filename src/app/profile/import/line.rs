//! What a line of a file is, and how large a file may be.

use crate::app::profile::backup::{COUNT, PART};
use crate::app::profile::journal::JOURNAL;
use crate::notation::MAX_FILE_BYTES;
use crate::notation::tree::STUDY;
use crate::paste::{holds_game, trim_cell};

/// Beside what the device stores, a tab holds at most this much of imported files.
pub(super) const MOST_HELD_BYTES: usize = 60_000_000;
/// Export all never writes more: its comments are at most twice as long as what is stored and held.
const MAX_BACKUP_BYTES: usize = 250_000_000;
/// So much of a file's start shows whether Fourfall wrote it.
pub(crate) const HEAD_BYTES: usize = 64_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    NotRead,
    TooLarge { most_bytes: usize },
    NotText,
}

/// Refuses a file before it is read.
pub(crate) fn check_size(head: &str, bytes: usize) -> Result<(), FileError> {
    let is_own = head.split(['\n', '\r']).any(|line| OwnLine::of(trim_cell(line)).is_some());
    if is_own && bytes > MAX_BACKUP_BYTES {
        return Err(FileError::TooLarge { most_bytes: MAX_BACKUP_BYTES });
    }
    // UTF-16 takes two bytes for what is then one.
    if !is_own && bytes > 2 * MAX_FILE_BYTES {
        return Err(FileError::TooLarge { most_bytes: MAX_FILE_BYTES });
    }
    Ok(())
}

/// A line that Fourfall wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OwnLine {
    Count,
    Part,
    Page,
    Study,
    Save,
}

impl OwnLine {
    pub fn of(line: &str) -> Option<OwnLine> {
        if !holds_game(line) {
            return None;
        }
        let (first_key, rest) = line.split_once('=')?;
        let mut fields = line.split(['&', '#', '?', ';', ' ']);
        if first_key.eq_ignore_ascii_case(PART) {
            Some(if rest.starts_with(COUNT) { OwnLine::Count } else { OwnLine::Part })
        } else if first_key.eq_ignore_ascii_case(JOURNAL) {
            Some(OwnLine::Page)
        } else if line.contains(&format!("{STUDY}=")) && line.contains("&lines=")
            || line.contains(&format!("ff=1&{STUDY}="))
        {
            Some(OwnLine::Study)
        } else if fields.any(|field| field.starts_with("save=") || field.starts_with("date=")) {
            Some(OwnLine::Save)
        } else {
            None
        }
    }
}
