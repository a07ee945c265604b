//! What the player has practised, and what the coach found in their games. Entries are only ever added, so two journals
//! merge into their union, and the puzzle rating and all that is due are derived from them.

use std::fmt;

use super::Profile;
use super::save::Unreadable;
use crate::coach::summary::{Mistake, ReviewSummary};
use crate::notation::{Fields, MAX_TEXT_BYTES};

/// Each day has a page under a key of its own, so that an entry does not rewrite a year.
pub(super) const PAGES: &str = "fourfall.journal.";
/// The first field of a page. Its value is the format's version.
pub(super) const JOURNAL: &str = "journal";
const VERSION: u32 = 1;
pub(crate) const DAY_SECONDS: u64 = 86_400;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// `against` is the rating of a puzzle that was met for the first time.
    Tried {
        card: Card,
        is_clean: bool,
        against: Option<u16>,
    },
    Reviewed {
        game: u32,
        summary: ReviewSummary,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JournalEntry {
    /// Seconds since 1970. A review has the date of its game.
    pub at: u64,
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
        match &self.event {
            Event::Tried { card, is_clean, against } => {
                let against = against.map(|rating| rating.to_string()).unwrap_or_default();
                write!(f, "{}-try-{card}-{}-{against}", self.at, u8::from(*is_clean))
            }
            Event::Reviewed { game, summary } => {
                let mistakes: Vec<String> = summary
                    .mistakes
                    .iter()
                    .map(|mistake| format!("{}{}", mistake.ply, mistake.aim))
                    .collect();
                let cause = summary.cause.map_or("", |topic| topic.key());
                write!(f, "{}-review-{game}-{}-{}-{cause}", self.at, summary.accuracy, mistakes.join("x"))
            }
        }
    }
}

fn read_mistake(text: &str) -> Option<Mistake> {
    let (ply, aim) = text.split_at(text.find(|sign: char| !sign.is_ascii_digit())?);
    Some(Mistake { ply: ply.parse().ok()?, aim: aim.parse().ok()? })
}

impl JournalEntry {
    fn read(text: &str) -> Option<JournalEntry> {
        let parts: Vec<&str> = text.splitn(6, '-').collect();
        let event = match parts[1..] {
            ["try", card, is_clean, against] => Event::Tried {
                card: Card::read(card)?,
                is_clean: is_clean == "1",
                against: against.parse().ok(),
            },
            ["review", game, accuracy, mistakes, cause] => Event::Reviewed {
                game: game.parse().ok()?,
                summary: ReviewSummary {
                    accuracy: accuracy.parse::<u8>().ok()?.min(100),
                    mistakes: mistakes.split('x').filter_map(read_mistake).collect(),
                    cause: cause.parse().ok(),
                },
            },
            _ => return None,
        };
        Some(JournalEntry { at: parts[0].parse::<u32>().ok()?.into(), event })
    }
}

/// A page's day and its entries, as text, so that those of a later release are kept too.
fn read_page(text: &str) -> Result<(u64, Vec<String>), Unreadable> {
    let fields = Fields::parse(text)?;
    if fields.number(JOURNAL) > Some(VERSION) {
        return Err(Unreadable::Newer);
    }
    if !fields.is_on("ok") {
        return Err(Unreadable::Incomplete);
    }
    let day = fields.number("day").ok_or(Unreadable::Incomplete)?;
    Ok((day, fields.list("entries")?))
}

impl Profile {
    /// The oldest first.
    pub fn journal(&self) -> &[JournalEntry] {
        self.journal.get_or_init(|| {
            let mut entries = Vec::new();
            for (_, page) in self.storage.all_under(PAGES) {
                let (_, texts) = read_page(&page).unwrap_or_default();
                entries.extend(texts.iter().filter_map(|text| JournalEntry::read(text)));
            }
            entries.sort_by_key(|entry| entry.at);
            entries
        })
    }

    pub fn note(&mut self, entry: &JournalEntry) {
        self.add_to_page(entry.at / DAY_SECONDS, vec![entry.to_string()]);
    }

    /// Takes a page from a backup, and says whether it had anything new.
    pub(super) fn merge_page(&mut self, text: &str) -> Result<bool, Unreadable> {
        let (day, entries) = read_page(text)?;
        Ok(self.add_to_page(day, entries))
    }

    fn add_to_page(&mut self, day: u64, more: Vec<String>) -> bool {
        let key = format!("{PAGES}{day}");
        let stored = self.storage.get(&key).unwrap_or_default();
        let mut entries = match read_page(&stored) {
            Err(Unreadable::Newer) => return false,
            page => page.unwrap_or_default().1,
        };
        entries.extend(more);
        entries.sort();
        entries.dedup();
        let mut fields = Fields::default();
        fields.add(JOURNAL, VERSION);
        fields.add("day", day);
        fields.add_list("entries", &entries);
        fields.add("ok", 1);
        let text = fields.to_string();
        let is_new = text != stored && text.len() <= MAX_TEXT_BYTES;
        if is_new {
            let _ = self.storage.set(&key, &text);
            self.notice(&key);
        }
        is_new
    }
}
