//! Lessons, as their file states them, and the lines that show a step's idea.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::marked::{MarkedLine, new_threats};
use crate::game::{Cell, Move, Player, Position};

/// One paragraph of the file: the key of its words in the catalogue, and then a step a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub key: String,
    pub steps: Vec<Step>,
}

/// Written as its exercise and then its guide: `3747 win2 double 5 hand`. Off the path, steps have no guide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub exercise: Exercise,
    pub guide: Option<Guide>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Guide {
    pub idea: Idea,
    /// A right move that shows the idea.
    pub step: Move,
    pub help: Help,
}

/// How much is shown before the player has tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Help {
    Alone,
    Lines,
    /// The lines, and a hand that points at the move.
    Hand,
}

/// What a step teaches. `making::claims` proves of each step what the idea's words say.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Idea {
    Four,
    Block,
    WinFirst,
    Double,
    StopDouble,
    LookAbove,
    Stack,
    Force,
    Middle,
    Prepare,
    Wait,
    FollowUp,
    ChooseThreat,
    LowerThreat,
    Outrank,
    BuildThreat,
    SpoilThreat,
    Decide,
    WinIt,
}

impl Lesson {
    fn parse(paragraph: &str) -> Option<Lesson> {
        let mut lines = paragraph.lines();
        let key = lines.next()?.into();
        let steps: Vec<Step> = lines.map(Step::parse).collect::<Option<_>>()?;
        (!steps.is_empty()).then_some(Lesson { key, steps })
    }

    pub fn parse_all(text: &str) -> Option<Vec<Lesson>> {
        text.replace('\r', "").split("\n\n").map(Lesson::parse).collect()
    }
}

impl Step {
    pub(super) fn parse(line: &str) -> Option<Step> {
        let (exercise, rest) = Exercise::parse(line)?;
        let guide = match rest.split_whitespace().collect::<Vec<_>>()[..] {
            [] => None,
            [idea, column, help] => {
                let step = Move::drop(column.parse::<u8>().ok()?.checked_sub(1)?);
                Some(Guide { idea: idea.parse().ok()?, step, help: help.parse().ok()? })
            }
            _ => return None,
        };
        Some(Step { exercise, guide })
    }
}

impl Idea {
    /// Whether it is taught without words.
    pub fn is_for_children(self) -> bool {
        matches!(self, Idea::Four | Idea::Block | Idea::WinFirst | Idea::Double | Idea::StopDouble)
    }

    /// Whether it turns on who gets the odd rows and who the even ones. The ideas are in the order of the path.
    pub fn is_about_rows(self) -> bool {
        self >= Idea::Wait
    }
}

impl Guide {
    /// The lines that the mover of `start` should see coming.
    pub fn coming_lines(self, start: &Position) -> Vec<MarkedLine> {
        let owner = match self.idea {
            Idea::Stack
            | Idea::Force
            | Idea::ChooseThreat
            | Idea::LowerThreat
            | Idea::Outrank
            | Idea::BuildThreat => start.mover(),
            Idea::SpoilThreat => start.next_player(),
            _ => return Vec::new(),
        };
        new_threats(start, self.step, owner).into_iter().map(|(_, line)| line).collect()
    }

    /// Where there is a threat to choose: the line of one that would not count.
    pub fn idle_line(self, start: &Position) -> Option<MarkedLine> {
        if self.idea != Idea::ChooseThreat {
            return None;
        }
        let other_moves = start.legal_moves().filter(|&step| step != self.step);
        let mut threats = other_moves.flat_map(|step| new_threats(start, step, start.mover()));
        Some(threats.find(|&(cell, _)| is_idle(start, cell))?.1)
    }
}

/// Whether `cell` is on a row that `player` tends to get as the board fills.
pub(crate) fn is_own_row(cell: Cell, player: Player) -> bool {
    usize::from(cell.row % 2) == player.index()
}

/// Whether a threat of the mover's in `cell` would wait on the other player's row.
pub(super) fn is_idle(position: &Position, cell: Cell) -> bool {
    !is_own_row(cell, position.mover()) && cell.row > position.height(cell.column)
}
