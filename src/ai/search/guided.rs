//! The bridge to the search that the network guides: which positions it takes, and its moves as the referee's.

use super::Table;
use super::node::{MOST_EXPECTED, Stopped};
use crate::ai::exact::{bitboard, discs, double_line, to_move};
use crate::ai::popout;
use crate::game::{Move, Outcome, Position};
use crate::solver::Discs;
use crate::solver::learned::{Lookahead, Setting, WIN};

const MEMORY_BYTES: usize = 4 << 20;

/// Readies the guide for a thought about `position`, and says whether it takes that position.
pub(super) fn start(table: &mut Table, position: &Position, most_nodes: u64) -> bool {
    let rules = position.rules();
    let pops = double_line(rules);
    if rules.players() != 2 || !rules.is_plain() && pops.is_none() || position.is_near_move_limit() {
        return false;
    }
    let Some(board) = bitboard(position) else { return false };
    let drawn = if pops.is_some() { popout::drawn(position) } else { Vec::new() };
    let setting = Setting::new(&board, pops, drawn);
    let bytes = table.guide_bytes.unwrap_or(MEMORY_BYTES);
    table.guide.take_if(|guide| guide.family() != setting.family());
    let guide =
        table.guide.get_or_insert_with(|| Lookahead::new(setting.clone(), setting.family().net(), bytes));
    guide.start(setting, Discs::of(&board), most_nodes);
    true
}

/// The value of a move at the root. One outside the window is a bound.
pub(super) fn value_of(
    guide: &mut Lookahead,
    position: &mut Position,
    step: Move,
    depth: i32,
    (alpha, beta): (i32, i32),
    should_stop: &dyn Fn(u64) -> bool,
) -> Result<i32, Stopped> {
    let mover = position.mover();
    position.after(step, |after| match after.outcome() {
        Some(Outcome::Draw) => Ok(0),
        Some(Outcome::Win(winner)) => Ok(if winner == mover { WIN - 1 } else { -WIN }),
        None => match guide.value(discs(after), 1, depth - 1, (-beta, -alpha), should_stop) {
            Ok(value) => Ok(-value),
            Err(_paused) => Err(Stopped),
        },
    })
}

pub(super) fn expected_line(guide: &Lookahead, position: &Position, first: Move) -> Vec<Move> {
    let mut position = position.clone();
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(step) = next
        && line.len() < MOST_EXPECTED
        && position.play(step).is_ok()
    {
        line.push(step);
        let block = position.ready_threats(position.next_player()).next().map(|cell| Move::drop(cell.column));
        next = guide.favourite(discs(&position), line.len() as i32).map(to_move).or(block);
    }
    line
}
