//! One entry of the journal, and its text: parts joined by `-`, the date first.

use std::fmt;

use crate::ai::Opponent;
use crate::coach::summary::{Mistake, ReviewSummary};

/// Something that is practised at growing intervals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Card {
    Puzzle(usize),
    /// A move of the game with this fingerprint.
    Mistake {
        game: u32,
        ply: u16,
    },
    /// The moves of an opening line.
    Line(String),
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Finish {
    Won,
    Drawn,
    Lost,
}

/// The end of a game of the player against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    /// The game's id. Another try at it has the same.
    pub game: String,
    pub opponent: Opponent,
    pub finish: Finish,
    /// Whether it was Classic on the standard board.
    pub is_standard: bool,
    pub was_helped: bool,
    /// Since the rated game before it.
    pub weeks_away: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Tried {
        card: Card,
        is_clean: bool,
        /// The rating of a puzzle that was met for the first time.
        against: Option<u16>,
        /// Since the rated puzzle before it.
        weeks_away: u16,
    },
    Reviewed {
        game: u32,
        summary: ReviewSummary,
    },
    Ended(GameResult),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JournalEntry {
    /// Seconds since 1970, by the device's clock. A review has the date of its game.
    pub at: u64,
    /// Entries are in the order of this. It is `at`, or later if the clock had gone back.
    pub place: u64,
    pub event: Event,
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Puzzle(number) => write!(f, "p{number}"),
            Card::Mistake { game, ply } => write!(f, "m{game}x{ply}"),
            Card::Line(moves) => write!(f, "l{moves}"),
        }
    }
}

impl Card {
    fn read(text: &str) -> Option<Card> {
        match text.split_at_checked(1)? {
            ("p", number) => Some(Card::Puzzle(number.parse().ok()?)),
            ("m", place) => {
                let (game, ply) = place.split_once('x')?;
                Some(Card::Mistake { game: game.parse().ok()?, ply: ply.parse().ok()? })
            }
            ("l", moves) => Some(Card::Line(moves.into())),
            _ => None,
        }
    }
}

impl fmt::Display for JournalEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.at)?;
        if self.place > self.at {
            write!(f, "x{}", self.place - self.at)?;
        }
        match &self.event {
            Event::Tried { card, is_clean, against, weeks_away } => {
                let against = against.map(|rating| rating.to_string()).unwrap_or_default();
                write!(f, "-try-{card}-{}-{against}", u8::from(*is_clean))?;
                if *weeks_away > 0 {
                    write!(f, "-{weeks_away}")?;
                }
                Ok(())
            }
            Event::Reviewed { game, summary } => {
                let mistakes: Vec<String> = summary
                    .mistakes
                    .iter()
                    .map(|mistake| format!("{}{}", mistake.ply, mistake.aim))
                    .collect();
                let cause = summary.cause.map_or("", |topic| topic.key());
                write!(f, "-review-{game}-{}-{}-{cause}", summary.accuracy, mistakes.join("x"))
            }
            Event::Ended(GameResult { game, opponent, finish, is_standard, was_helped, weeks_away }) => {
                let is_standard = u8::from(*is_standard);
                let was_helped = u8::from(*was_helped);
                write!(f, "-game-{game}-{}-{finish}-{is_standard}-{was_helped}-{weeks_away}", opponent.key())
            }
        }
    }
}

fn read_mistake(text: &str) -> Option<Mistake> {
    let (ply, aim) = text.split_at(text.find(|sign: char| !sign.is_ascii_digit())?);
    Some(Mistake { ply: ply.parse().ok()?, aim: aim.parse().ok()? })
}

impl Event {
    fn read(parts: &[&str]) -> Option<Event> {
        match *parts {
            ["try", card, is_clean, against, ref weeks_away @ ..] => Some(Event::Tried {
                card: Card::read(card)?,
                is_clean: is_clean == "1",
                against: against.parse().ok(),
                weeks_away: weeks_away.concat().parse().unwrap_or(0),
            }),
            ["review", game, accuracy, mistakes, ref cause @ ..] => Some(Event::Reviewed {
                game: game.parse().ok()?,
                summary: ReviewSummary {
                    accuracy: accuracy.parse::<u8>().ok()?.min(100),
                    mistakes: mistakes.split('x').filter_map(read_mistake).collect(),
                    cause: cause.join("-").parse().ok(),
                },
            }),
            ["game", game, opponent, finish, is_standard, was_helped, weeks_away] => {
                Some(Event::Ended(GameResult {
                    game: game.into(),
                    opponent: Opponent::from_key(opponent)?,
                    finish: finish.parse().ok()?,
                    is_standard: is_standard == "1",
                    was_helped: was_helped == "1",
                    weeks_away: weeks_away.parse().ok()?,
                }))
            }
            _ => None,
        }
    }
}

impl JournalEntry {
    /// An entry that stands where its date puts it.
    pub fn dated(date: u64, event: Event) -> JournalEntry {
        let at = date.min(u32::MAX.into());
        JournalEntry { at, place: at, event }
    }

    /// An entry that comes after the one at `last_place`, whatever the clock says.
    pub fn after(last_place: u64, now: u64, event: Event) -> JournalEntry {
        let mut entry = JournalEntry::dated(now, event);
        entry.place = entry.place.max(last_place + 1);
        entry
    }

    pub(super) fn read(text: &str) -> Option<JournalEntry> {
        let parts: Vec<&str> = text.split('-').collect();
        let (at, ahead) = parts[0].split_once('x').unwrap_or((parts[0], "0"));
        let at = u64::from(at.parse::<u32>().ok()?);
        let ahead = ahead.parse::<u64>().ok()?.min(u64::MAX / 2);
        Some(JournalEntry { at, place: at + ahead, event: Event::read(&parts[1..])? })
    }
}
