//! `fourfall tune-eval`.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::ai::search::tuning::Tuner;
use crate::cli::progress::bar;
use crate::notation;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
It starts from the built-in weights. What it prints replaces src/ai/search/weights.txt.

Example:
  fourfall tune-eval v=power 'v=power&discs=all'")]
pub(in crate::cli) struct Options {
    /// The rules to play by, as game text
    #[arg(required = true, value_name = "GAME")]
    rules: Vec<String>,
    /// Games to learn from in a round, and to test on after it
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How often to learn and test
    #[arg(long, value_name = "N", default_value_t = 2)]
    rounds: u16,
    /// Nodes for a move
    #[arg(long, value_name = "N", default_value_t = 1500, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Decides the openings and all choices among equal moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(in crate::cli) fn run(options: &Options) -> Result<()> {
    let starts = options.rules.iter().map(|text| notation::read(text)).collect::<Result<_, _>>()?;
    let mut tuner = Tuner::new(starts, options.nodes.into(), options.seed)
        .context("give unfinished games for two players, all with the same goal and kinds of move")?;
    let progress = bar(2 * options.games as usize * usize::from(options.rounds));
    for round in 1..=options.rounds {
        let (tally, is_kept) = tuner.round(options.games, || progress.inc(1));
        let (elo, margin) = tally.elo();
        let fate = if is_kept { "kept" } else { "dropped" };
        progress.suspend(|| eprintln!("Round {round}: Elo {elo:+.0} ± {margin:.0}, {fate}"));
    }
    progress.finish_and_clear();
    write!(io::stdout(), "{}", tuner.file())?;
    Ok(())
}
