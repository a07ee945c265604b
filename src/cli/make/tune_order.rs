//! `fourfall tune-order`.

use std::io::{self, Write};

use anyhow::Result;

use crate::cli::progress::bar;
use crate::solver::tuning::tune;

#[derive(clap::Args, Debug)]
#[command(
    after_help = "It starts from the built-in weights. What it prints replaces a file in src/solver/weights."
)]
pub(in crate::cli) struct Options {
    /// The length of a line
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(4..=5))]
    connect: u32,
    /// How many positions to learn from
    #[arg(long, value_name = "N", default_value_t = 26_000)]
    steps: u64,
    /// Chooses the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(in crate::cli) fn run(options: &Options) -> Result<()> {
    let progress = bar(options.steps as usize);
    let file = tune(options.connect, options.steps, options.seed, || progress.inc(1))?;
    progress.finish_and_clear();
    write!(io::stdout(), "{file}")?;
    Ok(())
}
