//! Who plays a game. This is the only place that says so.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::ai::opponent::HUMAN;
use crate::ai::{Level, Opponent, read_seats};
use crate::app::input::control::Value;
use crate::game::{Player, Rules};
use crate::notation::colour::Colour;
use crate::notation::{Cause, Error, Excerpt, Expected, Fields};
use crate::words::{self, Text, say};

pub(crate) const MAX_NAME_LETTERS: usize = 60;

/// Where a participant's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Controller {
    /// A person at this device.
    Here,
    Computer(Opponent),
    /// A person at another device.
    Away,
    /// The other person in a real game, whose moves are tapped in here.
    Opposite,
}

impl Controller {
    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Controller::Computer(opponent) => Some(opponent),
            Controller::Here | Controller::Away | Controller::Opposite => None,
        }
    }

    /// What `seats` calls it. Where a person sits is each device's own matter.
    pub fn seat_key(self) -> String {
        self.opponent().map_or(HUMAN.into(), Opponent::key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Participant {
    /// Empty for someone who goes by the colour.
    pub name: String,
    pub colour: Colour,
    pub controller: Controller,
}

/// One for each player, in turn order. No two have the same colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Participant>")]
pub(crate) struct Participants(Vec<Participant>);

/// A name or title as it is kept: one line, and not too long.
pub(crate) fn tidy_name(name: &str) -> String {
    let one_line: String = name.chars().filter(|letter| !letter.is_control()).collect();
    let short: String = one_line.trim_start().chars().take(MAX_NAME_LETTERS).collect();
    short.trim_end().into()
}

/// A user's words, for a blank of a sentence.
pub(crate) fn isolated(words: &str) -> Text {
    words::isolate(words).into()
}

impl Participant {
    pub fn name(&self) -> Text {
        if self.name.is_empty() { words::discs::colour(self.colour) } else { isolated(&self.name) }
    }

    /// The name, and for a computer which opponent it is.
    pub fn full_name(&self) -> Text {
        match self.controller.opponent() {
            Some(opponent) if self.name.is_empty() => words::game::opponent(opponent),
            Some(opponent) => {
                say!("computer-name", name = self.name(), opponent = words::game::opponent(opponent))
            }
            None => self.name(),
        }
    }
}

impl Participants {
    /// In the usual colours, without names.
    pub fn new(controllers: impl IntoIterator<Item = Controller>) -> Participants {
        let seated = controllers.into_iter().zip(Colour::VARIANTS);
        let unnamed = |(controller, &colour)| Participant { name: String::new(), colour, controller };
        Participants(seated.map(unnamed).collect())
    }

    /// Those of a first visit.
    pub fn usual() -> Participants {
        Participants::new([Controller::Here, Controller::Computer(Opponent::Level(Level::Rung1))])
    }

    pub fn read(fields: &Fields, rules: &Rules) -> Result<Participants, Error> {
        let seats = read_seats(fields, rules)?;
        let mut all =
            Participants::new(seats.iter().map(|seat| seat.map_or(Controller::Here, Controller::Computer)));
        for (participant, name) in all.iter_mut().zip(fields.list("names")?) {
            participant.name = tidy_name(&name);
        }
        for (player, key) in rules.seats().zip(fields.list("colours")?) {
            let unknown = |_| Cause::UnknownValue {
                key: "colours",
                value: Excerpt::of(&key),
                expected: Expected::Colour,
            };
            all.recolour(player, key.parse().map_err(unknown)?);
        }
        Ok(all)
    }

    /// Seats, names and colours, each unless it is the usual.
    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        if self.has_computer() {
            fields.add_all("seats", self.iter().map(|participant| participant.controller.seat_key()));
        }
        if self.iter().any(|participant| !participant.name.is_empty()) {
            fields.add_all("names", self.iter().map(|participant| &participant.name));
        }
        fields.append(self.colour_fields());
        fields
    }

    pub fn colour_fields(&self) -> Fields {
        let mut fields = Fields::default();
        if !Colour::VARIANTS.starts_with(&self.colours()) {
            fields.add_all("colours", self.colours());
        }
        fields
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Participant> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Participant> {
        self.0.iter_mut()
    }

    pub fn colours(&self) -> Vec<Colour> {
        self.iter().map(|participant| participant.colour).collect()
    }

    /// A computer goes by its own name, unless it sits in two seats.
    pub fn name(&self, player: Player) -> Text {
        let participant = &self[player];
        let is_unique = self.iter().filter(|other| other.controller == participant.controller).count() == 1;
        match participant.controller.opponent() {
            Some(opponent) if is_unique && participant.name.is_empty() => words::game::opponent(opponent),
            _ => participant.name(),
        }
    }

    /// "Red v Yellow (Hard)".
    pub fn versus(&self) -> Text {
        if self.has(Controller::Opposite) {
            return say!("versus", first = say!("you"), second = say!("them"));
        }
        let mut names = self.iter().map(Participant::full_name);
        let first = names.next().unwrap_or_default();
        names.fold(first, |first, second| say!("versus", first = first, second = second))
    }

    pub fn is_here(&self, player: Player) -> bool {
        self[player].controller == Controller::Here
    }

    /// Whether their moves are made on this device's board.
    pub fn is_tapped_in(&self, player: Player) -> bool {
        matches!(self[player].controller, Controller::Here | Controller::Opposite)
    }

    pub fn has(&self, controller: Controller) -> bool {
        self.iter().any(|participant| participant.controller == controller)
    }

    /// Whether the computer is one that beginners play.
    pub fn suit_a_beginner(&self) -> bool {
        self.has_level_up_to(Level::Moderate)
    }

    pub fn has_level_up_to(&self, highest: Level) -> bool {
        let mut opponents = self.iter().filter_map(|participant| participant.controller.opponent());
        opponents.any(|opponent| matches!(opponent, Opponent::Level(level) if level <= highest))
    }

    pub fn has_computer(&self) -> bool {
        self.iter().any(|participant| participant.controller.opponent().is_some())
    }

    /// The one whom the page calls "you": the only participant who is here.
    pub fn you(&self) -> Option<Player> {
        let mut here =
            Player::ALL.into_iter().zip(self.iter()).filter(|(_, one)| one.controller == Controller::Here);
        match (here.next(), here.next()) {
            (Some((player, _)), None) => Some(player),
            _ => None,
        }
    }

    /// The person and the opponent, in a game of one against the other.
    pub fn duel(&self) -> Option<(Player, Opponent)> {
        let you = self.you()?;
        let opponent = self[you.next(2)].controller.opponent()?;
        (self.0.len() == 2).then_some((you, opponent))
    }

    /// Of the people, those with these colours are here, and the others away.
    pub fn seat_here(&mut self, colours: &[Colour]) {
        for person in self.iter_mut().filter(|participant| participant.controller.opponent().is_none()) {
            person.controller =
                if colours.contains(&person.colour) { Controller::Here } else { Controller::Away };
        }
    }

    /// The colours that are played here, if anyone is away.
    pub fn side(&self) -> Option<Vec<Colour>> {
        let here = self.iter().filter(|participant| participant.controller == Controller::Here);
        self.has(Controller::Away).then(|| here.map(|participant| participant.colour).collect())
    }

    /// Whoever had the colour gets this player's old one.
    pub fn recolour(&mut self, player: Player, colour: Colour) {
        let old = self[player].colour;
        if let Some(owner) = self.iter_mut().find(|participant| participant.colour == colour) {
            owner.colour = old;
        }
        self[player].colour = colour;
    }

    /// Of two, each takes over the other's discs.
    pub fn swap_sides(&mut self) {
        let colours = self.colours();
        self.0.reverse();
        for (participant, colour) in self.iter_mut().zip(colours) {
            participant.colour = colour;
        }
    }

    /// Makes `player` the first to move, with the others in the same order.
    pub fn start_with(&mut self, player: Player) {
        let first = player.index() % self.0.len();
        self.0.rotate_left(first);
    }

    pub fn shuffle(&mut self, random: &mut fastrand::Rng) {
        random.shuffle(&mut self.0);
    }

    /// Seats `newcomer`s or drops the last ones, and replaces opponents who cannot play by `rules`.
    pub fn fit(&mut self, rules: &Rules, newcomer: Controller) {
        for &colour in Colour::VARIANTS {
            if !self.colours().contains(&colour) {
                self.0.push(Participant { name: String::new(), colour, controller: newcomer });
            }
        }
        self.0.truncate(rules.players().into());
        for participant in self.iter_mut() {
            if participant.controller.opponent().is_some_and(|opponent| opponent.check(rules).is_err()) {
                participant.controller = Controller::Computer(Opponent::default());
            }
        }
    }

    /// In turn order from the same colour, so that each keeps its place on the page when another starts.
    pub fn seating(&self) -> Vec<Player> {
        let mut order = Player::ALL[..self.0.len()].to_vec();
        let first = order.iter().position(|&player| self.mark(player) == 0);
        order.rotate_left(first.unwrap_or(0));
        order
    }

    /// Which embossed mark is `player`'s, from 0. It goes with the colour, whoever starts.
    pub fn mark(&self, player: Player) -> usize {
        self.iter().filter(|other| other.colour < self[player].colour).count()
    }
}

impl TryFrom<Vec<Participant>> for Participants {
    type Error = &'static str;

    fn try_from(all: Vec<Participant>) -> Result<Participants, Self::Error> {
        if (2..=Player::ALL.len()).contains(&all.len()) {
            Ok(Participants(all))
        } else {
            Err("two to four play")
        }
    }
}

/// A player beyond the last counts round, since a faulty board may have such discs.
impl Index<Player> for Participants {
    type Output = Participant;

    fn index(&self, player: Player) -> &Participant {
        &self.0[player.index() % self.0.len()]
    }
}

impl IndexMut<Player> for Participants {
    fn index_mut(&mut self, player: Player) -> &mut Participant {
        let index = player.index() % self.0.len();
        &mut self.0[index]
    }
}

impl Value for Controller {
    fn read(text: &str) -> Option<Controller> {
        if text == HUMAN {
            Some(Controller::Here)
        } else {
            Opponent::from_key(text).map(Controller::Computer)
        }
    }

    fn write(&self) -> String {
        self.seat_key()
    }
}
