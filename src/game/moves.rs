//! Moves, what they do to the board, and why one may be refused.

use serde::{Deserialize, Serialize};

use super::{Cell, Player, Size};

/// What a move does in its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// An ordinary disc goes in at the top.
    Drop,
    /// The bottom disc comes out.
    Pop,
    /// A disc that crushes its column.
    Anvil,
    /// A disc followed by a drop that may not win.
    Wall,
    /// A disc followed by a drop.
    Double,
    /// A disc followed by a pop of the opponent's.
    Bomb,
    /// Nothing happens. Its column is 0.
    Pass,
}

impl Kind {
    pub(crate) const ALL: [Kind; 7] =
        [Kind::Drop, Kind::Pop, Kind::Anvil, Kind::Wall, Kind::Double, Kind::Bomb, Kind::Pass];

    pub(crate) fn places_disc(self) -> bool {
        !matches!(self, Kind::Pop | Kind::Pass)
    }

    pub(crate) fn lands_on_top(self) -> bool {
        self.places_disc() && self != Kind::Anvil
    }

    pub(crate) fn is_special(self) -> bool {
        self.places_disc() && self != Kind::Drop
    }

    /// The frozen key. The command line prints it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Kind::Drop => "drop",
            Kind::Pop => "pop",
            Kind::Anvil => "anvil",
            Kind::Wall => "wall",
            Kind::Double => "double",
            Kind::Bomb => "bomb",
            Kind::Pass => "pass",
        }
    }
}

/// A set of kinds of move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kinds(u8);

impl Kinds {
    pub const NONE: Kinds = Kinds(0);

    pub const fn of(kind: Kind) -> Kinds {
        Kinds(1 << kind as u8)
    }

    pub const fn with(self, kind: Kind) -> Kinds {
        Kinds(self.0 | Kinds::of(kind).0)
    }

    pub const fn without(self, kind: Kind) -> Kinds {
        Kinds(self.0 & !Kinds::of(kind).0)
    }

    pub fn contains(self, kind: Kind) -> bool {
        self.0 & Kinds::of(kind).0 != 0
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn iter(self) -> impl Iterator<Item = Kind> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let kind = *Kind::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(kind)
        })
    }
}

/// One step of a turn. Most turns have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move {
    /// What is done.
    pub kind: Kind,
    /// Where, from 0 at the left.
    pub column: u8,
}

impl Move {
    pub(crate) const PASS: Move = Move { kind: Kind::Pass, column: 0 };

    /// An ordinary disc into `column`, counted from 0.
    pub const fn drop(column: u8) -> Move {
        Move { kind: Kind::Drop, column }
    }

    pub(crate) const fn pop(column: u8) -> Move {
        Move { kind: Kind::Pop, column }
    }

    /// With left and right exchanged.
    pub(crate) fn mirrored(self, size: Size) -> Move {
        if self == Move::PASS { self } else { Move { column: size.width - 1 - self.column, ..self } }
    }
}

/// What a move did. Undo and animation are written against these, not against variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// A disc landed on top of its column.
    Placed(Cell, Player),
    /// The top disc of a column was destroyed.
    Crushed(Cell, Player),
    /// The bottom disc of a column left, and the others slid down.
    Popped { column: u8, owner: Player },
    /// The disc just popped became its owner's point.
    Kept(Player),
    /// The disc just placed completed lines that count as points.
    Scored(Cell, Player),
}

/// Why a move cannot be played. Columns are stored from 0 and printed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// Nothing can be played after the end.
    #[error("the game is over")]
    GameOver,
    /// The column is off the board.
    #[error("there is no column {}", u16::from(*.0) + 1)]
    NoSuchColumn(u8),
    /// The column has no room.
    #[error("column {} is full", .0 + 1)]
    ColumnFull(u8),
    /// The column has nothing to pop.
    #[error("column {} is empty", .0 + 1)]
    ColumnEmpty(u8),
    /// The bottom disc belongs to a player whose discs the mover may not pop.
    #[error("that disc is player {0}'s")]
    WrongDisc(Player),
    /// The variant has no such move, or not at this step.
    #[error("no {} can be played now", .0.key())]
    NotOnOffer(Kind),
    /// A rule of the variant, in its own words.
    #[error("{0}")]
    Rule(&'static str),
}

/// The variants' own rules that can forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Restriction {
    LowestRowFirst,
    AnotherColumn,
    NoWinAfterWall,
}

impl Restriction {
    pub fn refusal(self) -> Illegal {
        Illegal::Rule(match self {
            Restriction::LowestRowFirst => "the lowest row must be filled first",
            Restriction::AnotherColumn => "the disc must go back into another column",
            Restriction::NoWinAfterWall => "the disc after a wall must not win",
        })
    }
}
