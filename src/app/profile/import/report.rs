//! What has come of an import.

use crate::words::{Text, say};

/// More than this many bad lines are only counted.
const MOST_NAMED: usize = 5;

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub(super) games_added: usize,
    pub(super) games_updated: usize,
    pub(super) games_present: usize,
    pub(super) studies_added: usize,
    pub(super) studies_present: usize,
    /// Whether progress or settings were merged.
    pub has_parts: bool,
    /// The first few lines that were left out, with their numbers, and how many there were in all.
    problems: Vec<(u32, Text)>,
    left_out: usize,
    /// How many fewer lines a backup has than it says.
    pub(super) lines_missing: u64,
    /// The first line with a name whose bytes were no text.
    pub(super) garbled_line: Option<u32>,
}

impl Report {
    pub(super) fn leave_out(&mut self, number: u32, cause: Text) {
        self.left_out += 1;
        if self.problems.len() < MOST_NAMED {
            self.problems.push((number, cause));
        }
    }

    pub fn summary(&self, file: &Text) -> Text {
        let has_studies = self.studies_added + self.studies_present > 0;
        let has_games = self.games_added + self.games_updated + self.games_present > 0;
        let mut sentences = Vec::new();
        if has_games || self.has_parts || !has_studies {
            sentences.push(say!(
                "imported",
                file = file.clone(),
                added = self.games_added,
                present = self.games_present
            ));
        }
        if has_studies {
            sentences.push(say!(
                "imported-studies",
                added = self.studies_added,
                present = self.studies_present
            ));
        }
        if self.games_updated > 0 {
            sentences.push(say!("imported-updates", count = self.games_updated));
        }
        if self.has_parts {
            sentences.push(say!("imported-parts"));
        }
        Text::sentences(sentences)
    }

    /// Nothing if every line was read.
    pub fn complaints(&self, file: &Text) -> Text {
        let mut sentences = Vec::new();
        if self.lines_missing > 0 {
            sentences.push(say!(
                "imported-short",
                file = file.clone(),
                count = self.lines_missing.to_string()
            ));
        }
        if let Some(number) = self.garbled_line {
            sentences.push(say!("imported-garbled", file = file.clone(), number = number.to_string()));
        }
        for (number, cause) in &self.problems {
            sentences.push(say!("line-left-out", file = file.clone(), number = number.to_string()));
            sentences.push(cause.clone());
        }
        if self.left_out > self.problems.len() {
            sentences.push(say!("more-left-out", count = self.left_out - self.problems.len()));
        }
        Text::sentences(sentences)
    }
}
