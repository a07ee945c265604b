//! `fourfall puzzles`: makes the puzzles, and proves them and the lessons.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::progress::{Threads, bar, in_order};
use crate::ai::{Engine, solver_board};
use crate::coach::exercise::{Aim, Exercise, Lesson, Puzzle};
use crate::coach::generator::{is_sound, puzzles_in_game};
use crate::solver::Solver;

/// Wins in 2 to 8, and saving the game, which counts twice.
const SHARES: usize = 9;

#[derive(clap::Subcommand, Debug)]
pub(super) enum Command {
    /// Add puzzles to a file until it has enough. It can be interrupted and run again
    Make {
        /// The puzzle file
        file: PathBuf,
        /// How many it should have
        #[arg(long, value_name = "N", default_value_t = 1260)]
        count: usize,
        #[command(flatten)]
        threads: Threads,
    },
    /// Prove every puzzle and every exercise of the lessons
    Check {
        /// The puzzle file
        puzzles: PathBuf,
        /// The lesson file
        lessons: PathBuf,
    },
}

pub(super) fn run(command: Command) -> Result<()> {
    let read = |path: &PathBuf| fs::read_to_string(path).with_context(|| path.display().to_string());
    match command {
        Command::Make { file, count, threads } => {
            let output = fs::File::options().create(true).append(true).open(&file)?;
            let text = read(&file)?;
            let known = if text.is_empty() {
                Vec::new()
            } else {
                Puzzle::parse_all(&text).context("this is not a puzzle file")?
            };
            make(output, &known, count, threads)
        }
        Command::Check { puzzles, lessons } => {
            let puzzles = Puzzle::parse_all(&read(&puzzles)?).context("this is not a puzzle file")?;
            let lessons = Lesson::parse_all(&read(&lessons)?).context("this is not a lesson file")?;
            let keys: HashSet<u128> =
                puzzles.iter().map(|puzzle| key(&puzzle.exercise)).collect::<Result<_>>()?;
            ensure!(keys.len() == puzzles.len(), "some puzzles are the same, or mirror images");
            let mut solver = Solver::new(64 << 20)?;
            let steps = lessons.iter().flat_map(|lesson| &lesson.steps);
            for exercise in puzzles.iter().map(|puzzle| &puzzle.exercise).chain(steps) {
                ensure!(is_sound(&mut solver, exercise), "{} is not {:?}", exercise.moves, exercise.aim);
            }
            println!("{} puzzles and {} lessons are proven", puzzles.len(), lessons.len());
            Ok(())
        }
    }
}

fn key(exercise: &Exercise) -> Result<u128> {
    Ok(solver_board(exercise.game()?.position())?.key())
}

fn make(mut output: fs::File, known: &[Puzzle], count: usize, threads: Threads) -> Result<()> {
    let mut keys: HashSet<u128> = known.iter().map(|puzzle| key(&puzzle.exercise)).collect::<Result<_>>()?;
    let mut counts = HashMap::<Aim, usize>::new();
    known.iter().for_each(|puzzle| *counts.entry(puzzle.exercise.aim).or_default() += 1);
    let mut engines: Vec<Engine> = (0..threads.count()).map(|_| Engine::default()).collect();
    let (progress, mut seed) = (bar(count), (known.len() as u64) << 32);
    while keys.len() < count {
        in_order(&mut engines, seed..seed + 50, puzzles_in_game, |found| {
            // One from each game, of the kind that is furthest from its share.
            let fullness =
                |aim| counts.get(&aim).copied().unwrap_or(0) / if aim == Aim::Save { 2 } else { 1 };
            let fresh = found.into_iter().filter(|(key, puzzle)| {
                !keys.contains(key) && fullness(puzzle.exercise.aim) < count.div_ceil(SHARES)
            });
            if let Some((key, puzzle)) =
                fresh.min_by_key(|(_, puzzle)| fullness(puzzle.exercise.aim)).filter(|_| keys.len() < count)
            {
                writeln!(output, "{puzzle}")?;
                *counts.entry(puzzle.exercise.aim).or_default() += 1;
                keys.insert(key);
                progress.set_position(keys.len() as u64);
            }
            anyhow::Ok(())
        })?;
        seed += 50;
    }
    Ok(())
}
