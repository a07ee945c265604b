//! The contract between the referee and a variant, and the data that menus are built from.

use std::fmt;

use super::variants::ALL;
use super::{Illegal, Kind, Kinds, Move, Outcome, Position, Size};

/// A variant's rules. `Position` has already checked what holds everywhere: that the game is not
/// over, that the column exists, and that it has room for a disc or a disc to pop.
pub(super) trait Variant: Sync {
    /// Hands out what players hold at the start, on an empty board or a set-up one.
    fn deal(&self, _position: &mut Position) {}

    /// Puts in the discs that an ordinary game starts with.
    fn arrange(&self, _position: &mut Position) {}

    /// The kinds of move that the step now due offers.
    fn kinds(&self, _position: &Position) -> Kinds {
        Kinds::of(Kind::Drop)
    }

    /// Refuses a move of an offered kind that the variant forbids.
    fn check(&self, _position: &Position, _step: Move) -> Result<(), Illegal> {
        Ok(())
    }

    /// Plays a legal move: changes the board, then ends the turn or the game, or sets the next step.
    fn play(&self, position: &mut Position, step: Move);

    /// The result when the board is full and the mover has no move.
    fn exhausted(&self, _position: &Position) -> Outcome {
        Outcome::Draw
    }

    /// Whether a complete line means anything at this stage of the game.
    fn lines_count(&self, _position: &Position) -> bool {
        true
    }

    /// The step that is due, where "your turn" does not say enough.
    fn prompt(&self, _position: &Position) -> Option<Prompt> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    FillLowestRow,
    Pass,
    PopOwn,
    DropBack,
    PopFullBoard,
    DropWithoutWinning,
    DropAgain,
    PopOpponents,
}

/// What the players are after. The computer's judgement of a position follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    FirstLine,
    MostLines,
    /// To keep this many discs, popped from lines.
    KeepDiscs(u16),
}

/// Which positions may be set up by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setups {
    Never,
    /// Those whose disc counts could come from taking turns.
    Balanced,
    AnyCounts,
}

/// A variant's one switch: `key=on` in game text.
#[derive(Debug)]
pub(crate) struct Switch {
    pub key: &'static str,
    pub on: &'static str,
    pub off: &'static str,
}

#[derive(Debug)]
pub(crate) struct About {
    /// The value of `v=` in game text.
    pub key: &'static str,
    /// What the command line calls it. The page's words for it are in the catalogue, under `key`.
    pub name: &'static str,
    /// A small board that shows the idea: rows from the top, players as digits, and `a`, `b` for
    /// the marked discs of players 1 and 2.
    pub picture: &'static str,
    pub size: Size,
    pub connect: u8,
    /// Whether `size` and `connect` are the only ones allowed, and not just the defaults.
    pub fixed: bool,
    /// The board that the new-game form suggests for two, three and four players; one entry for
    /// each number of players that can sit.
    pub suggested: &'static [Size],
    pub switch: Option<Switch>,
    pub goal: Goal,
    pub setups: Setups,
    /// Every kind of move that can ever be offered.
    pub kinds: Kinds,
    /// Those of them that need the switch to be on.
    pub switched_kinds: Kinds,
}

impl About {
    pub fn max_players(&self) -> u8 {
        self.suggested.len() as u8 + 1
    }

    pub fn has_only_drops(&self) -> bool {
        self.kinds == Kinds::of(Kind::Drop)
    }
}

pub(super) struct Listed {
    pub about: About,
    pub referee: &'static dyn Variant,
}

/// One of the listed variants. The default is the first, Classic.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct VariantId(u8);

impl VariantId {
    pub fn all() -> impl Iterator<Item = VariantId> {
        (0..ALL.len() as u8).map(VariantId)
    }

    pub fn from_key(key: &str) -> Option<VariantId> {
        Self::all().find(|variant| variant.about().key.eq_ignore_ascii_case(key))
    }

    pub fn about(self) -> &'static About {
        &ALL[usize::from(self.0)].about
    }

    pub(super) fn referee(self) -> &'static dyn Variant {
        ALL[usize::from(self.0)].referee
    }
}

impl fmt::Debug for VariantId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.about().key)
    }
}
