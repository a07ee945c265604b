//! The computer's players, and the `seats` field that names them.

use super::Level;
use super::house::House;
use crate::game::Rules;
use crate::notation::{Cause, Error, Excerpt, Expected, Fields};

/// What `seats` calls a person.
pub(crate) const HUMAN: &str = "human";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Level(Level),
    House(House),
}

impl Opponent {
    /// Quad.
    pub const TOP: Opponent = Opponent::Level(Level::Unyielding);

    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::ALL.iter().copied().map(Opponent::Level).chain(House::all().map(Opponent::House))
    }

    /// Every level also answers to its rung.
    pub fn from_key(key: &str) -> Option<Opponent> {
        let key = key.trim().to_ascii_lowercase();
        match key.strip_prefix("rung").and_then(|number| number.parse().ok()) {
            Some(rung) => Level::of_rung(rung).map(Opponent::Level),
            None => Opponent::all().find(|opponent| opponent.key() == key),
        }
    }

    /// The name in game text and on the command line.
    pub fn key(self) -> String {
        match self {
            Opponent::Level(level) => level.key(),
            Opponent::House(house) => house.key(),
        }
    }

    /// Whether it uses proofs, books and networks. `QuickEngine` plays all the others.
    pub fn needs_solver(self) -> bool {
        self == Opponent::TOP
    }

    /// Whether this opponent can play by `rules`, and if not, why.
    pub fn check(self, rules: &Rules) -> Result<(), Error> {
        let only_drops = matches!(self, Opponent::House(House::Greedy | House::Chain));
        if only_drops && !rules.about().has_only_drops() {
            return Err(Cause::OnlyDrops { opponent: self.key(), variant: rules.variant() }.into());
        }
        Ok(())
    }
}

impl Default for Opponent {
    fn default() -> Opponent {
        Opponent::Level(Level::Moderate)
    }
}

/// The computer in each player's seat. Those that `seats` does not name are people.
pub(crate) fn read_seats(fields: &Fields, rules: &Rules) -> Result<Vec<Option<Opponent>>, Error> {
    let mut seats = Vec::new();
    for key in fields.text("seats")?.unwrap_or_default().split_terminator(',') {
        if key.trim().eq_ignore_ascii_case(HUMAN) {
            seats.push(None);
        } else if let Some(opponent) = Opponent::from_key(key) {
            opponent.check(rules)?;
            seats.push(Some(opponent));
        } else {
            let value = Excerpt::of(key);
            return Err(Cause::UnknownValue { key: "seats", value, expected: Expected::Seat }.into());
        }
    }
    if seats.len() > rules.players().into() {
        return Err(Cause::TooManySeats { named: seats.len(), players: rules.players() }.into());
    }
    seats.resize(rules.players().into(), None);
    Ok(seats)
}
