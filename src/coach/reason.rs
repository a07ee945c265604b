//! Why a move is strong or weak, worked out from the position. Each claim is exactly true.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Move, Position};

/// The most threats in a row that are looked for, and the positions that this may take.
const MOST_THREATS: usize = 10;
const MOST_NODES: u32 = 20_000;

/// What a move does for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    WinsNow,
    /// The next player would have won in this cell.
    Blocks(Cell),
    /// The mover can now win in both cells, and only one can be blocked.
    Double([Cell; 2]),
    /// Blocking the first cell lets the mover win in the second, on top of it.
    Stacked([Cell; 2]),
    /// From this move on each answer is a forced block, until the mover wins.
    Forced(Vec<Move>),
    /// Left alone, the mover would go on with this forced win; and no defence saves the game.
    Prepares(Vec<Move>),
    /// With best play the other player comes to have only moves that lose at once, and the mover
    /// wins in this cell, which is already a threat.
    Squeezes(Cell),
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Blame {
    /// The next player could already win in this cell, and it was not blocked.
    Unblocked(Cell),
    /// It lets the next player win in this cell, on top of it.
    Underneath(Cell),
    /// The next player now has this move, for this reason.
    Allows(Move, Reason),
    /// The next player now has these moves: threats with their forced blocks, and last one with this reason.
    LeadsTo(Vec<Move>, Reason),
    /// This move was there to be played, for this reason.
    Misses(Move, Reason),
}

impl Reason {
    /// The cells to mark on the board.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn cells(&self) -> &[Cell] {
        match self {
            Reason::Blocks(cell) | Reason::Squeezes(cell) => std::slice::from_ref(cell),
            Reason::Double(cells) | Reason::Stacked(cells) => cells,
            Reason::WinsNow | Reason::Forced(_) | Reason::Prepares(_) => &[],
        }
    }

    /// The reason for `step`. `winning_line` is best play from `step` on, if that is proven to win.
    pub(super) fn of(position: &Position, step: Move, winning_line: Option<&[Move]>) -> Option<Reason> {
        let (mut position, mover) = (position.clone(), position.mover());
        if position.winner_after(step) == Some(mover) {
            return Some(Reason::WinsNow);
        } else if !position.rules().is_plain() {
            return None;
        }
        let blocked = position.ready_threats(position.next_player()).find(|cell| cell.column == step.column);
        let is_duel = position.rules().players() == 2;
        let attack = if is_duel { attack(&mut position, step, winning_line) } else { None };
        attack.or(blocked.map(Reason::Blocks))
    }
}

fn attack(position: &mut Position, step: Move, winning_line: Option<&[Move]>) -> Option<Reason> {
    let mover = position.mover();
    if let Some(line) = shortest_forced_win(position, &[step]) {
        let threats: Vec<Cell> = position.after(step, |after| after.ready_threats(mover).collect());
        return Some(match threats[..] {
            [first, second, ..] => Reason::Double([first, second]),
            [cell] if line.len() == 3 => Reason::Stacked([cell, Cell::new(cell.column, cell.row + 1)]),
            _ => Reason::Forced(line),
        });
    }
    let line = winning_line?;
    position.after(step, |after| {
        let mut unanswered = after.passed();
        let is_quiet = after.ready_threats(mover).next().is_none();
        let moves: Vec<Move> = unanswered.legal_moves().collect();
        let prepared =
            || shortest_forced_win(&mut unanswered, &moves).filter(|_| is_quiet).map(Reason::Prepares);
        squeeze(after, line.get(1..)?).map(Reason::Squeezes).or_else(prepared)
    })
}

/// The threat on the board that wins at the end of `line`, if the loser had to play under it.
fn squeeze(position: &Position, line: &[Move]) -> Option<Cell> {
    let ([rest @ .., under, last], winner) = (line, position.next_player()) else { return None };
    let mut end = position.clone();
    rest.iter().try_for_each(|&step| end.play(step)).ok()?;
    let cell = Cell::new(last.column, end.height(last.column) + 1);
    let is_squeezed = under.column == last.column && end.ready_threats(winner).next().is_none();
    (is_squeezed && position.lines().completed_by(cell, winner) > 0).then_some(cell)
}

/// The shortest win by threats alone that starts with one of `first_moves`.
fn shortest_forced_win(position: &mut Position, first_moves: &[Move]) -> Option<Vec<Move>> {
    let mut nodes = 0;
    let mut line = (1..=MOST_THREATS).find_map(|threats| {
        first_moves.iter().find_map(|&step| forced_win(position, step, threats, &mut nodes))
    })?;
    line.reverse();
    Some(line)
}

/// The moves, last first, by which `step` and at most `threats` threats in all force a win.
fn forced_win(position: &mut Position, step: Move, threats: usize, nodes: &mut u32) -> Option<Vec<Move>> {
    let mover = position.mover();
    *nodes += 1;
    let mut line = if position.winner_after(step) == Some(mover) {
        Vec::new()
    } else if threats == 0 || *nodes > MOST_NODES {
        return None;
    } else {
        position.after(step, |after| {
            let block = Move::drop(after.ready_threats(mover).next()?.column);
            if after.ready_threats(after.mover()).next().is_some() {
                return None;
            }
            let mut line = after.after(block, |next| {
                let moves: Vec<Move> = next.legal_moves().collect();
                let win = next.ready_threats(mover).next().map(|cell| vec![Move::drop(cell.column)]);
                win.or_else(|| moves.into_iter().find_map(|step| forced_win(next, step, threats - 1, nodes)))
            })?;
            line.push(block);
            Some(line)
        })?
    };
    line.push(step);
    Some(line)
}

impl Blame {
    /// Why `step` loses. `punishment` is the other player's best play after it, if that is proven to win.
    pub(super) fn for_loss(position: &Position, step: Move, punishment: Option<&[Move]>) -> Option<Blame> {
        let (mut after, other) = (position.clone(), position.next_player());
        after.play(step).ok().filter(|()| after.turn() == Some(other))?;
        let replies: Vec<Move> = after.legal_moves().collect();
        if !after.rules().is_plain() {
            let win = replies.into_iter().find(|&reply| after.winner_after(reply) == Some(other))?;
            return Some(Blame::Allows(win, Reason::WinsNow));
        } else if let Some(cell) = after.ready_threats(other).next() {
            return Some(if cell.column == step.column {
                Blame::Underneath(cell)
            } else {
                Blame::Unblocked(cell)
            });
        }
        let forced = shortest_forced_win(&mut after, &replies).filter(|_| after.rules().players() == 2);
        let reply = *forced.as_deref().or(punishment)?.first()?;
        match Reason::of(&after, reply, punishment.filter(|_| forced.is_none())) {
            None | Some(Reason::Blocks(_)) => Blame::after_threats(after, punishment?),
            Some(reason) => Some(Blame::Allows(reply, reason)),
        }
    }

    /// The point of a winning line that starts with threats, each of which must be blocked.
    fn after_threats(mut position: Position, line: &[Move]) -> Option<Blame> {
        let winner = position.mover();
        for index in (2..line.len()).step_by(2) {
            let (threat, block) = (line[index - 2], line[index - 1]);
            position.play(threat).ok()?;
            position.ready_threats(winner).find(|cell| cell.column == block.column)?;
            position.play(block).ok()?;
            if let Some(reason) = attack(&mut position, line[index], Some(&line[index..])) {
                return Some(Blame::LeadsTo(line[..=index].to_vec(), reason));
            }
        }
        None
    }

    /// The win that was there instead. `line` is best play from `best` on, if that is proven.
    pub(super) fn for_missed_win(position: &Position, best: Move, line: Option<&[Move]>) -> Option<Blame> {
        let best = line.and_then(|line| line.first().copied()).unwrap_or(best);
        Some(Blame::Misses(best, Reason::of(position, best, line)?))
    }

    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn cells(&self) -> &[Cell] {
        match self {
            Blame::Unblocked(cell) | Blame::Underneath(cell) => std::slice::from_ref(cell),
            Blame::Allows(_, reason) | Blame::LeadsTo(_, reason) | Blame::Misses(_, reason) => reason.cells(),
        }
    }
}
