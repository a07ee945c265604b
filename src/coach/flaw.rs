//! What is wrong with a move, in one idea that the real board can show. Each claim is exactly true.

use serde::{Deserialize, Serialize};

use super::marked::{MarkedLine, landing};
use super::quiet::{Change, Contrast, Effect};
use super::review::Reviewed;
use super::tactic::{Pattern, Tactic};
use super::threats::MOST_THREATS;
use super::{Question, Slip};
use crate::ai::{Cancelled, Engine, Fate, Host, exact};
use crate::game::{Cell, Goal, Move, Position};
use crate::solver::Solver;

/// A win after so many threats is one that the mover could have seen.
pub(super) const THREATS_IN_SIGHT: usize = 2;
/// What the solver may take to say which replies punish a quiet move.
const CHECKING_MILLIS: f64 = 300.0;

/// What the next player can do after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Harm {
    /// The move has itself completed that player's line.
    Completes,
    /// Win at once: on top of the move, or in another way.
    WinsOnTop,
    WinsNow,
    Double,
    Stacked,
    Forced,
    /// Add to the marked line: one that went on to win, one that then is a threat, or any other.
    WinningLine,
    Threat,
    Line,
    /// The same, on top of the move.
    WinningLineOnTop,
    ThreatOnTop,
    LineOnTop,
    /// Spoil the mover's marked line, on top of the move.
    Spoils,
    /// Play the better move first.
    Takes,
    /// Win in the end, as it did with the marked line.
    WonWith,
    Wins,
    Draws,
}

/// What the better move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cure {
    WinsNow,
    Double,
    Stacked,
    Forced,
    /// It takes a cell of the other player's marked line.
    Blocks,
    /// It makes a threat in the mover's marked line, or adds to it.
    Threat,
    Builds,
    /// Early on, it lies nearer the middle.
    Middle,
    /// So many lines through its cell are open, and only so many through the played one.
    OpenLines(usize, usize),
    /// It does not lose, as the played move does.
    Safe,
    Wins,
    /// It loses too, but later.
    Lasts,
    LooksBetter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flaw {
    pub played: Move,
    pub better: Move,
    pub harm: Option<Harm>,
    /// The move that does the harm, in a tactic.
    pub reply: Option<Move>,
    pub cure: Cure,
    /// The threat that the harm or the cure speaks of.
    pub threat: Option<Cell>,
    pub lines: Vec<MarkedLine>,
}

impl Flaw {
    /// Of a move that was played in place of `win`.
    pub(super) fn of_missed(played: Move, win: Tactic) -> Flaw {
        let cure = match win.pattern {
            Pattern::AtOnce => Cure::WinsNow,
            Pattern::Double => Cure::Double,
            Pattern::Stacked => Cure::Stacked,
            Pattern::Forced => Cure::Forced,
        };
        Flaw { played, better: win.step, harm: None, reply: None, cure, threat: None, lines: win.lines }
    }

    /// What the verdicts alone say.
    fn of_verdicts(entry: &Reviewed) -> Flaw {
        let (played, verdict) = entry.played;
        let (better, best) = entry.best;
        let harm = match verdict.fate() {
            Some(Fate::Loses(_)) => Some(Harm::Wins),
            Some(Fate::Draws) => Some(Harm::Draws),
            Some(Fate::Wins(_)) | None => None,
        };
        let cure = match best.fate() {
            Some(Fate::Wins(_) | Fate::Draws) if harm == Some(Harm::Wins) => Cure::Safe,
            Some(Fate::Wins(_)) => Cure::Wins,
            Some(Fate::Loses(_)) => Cure::Lasts,
            Some(Fate::Draws) | None => Cure::LooksBetter,
        };
        Flaw { played, better, harm, reply: None, cure, threat: None, lines: Vec::new() }
    }

    /// `None` if neither the move nor the better one leads to a win by threats.
    fn of_tactics(position: &mut Position, entry: &Reviewed) -> Option<Flaw> {
        let (played, _) = entry.played;
        let missed = |position: &mut Position, most_threats| {
            let win = Tactic::find(position, most_threats)?;
            (win.step != played).then(|| Flaw::of_missed(played, win))
        };
        if let Some(flaw) = missed(position, THREATS_IN_SIGHT) {
            return Some(flaw);
        }
        Flaw::of_punishment(position, entry).or_else(|| missed(position, MOST_THREATS))
    }

    fn of_punishment(position: &mut Position, entry: &Reviewed) -> Option<Flaw> {
        let mut flaw = Flaw::of_verdicts(entry);
        let mover = position.mover();
        let slip = Slip::of(position, flaw.played);
        if slip == Some(Slip::Completes) {
            return Some(Flaw { harm: Some(Harm::Completes), ..flaw });
        }
        let win = position.after(flaw.played, |after| {
            if after.mover() == mover { None } else { Tactic::find(after, MOST_THREATS) }
        })?;
        flaw.harm = Some(match (win.pattern, slip) {
            (_, Some(Slip::Underneath(cell))) if Move::drop(cell.column) == win.step => Harm::WinsOnTop,
            (Pattern::AtOnce, _) => Harm::WinsNow,
            (Pattern::Double, _) => Harm::Double,
            (Pattern::Stacked, _) => Harm::Stacked,
            (Pattern::Forced, _) => Harm::Forced,
        });
        flaw.reply = Some(win.step);
        flaw.lines = win.lines;
        if let Some(cell) = landing(position, flaw.better)
            && flaw.lines.iter().any(|line| line.cells.contains(&cell))
        {
            flaw.cure = Cure::Blocks;
        }
        Some(flaw)
    }

    fn of_quiet(entry: &Reviewed, contrast: &Contrast) -> Flaw {
        let mut flaw = Flaw::of_verdicts(entry);
        let rival = contrast.position.next_player();
        if entry.best.1.is_win() {
            flaw.cure = Cure::Wins;
        }
        if contrast.position.rules().about().goal != Goal::FirstLine {
            return flaw;
        }
        if contrast.is_about_the_middle() {
            return Flaw { cure: Cure::Middle, ..flaw };
        }
        match (contrast.change(), contrast.more_open_lines()) {
            (Some(change), None) => flaw.take_up(change),
            (Some(change), Some(_)) if change.stands_out => flaw.take_up(change),
            (_, Some((many, few))) => {
                flaw.cure = Cure::OpenLines(many, few);
                if contrast.is_a_race() {
                    flaw.harm = Some(Harm::Takes);
                }
            }
            (None, None) if flaw.harm == Some(Harm::Wins) && !contrast.winning_line.is_empty() => {
                flaw.harm = Some(Harm::WonWith);
                flaw.lines.push(MarkedLine { owner: rival, cells: contrast.winning_line.into() });
            }
            (None, None) => {}
        }
        flaw
    }

    fn take_up(&mut self, change: Change) {
        let is_threat = change.threat.is_some();
        self.harm = match change.effect {
            Effect::Blocks if change.has_won => Some(Harm::WinningLine),
            Effect::Blocks if is_threat => Some(Harm::Threat),
            Effect::Blocks => Some(Harm::Line),
            Effect::Gives if change.has_won => Some(Harm::WinningLineOnTop),
            Effect::Gives if is_threat => Some(Harm::ThreatOnTop),
            Effect::Gives => Some(Harm::LineOnTop),
            Effect::Spoils => Some(Harm::Spoils),
            Effect::Builds => self.harm,
        };
        self.cure = match change.effect {
            Effect::Blocks => Cure::Blocks,
            Effect::Builds if is_threat => Cure::Threat,
            Effect::Builds => Cure::Builds,
            Effect::Gives | Effect::Spoils => self.cure,
        };
        if matches!(self.harm, Some(Harm::Threat | Harm::ThreatOnTop)) || self.cure == Cure::Threat {
            self.threat = change.threat;
        }
        self.lines.push(change.line);
    }

    pub fn loses_at_once(&self) -> bool {
        matches!(self.harm, Some(Harm::Completes | Harm::WinsOnTop | Harm::WinsNow))
    }

    /// Whether its lines are about the move that was played, and so do not give the better one away.
    pub fn marks_harm(&self) -> bool {
        !self.is_missed_win() && !matches!(self.cure, Cure::Threat | Cure::Builds)
    }

    fn is_missed_win(&self) -> bool {
        matches!(self.cure, Cure::WinsNow | Cure::Double | Cure::Stacked | Cure::Forced)
    }

    /// Whether the idea is a win by threats, which takes no strategy to see.
    pub fn is_tactic(&self) -> bool {
        self.is_missed_win() || self.reply.is_some() || self.harm == Some(Harm::Completes)
    }

    /// What proves it, if the move is the game's at `ply`: its punishment, or else the better move's win.
    pub fn question(&self, ply: usize) -> Question {
        match self.harm {
            Some(Harm::Draws) | None if self.cure != Cure::LooksBetter => self.better_question(ply),
            _ => Question { ply: ply as u16, step: self.played, is_own: false },
        }
    }

    pub fn better_question(&self, ply: usize) -> Question {
        Question { ply: ply as u16, step: self.better, is_own: true }
    }
}

impl Engine {
    /// Of `entry`, a move from `position`. `winning_line` is the other player's, if it went on to win the game.
    pub(super) async fn flaw(
        &mut self,
        position: &Position,
        entry: &Reviewed,
        winning_line: &[Cell],
        host: &impl Host,
    ) -> Result<Flaw, Cancelled> {
        if let Some(flaw) = Flaw::of_tactics(&mut position.clone(), entry) {
            return Ok(flaw);
        }
        let punishments = self.punishments(position, entry, host).await?;
        let (bad, _) = entry.played;
        let (good, _) = entry.best;
        let contrast =
            Contrast { position, good, bad: Some(bad), punishments: punishments.as_deref(), winning_line };
        Ok(Flaw::of_quiet(entry, &contrast))
    }

    /// Of the replies on top of the move and where the better one would have gone, those that keep what it gave away.
    async fn punishments(
        &mut self,
        position: &Position,
        entry: &Reviewed,
        host: &impl Host,
    ) -> Result<Option<Vec<Move>>, Cancelled> {
        let (played, verdict) = entry.played;
        let (better, _) = entry.best;
        let least_score = match verdict.fate() {
            Some(Fate::Loses(_)) => 1,
            Some(Fate::Draws) => 0,
            Some(Fate::Wins(_)) | None => return Ok(None),
        };
        let after = position.with_move(played);
        let Some((solver, board)) = self.provers.solver_for(&after) else { return Ok(None) };
        let question = |solver: &mut Solver| {
            let mut replies = Vec::new();
            for reply in [played, better] {
                if after.check(reply).is_ok() && solver.column_reaches(&board, reply.column, least_score)? {
                    replies.push(reply);
                }
            }
            Ok(replies)
        };
        exact::ask(solver, &board, host.now() + CHECKING_MILLIS, host, question).await
    }
}
