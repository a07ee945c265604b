//! `fourfall scenes`.

use std::io::{self, BufWriter, IsTerminal};

use anyhow::{Result, ensure};

use crate::scenes::examples;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Network {
    Finder,
    Cells,
}

#[derive(clap::Args, Debug)]
#[command(
    after_help = "It writes binary examples until its reader stops. scripts/train-reader.py is that reader."
)]
pub(in crate::cli) struct Options {
    /// Which network the examples are for
    network: Network,
    /// Chooses the first scene
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(in crate::cli) fn run(options: &Options) -> Result<()> {
    ensure!(!io::stdout().is_terminal(), "the examples are binary, so send them to a program");
    let mut out = BufWriter::new(io::stdout().lock());
    for seed in options.seed..=u64::MAX {
        match options.network {
            Network::Finder => examples::for_finder(&mut out, seed)?,
            Network::Cells => examples::for_cells(&mut out, seed)?,
        }
    }
    Ok(())
}
