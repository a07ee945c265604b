//! `fourfall openings`: makes the trainer's repertoire, and proves it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::read;
use crate::ai::Engine;
use crate::cli::progress::counter;
use crate::coach::making::repertoire::{Answers, Exit, RepertoireMaker};
use crate::coach::repertoire::Line;
use crate::notation;

#[derive(clap::Subcommand, Debug)]
pub(in crate::cli) enum Command {
    /// Choose the lines of both players, and write them to a file
    Make {
        /// The repertoire file
        file: PathBuf,
        /// Leave out the first player's positions that fewer than one in N games reach
        #[arg(long, value_name = "N", default_value_t = 400)]
        first: u16,
        /// The same for the second player
        #[arg(long, value_name = "N", default_value_t = 100)]
        second: u16,
    },
    /// Prove every move and plan, and play the first player's lines against Medium
    Check {
        /// The repertoire file
        file: PathBuf,
        /// How many games to play
        #[arg(long, value_name = "N", default_value_t = 1000)]
        games: u64,
    },
}

pub(in crate::cli) fn run(command: Command) -> Result<()> {
    match command {
        Command::Make { file, first, second } => {
            let progress = counter();
            let mut text = String::new();
            for (start, one_in) in [("pos=4", first), ("pos=", second)] {
                let mut maker = RepertoireMaker::new(1.0 / f64::from(one_in.max(1)));
                for line in maker.lines_after(&notation::read(start)?, &|| progress.inc(1)) {
                    text += &format!("{line}\n");
                }
            }
            fs::write(&file, text).with_context(|| file.display().to_string())
        }
        Command::Check { file, games } => {
            let text = read(&file)?;
            check(&Line::parse_all(&text).context("this is not a repertoire file")?, games)
        }
    }
}

fn check(lines: &[Line], games: u64) -> Result<()> {
    let mut engine = Engine::default();
    for (first_ply, player) in ["first", "second"].into_iter().enumerate() {
        let own: Vec<&Line> = lines.iter().filter(|line| line.first_ply() == first_ply).collect();
        let answers =
            Answers::proven(&mut engine, &own).map_err(|line| anyhow!("the line {line} is wrong"))?;
        let positions = answers.positions();
        println!("The {player} player: {} lines with {positions} positions are proven", own.len());
        if first_ply == 0 {
            let exits: Vec<Exit> = (0..games).map(|number| answers.play(&mut engine, number)).collect();
            let count = |wanted| exits.iter().filter(|&&exit| exit == wanted).count();
            println!(
                "Of {games} games against Medium, {} reach a plan, {} stay inside to ply 12, and {} leave sooner",
                count(Exit::Plan),
                count(Exit::FullLength),
                count(Exit::Unknown)
            );
        }
    }
    Ok(())
}
