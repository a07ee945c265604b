//! What moves between games: a win that is celebrated, and a board that empties.

use fastrand::Rng;

use super::animation::Sprite;
use crate::app::profile::participants::Participants;
use crate::game::{Board, Cell, Kind, Player};

pub(crate) const CELEBRATION_MILLIS: f64 = 1800.0;
const SPARKS_A_DISC: usize = 24;
const EMPTYING_MILLIS: f64 = 520.0;
/// More discs than this just vanish, since drawing them would drop frames.
const MOST_FALLING: usize = 150;

/// A piece of confetti, in cells from the board's bottom left.
pub(crate) struct Spark {
    pub across: f64,
    pub up: f64,
    pub angle: f64,
    pub opacity: f64,
}

/// The confetti that bursts from `cells`, when `progress` of the celebration has passed.
pub(crate) fn sparks(cells: impl Iterator<Item = Cell>, progress: f64) -> Vec<Spark> {
    let mut random = Rng::with_seed(4);
    let mut sparks = Vec::new();
    for cell in cells {
        for _ in 0..SPARKS_A_DISC {
            let sideways = 7.0 * (random.f64() - 0.5);
            let upwards = 6.0 + 9.0 * random.f64();
            sparks.push(Spark {
                across: f64::from(cell.column) + sideways * progress,
                up: f64::from(cell.row) + upwards * progress - 11.0 * progress * progress,
                angle: (random.f64() + progress) * 4.0 * sideways,
                opacity: (3.0 * (1.0 - progress)).min(1.0),
            });
        }
    }
    sparks
}

/// The last game's discs on their way out through the bottom.
pub(crate) struct Emptying {
    start: f64,
    rows: f64,
    /// Each with the player of the new game who has its colour.
    discs: Vec<(Cell, Player)>,
}

impl Emptying {
    pub fn new(board: &Board, old: &Participants, new: &Participants, start: f64) -> Option<Emptying> {
        let mut discs = Vec::new();
        for (cell, owner) in board.discs() {
            let heir = new.iter().position(|heir| heir.colour == old[owner].colour)?;
            discs.push((cell, Player::ALL[heir]));
        }
        let rows = board.size().height.into();
        (1..=MOST_FALLING).contains(&discs.len()).then_some(Emptying { start, rows, discs })
    }

    pub fn end(&self) -> f64 {
        self.start + EMPTYING_MILLIS
    }

    pub fn frame(&self, now: f64) -> impl Iterator<Item = Sprite> {
        let progress = ((now - self.start) / EMPTYING_MILLIS).max(0.0);
        self.discs.iter().map(move |&(cell, player)| {
            // The flap opens from the left.
            let own = (1.2 * progress - 0.2 * f64::from(cell.column).min(7.0) / 7.0).max(0.0);
            Sprite::at(cell, player, Kind::Drop).raised(-(self.rows + 1.0) * own * own)
        })
    }
}
