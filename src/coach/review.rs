//! A verdict on every move of a game.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Blame;
use crate::ai::search::{Budget, Thought, Wanted};
use crate::ai::{Cancelled, Engine, Fate, Host, Level, Verdict, exact};
use crate::game::{Game, Move, Player, Position, Size};

/// What the solver may take for one move, on the standard board and on others.
const PROOF_MILLIS: [f64; 2] = [10_000.0, 300.0];
/// The nodes that all estimates of one game share.
const ESTIMATE_NODES: u64 = 2_500_000;
/// An estimate that falls by this much looks like a mistake.
const DOUBTFUL: i32 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mark {
    Best,
    Slower,
    Sooner,
    GaveAwayWin,
    Lost,
    /// These two rest on estimates.
    Fine,
    Doubtful,
}

impl Mark {
    pub fn is_mistake(self) -> bool {
        matches!(self, Mark::GaveAwayWin | Mark::Lost | Mark::Doubtful)
    }

    /// What a move with this mark adds to its player's accuracy, in percent.
    fn credit(self) -> usize {
        match self {
            Mark::Best | Mark::Fine => 100,
            Mark::Slower | Mark::Sooner => 75,
            Mark::GaveAwayWin | Mark::Doubtful => 25,
            Mark::Lost => 0,
        }
    }
}

/// Verdicts are for the player who made the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    pub player: Player,
    pub played: (Move, Verdict),
    pub best: (Move, Verdict),
    pub blame: Option<Blame>,
}

impl Reviewed {
    pub fn mark(&self) -> Mark {
        let (played, best) = (self.played.1, self.best.1);
        match (best.fate(), played.fate()) {
            (Some(best), Some(played)) if best == played => Mark::Best,
            (Some(Fate::Wins(_)), Some(Fate::Wins(_))) => Mark::Slower,
            (Some(Fate::Loses(_)), Some(Fate::Loses(_))) => Mark::Sooner,
            (Some(_), Some(Fate::Loses(_))) => Mark::Lost,
            (Some(_), Some(_)) => Mark::GaveAwayWin,
            (Some(Fate::Wins(..=3)), None) | (None, Some(Fate::Loses(..=3))) => Mark::Doubtful,
            _ if best.chances() - played.chances() >= DOUBTFUL => Mark::Doubtful,
            _ => Mark::Fine,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review(pub Vec<Reviewed>);

impl Review {
    /// In percent. `None` for a player who has not moved.
    pub fn accuracy(&self, player: Player) -> Option<usize> {
        let credits: Vec<usize> =
            self.0.iter().filter(|entry| entry.player == player).map(|entry| entry.mark().credit()).collect();
        credits.iter().sum::<usize>().checked_div(credits.len())
    }

    /// The index of the last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.0.iter().rposition(|entry| entry.mark().is_mistake())
    }

    pub fn is_proven(&self) -> bool {
        self.0.iter().all(|entry| !matches!(entry.mark(), Mark::Fine | Mark::Doubtful))
    }
}

impl Engine {
    /// From the last move to the first, since each position's search helps the one before. It
    /// reports how many moves are done.
    pub async fn review(
        &mut self,
        game: &Game,
        host: &impl Host,
        report: &dyn Fn(u16),
    ) -> Result<Review, Cancelled> {
        let mut game = game.clone();
        let (count, mut entries) = (game.moves().len(), Vec::new());
        let allowance = PROOF_MILLIS[usize::from(game.rules().size() != Size::STANDARD)];
        let (mut can_prove, mut reported) = (true, host.now());
        for index in (0..count).rev() {
            game.seek(index);
            let (position, step) = (game.position(), game.moves()[index]);
            let mut entry = if can_prove {
                self.prove_move(position, step, host.now() + allowance, host).await?
            } else {
                None
            };
            if entry.is_none() {
                can_prove = false;
                entry =
                    self.estimate_move(position, step, ESTIMATE_NODES / count.max(20) as u64, host).await?;
            }
            let Some(mut entry) = entry else { continue };
            entry.blame = self.blame(position, &entry, host).await?;
            entries.push(entry);
            if host.now() > reported + 40.0 {
                reported = host.now();
                report((count - index) as u16);
                host.breathe().await?;
            }
        }
        entries.reverse();
        Ok(Review(entries))
    }

    async fn prove_move(
        &mut self,
        position: &Position,
        step: Move,
        deadline: f64,
        host: &impl Host,
    ) -> Result<Option<Reviewed>, Cancelled> {
        let Some((solver, board)) = self.solver_for(position) else { return Ok(None) };
        let judge = |solver: &mut _| exact::judge_column(solver, &board, step.column);
        Ok(exact::ask(solver, deadline, host, judge).await?.map(|(played, (best, column))| Reviewed {
            player: position.mover(),
            played: (step, exact::verdict(&board, played)),
            best: (Move::drop(column), exact::verdict(&board, best)),
            blame: None,
        }))
    }

    async fn estimate_move(
        &mut self,
        position: &Position,
        step: Move,
        nodes: u64,
        host: &impl Host,
    ) -> Result<Option<Reviewed>, Cancelled> {
        let budget = Budget { nodes, ..Level::Unyielding.budget() };
        let Some(mut thought) =
            Thought::new(position, &mut self.table, budget, Wanted::EveryValue, &mut Rng::with_seed(0))
        else {
            return Ok(None);
        };
        thought.finish(f64::INFINITY, host).await?;
        let played = thought.verdicts().find(|entry| entry.0 == step);
        Ok(played.map(|played| Reviewed {
            player: position.mover(),
            played,
            best: thought.best(),
            blame: None,
        }))
    }

    async fn blame(
        &mut self,
        position: &Position,
        entry: &Reviewed,
        host: &impl Host,
    ) -> Result<Option<Blame>, Cancelled> {
        let (deadline, mark) = (host.now() + 60.0, entry.mark());
        let mut blame = None;
        if mark.is_mistake() && matches!(entry.played.1.fate(), Some(Fate::Loses(_))) {
            blame = self.blame_loss(position, entry.played.0, deadline, host).await?;
        }
        if blame.is_none() && mark != Mark::Best && matches!(entry.best.1.fate(), Some(Fate::Wins(..=10))) {
            let line = self.proven_line(position, deadline, host).await?;
            blame = Blame::for_missed_win(position, entry.best.0, line.as_deref());
        }
        Ok(blame)
    }
}
