//! How hard a search tries, and how it errs.

use crate::ai::style::Taste;
use crate::game::{Goal, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// In turns.
    pub depth: i32,
    pub nodes: u64,
    /// Each move's value is misjudged by up to this much, unless it is seen to win or lose.
    pub noise: i32,
    pub taste: Option<Taste>,
    /// Whether answers to threats are followed beyond the depth.
    pub follows_threats: bool,
    /// Whether the network guides it, where there is one for the rules.
    pub is_guided: bool,
}

impl Budget {
    /// The budgets are made for Classic. These changes keep the levels in order under other rules.
    pub fn suited_to(mut self, position: &Position) -> Budget {
        let rules = position.rules();
        if !rules.is_plain() || rules.connect() != 4 {
            self.taste = self.taste.map(|taste| Taste { weight: taste.weight / 4, ..taste });
        }
        match rules.about().goal {
            // A turn changes little and a game is long, so the levels are spread wider.
            Goal::KeepDiscs(_) => {
                Budget { depth: self.depth * 3 / 2, noise: self.noise * self.noise / 130, ..self }
            }
            // No rule makes a level take a point, so much noise would drown it.
            Goal::MostLines => Budget { noise: self.noise.min(70 + self.noise / 4), ..self },
            Goal::FirstLine => self,
        }
    }
}
