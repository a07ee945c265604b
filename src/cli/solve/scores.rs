//! Exact scores, in games without pops.

use anyhow::Result;
use serde_json::json;

use super::{Cores, Options, Solution, Watch};
use crate::ai::{exact, solver_board};
use crate::cli::games::Report;
use crate::game::Game;
use crate::notation;
use crate::solver::{Board, Paused, Score, Solver};

/// The clock is read after this many nodes.
const SLICE_NODES: u64 = 300_000;

/// The work on one game.
struct Attempt<'a> {
    solver: &'a mut Solver,
    board: Board,
    options: &'a Options,
    cores: &'a Cores,
    watch: Watch,
}

impl Attempt<'_> {
    /// The score of the position or of one `column`. `None` once the time is up.
    fn score(&mut self, column: Option<u8>) -> Option<Score> {
        loop {
            self.solver.allow(SLICE_NODES);
            if let Ok(score) = self.ask(column) {
                return Some(score);
            }
            if self.watch.time_left().is_zero() {
                return None;
            }
            self.solver.set_threads(self.cores.share());
            let (lower, upper) = self.bounds();
            self.watch.show(&match column {
                Some(column) => format!("the score is {lower}; now column {}", column + 1),
                None => format!("the score is from {lower} to {upper}"),
            });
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
            _ => exact::verdict(&self.board, score).to_string(),
        }
    }
}

pub(super) fn solve(solver: &mut Solver, game: &Game, options: &Options, cores: &Cores) -> Result<Solution> {
    let board = solver_board(game.position())?;
    if options.fresh {
        solver.clear();
    }
    solver.set_threads(1);
    let before = solver.nodes();
    let mut attempt = Attempt { solver, board, options, cores, watch: Watch::start(options.seconds) };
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
    let mut scores = score.map(|score| vec![Some(score)]);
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
        if unsolved.is_empty() {
            scores = Some(columns);
        } else {
            json["unsolved"] = json!(unsolved);
            scores = None;
        }
    }
    json["micros"] = attempt.watch.stop().into();
    json["nodes"] = (attempt.solver.nodes() - before).into();
    Ok(Solution { report: Report { json, text }, scores })
}
