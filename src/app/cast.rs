//! Who plays a game: for each seat a person or an opponent, a name and a colour.

use super::view::View;
use crate::ai::coach::Names;
use crate::ai::{Opponent, Seat, read_seats, write_seats};
use crate::game::{Player, Rules};
use crate::notation::{Error, Fields};

pub(crate) const MAX_NAME_LETTERS: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub name: &'static str,
    pub rgb: [u8; 3],
    pub emoji: char,
}

/// All are light enough to stand out on the blue frame. The first four are the defaults.
pub(crate) static COLOURS: [Colour; 8] = [
    Colour { name: "Red", rgb: [255, 82, 76], emoji: '🔴' },
    Colour { name: "Yellow", rgb: [255, 210, 46], emoji: '🟡' },
    Colour { name: "Green", rgb: [61, 214, 122], emoji: '🟢' },
    Colour { name: "Purple", rgb: [200, 155, 255], emoji: '🟣' },
    Colour { name: "Orange", rgb: [255, 150, 46], emoji: '🟠' },
    Colour { name: "Blue", rgb: [110, 210, 255], emoji: '🔵' },
    Colour { name: "Pink", rgb: [255, 150, 200], emoji: '🩷' },
    Colour { name: "Brown", rgb: [205, 160, 115], emoji: '🟤' },
];

impl Colour {
    pub fn from_name(name: &str) -> Option<&'static Colour> {
        COLOURS.iter().find(|colour| colour.name.eq_ignore_ascii_case(name))
    }

    pub fn css(&self) -> String {
        let [red, green, blue] = self.rgb;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub seat: Seat,
    /// Empty for someone who goes by the colour.
    pub name: String,
    pub colour: &'static Colour,
}

/// One member for each player, in turn order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cast(pub Vec<Member>);

/// A name or title as it is kept: one line, and not too long.
pub(crate) fn tidy_name(name: &str) -> String {
    let letters =
        name.chars().filter(|letter| !letter.is_control()).skip_while(|letter| letter.is_whitespace());
    letters.take(MAX_NAME_LETTERS).collect::<String>().trim_end().into()
}

impl Cast {
    pub fn of(seats: impl IntoIterator<Item = Seat>) -> Cast {
        Cast(
            seats
                .into_iter()
                .zip(&COLOURS)
                .map(|(seat, colour)| Member { seat, name: String::new(), colour })
                .collect(),
        )
    }

    pub fn people(rules: &Rules) -> Cast {
        Cast::of(rules.seats().map(|_| None))
    }

    pub fn read(fields: &Fields, rules: &Rules) -> Result<Cast, Error> {
        let mut cast = Cast::of(read_seats(fields, rules)?);
        cast.0
            .iter_mut()
            .zip(fields.list("names")?)
            .for_each(|(member, name)| member.name = tidy_name(&name));
        for (index, name) in fields.list("colours")?.iter().enumerate().take(cast.0.len()) {
            cast.recolour(
                index,
                Colour::from_name(name)
                    .ok_or_else(|| Error::unknown_value("colours", name, "a colour such as red"))?,
            );
        }
        Ok(cast)
    }

    pub fn write(&self, fields: &mut Fields) {
        write_seats(fields, &self.0.iter().map(|member| member.seat).collect::<Vec<_>>());
        if self.0.iter().any(|member| !member.name.is_empty()) {
            fields.add_list("names", &self.0.iter().map(|member| member.name.clone()).collect::<Vec<_>>());
        }
        if self.0.iter().zip(&COLOURS).any(|(member, usual)| member.colour != usual) {
            fields.add_list(
                "colours",
                &self.0.iter().map(|member| member.colour.name.to_ascii_lowercase()).collect::<Vec<_>>(),
            );
        }
    }

    /// Whoever had the colour gets this member's old one, so that no two are alike.
    pub fn recolour(&mut self, index: usize, colour: &'static Colour) {
        let Some(old) = self.0.get(index).map(|member| member.colour) else { return };
        self.0.iter_mut().filter(|member| member.colour == colour).for_each(|member| member.colour = old);
        self.0[index].colour = colour;
    }

    /// Adds members in `seat`, or drops the last ones, and sends away opponents who cannot play by `rules`.
    pub fn fit(&mut self, rules: &Rules, seat: Seat) {
        let free: Vec<_> =
            COLOURS.iter().filter(|&colour| self.0.iter().all(|member| member.colour != colour)).collect();
        self.0.extend(free.into_iter().map(|colour| Member { seat, name: String::new(), colour }));
        self.0.truncate(rules.players().into());
        for member in self
            .0
            .iter_mut()
            .filter(|member| member.seat.is_some_and(|opponent| opponent.check(rules).is_err()))
        {
            member.seat = Some(Opponent::default());
        }
    }

    pub fn member(&self, player: Player) -> &Member {
        &self.0[player.index() % self.0.len()]
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.member(player).seat.is_none()
    }

    pub fn people_count(&self) -> usize {
        self.0.iter().filter(|member| member.seat.is_none()).count()
    }

    pub fn name(&self, player: Player) -> String {
        let member = self.member(player);
        match member.name.as_str() {
            "" => member.colour.name.into(),
            // Isolated, so that a name written right to left does not reorder the sentence around it.
            name if name.chars().any(|letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200e}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}')) => {
                format!("\u{2068}{name}\u{2069}")
            }
            name => name.into(),
        }
    }

    /// The name, with the opponent's after it for a computer.
    pub fn full_name(&self, player: Player) -> String {
        self.member(player)
            .seat
            .map_or(self.name(player), |opponent| format!("{} ({opponent})", self.name(player)))
    }

    /// Runs `speak` with these names for the coach to use.
    pub fn speak(&self, rules: &Rules, speak: &dyn Fn(Names) -> String) -> String {
        speak(Names { rules, of: &|player| self.name(player) })
    }

    /// Which embossed mark is `player`'s, from 0. It goes with the colour, whoever starts.
    pub fn mark(&self, player: Player) -> usize {
        let rank = |colour| COLOURS.iter().position(|known| known == colour);
        self.0.iter().filter(|other| rank(other.colour) < rank(self.member(player).colour)).count()
    }

    /// Styles `target` as one of `player`'s discs.
    pub fn paint<'a>(&self, view: &'a mut View, target: &'static str, player: Player) -> &'a mut View {
        view.style(target, "--disc", &self.member(player).colour.css()).attribute(
            target,
            "data-mark",
            &(self.mark(player) + 1).to_string(),
        )
    }
}

/// Fills a list's item that has a `<select>` of all who can take a seat.
pub(crate) fn seat_menu(item: &mut View, seat: Seat, rules: &Rules) {
    let group = |is_level| {
        let able = Opponent::all().filter(|opponent| {
            matches!(opponent, Opponent::Level(_)) == is_level && opponent.check(rules).is_ok()
        });
        able.map(|opponent| (opponent.key(), opponent.to_string())).collect()
    };
    item.options("levels", group(true))
        .options("house", group(false))
        .value("seat", &seat.map_or("human".into(), Opponent::key));
}
