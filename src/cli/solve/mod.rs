//! `fourfall solve`.

mod popout;
mod scores;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result};

use super::games::{Games, Report};
use super::progress::{Threads, Watch, seconds};
use crate::ai::exact::double_line;
use crate::game::Game;
use crate::notation::{self, moves_text};
use crate::solver::{Score, Solver};

/// What Pascal Pons's solver prints for a full column.
const FULL_COLUMN: Score = -1000;

#[derive(clap::Args, Debug)]
#[command(after_help = "\
A score is for the player to move: 0 for a draw, more for a quicker win, less for a quicker loss.
In PopOut only wins and losses can be proven, and --seconds is 60 unless you say otherwise.

Examples:
  fourfall solve --all 4453
  fourfall solve --weak --seconds 60 size=8x7
  fourfall solve --seconds 60 v=popout
  fourfall solve --plain < positions.txt
  fourfall solve --json --no-book --fresh < positions.txt")]
pub(super) struct Options {
    /// Also score every column
    #[arg(long)]
    all: bool,
    /// Print the moves and then the score, or with --all each column's, as Pascal Pons's solver does
    #[arg(long, conflicts_with = "json")]
    plain: bool,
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

struct Solution {
    report: Report,
    /// What `--plain` prints: the position's score, or with `--all` each column's. `None` if the time ran out.
    scores: Option<Vec<Option<Score>>>,
}

pub(super) fn run(mut options: Options) -> Result<()> {
    options.games.is_line_for_line = options.plain;
    let options = &options;
    let new_solver = || {
        let solver = Solver::new(options.table_mb.saturating_mul(1 << 20))?;
        anyhow::Ok(if options.no_book { solver } else { solver.with_book() })
    };
    let threads = if options.fresh { 1 } else { options.threads.count() };
    // Where memory is short, fewer tables do the same work.
    let mut solvers = vec![new_solver()?];
    solvers.extend((1..threads).map_while(|_| new_solver().ok()));
    let cores = Cores { all: threads, busy: AtomicUsize::new(0) };
    options.games.answer(&mut solvers, |solver, read| {
        let game = &read.usual.game;
        cores.busy.fetch_add(1, Relaxed);
        let solution = match double_line(game.rules()) {
            Some(_) => popout::solve(game, options, &cores),
            None => scores::solve(solver, game, options, &cores),
        };
        cores.busy.fetch_sub(1, Relaxed);
        let Solution { mut report, scores } = solution?;
        if options.plain {
            report.text = plain_line(game, &scores.context("not solved in time")?);
        }
        report.json["game"] = notation::write(game).into();
        Ok(report)
    })
}

fn plain_line(game: &Game, scores: &[Option<Score>]) -> String {
    let is_only_moves = game.setup().is_none() && *game.rules() == Default::default();
    let mut line = if is_only_moves {
        moves_text(game.moves(), game.rules().size().width)
    } else {
        notation::write(game)
    };
    for score in scores {
        line += &format!(" {}", score.unwrap_or(FULL_COLUMN));
    }
    line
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
