//! `fourfall train`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::ai::training::teacher;
use crate::cli::progress::bar;
use crate::net::training::Trainer;
use crate::net::{Family, Net};

const GAMES_A_ROUND: u32 = 200;
const ROUNDS_A_REPORT: u32 = 10;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
If the file exists, training goes on from it. It is written as the work goes, so the command can be interrupted.

Example:
  fourfall train four www/nets/four.net")]
pub(in crate::cli) struct Options {
    /// The games to learn
    family: Family,
    /// The network
    file: PathBuf,
    /// How many games to learn from
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    games: u32,
    /// Nodes for a move
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// How quickly it learns at first. That falls to nothing by the last game
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// Decides the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(in crate::cli) fn run(options: &Options) -> Result<()> {
    let name = || options.file.display().to_string();
    let mut net = None;
    if options.file.exists() {
        let bytes = fs::read(&options.file).with_context(name)?;
        let read = Net::from_bytes(options.family, &bytes).context("it is no network for these games");
        net = Some(read.with_context(name)?);
    }
    let teacher = teacher(options.family, options.nodes.into())?;
    let mut trainer = Trainer::new(options.family, net.as_ref(), teacher, options.seed);
    let rounds = options.games.div_ceil(GAMES_A_ROUND);
    let progress = bar(rounds as usize);
    for round in 1..=rounds {
        let rate = options.rate * (1.0 - (round - 1) as f32 / rounds as f32);
        let losses = trainer.round(GAMES_A_ROUND, rate);
        progress.inc(1);
        if round % ROUNDS_A_REPORT == 0 || round == rounds {
            super::write(&options.file, trainer.file())?;
            let work = format!("{} games, {} positions", round * GAMES_A_ROUND, trainer.positions);
            let value = losses.mean_in_value();
            let choice = losses.mean_in_choice();
            progress.suspend(|| eprintln!("{work}: errors of {value:.4} in value, {choice:.3} in choice"));
        }
    }
    progress.finish_and_clear();
    Ok(())
}
