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
use crate::notation::{self, Excerpt, MAX_TEXT_BYTES};
use crate::paste;
use crate::paste::reading::Readings;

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

/// How the lines of a backup start that hold no game.
const NO_GAMES: [&str; 3] = ["profile=", "journal=", "results="];

/// Games' texts as they are read.
type Texts = Box<dyn Iterator<Item = Result<String>> + Send>;

fn is_of_profile(line: &str) -> bool {
    let line = paste::trim_cell(line);
    NO_GAMES.iter().any(|key| line.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key)))
}

fn games_in(text: &str) -> Vec<String> {
    let lines: String = text.split_inclusive(['\n', '\r']).filter(|line| !is_of_profile(line)).collect();
    paste::split_games(&lines, Rules::default()).into_iter().map(|(_, game)| game).collect()
}

/// `source` names where they come from.
fn one_a_line(lines: InputLines, source: String, keeps_blanks: bool) -> Texts {
    let is_wanted = move |line: &io::Result<String>| {
        let Ok(line) = line else { return true };
        let may_be_game = paste::holds_game(paste::trim_cell(line)) || line.len() > MAX_TEXT_BYTES;
        may_be_game && !is_of_profile(line) || keeps_blanks && line.is_empty()
    };
    Box::new(lines.filter(is_wanted).map(move |line| line.with_context(|| source.clone())))
}

impl Games {
    fn reads_standard_input(&self) -> bool {
        self.games.is_empty() && self.file.is_empty()
    }

    fn texts(&self) -> Result<Texts> {
        if self.reads_standard_input() {
            return Ok(one_a_line(InputLines::new(), "standard input".into(), self.is_line_for_line));
        }
        let mut listed = Vec::new();
        for argument in &self.games {
            let games = games_in(argument);
            listed.extend(if games.is_empty() { vec![argument.clone()] } else { games });
        }
        let mut texts: Texts = Box::new(listed.into_iter().map(Ok));
        for path in &self.file {
            let name = path.display().to_string();
            let (start, rest) = read_file(path).with_context(|| name.clone())?;
            let games = games_in(&start);
            ensure!(!games.is_empty() || rest.is_some(), "{name}: there is no game in this file");
            // One text that is too long for a game must not go on as a list.
            let is_list =
                games.len() != 1 || games[0].lines().filter(|line| paste::holds_game(line)).count() == 1;
            texts = Box::new(texts.chain(games.into_iter().map(Ok)));
            if is_list && let Some(rest) = rest {
                texts = Box::new(texts.chain(one_a_line(rest, name, false)));
            }
        }
        Ok(texts)
    }

    /// Answers every game with one of `workers`, and prints the answers in the order of the games.
    pub fn answer<W: Send>(
        &self,
        workers: &mut [W],
        answer: impl Fn(&mut W, &Readings) -> Result<Report> + Sync,
    ) -> Result<()> {
        let texts = self.texts()?;
        let is_typed = self.reads_standard_input() && io::stdin().is_terminal();
        let bar = match texts.size_hint() {
            (_, Some(count)) if count > 1 => super::progress::bar(count),
            (_, None) if !is_typed => super::progress::counter(),
            _ => ProgressBar::hidden(),
        };
        let read_and_answer = |worker: &mut W, text: &str| {
            let readings = read(text)?;
            let mut report = answer(worker, &readings)?;
            let remarks = note_guesses(&readings, &mut report.json);
            anyhow::Ok((report, remarks))
        };
        let work = |worker: &mut W, text: Result<String>| {
            let text = text?;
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
