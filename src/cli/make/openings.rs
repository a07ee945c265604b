//! `fourfall openings`: makes the lines that the page teaches, proves them, and tries them in games.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{engines, read, write_lines};
use crate::ai::{Engine, Level};
use crate::cli::progress::{Threads, counter, in_order};
use crate::coach::making::openings::answers::Answers;
use crate::coach::making::openings::replies::Replies;
use crate::coach::making::openings::{first, learner, second};
use crate::coach::repertoire::{Coverage, Line};

/// The learner is also tried with only the first lines that have so many positions.
const STAGES: [usize; 3] = [25, 50, 100];

#[derive(clap::Subcommand, Debug)]
pub(in crate::cli) enum Command {
    /// Choose the lines of both players, and write them to a file. The first player's moves that it has already are kept
    Make {
        /// The repertoire file
        file: PathBuf,
        /// The first player learns another position for each game in N that this covers
        #[arg(long, value_name = "N", default_value_t = 1500)]
        first: u16,
        /// Leave out the second player's positions that fewer than one in N games reach
        #[arg(long, value_name = "N", default_value_t = 100)]
        second: u16,
    },
    /// Prove every move and plan, and have a learner of the first player's lines play Quad and Bruno
    Check {
        /// The repertoire file
        file: PathBuf,
        /// How many games to play against each
        #[arg(long, value_name = "N", default_value_t = 200)]
        games: u64,
        /// Print an object for each stage of learning. The last is for all the lines
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        threads: Threads,
    },
}

pub(in crate::cli) fn run(command: Command) -> Result<()> {
    match command {
        Command::Make { file, first, second } => make(&file, first, second),
        Command::Check { file, games, json, threads } => check(&file, games, json, threads),
    }
}

fn check(file: &Path, games: u64, is_json: bool, threads: Threads) -> Result<()> {
    let mut engines = engines(threads);
    let lines = read_lines(file)?;
    let mut stages = Vec::new();
    for (first_ply, player) in ["first", "second"].into_iter().enumerate() {
        let proven = proven(&mut engines[0], &lines, first_ply)?;
        let count = proven.len() - 1;
        if !is_json {
            let positions = proven[count].positions();
            writeln!(
                io::stdout(),
                "The {player} player: {count} lines with {positions} positions are proven"
            )?;
        }
        stages.push(proven);
    }
    try_stages(&mut engines, &stages[0], games, is_json)
}

fn read_lines(file: &Path) -> Result<Vec<Line>> {
    Line::parse_all(&read(file)?).context("this is not a repertoire file")
}

fn make(file: &Path, first: u16, second: u16) -> Result<()> {
    let earlier = if file.exists() { read_lines(file)? } else { Vec::new() };
    let taught = proven(&mut Engine::default(), &earlier, 0)?.pop().unwrap_or_default();
    let progress = counter();
    let report = || progress.inc(1);
    let mut lines = first::lines(&taught, first.into(), &report);
    lines.extend(second::lines(1.0 / f64::from(second.max(1)), &report));
    write_lines(file, &lines)
}

/// What one player knows before any line, and after each.
fn proven(engine: &mut Engine, lines: &[Line], first_ply: usize) -> Result<Vec<Answers>> {
    let mut replies = Replies::default();
    let mut stages = vec![Answers::default()];
    for line in lines.iter().filter(|line| line.first_ply() == first_ply) {
        let earlier = &stages[stages.len() - 1];
        let mut more = earlier.clone();
        more.add_proven(engine, line).with_context(|| format!("the line {line} is wrong"))?;
        if line.gain != Coverage::default() {
            let gain = replies.gain(engine, earlier, &more);
            ensure!(line.gain == gain, "the line {line} covers quad={}&bruno={}", gain.quad, gain.bruno);
        }
        stages.push(more);
    }
    Ok(stages)
}

fn try_stages(engines: &mut [Engine], stages: &[Answers], games: u64, is_json: bool) -> Result<()> {
    let mut counts = Vec::new();
    for most in STAGES.into_iter().chain([usize::MAX]) {
        counts.extend(stages.iter().rposition(|answers| answers.positions() <= most));
    }
    counts.dedup();
    for lines in counts {
        let answers = &stages[lines];
        let positions = answers.positions();
        let plans = answers.plans();
        let top = percent_won(engines, answers, Level::Unyielding, games)?;
        let hard = percent_won(engines, answers, Level::Hard, games)?;
        if is_json {
            let stage = json!({
                "lines": lines, "positions": positions, "plans": plans, "against_top": top, "against_hard": hard,
            });
            writeln!(io::stdout(), "{stage}")?;
        } else {
            writeln!(
                io::stdout(),
                "With {positions} positions and {plans} plans, a learner wins {top}% against Quad and {hard}% against Bruno"
            )?;
        }
    }
    Ok(())
}

fn percent_won(engines: &mut [Engine], answers: &Answers, opponent: Level, games: u64) -> Result<f64> {
    let mut wins = 0;
    let play = |engine: &mut Engine, number| learner::wins(engine, answers, opponent, number);
    in_order(engines, 0..games, play, |has_won| {
        wins += u64::from(has_won);
        anyhow::Ok(())
    })?;
    Ok((1000 * wins / games.max(1)) as f64 / 10.0)
}
