//! The bridge to the PopOut prover: which positions it takes, and ever longer wins to ask it for.

use std::collections::HashMap;

use super::exact::bitboard;
use super::{Cancelled, Host};
use crate::game::{Goal, Kind, Move, Position, Size};
use crate::solver::Paused;
use crate::solver::popout::{Allowance, Discs, MOST_MOVES, PopOut, Prover, Step};

const SLICE_NODES: u64 = 30_000;
/// A search with one more pop is as large as one without it that is this many moves longer.
const MOVES_A_POP: u8 = 3;
const MOST_POPS: u8 = 2;
/// On the standard board, where a pop that gives both a line wins, the first player needs this many moves.
const KNOWN_WIN: usize = 11;

/// The rules and the discs in the prover's terms, if it takes this position.
fn problem(position: &Position) -> Option<(PopOut, Discs)> {
    let about = position.rules().about();
    let is_popout = about.goal == Goal::FirstLine
        && position.rules().has_pops()
        && !about.kinds.iter().any(Kind::is_special);
    if !is_popout || position.turn().is_none() || position.is_near_move_limit() {
        return None;
    }
    let board = bitboard(position)?;
    Some((PopOut::new(&board, position.rules().switch())?, Discs::of(&board)))
}

/// The positions that have stood twice, each with whether it was the present mover's turn.
fn drawn(position: &Position) -> Vec<(Discs, bool)> {
    let mut earlier = position.clone();
    let mut times = HashMap::new();
    let mut drawn = Vec::new();
    loop {
        let count = times.entry(earlier.hash()).or_insert(0);
        *count += 1;
        if *count == 2 {
            drawn.extend(
                bitboard(&earlier).map(|board| (Discs::of(&board), earlier.mover() == position.mover())),
            );
        }
        if earlier.ply() == 0 {
            return drawn;
        }
        earlier.undo();
    }
}

/// The moves within which a win is looked for whatever the clock says, since one is known to be there.
fn promised_moves(position: &Position) -> usize {
    let rules = position.rules();
    let is_known = rules.switch() && rules.size() == Size::STANDARD && rules.connect() == 4;
    if is_known && position.ply().is_multiple_of(2) {
        KNOWN_WIN.saturating_sub(position.ply() / 2)
    } else {
        0
    }
}

/// A winning move and the most moves that the win takes, if one is proven by `deadline`. Shorter wins are asked
/// for first, so that playing these moves always makes progress.
pub(super) async fn prove_win(
    prover: &mut Prover,
    position: &Position,
    deadline: f64,
    host: &impl Host,
) -> Result<Option<(Move, u16)>, Cancelled> {
    let Some((rules, discs)) = problem(position) else { return Ok(None) };
    prover.prepare(rules, drawn(position));
    for length in 1..=MOST_MOVES {
        let is_promised = usize::from(length) <= promised_moves(position);
        for pops in 0..=if is_promised { 0 } else { MOST_POPS.min((length - 1) / MOVES_A_POP) } {
            let allowance = Allowance { moves: length - pops * MOVES_A_POP, pops };
            let mut nodes = SLICE_NODES;
            let step = loop {
                match prover.winning_step(discs, allowance, nodes) {
                    Ok(step) => break step,
                    Err(Paused) if !is_promised && host.now() >= deadline => return Ok(None),
                    Err(Paused) => host.breathe().await?,
                }
                // The table may lose what a slice found, so each is a little longer.
                nodes += nodes / 64;
            };
            match step {
                Some(Step::Drop(column)) => return Ok(Some((Move::drop(column), allowance.moves.into()))),
                Some(Step::Pop(column)) => return Ok(Some((Move::pop(column), allowance.moves.into()))),
                None => {}
            }
        }
    }
    Ok(None)
}
