//! What the lines of one player say in each position, and the proof of that.

use std::collections::HashMap;

use super::{Key, board_of, key_of, move_to, result, sound_moves};
use crate::ai::Engine;
use crate::coach::explanation::NODES_A_MOVE;
use crate::coach::making::proof::holds;
use crate::coach::motive::is_lost_at_once;
use crate::coach::repertoire::{Line, Sequel};
use crate::coach::rule::Rule;
use crate::coach::threats::forced_win;
use crate::game::{Move, Position};
use crate::solver::Planner;

/// How a game is won, or held, after the last move of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Rule(Rule),
    Threats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Answer {
    /// Of the position after the move.
    pub key: Key,
    /// With that position's hash, which tells it from its mirror image.
    pub ending: Option<(Ending, u64)>,
}

#[derive(Clone, Default)]
pub(crate) struct Answers(pub(super) HashMap<Key, Answer>);

/// The coach's win by threats that begins with `step`, or a plan after it that keeps the result.
pub(super) fn coached(engine: &mut Engine, position: &Position, step: Move) -> Option<Ending> {
    let result = result(engine, position).filter(|&result| result >= 0)?;
    let Some(child) = board_of(position).after(step.column) else { return Some(Ending::Threats) };
    if forced_win(&mut position.clone(), &[step]).is_some() {
        return Some(Ending::Threats);
    }
    let found = Planner::new(result == 0, NODES_A_MOVE).find(&child, NODES_A_MOVE)?.rule;
    Some(Ending::Rule(Rule::with_even_columns(&position.with_move(step), found.even_columns, found.spare)))
}

impl Answers {
    /// Proves the moves of `line` and how it goes on, and adds them. `None` if one is wrong, or against another line.
    pub fn add_proven(&mut self, engine: &mut Engine, line: &Line) -> Option<()> {
        let mut game = line.game()?;
        let last = game.moves().len() - 1;
        for ply in (line.first_ply()..=last).step_by(2) {
            game.seek(ply);
            let position = game.position();
            let step = game.moves()[ply];
            let next = position.with_move(step);
            let ending =
                if ply == last { proven_ending(engine, position, step, &line.sequel)? } else { None };
            let answer = Answer { key: key_of(&next), ending: ending.map(|ending| (ending, next.hash())) };
            let is_right = match self.0.insert(key_of(position), answer) {
                Some(earlier) => {
                    earlier.key == key_of(&next) && earlier.ending.is_some() == self.ends(position)
                }
                None => sound_moves(engine, position)?.contains(&step),
            };
            if !is_right {
                return None;
            }
        }
        Some(())
    }

    pub(super) fn ends(&self, position: &Position) -> bool {
        self.0.get(&key_of(position)).is_some_and(|answer| answer.ending.is_some())
    }

    pub fn positions(&self) -> usize {
        self.0.len()
    }

    pub fn plans(&self) -> usize {
        self.0.values().filter(|answer| matches!(answer.ending, Some((Ending::Rule(_), _)))).count()
    }

    /// The move for `position`, and what takes over after it, both the right way round.
    pub(super) fn answer(&self, position: &Position) -> Option<(Move, Option<Ending>)> {
        let answer = self.0.get(&key_of(position))?;
        let step = move_to(position, answer.key)?;
        let ending = match &answer.ending {
            Some((Ending::Rule(rule), hash)) if *hash != position.with_move(step).hash() => {
                Some(Ending::Rule(rule.mirrored(position.rules().size().width)))
            }
            ending => ending.clone().map(|(ending, _)| ending),
        };
        Some((step, ending))
    }
}

/// `None` if `sequel` is not true, and `Some(None)` if the line just stops.
fn proven_ending(
    engine: &mut Engine,
    position: &Position,
    step: Move,
    sequel: &Sequel,
) -> Option<Option<Ending>> {
    match sequel {
        Sequel::Open => Some(is_lost_at_once(&position.with_move(step)).then_some(Ending::Threats)),
        Sequel::Coached => coached(engine, position, step).map(Some),
        Sequel::Rule(rule) => {
            holds(rule, &position.with_move(step), false).then(|| Some(Ending::Rule(rule.clone())))
        }
    }
}
