//! A model of someone who has learnt the first player's lines and plans, and otherwise plays as Bamboo.

use super::answers::{Answers, Ending};
use crate::ai::{Engine, Level};
use crate::coach::making::move_of;
use crate::coach::threats::forced_win;
use crate::game::{Move, Outcome, Player, Position, Rules};

const OTHERWISE: Level = Level::Rung7;

/// Whether the learner wins the game with this `number`. Its seeds are none that the lines were made with.
pub(crate) fn wins(engine: &mut Engine, answers: &Answers, opponent: Level, number: u64) -> bool {
    let mut position = Position::new(Rules::default());
    let mut ending = None;
    while let Some(mover) = position.turn() {
        let seed = ((number + 1) << 16) + position.ply() as u64;
        let step = if mover == Player::First {
            known_move(answers, &position, &mut ending)
                .or_else(|| move_of(engine, OTHERWISE, &position, seed))
        } else {
            move_of(engine, opponent, &position, seed)
        };
        let Some(step) = step else { break };
        position.play_legal(step);
    }
    position.outcome() == Some(Outcome::Win(Player::First))
}

/// `ending` is the one that has taken over, once one has.
fn known_move(answers: &Answers, position: &Position, ending: &mut Option<Ending>) -> Option<Move> {
    match ending {
        Some(Ending::Rule(rule)) => Some(rule.choose(position)?.0),
        Some(Ending::Threats) => {
            let moves: Vec<Move> = position.legal_moves().collect();
            forced_win(&mut position.clone(), &moves)?.first().copied()
        }
        None => {
            let (step, next) = answers.answer(position)?;
            *ending = next;
            Some(step)
        }
    }
}
