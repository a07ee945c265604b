//! Wins that are on the board, and wins by threats alone, in any variant.

use crate::ai::safety::{Reach, wins};
use crate::game::{Move, Player, Position};

/// The most threats in a row that are looked for, and the moves that this may look at.
pub(super) const MOST_THREATS: usize = 10;
const MOST_WORK: usize = 150_000;

/// The moves with which the mover wins in this turn; those that win at once, if there are any.
pub(super) fn winning_moves(position: &mut Position) -> Vec<Move> {
    if position.turn().is_some() && position.rules().is_plain() {
        return position.ready_threats(position.mover()).map(|cell| Move::drop(cell.column)).collect();
    }
    let moves: Vec<Move> = position.legal_moves().collect();
    let mut found: Vec<Move> = Vec::new();
    for reach in [Reach::OneMove, Reach::affordable(position)] {
        for &step in &moves {
            // A special disc that only does what an ordinary one would is no second threat.
            let is_same = step.kind.lands_on_top() && found.contains(&Move::drop(step.column));
            if !is_same && wins(position, step, reach) {
                found.push(step);
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// The moves with which `player` would win, if it were that player's turn.
pub(super) fn threatened_by(position: &mut Position, player: Player) -> Vec<Move> {
    position.as_turn_of(player, winning_moves)
}

/// The steps of a turn that wins.
pub(super) fn winning_turn(position: &mut Position) -> Option<Vec<Move>> {
    let mut turn = Vec::new();
    // A turn may pass through the same position again, but never keeps more discs than a board has.
    while position.turn().is_some() && turn.len() < position.rules().size().area() {
        let Some(&step) = winning_moves(position).first() else { break };
        position.play_legal(step);
        turn.push(step);
    }
    let is_won = position.outcome().is_some() && !turn.is_empty();
    for _ in &turn {
        position.undo();
    }
    is_won.then_some(turn)
}

/// The shortest win of two players by threats alone that starts with one of `first_moves`, against
/// the defence that lasts longest.
pub(super) fn forced_win(position: &mut Position, first_moves: &[Move]) -> Option<Vec<Move>> {
    forced_win_within(position, first_moves, MOST_THREATS)
}

pub(super) fn forced_win_within(
    position: &mut Position,
    first_moves: &[Move],
    most_threats: usize,
) -> Option<Vec<Move>> {
    if position.rules().players() != 2 {
        return None;
    }
    let mut search = ThreatSearch { attacker: position.mover(), work: 0 };
    for threats in 1..=most_threats {
        if let Some(mut line) = search.attack(position, first_moves, threats) {
            line.reverse();
            return Some(line);
        }
    }
    None
}

/// A search for a win by threats. The lines that it returns have their last move first.
struct ThreatSearch {
    attacker: Player,
    work: usize,
}

impl ThreatSearch {
    fn attack(&mut self, position: &mut Position, moves: &[Move], threats: usize) -> Option<Vec<Move>> {
        for &step in moves {
            if let Some(mut line) = position.after(step, |after| self.go_on(after, threats, true)) {
                line.push(step);
                return Some(line);
            }
        }
        None
    }

    /// `has_attacked` says that the last move was the attacker's, and so must have made a threat.
    fn go_on(&mut self, position: &mut Position, threats: usize, has_attacked: bool) -> Option<Vec<Move>> {
        if let Some(outcome) = position.outcome() {
            return (outcome.winner() == Some(self.attacker)).then(Vec::new);
        }
        let moves: Vec<Move> = position.legal_moves().collect();
        self.work += if position.rules().is_plain() { 1 } else { moves.len() };
        if self.work > MOST_WORK {
            return None;
        } else if position.mover() != self.attacker {
            return self.defend(position, moves, threats, has_attacked);
        } else if let Some(mut turn) = winning_turn(position) {
            turn.reverse();
            return Some(turn);
        }
        if threats == 0 { None } else { self.attack(position, &moves, threats) }
    }

    fn defend(
        &mut self,
        position: &mut Position,
        mut moves: Vec<Move>,
        mut threats: usize,
        has_attacked: bool,
    ) -> Option<Vec<Move>> {
        if has_attacked {
            let threat = *threatened_by(position, self.attacker).first()?;
            if !winning_moves(position).is_empty() {
                return None;
            }
            threats -= 1;
            // Where discs only drop, nothing but the block can help. Elsewhere it is the answer to show.
            let block = Move::drop(threat.column);
            if position.rules().is_plain() {
                moves = vec![block];
            } else {
                moves.sort_by_key(|&step| step != block);
            }
        }
        let mut longest = Vec::new();
        for step in moves {
            let mut line = position.after(step, |after| self.go_on(after, threats, false))?;
            line.push(step);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }
}
