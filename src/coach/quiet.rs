//! What a quiet move changes, as one line of the board: what it makes, blocks or gives away.

use serde::{Deserialize, Serialize};

use super::Slip;
use super::marked::{MarkedLine, above, landing};
use super::playouts::Playouts;
use crate::game::{Cell, Line, Move, Player, Position};

/// Up to this many discs, the middle says more than any one line.
const OPENING_DISCS: usize = 4;
/// What counts besides how many more games a line wins: each disc in it, that it won the real game, and that the
/// solver bears it out.
const FOR_A_DISC: f64 = 0.02;
const IF_IT_WON: f64 = 0.12;
const IF_BORNE_OUT: f64 = 0.06;
/// A line that weighs less does not stand out, however many discs it has.
const LEAST_WEIGHT: f64 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Effect {
    /// The good move takes a cell of the other player's line.
    Blocks,
    /// It takes a cell of the mover's own line.
    Builds,
    /// The bad move lets the other player add to a line, on top of it.
    Gives,
    /// It lets the other player take a cell of the mover's line, on top of it.
    Spoils,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub effect: Effect,
    pub line: MarkedLine,
    /// The new threat that the line's owner makes by taking the cell in question, if it lies above the discs.
    pub threat: Option<Cell>,
    /// Whether the line went on to win the game.
    pub has_won: bool,
    /// Whether a player can see why it matters: it has won, or lacks only two discs.
    pub stands_out: bool,
}

/// A good move, beside a bad one or beside the mover's other moves.
pub(super) struct Contrast<'a> {
    pub position: &'a Position,
    pub good: Move,
    pub bad: Option<Move>,
    /// The replies that are proven to punish the bad move, of those in its column and the good one's. `None` if unknown.
    pub punishments: Option<&'a [Move]>,
    /// The cells of the line that went on to win the game.
    pub winning_line: &'a [Cell],
}

impl Contrast<'_> {
    /// How many lines through the cell of `step` can still be completed.
    fn open_lines(&self, step: Move) -> usize {
        landing(self.position, step).map_or(0, |cell| self.position.lines().possible_through(cell).count())
    }

    /// Whether the game has only begun, and the good move lies on more lines than the bad one, or than any other.
    pub fn is_about_the_middle(&self) -> bool {
        let position = self.position;
        let distance = |step: Move| position.rules().size().off_centre(step.column);
        let lines = self.open_lines(self.good);
        let is_central = match self.bad {
            Some(bad) => lines > self.open_lines(bad) && distance(self.good) < distance(bad),
            None => position.legal_moves().all(|other| lines >= self.open_lines(other)),
        };
        is_central && position.board().discs().count() <= OPENING_DISCS
    }

    /// The open lines of the good move and of the bad one, if the good one has clearly more.
    pub fn more_open_lines(&self) -> Option<(usize, usize)> {
        let bad = self.bad?;
        let many = self.open_lines(self.good);
        let few = self.open_lines(bad);
        (bad.kind.lands_on_top() && many >= few + 2 && many >= 3).then_some((many, few))
    }

    /// Whether the other player is proven to punish the bad move by playing the good one.
    pub fn is_a_race(&self) -> bool {
        self.punishments.is_some_and(|replies| replies.contains(&self.good))
    }

    /// The change that matters most.
    pub fn change(&self) -> Option<Change> {
        let candidates = self.candidates();
        if candidates.is_empty() {
            return None;
        }
        let mut position = self.position.clone();
        let after_good = position.after(self.good, |after| Playouts::of(after, &[]));
        let after_bad = match self.bad {
            Some(bad) => {
                position.after(bad, |after| Playouts::of(after, self.punishments.unwrap_or_default()))
            }
            None => Playouts::of(&position, &[]),
        };
        let mut best: Option<(Change, f64)> = None;
        for (effect, cell, line) in candidates {
            let owner = self.owner(effect);
            let discs = line.cells().filter(|&other| position.disc(other).is_some()).count();
            let has_won =
                owner != position.mover() && line.cells().all(|other| self.winning_line.contains(&other));
            let gain = after_good.share(owner, line) - after_bad.share(owner, line);
            let mut weight = if owner == position.mover() { gain } else { -gain };
            weight += FOR_A_DISC * discs as f64;
            if has_won {
                weight += IF_IT_WON;
            }
            if self.punishments.is_some_and(|replies| replies.contains(&Move::drop(cell.column))) {
                weight += IF_BORNE_OUT;
            }
            let change = Change {
                effect,
                line: MarkedLine::new(owner, line),
                threat: self.new_threat(owner, cell, line),
                has_won,
                stands_out: weight > LEAST_WEIGHT && (has_won || discs + 2 >= line.cells().count()),
            };
            let is_better =
                |(other, most): &(Change, f64)| (change.stands_out, weight) > (other.stands_out, *most);
            if weight > 0.0 && best.as_ref().is_none_or(is_better) {
                best = Some((change, weight));
            }
        }
        best.map(|(change, _)| change)
    }

    fn bad_cell(&self) -> Option<Cell> {
        landing(self.position, self.bad?)
    }

    /// Whether the other player could answer the bad move in this column, and not lose at once.
    fn leaves_time_for(&self, column: u8) -> bool {
        let Some(bad) = self.bad else { return true };
        let mut after = self.position.with_move(bad);
        let reply = Move::drop(column);
        after.check(reply).is_ok() && Slip::of(&mut after, reply).is_none()
    }

    fn owner(&self, effect: Effect) -> Player {
        match effect {
            Effect::Builds | Effect::Spoils => self.position.mover(),
            Effect::Blocks | Effect::Gives => self.position.next_player(),
        }
    }

    /// Each line that one of the moves touches, with the cell in question.
    fn candidates(&self) -> Vec<(Effect, Cell, Line)> {
        let position = self.position;
        let bad_cell = self.bad_cell();
        let mut places = Vec::new();
        if let Some(cell) = landing(position, self.good) {
            if self.leaves_time_for(cell.column) {
                places.push((Effect::Blocks, cell));
            }
            places.push((Effect::Builds, cell));
        }
        if let Some(top) = bad_cell.map(above)
            && position.rules().size().contains(top)
            && self.leaves_time_for(top.column)
            && self.punishments.is_none_or(|replies| replies.contains(&Move::drop(top.column)))
        {
            places.extend([(Effect::Gives, top), (Effect::Spoils, top)]);
        }
        let mut candidates = Vec::new();
        for (effect, cell) in places {
            for line in position.lines().begun_through(cell, self.owner(effect)) {
                // A stack is blocked by any one disc, and of a line that both moves are in nothing can be said.
                let (start, end) = line.ends();
                if start.column != end.column && line.cells().all(|other| Some(other) != bad_cell) {
                    candidates.push((effect, cell, line));
                }
            }
        }
        candidates
    }

    fn new_threat(&self, owner: Player, taken: Cell, line: Line) -> Option<Cell> {
        let mut empty = line.cells().filter(|&cell| cell != taken && self.position.disc(cell).is_none());
        let last = empty.next()?;
        let is_new = !self.position.is_threat(last, owner);
        // One that can be blocked at once leaves nothing to wait for.
        let can_wait =
            last.row > self.position.height(last.column) && Some(last) != self.bad_cell().map(above);
        (is_new && can_wait && empty.next().is_none()).then_some(last)
    }
}
