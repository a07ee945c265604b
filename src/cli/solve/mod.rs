//! `fourfall solve`.

mod popout;
mod scores;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::games::Games;
use super::progress::Threads;
use crate::ai::exact::double_line;
use crate::solver::Solver;

/// Progress is shown once a game has taken this long.
const QUIET: Duration = Duration::from_secs(1);

#[derive(clap::Args, Debug)]
#[command(after_help = "\
A score is for the player to move: 0 for a draw, more for a quicker win, less for a quicker loss.
In PopOut only wins and losses can be proven, and --seconds is 60 unless you say otherwise.

Examples:
  fourfall solve --all 4453
  fourfall solve --weak --seconds 60 size=8x7
  fourfall solve --seconds 60 v=popout
  fourfall solve --json --no-book --fresh < positions.txt")]
pub(super) struct Options {
    /// Also score every column
    #[arg(long)]
    all: bool,
    /// Ask only who wins: a score is then 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// Give up on a game after this long, and print the bounds found so far
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Do not use the opening books
    #[arg(long)]
    no_book: bool,
    /// Empty the table before each game, outside the timing; implies one thread
    #[arg(long)]
    fresh: bool,
    /// The size of each thread's table, rounded down to a power of two
    #[arg(long, value_name = "N", default_value_t = 64)]
    table_mb: usize,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    games: Games,
}

pub(super) fn run(options: &Options) -> Result<()> {
    let new_solver = |_| {
        let solver = Solver::new(options.table_mb.saturating_mul(1 << 20))?;
        Ok(if options.no_book { solver } else { solver.with_book() })
    };
    let threads = if options.fresh { 1 } else { options.threads.count() };
    let mut solvers = (0..threads).map(new_solver).collect::<Result<Vec<Solver>>>()?;
    let cores = Cores { all: threads, busy: AtomicUsize::new(0) };
    options.games.answer(&mut solvers, |solver, game| {
        cores.busy.fetch_add(1, Relaxed);
        let report = match double_line(game.rules()) {
            Some(_) => popout::solve(game, options, &cores),
            None => scores::solve(solver, game, options, &cores),
        };
        cores.busy.fetch_sub(1, Relaxed);
        report
    })
}

/// The games that are being solved share the threads between them.
struct Cores {
    all: usize,
    busy: AtomicUsize,
}

impl Cores {
    fn share(&self) -> usize {
        self.all / self.busy.load(Relaxed)
    }
}

fn seconds(typed: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(typed.parse()?)?)
}

/// The clock of one game, and the line that shows how its work goes.
struct Watch {
    start: Instant,
    limit: Option<Duration>,
    progress: Option<ProgressBar>,
}

impl Watch {
    fn start(limit: Option<Duration>) -> Watch {
        Watch { start: Instant::now(), limit, progress: None }
    }

    fn time_left(&self) -> Duration {
        self.limit.map_or(Duration::MAX, |limit| limit.saturating_sub(self.start.elapsed()))
    }

    fn show(&mut self, state: &str) {
        let elapsed = self.start.elapsed();
        if elapsed > QUIET {
            let progress = self.progress.get_or_insert_with(ProgressBar::new_spinner);
            progress.set_message(format!("{} s: {state}", elapsed.as_secs()));
        }
    }

    /// The microseconds that the game took.
    fn stop(self) -> u64 {
        if let Some(progress) = self.progress {
            progress.finish_and_clear();
        }
        self.start.elapsed().as_micros() as u64
    }
}
