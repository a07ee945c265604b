//! Chooses the opening trainer's lines: right by proof, and as few as will meet the replies that are likely.

use std::collections::{HashMap, HashSet};

use super::move_of;
use super::proof::solver;
use crate::ai::{Engine, Level, exact};
use crate::coach::explanation::NODES_A_MOVE;
use crate::coach::repertoire::Line;
use crate::coach::threats::forced_win;
use crate::game::{Game, Move, Position, Rules};
use crate::notation::moves_text;
use crate::solver::{Board, Planner, Score};

/// Whose replies the lines are made for, and how often it is asked in each position.
const MODEL: Level = Level::Medium;
const SAMPLES: u32 = 200;
/// No line of the first player is longer, and none of the second.
const LONGEST: [usize; 2] = [11, 8];
/// A position that this share of games reaches is worth a longer look ahead.
const COMMON: f64 = 0.1;
/// Beyond the look ahead, each later move is guessed to add this many positions.
const GROWTH: f64 = 1.2;

fn board_of(position: &Position) -> Board {
    exact::bitboard(position).unwrap_or_else(Board::standard)
}

/// 1 if the mover wins, 0 for a draw, and else -1.
fn result(engine: &mut Engine, position: &Position) -> Option<Score> {
    let (solver, board) = solver(engine, position)?;
    if solver.reaches(&board, 1).ok()? {
        return Some(1);
    }
    Some(if solver.reaches(&board, 0).ok()? { 0 } else { -1 })
}

/// The moves that keep the mover's win or draw, from the centre outwards. All, if the mover is lost.
fn sound_moves(engine: &mut Engine, position: &Position) -> Option<Vec<Move>> {
    let enough = result(engine, position)?;
    let (solver, board) = solver(engine, position)?;
    let mut columns = board.columns();
    columns.retain(|&column| enough < 0 || solver.column_reaches(&board, column, enough) == Ok(true));
    Some(columns.into_iter().map(Move::drop).collect())
}

/// Whether after `step` the coach has a win by threats, or a plan that keeps the result.
fn is_decided(engine: &mut Engine, position: &Position, step: Move) -> bool {
    let Some(result @ 0..) = result(engine, position) else { return false };
    let Some(child) = board_of(position).after(step.column) else { return true };
    forced_win(&mut position.clone(), &[step]).is_some()
        || Planner::new(result == 0, NODES_A_MOVE).find(&child, NODES_A_MOVE).is_some()
}

/// A position with the learner to move, and the share of games that reach it.
struct Reached {
    game: Game,
    share: f64,
}

#[derive(Default)]
pub(crate) struct RepertoireMaker {
    engine: Engine,
    /// Positions that a smaller share of games reaches are left out.
    rarest: f64,
    replies: HashMap<u64, Vec<(Move, f64)>>,
    decided: HashMap<(u64, u8), bool>,
    /// The keys of the positions that will have to be learnt anyway.
    planned: HashSet<u128>,
}

impl RepertoireMaker {
    pub fn new(rarest: f64) -> RepertoireMaker {
        RepertoireMaker { rarest, ..RepertoireMaker::default() }
    }

    /// The lines that go on from `start`, in which the other player is to move and may play anything. The likeliest first.
    pub fn lines_after(&mut self, start: &Game, report: &dyn Fn()) -> Vec<Line> {
        let likely = self.replies(start.position());
        let mut level = Vec::new();
        for step in start.position().legal_moves() {
            let share = likely.iter().find(|&&(reply, _)| reply == step).map_or(0.0, |&(_, chance)| chance);
            // Even a reply that the model never makes is followed for a few moves.
            add_reached(&mut level, start, step, share.max(4.0 * self.rarest));
        }
        let mut lines: Vec<(f64, Line)> = Vec::new();
        while !level.is_empty() {
            level.sort_by(|one, other| other.share.total_cmp(&one.share));
            let mut next = Vec::new();
            for Reached { mut game, share } in level {
                let look_ahead = if share >= COMMON { 2 } else { 1 };
                let Some((_, step)) = self.cheapest(game.position(), share, look_ahead) else { continue };
                let has_plan = self.is_decided(game.position(), step);
                let _ = game.play(step);
                let moves = moves_text(game.moves(), 7);
                lines.retain(|(_, shorter)| !moves.starts_with(&shorter.moves));
                lines.push((share, Line { moves, has_plan }));
                if !has_plan && moves_to_come(game.position()) > 0 {
                    for (reply, chance) in self.replies(game.position()) {
                        add_reached(&mut next, &game, reply, share * chance);
                    }
                }
                let kept = next.iter().filter(|reached| reached.share >= self.rarest);
                self.planned.extend(kept.map(|reached| board_of(reached.game.position()).key()));
                report();
            }
            next.retain(|reached| reached.share >= self.rarest);
            level = next;
        }
        lines.sort_by(|(share, _), (other_share, _)| other_share.total_cmp(share));
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// The model's moves, each with its chance.
    fn replies(&mut self, position: &Position) -> Vec<(Move, f64)> {
        let sample = || {
            let seeds = 0..u64::from(SAMPLES);
            let moves: Vec<Move> =
                seeds.filter_map(|seed| move_of(&mut self.engine, MODEL, position, seed)).collect();
            let chance =
                |step| moves.iter().filter(|&&made| made == step).count() as f64 / f64::from(SAMPLES);
            position
                .legal_moves()
                .filter(|step| moves.contains(step))
                .map(|step| (step, chance(step)))
                .collect()
        };
        self.replies.entry(position.hash()).or_insert_with(sample).clone()
    }

    fn is_decided(&mut self, position: &Position, step: Move) -> bool {
        let key = (position.hash(), step.column);
        *self.decided.entry(key).or_insert_with(|| is_decided(&mut self.engine, position, step))
    }

    /// The move to learn here, and about how many positions that means.
    fn cheapest(&mut self, position: &Position, share: f64, look_ahead: u8) -> Option<(f64, Move)> {
        let mut moves = sound_moves(&mut self.engine, position)?;
        if result(&mut self.engine, position)? < 0 {
            moves = vec![self.best_trap(position, &moves)?];
        } else if let Some(&step) = moves.iter().find(|&&step| self.is_decided(position, step)) {
            return Some((1.0, step));
        } else if moves_to_come(&after(position, moves[0])) == 0 {
            let (solver, board) = solver(&mut self.engine, position)?;
            let (_, column) = solver.best_column(&board).ok()?;
            return Some((1.0, Move::drop(column)));
        }
        let costs =
            moves.iter().map(|&step| (1.0 + self.cost(&after(position, step), share, look_ahead), step));
        costs.min_by(|(cost, _), (other_cost, _)| cost.total_cmp(other_cost))
    }

    /// Of a position with the other player to move.
    fn cost(&mut self, position: &Position, share: f64, look_ahead: u8) -> f64 {
        let Some(later) = moves_to_come(position).checked_sub(1) else { return 0.0 };
        let mut cost = 0.0;
        for (reply, chance) in self.replies(position) {
            let next = after(position, reply);
            let share = share * chance;
            cost += if next.turn().is_none() || self.planned.contains(&board_of(&next).key()) {
                0.0
            } else if share < self.rarest {
                share / self.rarest
            } else if look_ahead == 0 || later == 0 {
                1.0 + GROWTH * later as f64
            } else {
                self.cheapest(&next, share, look_ahead - 1).map_or(0.0, |(cost, _)| cost)
            };
        }
        cost
    }

    /// In a lost position: the move after which the model most often lets the win slip, and then has fewest ways to keep it.
    fn best_trap(&mut self, position: &Position, moves: &[Move]) -> Option<Move> {
        let mut traps = Vec::new();
        for &step in moves {
            let next = after(position, step);
            let winning = sound_moves(&mut self.engine, &next)?;
            let mut kept = 0.0;
            for (reply, chance) in self.replies(&next) {
                if winning.contains(&reply) {
                    kept += chance;
                }
            }
            let percent_kept = (100.0 * kept) as u32;
            traps.push((step, percent_kept, winning.len()));
        }
        let (step, ..) = traps.into_iter().min_by_key(|&(_, percent_kept, ways)| (percent_kept, ways))?;
        Some(step)
    }
}

fn after(position: &Position, step: Move) -> Position {
    let mut after = position.clone();
    after.play_legal(step);
    after
}

/// How many more moves the learner, who has just moved, may have to learn.
fn moves_to_come(position: &Position) -> usize {
    LONGEST[position.next_player().index()].saturating_sub(position.ply()) / 2
}

/// A position that is there already, or its mirror image, only gains the share.
fn add_reached(positions: &mut Vec<Reached>, before: &Game, step: Move, share: f64) {
    let mut game = before.clone();
    if game.play(step).is_err() || game.turn().is_none() {
        return;
    }
    let key = board_of(game.position()).key();
    match positions.iter_mut().find(|reached| board_of(reached.game.position()).key() == key) {
        Some(reached) => reached.share += share,
        None => positions.push(Reached { game, share }),
    }
}

/// What the lines of one player say: for each position's key, the key after the move and whether a plan then takes over.
pub(crate) struct Answers(HashMap<u128, (u128, bool)>);

/// How a game left the first player's repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Plan,
    FullLength,
    Unknown,
}

impl Answers {
    /// Proves every move and every plan, or gives the line in which one fails.
    pub fn proven<'a>(engine: &mut Engine, lines: &[&'a Line]) -> Result<Answers, &'a Line> {
        let mut answers = HashMap::new();
        for &line in lines {
            let mut game = line.game().ok_or(line)?;
            for ply in (line.first_ply()..game.moves().len()).step_by(2) {
                game.seek(ply);
                let position = game.position();
                let step = game.moves()[ply];
                let has_plan = line.has_plan && ply + 1 == game.moves().len();
                let answer = (board_of(&after(position, step)).key(), has_plan);
                let is_right = match answers.insert(board_of(position).key(), answer) {
                    Some(earlier) => earlier == answer,
                    None => {
                        sound_moves(engine, position).is_some_and(|moves| moves.contains(&step))
                            && (!has_plan || is_decided(engine, position, step))
                    }
                };
                if !is_right {
                    return Err(line);
                }
            }
        }
        Ok(Answers(answers))
    }

    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// Plays these answers as the first player against the model, on seeds that the lines were not made with.
    pub fn play(&self, engine: &mut Engine, number: u64) -> Exit {
        let mut position = Position::new(Rules::default());
        while let Some(&(key, has_plan)) = self.0.get(&board_of(&position).key()) {
            let children: Vec<Position> = position.legal_moves().map(|step| after(&position, step)).collect();
            let Some(next) = children.into_iter().find(|child| board_of(child).key() == key) else { break };
            if has_plan {
                return Exit::Plan;
            } else if moves_to_come(&next) == 0 {
                return Exit::FullLength;
            }
            let seed = ((number + 1) << 16) + next.ply() as u64;
            let Some(reply) = move_of(engine, MODEL, &next, seed) else { break };
            position = after(&next, reply);
        }
        Exit::Unknown
    }
}
