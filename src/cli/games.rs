//! What the commands that take games share: where the games come from, and how answers go out.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::input::{InputLines, read_file};
use super::progress::in_order;
use crate::ai::read_seats;
use crate::game::Rules;
use crate::notation::paste::reading::Readings;
use crate::notation::{self, Excerpt, MAX_TEXT_BYTES, paste};

#[derive(clap::Args, Debug)]
pub(super) struct Games {
    /// Moves, game text, links or grids [default: one a line from standard input]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// Read a file: one game in any form, or one a line
    #[arg(long, value_name = "PATH")]
    file: Vec<PathBuf>,
    /// Print one JSON object a line for each game
    #[arg(long)]
    json: bool,
    /// Whether each line of input has a line of output, a blank or a refused one too.
    #[arg(skip)]
    pub is_line_for_line: bool,
}

/// One game's answer, for programs and for people.
pub(super) struct Report {
    pub json: Value,
    pub text: String,
}

/// Each refusal has been printed in its place.
#[derive(Debug, thiserror::Error)]
#[error("some games were refused")]
pub(super) struct SomeRefused;

pub(super) fn read(text: &str) -> Result<Readings> {
    let readings = paste::read(text, Rules::default())?;
    read_seats(&readings.fields, readings.usual.game.rules())?;
    notation::text::read_showing(&readings.fields)?;
    Ok(readings)
}

fn games_in(text: &str) -> Vec<String> {
    paste::split_games(text, Rules::default()).into_iter().map(|(_, game)| game).collect()
}

impl Games {
    fn listed(&self) -> Result<Vec<String>> {
        let mut listed = Vec::new();
        for argument in &self.games {
            let games = games_in(argument);
            listed.extend(if games.len() > 1 { games } else { vec![argument.clone()] });
        }
        for path in &self.file {
            let games = games_in(&read_file(path).with_context(|| path.display().to_string())?);
            ensure!(!games.is_empty(), "{}: there is no game in this file", path.display());
            listed.extend(games);
        }
        Ok(listed)
    }

    /// Answers every game with one of `workers`, and prints the answers in the order of the games.
    pub fn answer<W: Send>(
        &self,
        workers: &mut [W],
        answer: impl Fn(&mut W, &Readings) -> Result<Report> + Sync,
    ) -> Result<()> {
        let listed = self.listed()?;
        let bar = if listed.len() > 1 {
            super::progress::bar(listed.len())
        } else if listed.is_empty() && !io::stdin().is_terminal() {
            super::progress::counter()
        } else {
            ProgressBar::hidden()
        };
        let is_wanted = |line: &io::Result<String>| {
            let Ok(line) = line else { return true };
            paste::holds_game(paste::trim_cell(line))
                || line.len() > MAX_TEXT_BYTES
                || self.is_line_for_line && line.is_empty()
        };
        let texts: Box<dyn Iterator<Item = io::Result<String>> + Send> = if listed.is_empty() {
            Box::new(InputLines::new().filter(is_wanted))
        } else {
            Box::new(listed.into_iter().map(Ok))
        };
        let read_and_answer = |worker: &mut W, text: &str| {
            let readings = read(text)?;
            let mut report = answer(worker, &readings)?;
            let remarks = note_guesses(&readings, &mut report.json);
            anyhow::Ok((report, remarks))
        };
        let work = |worker: &mut W, text: io::Result<String>| {
            let text = text.context("standard input")?;
            anyhow::Ok((Excerpt::of(text.trim()), read_and_answer(worker, &text)))
        };
        let mut count = 0_u64;
        let mut all_went_well = true;
        in_order(workers, texts, work, |done| {
            let (text, report) = done?;
            count += 1;
            all_went_well &= report.is_ok();
            bar.inc(1);
            anyhow::Ok(bar.suspend(|| self.print(&text, report))?)
        })?;
        bar.finish_and_clear();
        ensure!(count > 0, "no game was given: name one, or send one a line to standard input");
        if all_went_well { Ok(()) } else { Err(SomeRefused.into()) }
    }

    fn print(&self, text: &Excerpt, report: Result<(Report, String)>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match report {
            Ok((report, _)) if self.json => writeln!(out, "{}", report.json)?,
            Ok((report, remarks)) => {
                write!(io::stderr(), "{remarks}")?;
                writeln!(out, "{}", report.text)?;
            }
            Err(error) if self.json => writeln!(out, "{}", json!({ "error": error.to_string() }))?,
            Err(error) => {
                writeln!(io::stderr(), "fourfall: {text}: {error}")?;
                if self.is_line_for_line {
                    writeln!(out)?;
                }
            }
        }
        out.flush()
    }
}

/// Adds to `json` how the game was read, where that was not plain, and returns the same as lines for people.
fn note_guesses(readings: &Readings, json: &mut Value) -> String {
    let mut remarks = String::new();
    if !readings.is_plain {
        remarks += &format!("Read as {}.\n", readings.usual.how);
        json["read_as"] = readings.usual.how.to_string().into();
    }
    let asides: Vec<String> = readings.asides.0.iter().map(ToString::to_string).collect();
    if !asides.is_empty() {
        remarks += &format!("Set aside: {}.\n", asides.join(", "));
        json["set_aside"] = asides.into();
    }
    remarks
}
