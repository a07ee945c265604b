//! `fourfall puzzles`: makes and rates the puzzles, and proves them and the lessons.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{engines, open_to_append, read, write_lines};
use crate::ai::Engine;
use crate::cli::progress::{Threads, bar, in_order};
use crate::coach::exercise::{Aim, Puzzle};
use crate::coach::lesson::Lesson;
use crate::coach::making::claims::is_true;
use crate::coach::making::difficulty::rate;
use crate::coach::making::proof::is_sound;
use crate::coach::making::puzzles::{Collection, key, puzzles_in_game};

/// Of the tactics: wins in 2 to 8, and saving the game, which counts twice.
const SHARES: usize = 9;
/// Without such a limit, nearly all of PopOut's would be wins in one.
const VARIANT_SHARES: usize = 3;
/// So many games are searched before it looks whether it has enough.
const GAMES_AT_ONCE: u64 = 50;
/// The file is written after each so many ratings.
const RATED_AT_ONCE: usize = 50;

#[derive(clap::Subcommand, Debug)]
pub(in crate::cli) enum Command {
    /// Add puzzles to a file until it has enough. It can be interrupted and run again
    Make {
        /// The puzzle file
        file: PathBuf,
        /// How many it should have in all
        #[arg(long, value_name = "N", default_value_t = 1260)]
        count: usize,
        /// What to add
        #[arg(long, default_value = "tactics")]
        kind: Collection,
        #[command(flatten)]
        threads: Threads,
    },
    /// Rate the puzzles that have no rating yet. It can be interrupted and run again
    Rate {
        /// The puzzle file
        file: PathBuf,
        #[command(flatten)]
        threads: Threads,
    },
    /// Prove every puzzle and every step of the lessons, with what its words claim
    Check {
        /// The puzzle file
        puzzles: PathBuf,
        /// The lesson file
        lessons: PathBuf,
    },
}

fn read_puzzles(path: &Path) -> Result<Vec<Puzzle>> {
    Puzzle::parse_all(&read(path)?).context("this is not a puzzle file")
}

fn keys_of(puzzles: &[Puzzle]) -> Result<HashSet<u128>> {
    let key_of =
        |puzzle: &Puzzle| key(&puzzle.exercise).with_context(|| format!("{puzzle} cannot be played"));
    puzzles.iter().map(key_of).collect()
}

pub(in crate::cli) fn run(command: Command) -> Result<()> {
    match command {
        Command::Make { file, count, kind, threads } => make(&file, count, kind, threads),
        Command::Rate { file, threads } => rate_all(&file, threads),
        Command::Check { puzzles, lessons } => check(&puzzles, &lessons),
    }
}

fn check(puzzle_file: &Path, lesson_file: &Path) -> Result<()> {
    let puzzles = read_puzzles(puzzle_file)?;
    let lessons = Lesson::parse_all(&read(lesson_file)?).context("this is not a lesson file")?;
    ensure!(keys_of(&puzzles)?.len() == puzzles.len(), "some puzzles are the same, or mirror images");
    let mut engine = Engine::default();
    for lesson in &lessons {
        for (number, step) in (1..).zip(&lesson.steps) {
            ensure!(is_true(&mut engine, step), "step {number} of {} is not as it says", lesson.key);
        }
    }
    for exercise in puzzles.iter().map(|puzzle| &puzzle.exercise) {
        ensure!(is_sound(&mut engine, exercise), "{} is not {:?}", exercise.moves, exercise.aim);
    }
    writeln!(io::stdout(), "{} puzzles and {} lessons are proven", puzzles.len(), lessons.len())?;
    Ok(())
}

fn make(file: &Path, count: usize, kind: Collection, threads: Threads) -> Result<()> {
    let (mut output, text) = open_to_append(file)?;
    let known = if text.is_empty() { Vec::new() } else { read_puzzles(file)? };
    let mut keys = keys_of(&known)?;
    let is_tactics = kind == Collection::Tactics;
    let mut counts = HashMap::<Aim, usize>::new();
    if is_tactics {
        for puzzle in &known {
            *counts.entry(puzzle.exercise.aim).or_default() += 1;
        }
    }
    let most_of_one_aim = match kind {
        Collection::Tactics => count.div_ceil(SHARES),
        Collection::Popout | Collection::Five => count.saturating_sub(known.len()).div_ceil(VARIANT_SHARES),
        Collection::OneMove | Collection::Defence | Collection::Opening => count,
    };
    let mut engines = engines(threads);
    let progress = bar(count);
    let mut seed = (known.len() as u64) << 32;
    while keys.len() < count {
        let search = |engine: &mut Engine, seed| puzzles_in_game(engine, kind, seed);
        in_order(&mut engines, seed..seed + GAMES_AT_ONCE, search, |mut found| {
            // One from each game, with the aim that is furthest from its share.
            let fullness = |puzzle: &Puzzle| {
                let aim = puzzle.exercise.aim;
                let shares = if is_tactics && aim == Aim::Save { 2 } else { 1 };
                counts.get(&aim).copied().unwrap_or(0) / shares
            };
            found.retain(|puzzle| key(&puzzle.exercise).is_some_and(|key| !keys.contains(&key)));
            found.retain(|puzzle| fullness(puzzle) < most_of_one_aim);
            if keys.len() < count
                && let Some(puzzle) = found.into_iter().min_by_key(fullness)
            {
                writeln!(output, "{puzzle}")?;
                *counts.entry(puzzle.exercise.aim).or_default() += 1;
                keys.extend(key(&puzzle.exercise));
                progress.set_position(keys.len() as u64);
            }
            anyhow::Ok(())
        })?;
        seed += GAMES_AT_ONCE;
    }
    Ok(())
}

fn rate_all(file: &Path, threads: Threads) -> Result<()> {
    let mut puzzles = read_puzzles(file)?;
    let unrated: Vec<(usize, Puzzle)> =
        puzzles.iter().cloned().enumerate().filter(|(_, puzzle)| puzzle.rating.is_none()).collect();
    let mut engines = engines(threads);
    let progress = bar(unrated.len());
    for batch in unrated.chunks(RATED_AT_ONCE) {
        let work = |engine: &mut Engine, (index, puzzle): &(usize, Puzzle)| (*index, rate(engine, puzzle));
        in_order(&mut engines, batch.iter(), work, |(index, rating)| {
            puzzles[index].rating = rating;
            progress.inc(1);
            anyhow::Ok(())
        })?;
        write_lines(file, &puzzles)?;
    }
    Ok(())
}
