//! `fourfall book`: makes and checks the opening book.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{open_to_append, write};
use crate::ai::solver_board;
use crate::cli::progress::{Threads, bar, counter, in_order};
use crate::notation;
use crate::solver::book::deepening::Deepening;
use crate::solver::book::journal::{Journal, Solved};
use crate::solver::book::strategy::{Finding, Maker, PAGE_TABLE_BYTES};
use crate::solver::{Board, Book, BookName, Solver};

/// Neighbours share much of their search, so a thread takes this many in a row.
const BATCH: usize = 500;

#[derive(clap::Subcommand, Debug)]
pub(in crate::cli) enum Command {
    /// Solve the openings of 7x6 and write its book. It can be interrupted and run again
    Make(Make),
    /// Solve plies 9 to 12 of 7x6 and write its deep book. It can be interrupted and run again
    Deep(Deep),
    /// Write the book for a board other than 7x6. It can be interrupted and run again
    Strategy(Strategy),
    /// Check every entry against its children, and solve a sample again
    Check(Check),
}

#[derive(clap::Args, Debug)]
pub(in crate::cli) struct Make {
    /// Where to keep the solved positions between runs
    journal: PathBuf,
    /// Where to write the book
    output: PathBuf,
    /// Also solve the children of each position that took this many nodes
    #[arg(long, value_name = "NODES", default_value_t = 1_000_000)]
    deepen: u64,
    /// Keep a deeper position in the book if it took this many nodes
    #[arg(long, value_name = "NODES", default_value_t = 50_000)]
    keep: u64,
    /// Stop deepening after this long
    #[arg(long, default_value_t = 60)]
    minutes: u64,
    /// Each thread's table for the full plies
    #[arg(long, value_name = "N", default_value_t = 2048)]
    table_mb: usize,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args, Debug)]
pub(in crate::cli) struct Deep {
    /// Where to keep the solved positions between runs
    journal: PathBuf,
    /// Where to write the book
    output: PathBuf,
    /// Beyond ply 9, keep only the positions that took this many nodes
    #[arg(long, value_name = "NODES", default_value_t = 0)]
    keep: u64,
    /// Each thread's table
    #[arg(long, value_name = "N", default_value_t = 2048)]
    table_mb: usize,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args, Debug)]
#[command(after_help = "Example: fourfall book strategy size=8x5 8x5.journal www/books/8x5.bin")]
pub(in crate::cli) struct Strategy {
    /// The rules, as game text
    #[arg(value_name = "GAME")]
    rules: String,
    /// Where to keep the solved positions between runs
    journal: PathBuf,
    /// Where to write the book
    output: PathBuf,
    /// Leave out a position whose best move takes at most this many nodes
    #[arg(long, value_name = "NODES", default_value_t = 1_000_000)]
    quick: u64,
    /// Cover the play from every position of up to this many moves
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=6))]
    plies: u8,
    /// The table for the slow positions
    #[arg(long, value_name = "N", default_value_t = 2048)]
    table_mb: usize,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args, Debug)]
pub(in crate::cli) struct Check {
    /// The book [default: the built-in one for 7x6]
    file: Option<PathBuf>,
    /// How many entries to solve again
    #[arg(long, value_name = "N", default_value_t = 300)]
    sample: usize,
    /// Chooses the sample
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(in crate::cli) fn run(command: Command) -> Result<()> {
    match command {
        Command::Make(options) => make(&options),
        Command::Deep(options) => deep(&options),
        Command::Strategy(options) => strategy(&options),
        Command::Check(options) => check(&options),
    }
}

fn solvers(threads: Threads, table_bytes: usize) -> Result<Vec<Solver>> {
    (0..threads.count()).map(|_| Ok(Solver::new(table_bytes)?)).collect()
}

fn solve_all(solver: &mut Solver, boards: &[Board]) -> Vec<Solved> {
    let mut solved = Vec::new();
    for board in boards {
        let before = solver.nodes();
        let score = solver.solve(board);
        solved.push(Solved { key: board.book_key(), score, nodes: solver.nodes() - before });
    }
    solved
}

fn strategy(options: &Strategy) -> Result<()> {
    let start = solver_board(notation::read(&options.rules)?.position())?;
    ensure!(start.fits_one_word(), "a book needs a board on which width x (height + 1) is at most 64");
    ensure!(!start.is_standard(), "the book for 7x6 comes from `fourfall book make`");
    let (mut file, lines) = open_to_append(&options.journal)?;
    let mut solver = Solver::new(options.table_mb.saturating_mul(1 << 20))?;
    solver.set_threads(options.threads.count());
    let maker = Maker::new(solver, options.quick, lines.lines().filter_map(Finding::parse))?;
    let progress = counter();
    let book = maker.make(&start, options.plies, &mut |finding| {
        progress.inc(1);
        file.write_all(format!("\n{finding}").as_bytes())
    })?;
    progress.finish_and_clear();
    write(&options.output, book)
}

/// A journal of 7x6, and the file that keeps it.
struct KeptJournal {
    journal: Journal,
    file: File,
}

impl KeptJournal {
    fn open(path: &Path) -> Result<KeptJournal> {
        let (file, lines) = open_to_append(path)?;
        let mut journal = Journal::default();
        for solved in lines.lines().filter_map(Solved::parse) {
            journal.add(solved);
        }
        Ok(KeptJournal { journal, file })
    }

    fn record(&mut self, batch: Vec<Solved>) -> Result<()> {
        let mut lines = String::new();
        for solved in batch {
            self.journal.add(solved);
            lines += &format!("\n{solved}");
        }
        Ok(self.file.write_all(lines.as_bytes())?)
    }

    fn solve(&mut self, boards: &[Board], threads: Threads, table_mb: usize) -> Result<()> {
        let batches = bar(boards.len().div_ceil(BATCH)).wrap_iter(boards.chunks(BATCH));
        let mut workers = solvers(threads, table_mb.saturating_mul(1 << 20))?;
        in_order(&mut workers, batches, solve_all, |batch| self.record(batch))
    }
}

fn deep(options: &Deep) -> Result<()> {
    let mut kept = KeptJournal::open(&options.journal)?;
    let deepening = Deepening::new();
    kept.solve(&deepening.missing(&kept.journal), options.threads, options.table_mb)?;
    let book = deepening.book(&kept.journal, options.keep).context("the journal lacks some positions")?;
    write(&options.output, book)
}

fn make(options: &Make) -> Result<()> {
    let mut kept = KeptJournal::open(&options.journal)?;
    kept.solve(&kept.journal.missing(), options.threads, options.table_mb)?;
    let mut workers = solvers(options.threads, PAGE_TABLE_BYTES)?;
    let start = Instant::now();
    loop {
        let journal = &kept.journal;
        write(&options.output, journal.book(options.keep).context("the journal lacks some positions")?)?;
        let unsolved =
            |parent: &Board| parent.children().filter(|child| journal.score(child).is_none()).collect();
        let slow = journal.slow(options.deepen);
        let families: Vec<Vec<Board>> = slow.iter().take(100).map(unsolved).collect();
        eprintln!("{} slow positions are left to deepen", slow.len());
        if slow.is_empty() || start.elapsed() >= Duration::from_secs(options.minutes.saturating_mul(60)) {
            return Ok(());
        }
        let solve_family = |solver: &mut Solver, family: &Vec<Board>| {
            solver.clear();
            solve_all(solver, family)
        };
        in_order(&mut workers, families.iter(), solve_family, |batch| kept.record(batch))?;
    }
}

fn check(options: &Check) -> Result<()> {
    let book = match &options.file {
        Some(path) => Book::from_bytes(&fs::read(path).with_context(|| path.display().to_string())?)?.into(),
        None => BookName::STANDARD.built_in().context("the built-in book is damaged")?,
    };
    let mut entries: Vec<_> = book.entries().collect();
    let contradicted =
        entries.iter().filter(|(board, score)| !book.agrees_with_children(board, *score)).count();
    ensure!(contradicted == 0, "{contradicted} entries contradict their children");
    writeln!(io::stdout(), "{} entries agree with their children", entries.len())?;

    fastrand::Rng::with_seed(options.seed).shuffle(&mut entries);
    entries.truncate(options.sample);
    let solve = |solver: &mut Solver, (board, score): &(Board, _)| (board.key(), *score, solver.solve(board));
    let mut workers = solvers(options.threads, PAGE_TABLE_BYTES)?;
    let sample = bar(entries.len()).wrap_iter(entries.iter());
    in_order(&mut workers, sample, solve, |(key, stored, score)| {
        ensure!(stored == score, "entry {key:x} is {stored} in the book, but solves to {score}");
        Ok(())
    })?;
    writeln!(io::stdout(), "{} of them solve to the same score without the book", entries.len())?;
    Ok(())
}
