//! The best move with its reason, and a verdict on every move.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::exercise::{Aim, PLAIN};
use super::review::Reviewed;
use super::{Danger, Reason};
use crate::ai::prover::Prover;
use crate::ai::search::{Thought, Wanted};
use crate::ai::{Cancelled, Engine, Fate, Host, Level, Opponent, Verdict, exact};
use crate::game::{Game, Kind, Move, Position};

const HINT_MILLIS: f64 = 700.0;
const ESTIMATE_MILLIS: f64 = 2500.0;
/// How long the solver may try, after a first estimate of `GLANCE_MILLIS`.
const PROOF_MILLIS: f64 = 20_000.0;
/// The same while a player waits to hear whether a move was right.
const JUDGING_MILLIS: f64 = 1200.0;
const GLANCE_MILLIS: f64 = 400.0;
/// Of a longer win, a puzzle asks only for the first move.
const LONGEST_PUZZLE: u16 = 8;

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum NoPuzzle {
    Unproven,
    Lost,
    AnyMove,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub step: Move,
    pub verdict: Verdict,
    pub reason: Option<Reason>,
    pub danger: Option<Danger>,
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
    /// The verdict on the move that led here.
    pub last: Option<Reviewed>,
}

impl Analysis {
    pub fn verdict(&self, step: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|entry| entry.0 == step).map(|entry| entry.1)
    }

    /// A move that loses as most of the losing ones do, and so shows what the danger is.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn typical_loss(&self) -> Option<Move> {
        let losses = self.verdicts.iter().filter(|entry| matches!(entry.1.fate(), Some(Fate::Loses(_))));
        let alike = |verdict: Verdict| self.verdicts.iter().filter(|entry| entry.1 == verdict).count();
        losses.max_by_key(|entry| (alike(entry.1), entry.1.rank())).map(|entry| entry.0)
    }

    pub fn is_proven(&self) -> bool {
        self.verdicts.iter().all(|entry| entry.1.fate().is_some())
    }

    pub fn best(&self) -> Option<Verdict> {
        self.verdicts.iter().map(|entry| entry.1).max_by_key(|verdict| verdict.rank())
    }

    /// What `position`, which this is about, can fairly ask of a player. `None` until all verdicts are in.
    pub fn puzzle_aim(&self, position: &Position) -> Option<Result<Aim, NoPuzzle>> {
        let best = self.best().filter(|_best| self.is_complete)?;
        let rules = position.rules();
        let has_simple_turns =
            rules.players() == 2 && (rules.is_plain() || exact::double_line(rules).is_some());
        let accepted = |aim: Aim| self.verdicts.iter().filter(|entry| aim.accepts(entry.1, best)).count();
        let aim = match best.fate() {
            Some(Fate::Wins(moves @ ..=PLAIN)) if has_simple_turns => Aim::Win(moves),
            Some(Fate::Wins(1)) => Aim::KeepWin,
            _ if !self.is_proven() => return Some(Err(NoPuzzle::Unproven)),
            Some(Fate::Wins(moves @ ..=LONGEST_PUZZLE)) if has_simple_turns => Aim::Win(moves),
            Some(Fate::Wins(_)) => Aim::KeepWin,
            Some(Fate::Draws) if accepted(Aim::Save) == 1 => Aim::Save,
            Some(Fate::Draws) => Aim::Keep,
            Some(Fate::Loses(_)) | None => return Some(Err(NoPuzzle::Lost)),
        };
        Some(if accepted(aim) < self.verdicts.len() { Ok(aim) } else { Err(NoPuzzle::AnyMove) })
    }

    /// Whether `step` is to be marked as the best, or as one of them.
    pub fn is_best(&self, step: Move) -> bool {
        match self.best().filter(|&best| self.verdict(step) == Some(best)) {
            // The loss with the highest bound need not be the longest.
            None | Some(Verdict::Bounded(Fate::Loses(_))) => false,
            Some(best) => self.is_complete || best.is_quickest_win(),
        }
    }

    /// Takes a proof, and drops the advice if that may no longer hold. It says whether the proof was news.
    fn sharpen(&mut self, step: Move, verdict: Verdict) -> bool {
        if self.verdict(step).is_some_and(|known| !verdict.is_sharper_than(known)) {
            return false;
        }
        self.set(step, verdict);
        if self
            .advice
            .as_ref()
            .is_some_and(|advice| advice.step == step || advice.verdict.rank() < verdict.rank())
        {
            self.advice = None;
        }
        true
    }

    /// For when proofs have overtaken the estimate's advice. Its `line` is kept if that still starts with a best move.
    fn advise_best(&mut self, position: &Position, line: Vec<Move>) {
        let best = self.verdicts.iter().max_by_key(|entry| (entry.1.rank(), line.first() == Some(&entry.0)));
        let Some(&(step, verdict)) = best else { return };
        let line = if line.first() == Some(&step) { line } else { vec![step] };
        self.advice = Advice::new(position, verdict, line, false);
    }

    /// Passes what the advice has proven on to the estimates of the moves, and to that of the last one.
    fn spread_proof(&mut self, position: &Position) {
        let Some(&Advice { step, verdict: proof, .. }) = self.advice.as_ref() else { return };
        for entry in &mut self.verdicts {
            if proof.is_sharper_than(entry.1) && (entry.0 == step || proof.fate() == Some(Fate::Loses(1))) {
                entry.1 = proof;
            }
        }
        if let Some(last) = &mut self.last
            && last.player != position.mover()
            && position.rules().players() == 2
        {
            last.learn_of_reply(proof);
        }
    }

    fn set(&mut self, step: Move, verdict: Verdict) {
        self.verdicts.retain(|entry| entry.0 != step);
        self.verdicts.push((step, verdict));
    }
}

impl Advice {
    /// `is_exact` says that `line` is best play to the end.
    fn new(position: &Position, mut verdict: Verdict, mut line: Vec<Move>, is_exact: bool) -> Option<Advice> {
        let danger = Danger::of(position);
        if let Some(Danger::Threats { player, moves, can_be_met: false }) = &danger
            && *player == position.next_player()
        {
            // Every move loses, but a block is what people expect.
            let block = moves.iter().find(|&&win| win.kind == Kind::Drop && position.check(win).is_ok());
            if let Some(&block) = block.filter(|&block| line.first() != Some(block)) {
                line = vec![block];
            }
            if position.rules().is_plain() && position.rules().players() == 2 {
                verdict = Verdict::Proven(Fate::Loses(1));
            }
        }
        let wins = is_exact && matches!(verdict, Verdict::Proven(Fate::Wins(_)));
        let step = *line.first()?;
        let reason = Reason::of(position, step, wins.then_some(&line));
        // On a wide board the search proves nothing, but a win by threats is certain anywhere.
        if verdict.fate().is_none() && position.rules().is_plain() {
            match &reason {
                Some(Reason::Double(_) | Reason::Stacked(_)) => verdict = Verdict::Proven(Fate::Wins(2)),
                Some(Reason::Forced(line)) => {
                    verdict = Verdict::at_most(Fate::Wins(line.len().div_ceil(2) as u16))
                }
                _ => {}
            }
        }
        Some(Advice { step, verdict, reason, danger, line })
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

    /// The position in view and the move that led to it. It reports each verdict as it is found.
    pub async fn analyse(
        &mut self,
        game: &Game,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<Analysis, Cancelled> {
        let position = game.position();
        let mut analysis = Analysis::default();
        if let Some((_, step)) = game.last_move() {
            analysis.last = self.review_last(position, step, host).await?;
        }
        self.judge_all(position, analysis, [ESTIMATE_MILLIS, PROOF_MILLIS], host, report).await
    }

    /// A verdict on every move, without keeping the player waiting.
    pub async fn judge(
        &mut self,
        position: &Position,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<Analysis, Cancelled> {
        let proof = if exact::is_standard(position) { PROOF_MILLIS } else { JUDGING_MILLIS };
        self.judge_all(position, Analysis::default(), [JUDGING_MILLIS, proof], host, report).await
    }

    async fn judge_all(
        &mut self,
        position: &Position,
        mut analysis: Analysis,
        [estimate_millis, proof_millis]: [f64; 2],
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<Analysis, Cancelled> {
        let prover = self.provers.choose(position);
        let is_exact = prover.as_ref().is_some_and(Prover::is_exact);
        let is_solvable = prover.as_ref().is_some_and(Prover::is_within_reach);
        let is_quick = prover.is_some_and(|prover| prover.is_quick(host));
        if !is_quick {
            self.estimate_all(
                position,
                if is_solvable { GLANCE_MILLIS } else { estimate_millis },
                &mut analysis,
                host,
                report,
            )
            .await?;
        }
        let expected = analysis.advice.as_ref().map(|advice| advice.line.clone()).unwrap_or_default();
        let deadline = host.now() + if is_solvable || is_quick { proof_millis } else { estimate_millis };
        let is_proven = self.prove_all(position, deadline, &mut analysis, host, report).await?;
        if is_quick && !is_proven {
            self.estimate_all(position, GLANCE_MILLIS, &mut analysis, host, report).await?;
        }
        if analysis.advice.is_none() && !(is_proven && is_exact) {
            analysis.advise_best(position, expected);
        }
        analysis.spread_proof(position);
        analysis.is_complete = true;
        if let Some(best) = analysis.best().filter(|_| is_proven) {
            report(&analysis);
            let line = self.proven_line(position, deadline, host).await?;
            analysis.advice =
                line.and_then(|line| Advice::new(position, best, line, true)).or(analysis.advice);
        }
        Ok(analysis)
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

    /// Says whether every move was proven by `deadline`.
    async fn prove_all(
        &mut self,
        position: &Position,
        deadline: f64,
        analysis: &mut Analysis,
        host: &impl Host,
        report: &dyn Fn(&Analysis),
    ) -> Result<bool, Cancelled> {
        let Some(mut prover) = self.provers.choose(position) else { return Ok(false) };
        let is_open = |&step: &Move| !matches!(analysis.verdict(step), Some(Verdict::Proven(_)));
        let moves = position.legal_moves().filter(is_open).collect();
        let mut found = |step, verdict| {
            if analysis.sharpen(step, verdict) {
                report(analysis);
            }
        };
        prover.judge_moves(moves, deadline, host, &mut found).await
    }
}
