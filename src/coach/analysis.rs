//! The best move with its reason, and a verdict on every move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Blame, Reason};
use crate::ai::search::{Thought, Wanted};
use crate::ai::{Cancelled, Engine, Fate, Host, Level, Opponent, Verdict, exact};
use crate::game::{Move, Position, Size};

const HINT_MILLIS: f64 = 700.0;
const ESTIMATE_MILLIS: f64 = 2500.0;
/// How long the solver may try, after a first estimate of `GLANCE_MILLIS`.
const PROOF_MILLIS: f64 = 20_000.0;
const GLANCE_MILLIS: f64 = 400.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub step: Move,
    pub verdict: Verdict,
    pub reason: Option<Reason>,
    /// The best play that was found, from `step` on.
    pub line: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Analysis {
    /// The moves that have a verdict so far.
    pub verdicts: Vec<(Move, Verdict)>,
    /// Whether every legal move has its last verdict.
    pub is_complete: bool,
    pub advice: Option<Advice>,
    /// What is wrong with the moves that are proven to lose soon, where there is a reason.
    pub blames: Vec<(Move, Blame)>,
}

impl Analysis {
    pub fn verdict(&self, step: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|entry| entry.0 == step).map(|entry| entry.1)
    }

    pub fn blame(&self, step: Move) -> Option<&Blame> {
        self.blames.iter().find(|entry| entry.0 == step).map(|entry| &entry.1)
    }

    pub fn best(&self) -> Option<Verdict> {
        self.verdicts.iter().map(|entry| entry.1).max_by_key(|verdict| verdict.rank())
    }

    /// For when some columns are proven, so that the estimate's advice may no longer hold.
    fn advise_best(&mut self, position: &Position) {
        let best = self.verdicts.iter().max_by_key(|entry| entry.1.rank());
        self.advice = best.and_then(|&(step, verdict)| Advice::new(position, verdict, vec![step], false));
    }

    fn set(&mut self, step: Move, verdict: Verdict) {
        self.verdicts.retain(|entry| entry.0 != step);
        self.verdicts.push((step, verdict));
    }
}

impl Advice {
    /// `is_exact` says that `line` is best play to the end.
    fn new(position: &Position, verdict: Verdict, line: Vec<Move>, is_exact: bool) -> Option<Advice> {
        let wins = is_exact && matches!(verdict, Verdict::Proven(Fate::Wins(_)));
        let step = *line.first()?;
        Some(Advice { step, verdict, reason: Reason::of(position, step, wins.then_some(&line)), line })
    }
}

impl Engine {
    pub async fn advise(
        &mut self,
        position: &Position,
        host: &impl Host,
    ) -> Result<Option<Advice>, Cancelled> {
        let Some(choice) =
            self.choose(position, Opponent::Level(Level::Unyielding), 0, HINT_MILLIS, host).await?
        else {
            return Ok(None);
        };
        let Some(verdict) = choice.verdict else { return Ok(None) };
        let is_won = choice.depth == 0 && matches!(verdict, Verdict::Proven(Fate::Wins(_)));
        let proven = if is_won { self.proven_line(position, host.now() + 100.0, host).await? } else { None };
        let is_exact = proven.is_some();
        Ok(Advice::new(position, verdict, proven.unwrap_or_else(|| vec![choice.step]), is_exact))
    }

    /// Reports each verdict as it is found. `None` if the game is over.
    pub async fn analyse(
        &mut self,
        position: &Position,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<Option<Analysis>, Cancelled> {
        let mut analysis = Analysis::default();
        let is_solvable = self.solver_for(position).is_some();
        let is_quick = is_solvable && position.rules().size() == Size::STANDARD && host.book().is_some();
        if !is_quick {
            self.estimate_all(
                position,
                if is_solvable { GLANCE_MILLIS } else { ESTIMATE_MILLIS },
                &mut analysis,
                host,
                report,
            )
            .await?;
        }
        let deadline = host.now() + PROOF_MILLIS;
        let is_proven = self.prove_all(position, deadline, &mut analysis, host, report).await?;
        if is_quick && !is_proven {
            self.estimate_all(position, GLANCE_MILLIS, &mut analysis, host, report).await?;
        }
        if !is_proven && analysis.advice.is_none() {
            analysis.advise_best(position);
        }
        let deadline = if is_proven { deadline } else { 0.0 };
        for (step, verdict) in analysis.verdicts.clone() {
            if let Verdict::Proven(Fate::Loses(..=8)) = verdict {
                analysis.blames.extend(
                    self.blame_loss(position, step, deadline, host).await?.map(|blame| (step, blame)),
                );
            }
        }
        analysis.is_complete = true;
        if let Some(best) = analysis.best().filter(|_| is_proven) {
            report(&analysis);
            let line = self.proven_line(position, deadline, host).await?;
            analysis.advice =
                line.and_then(|line| Advice::new(position, best, line, true)).or(analysis.advice);
        }
        Ok(position.turn().map(|_| analysis))
    }

    /// Estimates the moves that have no proof yet.
    async fn estimate_all(
        &mut self,
        position: &Position,
        millis: f64,
        analysis: &mut Analysis,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<(), Cancelled> {
        let (start, budget, proven) = (host.now(), Level::Unyielding.budget(), analysis.verdicts.clone());
        let Some(mut thought) =
            Thought::new(position, &mut self.table, budget, Wanted::EveryValue, &mut Rng::with_seed(0))
        else {
            return Ok(());
        };
        while thought.deepen(start + millis, host).await? {
            analysis.verdicts = thought.verdicts().collect();
            proven.iter().for_each(|&(step, verdict)| analysis.set(step, verdict));
            analysis.advice = Advice::new(position, thought.best().1, thought.line(), false);
            if host.now() > start + 20.0 {
                report(analysis);
                host.breathe().await?;
            }
        }
        Ok(())
    }

    /// Says whether every column was proven by `deadline`.
    async fn prove_all(
        &mut self,
        position: &Position,
        deadline: f64,
        analysis: &mut Analysis,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<bool, Cancelled> {
        let Some((solver, board)) = self.solver_for(position) else { return Ok(false) };
        for column in board.columns() {
            let Some(score) =
                exact::ask(solver, deadline, host, |solver| solver.column_score(&board, column)).await?
            else {
                return Ok(false);
            };
            analysis.set(Move::drop(column), exact::verdict(&board, score));
            analysis.advice = None;
            report(analysis);
        }
        Ok(true)
    }
}
