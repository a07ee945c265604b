//! Works out a hint or an analysis: first by estimates, and then by proofs for as long as is reasonable.

use fastrand::Rng;

use super::analysis::{Advice, Analysis};
use super::review::Reviewed;
use crate::ai::prover::Prover;
use crate::ai::search::{Budget, RootSearch, Wanted};
use crate::ai::{Cancelled, Choice, Engine, Fate, Host, Level, Opponent, Verdict, exact};
use crate::game::{Game, Move, Position};

const HINT_MILLIS: f64 = 700.0;
/// For the estimates, and again for proofs where they are unlikely to finish.
const ESTIMATE_MILLIS: f64 = 2500.0;
/// How long the solver may try where it is likely to finish.
const PROOF_MILLIS: f64 = 20_000.0;
/// For the estimates and again for the proofs, while a player waits to hear whether a move was right.
const JUDGING_MILLIS: f64 = 1200.0;
/// For estimates that proofs will replace, or that a quick win makes idle.
const GLANCE_MILLIS: f64 = 400.0;
/// For the line of a win that a hint has proven.
const LINE_MILLIS: f64 = 100.0;
/// Estimates are replaced too quickly to be worth reporting before this.
const FIRST_REPORT_MILLIS: f64 = 20.0;
/// On a wide board, only this many bad moves are put into words.
const MOST_FLAWS: usize = 14;

/// An analysis that is being worked out.
struct Judging<'a, H> {
    engine: &'a mut Engine,
    position: &'a Position,
    host: &'a H,
    report: &'a dyn Fn(&Analysis),
    analysis: Analysis,
    /// Whether the solver is likely to settle every move, and whether a book lets it do so at once.
    is_solvable: bool,
    is_booked: bool,
    is_settled: bool,
}

impl Engine {
    /// The top level's search, without chance. `None` if the game is over.
    pub(super) fn start_estimate(
        &mut self,
        position: &Position,
        nodes: u64,
        wanted: Wanted,
    ) -> Option<RootSearch<'_>> {
        let budget = Budget { nodes, ..Level::Unyielding.budget() };
        self.search(position, budget, wanted, &mut Rng::with_seed(0))
    }

    pub async fn advise(
        &mut self,
        position: &Position,
        host: &impl Host,
    ) -> Result<Option<Advice>, Cancelled> {
        let choice = self.choose(position, Opponent::TOP, 0, HINT_MILLIS, host).await?;
        let Some(Choice { step, verdict: Some(verdict), depth, .. }) = choice else { return Ok(None) };
        let is_won = depth == 0 && matches!(verdict, Verdict::Proven(Fate::Wins(_)));
        let proven =
            if is_won { self.proven_line(position, host.now() + LINE_MILLIS, host).await? } else { None };
        let is_exact = proven.is_some();
        let line = proven.unwrap_or_else(|| vec![step]);
        let Some(mut advice) = Advice::new(position, verdict, line, is_exact) else { return Ok(None) };
        advice.complete(position);
        Ok(Some(advice))
    }

    /// The position in view and the move that led to it. It reports each verdict as it is found.
    pub async fn analyse(
        &mut self,
        game: &Game,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<Analysis, Cancelled> {
        let position = game.position();
        let mut last = None;
        if let Some((_, step)) = game.last_move() {
            last = self.review_last(position, step, host).await?;
        }
        let mut judging = Judging::new(self, position, host, report);
        judging.analysis.last = last;
        judging.estimate(ESTIMATE_MILLIS).await?;
        let deadline = host.now() + if judging.is_solvable { PROOF_MILLIS } else { ESTIMATE_MILLIS };
        judging.find_last_flaw().await?;
        judging.finish(deadline).await?;
        judging.find_last_flaw().await?;
        Ok(judging.analysis)
    }

    /// A verdict on every move, without keeping the player waiting.
    pub async fn judge(
        &mut self,
        position: &Position,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<Analysis, Cancelled> {
        let mut judging = Judging::new(self, position, host, report);
        judging.estimate(JUDGING_MILLIS).await?;
        let millis = if exact::is_standard(position) { PROOF_MILLIS } else { JUDGING_MILLIS };
        judging.finish(host.now() + millis).await?;
        Ok(judging.analysis)
    }
}

impl<'a, H: Host> Judging<'a, H> {
    fn new(
        engine: &'a mut Engine,
        position: &'a Position,
        host: &'a H,
        report: &'a dyn Fn(&Analysis),
    ) -> Self {
        let prover = engine.provers.choose(position);
        let is_solvable = prover.as_ref().is_some_and(Prover::is_within_reach);
        let is_booked = exact::is_standard(position) && prover.is_some_and(|prover| prover.is_quick(host));
        Judging {
            engine,
            position,
            host,
            report,
            analysis: Analysis::default(),
            is_solvable,
            is_booked,
            is_settled: false,
        }
    }

    /// Estimates the moves that have no proof yet, unless the proofs will come at once.
    async fn estimate(&mut self, most_millis: f64) -> Result<(), Cancelled> {
        if self.is_booked {
            return Ok(());
        }
        let Judging { engine, position, host, report, analysis, .. } = self;
        let start = host.now();
        let proven = analysis.verdicts.clone();
        let nodes = Level::Unyielding.budget().nodes;
        let Some(mut thought) = engine.start_estimate(position, nodes, Wanted::EveryValue) else {
            return Ok(());
        };
        let mut millis = if self.is_solvable { GLANCE_MILLIS } else { most_millis };
        while thought.deepen(start + millis, *host).await? {
            analysis.verdicts = thought.verdicts().collect();
            for &(step, verdict) in &proven {
                analysis.sharpen(step, verdict);
            }
            let (_, best) = thought.best();
            analysis.advice = Advice::new(position, best, thought.line(), false);
            if best.is_quickest_win() {
                millis = GLANCE_MILLIS;
            }
            if host.now() > start + FIRST_REPORT_MILLIS {
                report(analysis);
                host.breathe().await?;
            }
        }
        Ok(())
    }

    /// Goes on with the proofs until `deadline`.
    async fn prove(&mut self, deadline: f64) -> Result<(), Cancelled> {
        if self.is_solvable && !self.is_booked && self.analysis.ceiling.is_none() {
            // After what needs no search, the best move matters most, and a book may have no other.
            self.prove_moves(self.host.now()).await?;
            if !self.is_settled
                && let Some(mut prover) = self.engine.provers.choose(self.position)
                && let Some((step, verdict)) = prover.exact_best(deadline, self.host).await?
            {
                self.analysis.learn_best(step, verdict);
                self.analysis.advise_best(self.position);
                (self.report)(&self.analysis);
            }
        }
        self.prove_known_win().await?;
        self.prove_moves(deadline).await
    }

    /// In PopOut the moves share the time, which may be too little for the win that a hint finds at once.
    async fn prove_known_win(&mut self) -> Result<(), Cancelled> {
        if let Some(mut prover) = self.engine.provers.choose(self.position)
            && !prover.is_exact()
            && let Some(win) = prover.best_move(self.host.now(), &mut Rng::with_seed(0), self.host).await?
            && self.analysis.sharpen(win.step, win.verdict)
        {
            self.analysis.advise_best(self.position);
            (self.report)(&self.analysis);
        }
        Ok(())
    }

    async fn prove_moves(&mut self, deadline: f64) -> Result<(), Cancelled> {
        let Judging { engine, position, host, report, analysis, .. } = self;
        let Some(mut prover) = engine.provers.choose(position) else { return Ok(()) };
        let is_open = |&step: &Move| !matches!(analysis.verdict(step), Some(Verdict::Proven(_)));
        let moves = position.legal_moves().filter(is_open).collect();
        let mut found = |step, verdict| {
            if analysis.sharpen(step, verdict) {
                // Without estimates, the best of the verdicts so far may be a bad move.
                if analysis.advice.is_some() {
                    analysis.advise_best(position);
                }
                report(analysis);
            }
        };
        self.is_settled = prover.judge_moves(moves, deadline, *host, &mut found).await?;
        Ok(())
    }

    /// A later proof may change the verdict on that move, so this is asked again at the end.
    async fn find_last_flaw(&mut self) -> Result<(), Cancelled> {
        self.analysis.spread_proof(self.position);
        self.analysis.last_flaw = None;
        if let Some(last) = &self.analysis.last
            && last.is_notable()
        {
            let before = self.position.before();
            self.analysis.last_flaw = Some(self.engine.flaw(&before, last, &[], self.host).await?);
        }
        Ok(())
    }

    async fn find_flaws(&mut self) -> Result<(), Cancelled> {
        let Some(advice) = &mut self.analysis.advice else { return Ok(()) };
        advice.complete(self.position);
        let best = (advice.step, advice.verdict);
        let player = self.position.mover();
        let entries = self.analysis.verdicts.iter().map(|&played| Reviewed { player, played, best });
        for entry in entries.filter(Reviewed::is_notable).take(MOST_FLAWS) {
            self.host.breathe().await?;
            self.analysis.flaws.push(self.engine.flaw(self.position, &entry, &[], self.host).await?);
        }
        Ok(())
    }

    async fn finish(&mut self, deadline: f64) -> Result<(), Cancelled> {
        self.prove(deadline).await?;
        if self.is_booked && !self.is_settled {
            self.is_booked = false;
            self.estimate(GLANCE_MILLIS).await?;
            self.analysis.advise_best(self.position);
        }
        self.analysis.spread_proof(self.position);
        self.analysis.is_complete = true;
        if self.is_settled
            && let Some(best) = self.analysis.best()
        {
            (self.report)(&self.analysis);
            match self.engine.proven_line(self.position, deadline, self.host).await? {
                Some(line) => self.analysis.advice = Advice::new(self.position, best, line, true),
                None => self.analysis.advise_best(self.position),
            }
            self.analysis.spread_proof(self.position);
        }
        self.find_flaws().await
    }
}
