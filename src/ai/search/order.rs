//! Which moves the general search tries, and in what order.

use fastrand::Rng;

use crate::game::{Cell, Kind, Move, Player, Position};

/// On wider boards only this many columns are searched, and those with a threat.
const FOCUS: usize = 12;

pub(super) struct ListedMove {
    pub rating: i32,
    pub step: Move,
}

pub(super) struct MoveOrder {
    /// A bit for each column near the action.
    focus: u128,
    sees_all: bool,
    /// By player, kind and column: how often the move has lately been good enough.
    history: Vec<[[i16; 100]; Kind::ALL.len()]>,
}

/// An open line that lacks `missing` discs.
fn line_weight(missing: usize) -> i32 {
    [0, 22, 10, 3].get(missing).copied().unwrap_or(1)
}

/// How much a disc in `cell` would build for `player`, and spoil for the others.
fn usefulness(position: &Position, cell: Cell, player: Player) -> i32 {
    let connect = usize::from(position.rules().connect());
    let worth =
        |(owner, discs): (Player, usize)| line_weight(connect - discs) * if owner == player { 3 } else { 2 };
    position.lines().open_through(cell).map(worth).sum()
}

fn promise(position: &Position, column: u8) -> i32 {
    let from_centre = position.rules().size().off_centre(column);
    let Some(cell) = position.landing(column) else { return -100 };
    usefulness(position, cell, position.mover()) - i32::from(from_centre.min(8)) * 2
}

impl MoveOrder {
    pub fn new(position: &Position, random: &mut Rng) -> MoveOrder {
        let width = position.rules().size().width;
        let mut columns: Vec<u8> = (0..width).collect();
        if columns.len() > FOCUS {
            random.shuffle(&mut columns);
            columns.sort_by_cached_key(|&column| -promise(position, column));
        }
        let focus = columns.iter().take(FOCUS).fold(0, |focus, column| focus | 1 << column);
        MoveOrder {
            focus,
            sees_all: columns.len() <= FOCUS,
            history: vec![[[0; 100]; Kind::ALL.len()]; position.rules().players().into()],
        }
    }

    pub fn is_in_focus(&self, column: u8) -> bool {
        self.focus >> column & 1 == 1
    }

    pub fn sees_all(&self) -> bool {
        self.sees_all
    }

    /// Adds the moves worth trying to `moves`, each with a rating.
    pub fn list(&self, position: &Position, remembered: Option<Move>, moves: &mut Vec<ListedMove>) {
        let start = moves.len();
        let history = &self.history[position.mover().index()];
        let rate = |step: Move| {
            let prior = match step.kind {
                _ if Some(step) == remembered => 1 << 20,
                Kind::Drop => promise(position, step.column),
                Kind::Pop | Kind::Anvil | Kind::Pass => -20,
                _ => promise(position, step.column) - 100,
            };
            let lately = i32::from(history[step.kind as usize][usize::from(step.column)]);
            ListedMove { rating: prior + lately / 16, step }
        };
        if !self.sees_all {
            let mut columns = self.focus;
            for player in position.rules().seats() {
                for cell in position.ready_threats(player) {
                    columns |= 1 << cell.column;
                }
            }
            for kind in position.kinds().iter() {
                for column in 0..position.rules().size().width {
                    let step = Move { kind, column };
                    if columns >> column & 1 == 1 && position.check(step).is_ok() {
                        moves.push(rate(step));
                    }
                }
            }
        }
        if moves.len() == start {
            position.legal_moves().take(FOCUS * Kind::ALL.len()).for_each(|step| moves.push(rate(step)));
        }
    }

    pub fn learn(&mut self, player: Player, step: Move, was_enough: bool, depth: i32) {
        let score = &mut self.history[player.index()][step.kind as usize][usize::from(step.column)];
        let aim = if was_enough { 1024 } else { -1024 };
        *score += ((aim - i32::from(*score)) * (depth + 1).min(8) / 64) as i16;
    }
}
