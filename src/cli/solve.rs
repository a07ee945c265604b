//! `fourfall solve`.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use super::games::{Games, Report};
use super::progress::Threads;
use crate::ai::{solver_board, solver_verdict};
use crate::game::Game;
use crate::notation;
use crate::solver::{Score, Solver};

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

fn solve(solver: &mut Solver, game: &Game, options: &Options) -> Result<Report> {
    let board = solver_board(game.position())?;
    if options.fresh {
        solver.clear();
    }
    let (start, before) = (Instant::now(), solver.nodes());
    let score = solver.solve(&board);
    let open = board.columns();
    let mut of_column = |column| open.contains(&column).then(|| solver.column_score(&board, column).ok())?;
    let columns: Option<Vec<Option<Score>>> =
        options.all.then(|| (0..game.rules().size().width).map(&mut of_column).collect());
    let mut json = json!({ "score": score, "nodes": solver.nodes() - before, "micros": start.elapsed().as_micros() as u64 });
    let verdict = solver_verdict(&board, score);
    let mut text =
        format!("{}: {score}, player {} {verdict}", notation::write(game), game.position().mover());
    if let Some(columns) = columns {
        for (number, score) in (1..).zip(&columns) {
            let what =
                score.map_or("full".into(), |score| format!("{score:>3}  {}", solver_verdict(&board, score)));
            text += &format!("\n  column {number}: {what}");
        }
        json["columns"] = json!(columns);
    }
    Ok(Report { json, text })
}
