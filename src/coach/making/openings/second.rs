//! Chooses the second player's lines: right by proof, and as few as will meet the replies that are likely.

use std::collections::{HashMap, HashSet};

use super::answers::coached;
use super::replies::{sample, share_of};
use super::{Key, key_of, result, sound_moves};
use crate::ai::{Engine, Level};
use crate::coach::making::proof::solver;
use crate::coach::repertoire::{Coverage, Line, Sequel};
use crate::game::{Game, Move, Position, Rules};
use crate::notation::moves_text;

/// Whose replies the lines are made for, and how often it is asked in each position.
const MODEL: Level = Level::Medium;
const SAMPLES: u32 = 200;
const LONGEST: usize = 8;
/// A position that this share of games reaches is worth a longer look ahead.
const COMMON: f64 = 0.1;
/// Beyond the look ahead, each later move is guessed to add this many positions.
const GROWTH: f64 = 1.2;

/// A position with the learner to move, and the share of games that reach it.
struct Reached {
    game: Game,
    share: f64,
}

#[derive(Default)]
struct Maker {
    engine: Engine,
    rarest: f64,
    replies: HashMap<u64, Vec<(Move, f64)>>,
    decided: HashMap<(u64, u8), bool>,
    /// The positions that will have to be learnt anyway.
    planned: HashSet<Key>,
}

/// The likeliest first. Positions that a smaller share of games than `rarest` reaches are left out.
pub(crate) fn lines(rarest: f64, report: &dyn Fn()) -> Vec<Line> {
    Maker { rarest, ..Maker::default() }.lines(report)
}

impl Maker {
    fn lines(&mut self, report: &dyn Fn()) -> Vec<Line> {
        let start = &Game::new(Rules::default());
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
                let sequel = if has_plan { Sequel::Coached } else { Sequel::Open };
                lines.push((share, Line { moves, sequel, gain: Coverage::default() }));
                if !has_plan && moves_to_come(game.position()) > 0 {
                    for (reply, chance) in self.replies(game.position()) {
                        add_reached(&mut next, &game, reply, share * chance);
                    }
                }
                let kept = next.iter().filter(|reached| reached.share >= self.rarest);
                self.planned.extend(kept.map(|reached| key_of(reached.game.position())));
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
        let count = || {
            let moves = sample(&mut self.engine, MODEL, position, SAMPLES);
            let made = position.legal_moves().filter(|step| moves.contains(step));
            made.map(|step| (step, share_of(step, &moves))).collect()
        };
        self.replies.entry(position.hash()).or_insert_with(count).clone()
    }

    fn is_decided(&mut self, position: &Position, step: Move) -> bool {
        let key = (position.hash(), step.column);
        *self.decided.entry(key).or_insert_with(|| coached(&mut self.engine, position, step).is_some())
    }

    /// The move to learn here, and about how many positions that means.
    fn cheapest(&mut self, position: &Position, share: f64, look_ahead: u8) -> Option<(f64, Move)> {
        let mut moves = sound_moves(&mut self.engine, position)?;
        if result(&mut self.engine, position)? < 0 {
            moves = vec![self.best_trap(position, &moves)?];
        } else if let Some(&step) = moves.iter().find(|&&step| self.is_decided(position, step)) {
            return Some((1.0, step));
        } else if moves_to_come(&position.with_move(moves[0])) == 0 {
            let (solver, board) = solver(&mut self.engine, position)?;
            let (_, column) = solver.best_column(&board).ok()?;
            return Some((1.0, Move::drop(column)));
        }
        let costs =
            moves.iter().map(|&step| (1.0 + self.cost(&position.with_move(step), share, look_ahead), step));
        costs.min_by(|(cost, _), (other_cost, _)| cost.total_cmp(other_cost))
    }

    /// Of a position with the other player to move.
    fn cost(&mut self, position: &Position, share: f64, look_ahead: u8) -> f64 {
        let Some(later) = moves_to_come(position).checked_sub(1) else { return 0.0 };
        let mut cost = 0.0;
        for (reply, chance) in self.replies(position) {
            let next = position.with_move(reply);
            let share = share * chance;
            cost += if next.turn().is_none() || self.planned.contains(&key_of(&next)) {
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
            let next = position.with_move(step);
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

/// How many more moves the learner, who has just moved, may have to learn.
fn moves_to_come(position: &Position) -> usize {
    LONGEST.saturating_sub(position.ply()) / 2
}

/// A position that is there already, or its mirror image, only gains the share.
fn add_reached(positions: &mut Vec<Reached>, before: &Game, step: Move, share: f64) {
    let mut game = before.clone();
    if game.play(step).is_err() || game.turn().is_none() {
        return;
    }
    let key = key_of(game.position());
    match positions.iter_mut().find(|reached| key_of(reached.game.position()) == key) {
        Some(reached) => reached.share += share,
        None => positions.push(Reached { game, share }),
    }
}
