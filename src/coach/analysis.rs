//! The best move with its reason, and a verdict on every move.

use serde::{Deserialize, Serialize};

use super::exercise::{Aim, PLAIN};
use super::flaw::Flaw;
use super::quiet::{Change, Contrast, Effect};
use super::review::Reviewed;
use super::threats::{threatened_by, winning_moves};
use super::{Danger, Question, Reason};
use crate::ai::safety::{Reach, has_safe_move};
use crate::ai::{Fate, Verdict, exact};
use crate::game::{Cell, Goal, Kind, Move, Position};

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
    /// These two are looked for only once the move is settled.
    pub danger: Option<Danger>,
    pub purpose: Option<Purpose>,
    /// The best play that was found, from `step` on.
    pub line: Vec<Move>,
}

/// What a move is good for that has no `Reason`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    /// It stops two threats that were one move away.
    Prevents,
    /// No move lies on more lines.
    Middle,
    Changes(Change),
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
    /// The verdict that no move can beat, once the solver has it.
    pub ceiling: Option<Verdict>,
    /// What was wrong with the move that led here, and what would be with the bad moves from here.
    pub last_flaw: Option<Flaw>,
    pub flaws: Vec<Flaw>,
}

impl Purpose {
    /// The threat that the move makes, if that is its purpose.
    pub fn threat(&self) -> Option<Cell> {
        match self {
            Purpose::Changes(Change { effect: Effect::Builds, threat, .. }) => *threat,
            _ => None,
        }
    }
}

impl Analysis {
    pub fn verdict(&self, step: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|&&(judged, _)| judged == step).map(|&(_, verdict)| verdict)
    }

    pub fn flaw(&self, step: Move) -> Option<&Flaw> {
        self.flaws.iter().find(|flaw| flaw.played == step)
    }

    fn all_verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.verdicts.iter().map(|&(_, verdict)| verdict)
    }

    /// A move that loses as most of the losing ones do, and so shows what the danger is.
    pub fn typical_loss(&self) -> Option<Move> {
        let losses = self.verdicts.iter().filter(|(_, verdict)| verdict.is_loss());
        let alike = |verdict: Verdict| self.all_verdicts().filter(|&other| other == verdict).count();
        losses.max_by_key(|&&(_, verdict)| (alike(verdict), verdict.rank())).map(|&(step, _)| step)
    }

    pub fn is_proven(&self) -> bool {
        self.all_verdicts().all(|verdict| verdict.fate().is_some())
    }

    pub fn best(&self) -> Option<Verdict> {
        self.ceiling.or_else(|| self.all_verdicts().max_by_key(|verdict| verdict.rank()))
    }

    /// What `position`, which this is about, can fairly ask of a player. `None` until all verdicts are in.
    pub fn puzzle_aim(&self, position: &Position) -> Option<Result<Aim, NoPuzzle>> {
        if !self.is_complete {
            return None;
        }
        let best = self.best()?;
        let rules = position.rules();
        let has_simple_turns =
            rules.players() == 2 && (rules.is_plain() || exact::double_line(rules).is_some());
        let accepted = |aim: Aim| self.all_verdicts().filter(|&verdict| aim.accepts(verdict, best)).count();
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
            Some(best) => self.is_complete || best.is_quickest_win() || self.ceiling.is_some(),
        }
    }

    /// What "Show why" shows after `ply` moves: the last move's flaw, and else the best move.
    pub fn question(&self, ply: usize) -> Option<Question> {
        if let Some(flaw) = &self.last_flaw {
            return Some(flaw.question(ply.checked_sub(1)?));
        }
        let advice = self.advice.as_ref()?;
        Some(Question { ply: ply as u16, step: advice.step, is_own: advice.verdict.leaning() >= 0 })
    }

    /// Takes a proof, and says whether it was news.
    pub(super) fn sharpen(&mut self, step: Move, verdict: Verdict) -> bool {
        if self.verdict(step).is_some_and(|known| !verdict.is_sharper_than(known)) {
            return false;
        }
        self.verdicts.retain(|&(judged, _)| judged != step);
        self.verdicts.push((step, verdict));
        true
    }

    /// Takes the proof that no move is better than `step`.
    pub(super) fn learn_best(&mut self, step: Move, verdict: Verdict) {
        self.ceiling = Some(verdict);
        self.sharpen(step, verdict);
        for (_, known) in &mut self.verdicts {
            *known = known.capped_by(verdict);
        }
    }

    /// Brings the advice up to the verdicts. Its move and line stay for as long as none is better.
    pub(super) fn advise_best(&mut self, position: &Position) {
        let advised = self.advice.as_ref().map(|advice| (advice.step, advice.verdict));
        let order = |&&(step, verdict): &&(Move, Verdict)| {
            let is_advised = self.advice.as_ref().is_some_and(|advice| advice.step == step);
            (verdict.rank(), matches!(verdict, Verdict::Proven(_)), is_advised)
        };
        let Some(&(step, verdict)) = self.verdicts.iter().max_by_key(order) else { return };
        if advised != Some((step, verdict)) {
            let line = self.advice.take().filter(|advice| advice.step == step).map(|advice| advice.line);
            self.advice = Advice::new(position, verdict, line.unwrap_or_else(|| vec![step]), false);
        }
    }

    /// Passes what the advice has proven on to the estimates of the moves, and to that of the last one.
    pub(super) fn spread_proof(&mut self, position: &Position) {
        let Some(&Advice { step, verdict: proof, .. }) = self.advice.as_ref() else { return };
        let all_lose_at_once = proof.fate() == Some(Fate::Loses(1));
        for (judged, known) in &mut self.verdicts {
            if proof.is_sharper_than(*known) && (*judged == step || all_lose_at_once) {
                *known = proof;
            }
        }
        if let Some(last) = &mut self.last
            && last.player != position.mover()
            && position.rules().players() == 2
        {
            last.learn_of_reply(proof);
        }
    }
}

impl Advice {
    /// `is_exact` says that `line` is best play to the end.
    pub(super) fn new(
        position: &Position,
        mut verdict: Verdict,
        mut line: Vec<Move>,
        is_exact: bool,
    ) -> Option<Advice> {
        if let Some(threats) = unstoppable_threats(&mut position.clone()) {
            // Every move loses, but a block is what people expect.
            let block = threats.iter().find(|&&win| win.kind == Kind::Drop && position.check(win).is_ok());
            if let Some(&block) = block.filter(|&block| line.first() != Some(block)) {
                line = vec![block];
            }
            if position.rules().is_plain_duel() {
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
        Some(Advice { step, verdict, reason, danger: None, purpose: None, line })
    }

    /// Adds what takes a moment to find.
    pub(super) fn complete(&mut self, position: &Position) {
        self.danger = Danger::of(position);
        if self.reason.is_some() || matches!(position.rules().about().goal, Goal::KeepDiscs(_)) {
            return;
        }
        let contrast =
            Contrast { position, good: self.step, bad: None, punishments: None, winning_line: &[] };
        self.purpose = match &self.danger {
            Some(danger) if danger.is_unstoppable => None,
            Some(danger) if danger.has_double && !self.verdict.loses_within(2) => Some(Purpose::Prevents),
            _ if contrast.is_about_the_middle() => Some(Purpose::Middle),
            _ => contrast.change().map(Purpose::Changes),
        };
    }
}

/// The next player's wins, if the mover can neither win first nor stop them all.
fn unstoppable_threats(position: &mut Position) -> Option<Vec<Move>> {
    let threats = threatened_by(position, position.next_player());
    if threats.is_empty() || !winning_moves(position).is_empty() {
        return None;
    }
    let reach = Reach::affordable(position);
    if has_safe_move(position, reach) { None } else { Some(threats) }
}
