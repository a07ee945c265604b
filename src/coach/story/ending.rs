//! How a game was won on the board: the last moves, and the threat that they came from.

use serde::{Deserialize, Serialize};

use crate::ai::safety::{Reach, has_safe_move, is_safe};
use crate::coach::lesson::is_own_row;
use crate::coach::marked::{MarkedLine, above, landing};
use crate::coach::threats::threatened_by;
use crate::game::{Cell, Game, Goal, Move, Player, Position};

/// What the player before the winner did, or could not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Downfall {
    Unblocked,
    TwoThreats,
    /// The block opened a threat on top of it.
    Stacked,
    /// Under the threat, though another move was safe.
    Underneath,
    NoSafeMove,
}

/// Why the threat was hard to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Strength {
    /// It came with this other one, and both could be played at once.
    Paired(Cell),
    /// It lay on top of another.
    Stacked,
    /// It could be played at once.
    Ready,
    /// It lay under one of the loser's.
    Lower,
    /// It could not be played yet.
    Waiting,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Threat {
    /// The move that carried it out.
    pub win: Move,
    /// Where that landed, unless it shifted the discs.
    pub cell: Option<Cell>,
    pub strength: Strength,
    pub lines: Vec<MarkedLine>,
    /// The number of the loser's last move that could have taken a cell of its line, and the move that does.
    pub stop: Option<(usize, Move)>,
}

/// A game that its last move has won by a line.
pub(super) struct Win<'a> {
    game: &'a Game,
    pub winner: Player,
    step: Move,
    pub cell: Option<Cell>,
    /// The position before that move.
    previous: Position,
}

impl<'a> Win<'a> {
    /// `game` is at its end.
    pub fn of(game: &'a Game) -> Option<Win<'a>> {
        let winner = game.position().outcome()?.winner()?;
        let (mover, step) = game.last_move()?;
        if mover != winner || game.rules().about().goal != Goal::FirstLine {
            return None;
        }
        let previous = game.position().before();
        Some(Win { game, winner, step, cell: landing(&previous, step), previous })
    }

    /// With the player whose downfall it was.
    pub fn downfall(&self) -> Option<(Player, Downfall)> {
        let cell = self.cell?;
        let index = self.game.moves().len().checked_sub(2)?;
        let loser = self.game.movers()[index];
        if loser == self.winner {
            return None;
        }
        let mut position = self.previous.before();
        let threats: Vec<Cell> = position.ready_threats(self.winner).collect();
        if threats.contains(&cell) {
            return Some((loser, if threats.len() > 1 { Downfall::TwoThreats } else { Downfall::Unblocked }));
        }
        let under = landing(&position, self.game.moves()[index])?;
        if above(under) != cell {
            return None;
        }
        let reach = Reach::affordable(&position);
        let downfall = if threats.contains(&under) {
            Downfall::Stacked
        } else if threats.is_empty() && !has_safe_move(&mut position, reach) {
            Downfall::NoSafeMove
        } else {
            Downfall::Underneath
        };
        Some((loser, downfall))
    }

    fn is_threatened(&self, position: &mut Position) -> bool {
        match self.cell {
            Some(cell) => position.is_threat(cell, self.winner),
            None => threatened_by(position, self.winner).contains(&self.step),
        }
    }

    /// The number of the move from which the winning move was a threat without a break, which is 0 for one in the
    /// set-up.
    pub fn threat(&self) -> (usize, Threat) {
        let mut position = self.previous.clone();
        let mut ply = self.game.moves().len() - 1;
        while ply > 0 {
            position.undo();
            if !self.is_threatened(&mut position) {
                position.play_legal(self.game.moves()[ply - 1]);
                break;
            }
            ply -= 1;
        }
        let strength = self.cell.map_or(Strength::Ready, |cell| self.strength(&position, cell));
        let mut cells = Vec::from_iter(self.cell);
        match (strength, self.cell) {
            (Strength::Paired(other), _) => cells.push(other),
            (Strength::Stacked, Some(cell)) => cells.push(Cell::new(cell.column, cell.row - 1)),
            _ => {}
        }
        let lines =
            cells.into_iter().filter_map(|cell| MarkedLine::completed_at(&position, cell, self.winner));
        (ply, Threat { win: self.step, cell: self.cell, strength, lines: lines.collect(), stop: None })
    }

    fn strength(&self, position: &Position, cell: Cell) -> Strength {
        let ready: Vec<Cell> = position.ready_threats(self.winner).collect();
        let has_threat = |player, row| position.is_threat(Cell::new(cell.column, row), player);
        let rival = self.winner.next(position.rules().players());
        if ready.contains(&cell) {
            ready.into_iter().find(|&other| other != cell).map_or(Strength::Ready, Strength::Paired)
        } else if cell.row > 0 && has_threat(self.winner, cell.row - 1) {
            Strength::Stacked
        } else if (cell.row + 1..position.rules().size().height).any(|row| has_threat(rival, row))
            && !(0..=cell.row).any(|row| has_threat(rival, row))
        {
            Strength::Lower
        } else {
            Strength::Waiting
        }
    }

    /// The loser's last turn before move `ply` at which a safe drop would have landed in `line`.
    pub fn last_stop(&self, ply: usize, line: &[Cell]) -> Option<(usize, Move)> {
        let mut position = self.game.up_to(ply).position().clone();
        // The cell that made the threat is the natural one to take.
        let made = position.last_cell();
        for number in (1..=ply).rev() {
            position.undo();
            if position.mover() == self.winner {
                continue;
            }
            for cell in made.iter().chain(line) {
                let step = Move::drop(cell.column);
                if position.landing(cell.column) == Some(*cell)
                    && is_safe(&mut position, step, Reach::OneMove)
                {
                    return Some((number, step));
                }
            }
        }
        None
    }

    /// Whether the winning cell lay on one of the rows that tend to fall to the winner as the board fills.
    pub fn is_on_own_row(&self) -> bool {
        let rules = self.game.rules();
        let has_usual_rows = rules.is_plain_duel() && rules.size().height.is_multiple_of(2);
        let is_own = self.cell.is_some_and(|cell| is_own_row(cell, self.winner));
        has_usual_rows && self.game.setup().is_none() && is_own
    }
}
