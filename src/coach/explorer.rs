//! How narrow the path is after each move.

use serde::{Deserialize, Serialize};

use crate::ai::{Cancelled, Engine, Host, exact};
use crate::game::{Move, Position};
use crate::solver::{Board, Paused, Solver};

const MILLIS: f64 = 30_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Branch {
    pub step: Move,
    /// The other player's moves that keep their win or their draw. A player who is lost has none.
    pub replies: u8,
    /// The same for the mover, after the best reply.
    pub answers: u8,
}

fn good_moves(solver: &mut Solver, board: &Board) -> Result<u8, Paused> {
    let enough = if solver.reaches(board, 1)? { 1 } else { 0 };
    let mut count = 0;
    for column in board.columns() {
        count += u8::from(solver.column_reaches(board, column, enough)?);
    }
    Ok(count)
}

fn branch(solver: &mut Solver, board: &Board, column: u8) -> Result<Branch, Paused> {
    let goes_on = |board: &Board| board.empty_cells() > 0;
    let mut branch = Branch { step: Move::drop(column), replies: 0, answers: 0 };
    let Some(child) = board.after(column).filter(goes_on) else { return Ok(branch) };
    branch.replies = good_moves(solver, &child)?;
    let (score, reply) = solver.best_column(&child)?;
    if score <= 0
        && let Some(grandchild) = child.after(reply).filter(goes_on)
    {
        branch.answers = good_moves(solver, &grandchild)?;
    }
    Ok(branch)
}

impl Engine {
    /// It reports the branches as they are found, and leaves out those that take too long.
    pub async fn explore(
        &mut self,
        position: &Position,
        host: &impl Host,
        report: &dyn Fn(&[Branch]),
    ) -> Result<Vec<Branch>, Cancelled> {
        let mut branches = Vec::new();
        let Some((solver, board)) = self.provers.solver_for(position) else { return Ok(branches) };
        let deadline = host.now() + MILLIS;
        for column in board.columns() {
            let found =
                exact::ask(solver, &board, deadline, host, |solver| branch(solver, &board, column)).await?;
            branches.extend(found);
            report(&branches);
        }
        Ok(branches)
    }
}
