//! The search that the network guides: which positions it takes, and its moves as the referee's.

pub(super) mod search;
mod table;

use self::search::{GuidedSearch, Setting};
use super::exact::{bitboard, discs, double_line, to_move};
use super::popout;
use super::search::Guide;
use super::search::value::{ShouldStop, Stopped, WIN, Window};
use crate::game::{Move, Outcome, Position};

const TABLE_BYTES: usize = 4 << 20;

/// Keeps the guided search from move to move.
#[derive(Default)]
pub(crate) struct Guides {
    search: Option<GuidedSearch>,
    /// The size of its table, for searches much longer than a move's.
    pub table_bytes: Option<usize>,
}

impl Guides {
    /// Readies the search for `position`, if it takes that and has a network.
    pub(super) fn start(&mut self, position: &Position, most_nodes: u64) -> Option<&mut dyn Guide> {
        let rules = position.rules();
        let pops = double_line(rules);
        if rules.players() != 2 || !rules.is_plain() && pops.is_none() || position.is_near_move_limit() {
            return None;
        }
        let board = bitboard(position)?;
        let drawn = if pops.is_some() { popout::drawn(position) } else { Vec::new() };
        let setting = Setting::new(&board, pops, drawn);
        let net = setting.family().net()?;
        let bytes = self.table_bytes.unwrap_or(TABLE_BYTES);
        self.search.take_if(|search| search.family() != setting.family());
        let search = self.search.get_or_insert_with(|| GuidedSearch::new(setting.clone(), net, bytes));
        search.start(setting, board.discs(), most_nodes);
        Some(search)
    }

    pub(super) fn forget(&mut self) {
        self.search = None;
    }
}

impl Guide for GuidedSearch {
    fn root_move(
        &mut self,
        position: &mut Position,
        step: Move,
        depth: i32,
        window: Window,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        let mover = position.mover();
        position.after(step, |after| match after.outcome() {
            Some(Outcome::Draw) => Ok(0),
            Some(Outcome::Win(winner)) => Ok(if winner == mover { WIN - 1 } else { -WIN }),
            None => Ok(-self.value(discs(after), 1, depth - 1, window.turned(), should_stop)?),
        })
    }

    fn expected_move(&self, position: &Position, ply: usize) -> Option<Move> {
        let block = position.ready_threats(position.next_player()).next().map(|cell| Move::drop(cell.column));
        self.favourite(discs(position), ply as i32).map(to_move).or(block)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
