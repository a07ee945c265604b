//! What the player chose for the last new game.

use std::fmt;
use std::str::FromStr;

use super::clock::{GameClock, Timer};
use super::participants::{Controller, Participants};
use crate::ai::Opponent;
use crate::app::input::control::values_by_key;
use crate::game::{Player, Rules};
use crate::notation::Fields;
use crate::notation::text::{read_rules, rules_fields};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Starter {
    /// By the order of the form's rows.
    Row(Player),
    Toss,
}

impl fmt::Display for Starter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Starter::Row(player) => player.index().fmt(f),
            Starter::Toss => f.write_str("toss"),
        }
    }
}

impl FromStr for Starter {
    type Err = ();

    fn from_str(key: &str) -> Result<Starter, ()> {
        if key == "toss" {
            return Ok(Starter::Toss);
        }
        let index: usize = key.parse().map_err(drop)?;
        Player::ALL.get(index).map(|&player| Starter::Row(player)).ok_or(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub rules: Rules,
    /// A row keeps its name while a computer has it, for the person's return.
    pub participants: Participants,
    pub starter: Starter,
    pub timer: Option<Timer>,
    pub clock: Option<GameClock>,
    /// How many games computers play in a row.
    pub games: u32,
    pub is_by_link: bool,
    pub is_online: bool,
}

impl Choices {
    /// Without fields, those of a first visit.
    pub fn read(fields: &Fields) -> Choices {
        let rules = read_rules(fields).unwrap_or_default();
        let mut participants = match Participants::read(fields, &rules) {
            Ok(participants) if fields.has("starter") => participants,
            _ => Participants::usual(),
        };
        participants.fit(&rules, Controller::Here);
        Choices {
            rules,
            participants,
            starter: fields.get("starter").unwrap_or(Starter::Row(Player::First)),
            timer: Timer::read(fields).ok().flatten(),
            clock: fields.get("clock"),
            games: fields.number("games").unwrap_or(1),
            is_by_link: fields.has("link"),
            is_online: fields.is_on("online"),
        }
    }

    pub fn fields(&self) -> Fields {
        let mut fields = rules_fields(&self.rules);
        fields.append(self.participants.fields());
        if let Some(timer) = self.timer {
            timer.write(&mut fields);
        }
        if let Some(clock) = self.clock {
            fields.add("clock", clock);
        }
        fields.add("starter", self.starter);
        fields.add("games", self.games);
        fields.add_flag("link", self.is_by_link);
        fields.add_flag("online", self.is_online);
        fields
    }

    /// The next new game is the first row's against `opponent`, unless it already was one against computers.
    pub fn play_against(&mut self, opponent: Opponent) {
        self.is_online = false;
        let is_against_computers =
            self.participants.has_computer() && self.participants.has(Controller::Here);
        for player in self.rules.seats() {
            let stays_here = if is_against_computers {
                self.participants.is_here(player)
            } else {
                player == Player::First
            };
            self.participants[player].controller =
                if stays_here { Controller::Here } else { Controller::Computer(opponent) };
        }
    }
}

values_by_key!(Starter);
