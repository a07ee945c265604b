//! What the commands that take games share: where the games come from, and how answers go out.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::progress::in_order;
use crate::ai::read_seats;
use crate::game::{Game, Rules};
use crate::notation::{self, Excerpt, MAX_FILE_BYTES, paste};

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

fn read_file(path: &PathBuf) -> Result<Vec<String>> {
    let mut bytes = Vec::new();
    io::Read::read_to_end(
        &mut io::Read::take(std::fs::File::open(path)?, MAX_FILE_BYTES as u64 + 1),
        &mut bytes,
    )?;
    anyhow::ensure!(
        bytes.len() <= MAX_FILE_BYTES,
        "the file is larger than 10 MB: give it on standard input"
    );
    Ok(paste::split_games(&notation::decode(&bytes)).into_iter().map(str::to_owned).collect())
}

/// The game, and how it was read if that took a guess.
fn read(text: &str) -> Result<(Game, Option<String>)> {
    let readings = paste::read(text, Rules::default())?;
    read_seats(&readings.fields, readings.usual.game.rules())?;
    notation::text::read_showing(&readings.fields)?;
    Ok((readings.usual.game, (!readings.is_plain).then(|| readings.usual.how.to_string())))
}

impl Games {
    /// Answers every game with one of `workers`, and prints the answers in the order of the games.
    pub fn answer<W: Send>(
        &self,
        workers: &mut [W],
        answer: impl Fn(&mut W, &Game) -> Result<Report> + Sync,
    ) -> Result<()> {
        let mut listed = self.games.clone();
        for path in &self.file {
            listed.extend(read_file(path).with_context(|| path.display().to_string())?);
        }
        let reads_input = self.games.is_empty() && self.file.is_empty();
        let lines = io::BufReader::new(io::stdin())
            .split(b'\n')
            .map_while(Result::ok)
            .flat_map(|line| notation::decode(&line).lines().map(str::to_owned).collect::<Vec<_>>());
        let lines =
            lines.take(if reads_input { usize::MAX } else { 0 }).filter(|line| paste::holds_game(line));
        let bar = if listed.len() > 1 {
            super::progress::bar(listed.len())
        } else if reads_input && !io::stdin().is_terminal() {
            super::progress::counter()
        } else {
            ProgressBar::hidden()
        };
        let work = |worker: &mut W, text: String| {
            let report = read(&text).and_then(|(game, guess)| Ok((answer(worker, &game)?, guess)));
            (text, report)
        };
        let mut all_went_well = true;
        in_order(workers, listed.into_iter().chain(lines), work, |(text, report)| {
            all_went_well &= report.is_ok();
            bar.inc(1);
            bar.suspend(|| self.print(&text, report))
        })?;
        bar.finish_and_clear();
        if all_went_well { Ok(()) } else { Err(SomeRefused.into()) }
    }

    fn print(&self, text: &str, report: Result<(Report, Option<String>)>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match report {
            Ok((mut report, guess)) if self.json => {
                if let Some(guess) = guess {
                    report.json["read_as"] = guess.into();
                }
                writeln!(out, "{}", report.json)
            }
            Ok((report, guess)) => {
                guess.inspect(|guess| eprintln!("Read as {guess}."));
                writeln!(out, "{}", report.text)
            }
            Err(error) if self.json => writeln!(out, "{}", json!({ "error": error.to_string() })),
            Err(error) => writeln!(io::stderr(), "fourfall: {}: {error}", Excerpt::of(text.trim())),
        }?;
        out.flush()
    }
}
