//! Why a move of an opening line is played, as far as the board shows it.

use super::lesson::is_own_row;
use super::marked::{MarkedLine, landing, new_threats};
use crate::game::{Cell, Move, Player, Position};

/// Up to this ply, the middle says more than any one line.
const OPENING_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Motive {
    pub deed: Deed,
    pub lines: Vec<MarkedLine>,
    /// The one whose row is spoken of.
    pub cell: Option<Cell>,
}

/// The first that is true is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Deed {
    /// The next move wins, whatever the reply.
    Finishes,
    Blocks,
    /// It makes a threat that waits on one of the mover's own rows.
    Waits,
    Forces,
    /// The other player would have made a threat from this cell.
    Prevents,
    Middle,
    /// It adds to a line whose highest empty cell is on one of the mover's own rows.
    BuildsForRow,
    /// It takes a cell of a line that the other player has begun.
    Cuts,
    Builds,
    /// It takes a cell above the bottom on one of the mover's own rows, or on one of the other player's.
    KeepsRow,
    TakesRow,
    /// None of these: it only passes the turn.
    Passes,
}

impl Motive {
    /// `None` unless `step` is a legal drop.
    pub fn of(position: &Position, step: Move) -> Option<Motive> {
        position.check(step).ok()?;
        let cell = landing(position, step)?;
        let own = position.mover();
        let other = position.next_player();
        let plain = |deed, lines| Some(Motive { deed, lines, cell: None });
        let about = |deed, (cell, line): &(Cell, MarkedLine)| {
            Some(Motive { deed, lines: vec![line.clone()], cell: Some(*cell) })
        };
        let after = position.with_move(step);
        let is_ready = |threat: Cell| after.landing(threat.column) == Some(threat);
        let made = new_threats(position, step, own);
        let is_middle = position.rules().size().off_centre(cell.column) == 0;

        if is_lost_at_once(&after) {
            return plain(Deed::Finishes, made.into_iter().map(|(_, line)| line).collect());
        }
        if let Some(line) = MarkedLine::completed_at(position, cell, other) {
            return plain(Deed::Blocks, vec![line]);
        }
        if let Some(threat) = made.iter().find(|&&(cell, _)| !is_ready(cell) && is_own_row(cell, own)) {
            return about(Deed::Waits, threat);
        }
        if let Some(threat) = made.iter().find(|&&(cell, _)| is_ready(cell)) {
            return about(Deed::Forces, threat);
        }
        if let Some(threat) = new_threats(position, step, other).iter().find(|(_, line)| !is_stack(line)) {
            return about(Deed::Prevents, threat);
        }
        if is_middle && position.ply() <= OPENING_PLIES {
            return plain(Deed::Middle, Vec::new());
        }
        let built = begun_lines(position, cell, own);
        let end_on_own_row = |line: &MarkedLine| {
            let empty = line.cells.iter().copied().filter(|&cell| after.disc(cell).is_none());
            let highest = empty.max_by_key(|cell| cell.row)?;
            (highest.row > 0 && is_own_row(highest, own)).then(|| (highest, line.clone()))
        };
        if let Some(end) = built.iter().find_map(end_on_own_row) {
            about(Deed::BuildsForRow, &end)
        } else if let Some(line) = begun_lines(position, cell, other).first() {
            plain(Deed::Cuts, vec![line.clone()])
        } else if let Some(line) = built.first() {
            plain(Deed::Builds, vec![line.clone()])
        } else if cell.row == 0 {
            plain(Deed::Passes, Vec::new())
        } else {
            let deed = if is_own_row(cell, own) { Deed::KeepsRow } else { Deed::TakesRow };
            Some(Motive { deed, lines: Vec::new(), cell: Some(cell) })
        }
    }
}

/// Whether the other player can win after any move.
pub(crate) fn is_lost_at_once(position: &Position) -> bool {
    let other = position.next_player();
    let loses = |step| {
        let after = position.with_move(step);
        after.turn().is_some() && after.has_ready_threat(other)
    };
    position.turn().is_some() && position.legal_moves().all(loses)
}

/// A stack is blocked by any one disc, so it explains nothing.
fn is_stack(line: &MarkedLine) -> bool {
    line.cells[0].column == line.cells[1].column
}

/// The fullest first.
fn begun_lines(position: &Position, cell: Cell, owner: Player) -> Vec<MarkedLine> {
    let mut lines: Vec<MarkedLine> =
        position.lines().begun_through(cell, owner).map(|line| MarkedLine::new(owner, line)).collect();
    lines.retain(|line| !is_stack(line));
    lines.sort_by_key(|line| line.cells.iter().filter(|&&cell| position.disc(cell).is_none()).count());
    lines
}
