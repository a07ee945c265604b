//! A file on its way into the profile. It is first looked through, and only then taken, both in slices so that the page
//! stays alive. The lines that Fourfall wrote are read here, and any others by the worker.

mod contents;
mod intake;
mod line;
mod report;

use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;

pub(crate) use self::contents::Contents;
pub(crate) use self::intake::Consent;
use self::intake::Intake;
use self::line::OwnLine;
pub(crate) use self::line::{FileError, HEAD_BYTES, check_size};
pub(crate) use self::report::Report;
use super::Profile;
use crate::notation::MAX_FILE_BYTES;
use crate::paste::{holds_game, trim_cell};
use crate::worker::protocol::{Answer, FileLine};

/// What any line costs, counted in bytes, besides its length.
const LINE_COST: usize = 60;
/// Looking through a line is so many times as quick as taking it.
const SURVEY_SPEED: usize = 5;

pub(crate) enum Stage {
    Surveying,
    /// Until the player has said what to take.
    Asking,
    TakingOwn,
    /// Until the worker has read this text.
    AtWorker {
        text: Rc<str>,
        percent: u16,
    },
    TakingOthers {
        lines: VecDeque<FileLine>,
        count: usize,
    },
    Done,
}

pub(crate) struct Import {
    pub stage: Stage,
    pub contents: Contents,
    text: String,
    /// Where the next line starts, and how many came before it.
    cursor: usize,
    lines_passed: u32,
    /// The text with Fourfall's own lines left empty.
    rest: String,
    has_own_lines: bool,
    /// Without comments, blank lines and a backup's count.
    lines_found: u64,
    garbled_line: Option<u32>,
    intake: Intake,
    now: u64,
}

impl Import {
    pub fn new(mut text: String, now: u64) -> Result<Import, FileError> {
        if text.contains('\0') && !text.contains("save=") {
            return Err(FileError::NotText);
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Import {
            stage: Stage::Surveying,
            contents: Contents::default(),
            text,
            cursor: 0,
            lines_passed: 0,
            rest: String::new(),
            has_own_lines: false,
            lines_found: 0,
            garbled_line: None,
            intake: Intake::default(),
            now,
        })
    }

    pub fn report(&self) -> &Report {
        &self.intake.report
    }

    /// Whether `work` has anything to do.
    pub fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Surveying | Stage::TakingOwn | Stage::TakingOthers { .. })
    }

    /// In percent.
    pub fn progress(&self) -> usize {
        let share = |part: usize, whole: usize, of: u64| (part as u64 * of / whole.max(1) as u64) as usize;
        let own_share = if self.contents.games + self.contents.studies > 0 { 80 } else { 0 };
        match &self.stage {
            Stage::Surveying | Stage::Asking => share(self.cursor, self.text.len(), 20),
            Stage::TakingOwn => 20 + share(self.cursor, self.text.len(), own_share),
            Stage::AtWorker { percent, .. } => 20 + share((*percent).into(), 100, 40),
            Stage::TakingOthers { lines, count } => 100 - share(lines.len(), *count, 40),
            Stage::Done => 100,
        }
    }

    /// Does about as much as `bytes` of a file need.
    pub fn work(&mut self, bytes: usize, profile: &mut Profile, random: &mut Rng) -> Result<(), FileError> {
        let mut spent = 0;
        while spent < bytes {
            spent += match &mut self.stage {
                Stage::Surveying => self.survey_line(profile)? / SURVEY_SPEED,
                Stage::TakingOwn => self.take_line(profile, random),
                Stage::TakingOthers { lines, .. } => {
                    let Some(line) = lines.pop_front() else {
                        self.stage = Stage::Done;
                        break;
                    };
                    let length = line.game.as_ref().map_or(0, String::len);
                    self.intake.take_other(line, profile, random);
                    length + 2 * LINE_COST
                }
                Stage::Asking | Stage::AtWorker { .. } | Stage::Done => break,
            };
        }
        Ok(())
    }

    pub fn begin_taking(&mut self, consent: Consent, profile: &Profile) {
        self.intake = Intake::new(consent, self.now, profile);
        self.intake.report.garbled_line = self.garbled_line;
        self.intake.report.lines_missing = self.contents.lines_promised.saturating_sub(self.lines_found);
        self.cursor = 0;
        self.lines_passed = 0;
        self.stage = Stage::TakingOwn;
    }

    /// Takes what the worker has made of the rest.
    pub fn hear(&mut self, answer: Answer) {
        let Stage::AtWorker { percent, .. } = &mut self.stage else { return };
        match answer {
            Answer::Progress(done) => *percent = done,
            Answer::File(lines) => {
                self.stage = Stage::TakingOthers { count: lines.len(), lines: lines.into() }
            }
            _ => {}
        }
    }

    fn next_line(&mut self) -> Option<String> {
        let line = self.text[self.cursor..].split_inclusive('\n').next()?;
        self.cursor += line.len();
        self.lines_passed += 1;
        Some(line.trim_end_matches('\n').into())
    }

    /// Says what it has cost.
    fn survey_line(&mut self, profile: &Profile) -> Result<usize, FileError> {
        let Some(line) = self.next_line() else {
            if self.contents.is_personal() {
                self.stage = Stage::Asking;
            } else {
                self.begin_taking(Consent::NotAsked, profile);
            }
            return Ok(0);
        };
        if holds_game(&line) && line.contains('=') && line.contains(char::REPLACEMENT_CHARACTER) {
            self.garbled_line.get_or_insert(self.lines_passed);
        }
        let cell = trim_cell(&line);
        let kind = OwnLine::of(cell);
        self.lines_found += u64::from(holds_game(cell) && kind != Some(OwnLine::Count));
        if let Some(kind) = kind {
            self.has_own_lines = true;
            self.contents.add(kind, cell);
        } else if holds_game(cell) || !self.has_own_lines {
            // Among Fourfall's own lines, a comment is only that. Elsewhere it may have a board in it.
            self.rest += &line;
        }
        self.rest.push('\n');
        if self.rest.len() - self.lines_passed as usize > MAX_FILE_BYTES {
            return Err(FileError::TooLarge { most_bytes: MAX_FILE_BYTES });
        }
        Ok(line.len() + LINE_COST)
    }

    /// Says what it has cost.
    fn take_line(&mut self, profile: &mut Profile, random: &mut Rng) -> usize {
        let next = if self.has_own_lines { self.next_line() } else { None };
        let Some(line) = next else {
            let has_more = !self.has_own_lines || self.rest.lines().any(|line| holds_game(trim_cell(line)));
            let text = std::mem::take(&mut self.rest).into();
            self.stage = if has_more { Stage::AtWorker { text, percent: 0 } } else { Stage::Done };
            return 0;
        };
        let cell = trim_cell(&line);
        let Some(kind) = OwnLine::of(cell) else { return 1 };
        self.intake.take_own(kind, self.lines_passed, cell, profile, random);
        line.len() + LINE_COST
    }
}
