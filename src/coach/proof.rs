//! What the coach asks of the solver.

use super::Blame;
use crate::ai::{Cancelled, Engine, Host, exact};
use crate::game::{Move, Position};

impl Engine {
    /// Best play from `position` to the end, if the solver finds it by `deadline`.
    pub(super) async fn proven_line(
        &mut self,
        position: &Position,
        deadline: f64,
        host: &impl Host,
    ) -> Result<Option<Vec<Move>>, Cancelled> {
        let Some((solver, board)) = self.solver_for(position) else { return Ok(None) };
        exact::ask(solver, deadline, host, |solver| exact::best_line(solver, &board)).await
    }

    /// Why `step` loses, where that is proven and has a reason.
    pub(super) async fn blame_loss(
        &mut self,
        position: &Position,
        step: Move,
        deadline: f64,
        host: &impl Host,
    ) -> Result<Option<Blame>, Cancelled> {
        let mut after = position.clone();
        after.play_legal(step);
        let punishment = self.proven_line(&after, deadline, host).await?;
        Ok(Blame::for_loss(position, step, punishment.as_deref()))
    }
}
