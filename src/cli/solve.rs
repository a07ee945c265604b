//! `fourfall solve`.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;

use super::games::{Games, Report};
use super::progress::Threads;
use crate::ai::{solver_board, solver_verdict};
use crate::game::Game;
use crate::notation;
use crate::solver::{Board, Paused, Score, Solver};

/// The clock is read after this many nodes, and progress is shown once a game has taken this long.
const SLICE_NODES: u64 = 300_000;
const QUIET: Duration = Duration::from_secs(1);

#[derive(clap::Args, Debug)]
#[command(after_help = "\
A score is for the player to move: 0 for a draw, more for a quicker win, less for a quicker loss.

Examples:
  fourfall solve --all 4453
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
    /// Do not use the opening book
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
    options.games.answer(&mut solvers, |solver, game| solve(solver, game, options))
}

fn seconds(typed: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(typed.parse()?)?)
}

/// The work on one game.
struct Attempt<'a> {
    solver: &'a mut Solver,
    board: Board,
    options: &'a Options,
    start: Instant,
    progress: Option<ProgressBar>,
}

impl Attempt<'_> {
    /// The score of the position or of one `column`. `None` once the time is up.
    fn score(&mut self, column: Option<u8>) -> Option<Score> {
        loop {
            self.solver.allow(SLICE_NODES);
            if let Ok(score) = self.ask(column) {
                return Some(score);
            }
            let elapsed = self.start.elapsed();
            if self.options.seconds.is_some_and(|limit| elapsed >= limit) {
                return None;
            } else if elapsed > QUIET {
                let (lower, upper) = self.bounds();
                let progress = self.progress.get_or_insert_with(ProgressBar::new_spinner);
                progress
                    .set_message(format!("{} s: the score is from {lower} to {upper}", elapsed.as_secs()));
            }
        }
    }

    fn ask(&mut self, column: Option<u8>) -> Result<Score, Paused> {
        let Attempt { solver, board, .. } = self;
        if !self.options.weak {
            return match column {
                Some(column) => solver.column_score(board, column),
                None => solver.score(board),
            };
        }
        for goal in [1, 0] {
            let is_reached = match column {
                Some(column) => solver.column_reaches(board, column, goal)?,
                None => solver.reaches(board, goal)?,
            };
            if is_reached {
                return Ok(goal);
            }
        }
        Ok(-1)
    }

    fn bounds(&mut self) -> (Score, Score) {
        let (lower, upper) = self.solver.bounds(&self.board);
        if self.options.weak { (lower.signum(), upper.signum()) } else { (lower, upper) }
    }

    fn verdict(&self, score: Score) -> String {
        match score {
            1.. if self.options.weak => "wins".into(),
            ..=-1 if self.options.weak => "loses".into(),
            _ => solver_verdict(&self.board, score).to_string(),
        }
    }
}

fn solve(solver: &mut Solver, game: &Game, options: &Options) -> Result<Report> {
    let board = solver_board(game.position())?;
    if options.fresh {
        solver.clear();
    }
    let before = solver.nodes();
    let mut attempt = Attempt { solver, board, options, start: Instant::now(), progress: None };
    let score = attempt.score(None);
    let mut json = json!({ "score": score });
    let mut text = format!("{}: ", notation::write(game));
    if let Some(score) = score {
        text += &format!("{score}, player {} {}", game.position().mover(), attempt.verdict(score));
    } else {
        let (lower, upper) = attempt.bounds();
        text += &format!("not solved in time; the score is from {lower} to {upper}");
        json["lower"] = lower.into();
        json["upper"] = upper.into();
    }
    if options.all {
        let mut columns = Vec::new();
        let mut unsolved = Vec::new();
        for column in 0..game.rules().size().width {
            let is_open = board.columns().contains(&column);
            let found = if is_open && score.is_some() { attempt.score(Some(column)) } else { None };
            let what = match found {
                Some(score) => format!("{score:>3}  {}", attempt.verdict(score)),
                None if is_open => {
                    unsolved.push(column + 1);
                    "not solved".into()
                }
                None => "full".into(),
            };
            text += &format!("\n  column {}: {what}", column + 1);
            columns.push(found);
        }
        json["columns"] = json!(columns);
        if !unsolved.is_empty() {
            json["unsolved"] = json!(unsolved);
        }
    }
    json["micros"] = (attempt.start.elapsed().as_micros() as u64).into();
    json["nodes"] = (attempt.solver.nodes() - before).into();
    if let Some(progress) = attempt.progress {
        progress.finish_and_clear();
    }
    Ok(Report { json, text })
}
