//! A position as someone arranged it, which becomes a `Position` or a list of faults.

use std::fmt;

use super::lines::Lines;
use super::{Board, Cell, Goal, Player, Position, Rules, Setups, VariantId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub board: Board,
    pub turn: Player,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The variant always starts from an empty board.
    NotAllowed(VariantId),
    /// A disc, or the turn, belongs to a seat that this game lacks.
    NoSuchPlayer(Player, Vec<Cell>),
    /// These discs have an empty cell somewhere below them.
    Floating(Vec<Cell>),
    /// This player has already won.
    Line(Player, Vec<Cell>),
    /// `player` has `lead` discs more than `other`, which is two or more.
    TooMany { player: Player, other: Player, lead: usize, cells: Vec<Cell> },
    /// `player` is to move, but has more discs than `other`.
    OutOfTurn { player: Player, other: Player, cells: Vec<Cell> },
}

impl Fault {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Fault::NotAllowed(_) => &[],
            Fault::NoSuchPlayer(_, cells)
            | Fault::Floating(cells)
            | Fault::Line(_, cells)
            | Fault::TooMany { cells, .. }
            | Fault::OutOfTurn { cells, .. } => cells,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::NotAllowed(variant) => write!(f, "{} has no set-up positions", variant.about().name),
            Fault::NoSuchPlayer(player, _) => write!(f, "this game has no player {player}"),
            Fault::Floating(cells) if cells.len() == 1 => write!(f, "the disc in {} floats", cells[0]),
            Fault::Floating(cells) => {
                write!(f, "the disc in {} floats, and {} more", cells[0], cells.len() - 1)
            }
            Fault::Line(player, cells) => write!(f, "player {player} already has a line, from {}", cells[0]),
            Fault::TooMany { player, other, lead, .. } => {
                write!(f, "player {player} has too many discs: {lead} more than player {other}")
            }
            Fault::OutOfTurn { player, other, .. } => {
                write!(f, "player {player} cannot be to move, having more discs than player {other}")
            }
        }
    }
}

impl Setup {
    /// `board` with the first of the players who have fewest discs to move.
    pub fn with_usual_turn(board: Board, rules: &Rules) -> Setup {
        let counts = board.counts();
        let turn = rules.seats().min_by_key(|player| counts[player.index()]).unwrap_or(Player::First);
        Setup { board, turn }
    }

    /// The board must have the size of `rules`.
    pub fn position(&self, rules: Rules) -> Result<Position, Vec<Fault>> {
        let about = rules.about();
        if about.setups == Setups::Never {
            return Err(vec![Fault::NotAllowed(rules.variant())]);
        }
        let mut faults = Vec::new();
        let floating = self.floating();
        if !floating.is_empty() {
            faults.push(Fault::Floating(floating));
        }
        for player in Player::ALL.into_iter().skip(rules.players().into()) {
            let discs = self.discs_of(player);
            if self.turn == player || !discs.is_empty() {
                faults.push(Fault::NoSuchPlayer(player, discs));
            }
        }
        if about.goal != Goal::MostLines {
            faults.extend(self.line_faults(&rules));
        }
        if about.setups == Setups::Balanced {
            faults.extend(self.count_fault(&rules));
        }
        if faults.is_empty() { Ok(Position::from_board(rules, &self.board, self.turn)) } else { Err(faults) }
    }

    fn discs_of(&self, player: Player) -> Vec<Cell> {
        self.board.discs().filter(|&(_, owner)| owner == player).map(|(cell, _)| cell).collect()
    }

    fn floating(&self) -> Vec<Cell> {
        let first_gap = |column| (0..).find(|&row| self.board.get(Cell::new(column, row)).is_none());
        let gaps: Vec<u8> = (0..self.board.size().width).filter_map(first_gap).collect();
        let cells = self.board.discs().map(|(cell, _)| cell);
        cells.filter(|cell| cell.row > gaps[usize::from(cell.column)]).collect()
    }

    fn line_faults(&self, rules: &Rules) -> Vec<Fault> {
        let mut lines = Lines::new(rules.size(), rules.connect(), Player::ALL.len());
        for (cell, player) in self.board.discs() {
            lines.update(cell, None, Some(player));
        }
        let in_line = |player| {
            let mut cells = self.discs_of(player);
            cells.retain(|&cell| lines.complete_through(cell).next().is_some());
            Fault::Line(player, cells)
        };
        rules.seats().filter(|&player| lines.complete(player) > 0).map(in_line).collect()
    }

    fn count_fault(&self, rules: &Rules) -> Option<Fault> {
        let counts = self.board.counts();
        let count = |player: &Player| counts[player.index()];
        let player = rules.seats().max_by_key(count)?;
        let other = rules.seats().min_by_key(count)?;
        let lead = count(&player) - count(&other);
        if lead >= 2 {
            Some(Fault::TooMany { player, other, lead, cells: self.discs_of(player) })
        } else if count(&self.turn) > count(&other) {
            Some(Fault::OutOfTurn { player: self.turn, other, cells: self.discs_of(self.turn) })
        } else {
            None
        }
    }
}
