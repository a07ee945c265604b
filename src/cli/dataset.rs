//! `fourfall dataset`: distinct positions with their exact scores, for training an agent.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fastrand::Rng;
use serde_json::{Value, json};

use super::arguments::opponent;
use super::progress::{Threads, bar, in_order};
use super::show;
use crate::ai::arena::{computer_move, opening};
use crate::ai::{Engine, Opponent, THINKING_MILLIS, solver_board};
use crate::game::Game;
use crate::notation;
use crate::solver::Solver;

const TABLE_BYTES: usize = 64 << 20;
/// A game that ends too soon is played again, so that late plies are as common as early ones.
const TRIES: usize = 200;
/// After so many samples in a row without a new position, there are taken to be no more.
const MOST_REPEATS: u64 = 10_000;
/// The threads are started for at least so many samples.
const LEAST_SAMPLES: usize = 100;
/// How each line begins.
const START: &[u8] = b"{\"game\":";
/// No line of a dataset is nearly as long.
const LONGEST_LINE: u64 = 10_000;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
Each line is the object of `show --json`, with the `score` and the `columns` of `solve --all --json`.
`sample` is only a counter, by which the work goes on after an interruption.

Examples:
  fourfall dataset positions.jsonl --count 100000
  fourfall dataset games.jsonl --plies 8-24 --players medium,hard")]
pub(super) struct Options {
    /// The file to write. If it has positions already, the work goes on from there
    file: PathBuf,
    /// How many positions it should have in all
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    count: u32,
    /// How many moves have been played in them
    #[arg(long, value_name = "FROM-TO", default_value = "1-30", value_parser = plies)]
    plies: RangeInclusive<u8>,
    /// Who plays the games. Each seat of each game is drawn from these
    #[arg(long, value_name = "OPPONENTS", default_value = "random", value_delimiter = ',', value_parser = opponent)]
    players: Vec<Opponent>,
    /// Random moves at the start of each game, which neither miss a win nor give one away
    #[arg(long, value_name = "PLIES", default_value_t = 0)]
    opening: u8,
    /// The rules, or a position to start from, as game text
    #[arg(long, value_name = "GAME", default_value = "v=classic")]
    rules: String,
    /// Decides the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

fn plies(typed: &str) -> Result<RangeInclusive<u8>> {
    let (from, to) = typed.split_once('-').unwrap_or((typed, typed));
    let range = from.trim().parse()?..=to.trim().parse()?;
    ensure!(!range.is_empty(), "the smaller number comes first");
    Ok(range)
}

/// Draws positions. Each depends only on its number and the options.
struct Source<'a> {
    options: &'a Options,
    start: &'a Game,
    engine: Engine,
}

impl Source<'_> {
    /// `None` if no game lasted long enough.
    fn sample(&mut self, number: u64) -> Option<Game> {
        let options = self.options;
        let mut random = Rng::with_seed(Rng::with_seed(options.seed).u64(..).wrapping_add(number));
        let plies = usize::from(random.u8(options.plies.clone()));
        (0..TRIES).find_map(|_try| self.play(plies, &mut random))
    }

    fn play(&mut self, plies: usize, random: &mut Rng) -> Option<Game> {
        let options = self.options;
        let seats = [*random.choice(&options.players)?, *random.choice(&options.players)?];
        let mut game = opening(self.start, plies.min(options.opening.into()), random.u64(..));
        self.engine.forget();
        while game.cursor() < self.start.cursor() + plies {
            let seat = seats[game.turn()?.index()];
            let step = computer_move(&mut self.engine, &game, seat, random, THINKING_MILLIS)?;
            game.play(step).ok()?;
        }
        game.turn().is_some().then_some(game)
    }
}

/// The key of a drawn position, which its mirror image has too, and its line.
fn labelled(solver: &mut Solver, game: &Game, number: u64) -> Option<(u128, Value)> {
    let board = solver_board(game.position()).ok()?;
    let columns = solver.column_scores(&board).ok()?;
    let mut line = show::json(game);
    line["score"] = json!(columns.iter().flatten().max());
    line["columns"] = json!(columns);
    line["sample"] = number.into();
    Some((board.key(), line))
}

/// Adds the positions of `file` to `keys`, and gives the number of the next sample. A line that was cut short is removed.
fn resume(file: &File, source: &mut Source, keys: &mut HashSet<u128>) -> Result<u64> {
    let mut reader = BufReader::new(file);
    let mut whole_bytes = 0;
    let mut last = None;
    let mut text = Vec::new();
    loop {
        text.clear();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut text)? as u64;
        let is_last = !text.ends_with(b"\n") && length < LONGEST_LINE;
        if is_last && (text.starts_with(START) || START.starts_with(&text)) {
            break;
        }
        let (game, number) =
            read_line(&text).with_context(|| format!("line {} is not from a dataset", keys.len() + 1))?;
        keys.insert(solver_board(game.position())?.key());
        whole_bytes += length;
        last = Some((game, number));
    }
    let mut next = 0;
    if let Some((game, number)) = last {
        let is_same =
            source.sample(number).is_some_and(|drawn| notation::write(&drawn) == notation::write(&game));
        ensure!(is_same, "it was made with other options: give the same ones, or another file");
        next = number.saturating_add(1);
    }
    file.set_len(whole_bytes)?;
    Ok(next)
}

fn read_line(text: &[u8]) -> Option<(Game, u64)> {
    let line: Value = serde_json::from_slice(text).ok()?;
    Some((notation::read(line["game"].as_str()?).ok()?, line["sample"].as_u64()?))
}

pub(super) fn run(options: &Options) -> Result<()> {
    let start = notation::read(&options.rules)?;
    let empty_cells = solver_board(start.position())?.empty_cells();
    ensure!(
        i32::from(*options.plies.end()) < empty_cells,
        "no game goes on after {} moves on this board",
        options.plies.end()
    );
    let source = || Source { options, start: &start, engine: Engine::default() };
    let count = options.count as usize;
    // All at once, so that the memory does not grow with the file.
    let mut keys = HashSet::new();
    keys.try_reserve(count).map_err(|_| anyhow!("there is not enough memory for {count} positions"))?;

    let name = || options.file.display().to_string();
    let file = File::options().read(true).append(true).create(true).open(&options.file).with_context(name)?;
    let mut next = resume(&file, &mut source(), &mut keys).with_context(name)?;
    let mut workers = Vec::new();
    for _ in 0..options.threads.count() {
        workers.push((source(), Solver::new(TABLE_BYTES)?.with_book()));
    }
    let progress = bar(count).with_position(keys.len() as u64);
    let mut repeats = 0;
    while keys.len() < count {
        let numbers = next..next.saturating_add((count - keys.len()).max(LEAST_SAMPLES) as u64);
        next = numbers.end;
        let work = |(source, solver): &mut (Source, Solver), number| {
            labelled(solver, &source.sample(number)?, number)
        };
        in_order(&mut workers, numbers, work, |found| {
            if keys.len() == count {
                return Ok(());
            }
            if let Some((key, line)) = found
                && keys.insert(key)
            {
                repeats = 0;
                progress.inc(1);
                return (&file).write_all(format!("{line}\n").as_bytes()).with_context(name);
            }
            repeats += 1;
            if repeats >= MOST_REPEATS {
                bail!(
                    "only {} positions were found: allow more plies or players, or a longer opening",
                    keys.len()
                );
            }
            Ok(())
        })?;
    }
    progress.finish_and_clear();
    Ok(())
}
