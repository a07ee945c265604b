//! Who sits in a seat, and what they are called.

use std::fmt;

use super::Level;
use super::house::House;
use crate::game::Rules;
use crate::notation::{Error, Fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Level(Level),
    House(House),
}

/// `None` for a person.
pub(crate) type Seat = Option<Opponent>;

impl Opponent {
    pub fn all() -> impl Iterator<Item = Opponent> {
        Level::ALL.into_iter().map(Opponent::Level).chain(House::all().map(Opponent::House))
    }

    pub fn from_key(key: &str) -> Option<Opponent> {
        Opponent::all().find(|opponent| opponent.key().eq_ignore_ascii_case(key.trim()))
    }

    /// The name in game text and on the command line.
    pub fn key(self) -> String {
        self.to_string().to_ascii_lowercase().replace(' ', "")
    }

    pub fn how_it_thinks(self) -> String {
        match self {
            Opponent::Level(level) => level.how_it_thinks().into(),
            Opponent::House(house) => house.how_it_thinks(),
        }
    }

    /// Whether this opponent can play by `rules`, and if not, why.
    pub fn check(self, rules: &Rules) -> Result<(), Error> {
        let is_able =
            rules.about().has_only_drops() || !matches!(self, Opponent::House(House::Greedy | House::Chain));
        if is_able {
            Ok(())
        } else {
            Err(Error::new(format!(
                "{} only drops discs, so it cannot play {}",
                self.key(),
                rules.about().name
            )))
        }
    }
}

impl Default for Opponent {
    fn default() -> Opponent {
        Opponent::Level(Level::Moderate)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Level(level) => f.write_str(level.name()),
            Opponent::House(house) => house.fmt(f),
        }
    }
}

/// One seat for each player. Those that `seats=` does not name are people.
pub(crate) fn read_seats(fields: &Fields, rules: &Rules) -> Result<Vec<Seat>, Error> {
    let read = |name: &str| {
        if name.trim().eq_ignore_ascii_case("human") {
            return Ok(None);
        }
        let opponent = Opponent::from_key(name)
            .ok_or_else(|| Error::unknown_value("seats", name, "human, or an opponent such as easy"))?;
        opponent.check(rules).map(|()| Some(opponent))
    };
    let names = fields.text("seats")?.unwrap_or_default();
    let mut seats = names.split_terminator(',').map(read).collect::<Result<Vec<Seat>, Error>>()?;
    if seats.len() > rules.players().into() {
        return Err(Error::new(format!(
            "seats names {} players, but the game has {}",
            seats.len(),
            rules.players()
        )));
    }
    seats.resize(rules.players().into(), None);
    Ok(seats)
}

pub(crate) fn write_seats(fields: &mut Fields, seats: &[Seat]) {
    if seats.iter().any(Option::is_some) {
        fields.add_list(
            "seats",
            &seats.iter().map(|seat| seat.map_or("human".into(), Opponent::key)).collect::<Vec<_>>(),
        );
    }
}
