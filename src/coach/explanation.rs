//! Where a move leads: a few moves of best play, and then a tactic or a plan that decides the game.

use serde::{Deserialize, Serialize};

use super::reason::prepared;
use super::threats::{forced_win, winning_turn};
use super::{Plan, Reason, Slip};
use crate::ai::search::Wanted;
use crate::ai::{Cancelled, Engine, Fate, Host, Verdict, exact};
use crate::game::{Move, Player, Position};
use crate::solver::{Board, Paused, Planner, Score, Solver};

/// What the solver may take on the standard board.
const STANDARD_MILLIS: f64 = 10_000.0;
/// What it may take on others, and what the search may take.
const MILLIS: f64 = 1000.0;
/// The nodes for all the plans of one explanation, and for those after one move.
const PLAN_NODES: u64 = 6_000_000;
pub(super) const NODES_A_MOVE: u64 = 400_000;
const ESTIMATE_NODES: u64 = 150_000;
/// A win in this many moves is better told as a tactic than as a plan.
const SHORT_WIN: u16 = 4;
/// Of a line that is only the search's guess, this much is shown.
const GUESSED_MOVES: usize = 6;

/// Why `step` works for its player or, unless `is_own`, what the next player makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Question {
    /// How many moves of the game come before `step`.
    pub ply: u16,
    pub step: Move,
    pub is_own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    /// Who wins by it, holds the draw, or only seems to gain.
    pub player: Player,
    /// From the move that was asked about, up to the one that has the point.
    pub moves: Vec<Move>,
    /// The index of `player`'s first move.
    pub first: usize,
    pub slip: Option<Slip>,
    /// `None` where there is only a line to show.
    pub point: Option<Point>,
    /// What follows the point, to the end of the game if that is known.
    pub sequel: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Point {
    /// What the last of the moves does.
    Tactic(Reason),
    /// It holds after the last of the moves.
    Plan(Box<Plan>),
}

impl Explanation {
    pub fn plan(&self) -> Option<&Plan> {
        if let Some(Point::Plan(plan)) = &self.point { Some(plan) } else { None }
    }

    pub fn is_proven(&self) -> bool {
        match &self.point {
            Some(Point::Tactic(reason)) => {
                !matches!(reason, Reason::Blocks(_) | Reason::Defends | Reason::Scores | Reason::Denies(_))
            }
            Some(Point::Plan(_)) => true,
            None => self.slip.is_some(),
        }
    }

    /// Ends the explanation with a win by threats that starts with one of `moves`, if there is one.
    fn end_by_force(&mut self, position: &mut Position, moves: &[Move]) -> bool {
        let turn = winning_turn(position).filter(|turn| moves.contains(&turn[0]));
        let is_one_turn = turn.is_some();
        let Some(line) = turn.or_else(|| forced_win(position, moves)) else { return false };
        let reason = match line.len() {
            1 => Reason::WinsNow,
            _ if is_one_turn => Reason::WinsThisTurn,
            _ => Reason::forcing(position, line.clone()),
        };
        self.end(line[0], Point::Tactic(reason), line[1..].into());
        true
    }

    fn end(&mut self, step: Move, point: Point, sequel: Vec<Move>) {
        self.moves.push(step);
        self.point = Some(point);
        self.sequel = sequel;
    }

    /// The moves that the player may choose from now: at first, only the one that was asked about.
    fn choices(&self, position: &Position, question: Question) -> Vec<Move> {
        if self.moves.is_empty() { vec![question.step] } else { position.legal_moves().collect() }
    }
}

impl Engine {
    /// `None` if the move is not legal.
    pub async fn explain(
        &mut self,
        position: &Position,
        question: Question,
        host: &impl Host,
    ) -> Result<Option<Explanation>, Cancelled> {
        let Question { step, is_own, .. } = question;
        if position.check(step).is_err() {
            return Ok(None);
        }
        let mut position = position.clone();
        let player = if is_own { position.mover() } else { position.next_player() };
        let mut explanation =
            Explanation { player, moves: Vec::new(), first: 0, slip: None, point: None, sequel: Vec::new() };
        if !is_own {
            explanation.slip = Slip::of(&mut position, step);
            explanation.moves.push(step);
            explanation.first = 1;
            position.play_legal(step);
        }
        let choices = explanation.choices(&position, question);
        let is_won_by_force =
            position.turn() == Some(player) && explanation.end_by_force(&mut position, &choices);
        if is_won_by_force || position.turn().is_none() {
            return Ok(Some(explanation));
        }
        match self.proven_explanation(position.clone(), explanation.clone(), question, host).await? {
            Some(proven) => Ok(Some(proven)),
            None => self.guessed_explanation(position, explanation, question, host).await.map(Some),
        }
    }

    /// Walks best play until a tactic or a plan takes over. `None` if the solver cannot tell, or the player loses.
    async fn proven_explanation(
        &mut self,
        mut position: Position,
        mut explanation: Explanation,
        question: Question,
        host: &impl Host,
    ) -> Result<Option<Explanation>, Cancelled> {
        let deadline = host.now() + if exact::is_standard(&position) { STANDARD_MILLIS } else { MILLIS };
        let mut planner = None;
        while let Some((solver, board)) = self.provers.solver_for(&position) {
            let choices = explanation.choices(&position, question);
            let is_first = explanation.moves.len() == explanation.first;
            let only = explanation.moves.is_empty().then_some(question.step.column);
            let judge = |solver: &mut Solver| best_columns(solver, &board, only, is_first);
            let Some((score, best)) = exact::ask(solver, &board, deadline, host, judge).await? else {
                return Ok(None);
            };
            let step = Move::drop(best[0]);
            if position.mover() == explanation.player {
                if score < 0 {
                    return Ok(None);
                } else if score > 0 && !is_first && explanation.end_by_force(&mut position, &choices) {
                    break;
                }
                let is_short =
                    matches!(exact::verdict(&board, score), Verdict::Proven(Fate::Wins(..=SHORT_WIN)));
                if is_short && let Some(threatened) = prepared(&mut position, step) {
                    position.play_legal(step);
                    let sequel = self.proven_line(&position, deadline, host).await?.unwrap_or_default();
                    explanation.end(step, Point::Tactic(Reason::Prepares(threatened)), sequel);
                    break;
                }
                // A plan is its own proof, so later on it may follow any move, however slow.
                let others = board.columns().into_iter().filter(|column| !is_first && !best.contains(column));
                let planner = planner.get_or_insert_with(|| Planner::new(score == 0, PLAN_NODES));
                for column in best.iter().copied().chain(others) {
                    host.breathe().await?;
                    let Some(child) = board.after(column) else { continue };
                    let Some(proven) = planner.find(&child, NODES_A_MOVE) else { continue };
                    position.play_legal(Move::drop(column));
                    let (plan, sequel) = Plan::with_sample(&position, &proven);
                    explanation.end(Move::drop(column), Point::Plan(plan.into()), sequel);
                    return Ok(Some(explanation));
                }
            }
            if let Some(child) = board.after(step.column) {
                solver.assume(&child, -score);
            }
            explanation.moves.push(step);
            position.play_legal(step);
        }
        Ok((explanation.moves.len() > explanation.first).then_some(explanation))
    }

    /// Follows the search's line. It has a point only where that is certain.
    async fn guessed_explanation(
        &mut self,
        mut position: Position,
        mut explanation: Explanation,
        question: Question,
        host: &impl Host,
    ) -> Result<Explanation, Cancelled> {
        if question.is_own {
            explanation.point = Reason::of(&position, question.step, None).map(Point::Tactic);
            explanation.moves.push(question.step);
            position.play_legal(question.step);
        }
        let Some(mut thought) = self.start_estimate(&position, ESTIMATE_NODES, Wanted::BestMove) else {
            return Ok(explanation);
        };
        thought.finish(host.now() + MILLIS, host).await?;
        let (_, verdict) = thought.best();
        let is_won = match verdict.fate() {
            Some(Fate::Wins(_)) => position.mover() == explanation.player,
            Some(Fate::Loses(_)) => position.mover() != explanation.player,
            _ => false,
        };
        let line = thought.line();
        // The rest of the mover's own turn comes before the answer.
        let mut rest = &line[..];
        while let [step, later @ ..] = rest
            && !question.is_own
            && position.turn().is_some_and(|mover| mover != explanation.player)
        {
            explanation.moves.push(*step);
            explanation.first += 1;
            position.play_legal(*step);
            rest = later;
        }
        if is_won && let Some(won) = first_tactic(position.clone(), explanation.clone(), rest) {
            return Ok(won);
        }
        if let [answer, later @ ..] = rest
            && !question.is_own
        {
            explanation.point = Reason::of(&position, *answer, None).map(Point::Tactic);
            explanation.moves.push(*answer);
            rest = later;
        }
        let shown = if is_won { rest.len() } else { GUESSED_MOVES };
        explanation.sequel = rest.iter().copied().take(shown).collect();
        Ok(explanation)
    }

    /// Best play from `position` to the end, if the solver finds it by `deadline`.
    pub(super) async fn proven_line(
        &mut self,
        position: &Position,
        deadline: f64,
        host: &impl Host,
    ) -> Result<Option<Vec<Move>>, Cancelled> {
        let Some(mut prover) = self.provers.choose(position) else { return Ok(None) };
        prover.line(deadline, host).await
    }
}

/// The explanation, taken along `line` to the first position in which its player wins by threats.
fn first_tactic(mut position: Position, mut explanation: Explanation, line: &[Move]) -> Option<Explanation> {
    for &step in line {
        let moves: Vec<Move> = position.legal_moves().collect();
        if position.mover() == explanation.player && explanation.end_by_force(&mut position, &moves) {
            return Some(explanation);
        }
        explanation.moves.push(step);
        position.play(step).ok()?;
    }
    None
}

/// The best score, and the columns that earn it: all of them or the most central, or `only` the one given.
fn best_columns(
    solver: &mut Solver,
    board: &Board,
    only: Option<u8>,
    wants_all: bool,
) -> Result<(Score, Vec<u8>), Paused> {
    if let Some(column) = only {
        return Ok((solver.column_score(board, column)?, vec![column]));
    }
    let score = solver.score(board)?;
    // Facing a win at once, a block is no better than any move, but it is what people expect.
    if let Some(block) = board.forced_column() {
        return Ok((score, vec![block]));
    }
    let mut best = Vec::new();
    for column in board.columns() {
        if (wants_all || best.is_empty()) && solver.column_reaches(board, column, score)? {
            best.push(column);
        }
    }
    Ok((score, best))
}
