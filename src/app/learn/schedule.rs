//! When each mistake, failed puzzle and opening line comes back: by SM-2 (Piotr Woźniak, 1990), from the journal.

use std::collections::{HashMap, HashSet};

use crate::app::profile::Profile;
use crate::app::profile::journal::{Card, DAY_SECONDS, Event, JournalEntry};

/// The ease is the factor by which an interval grows, in hundredths. A clean try is SM-2's grade 4, which leaves the
/// ease alone, and any other is grade 2.
const FIRST_EASE: u64 = 250;
const EASE_LOST: u64 = 32;
const LEAST_EASE: u64 = 130;
/// Intervals run by the clock, so midnight changes nothing. They are this much short, so that what was practised last
/// night is due this evening.
const GRACE_SECONDS: u64 = 4 * 3600;
/// What would not be due for longer than this has been learnt.
const LONGEST_DAYS: u64 = 180;
/// Mistakes that were never tried are offered from so many of the latest games, or a year's would pile up.
const FRESH_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Memory {
    pub tries: u32,
    /// The present interval.
    pub days: u64,
    ease: u64,
    /// Whether the latest try was clean.
    is_known: bool,
    pub due: u64,
}

impl Memory {
    const NEW: Memory = Memory { tries: 0, days: 0, ease: FIRST_EASE, is_known: false, due: 0 };

    fn try_at(&mut self, at: u64, is_clean: bool) {
        self.tries += 1;
        self.is_known = is_clean;
        if !is_clean {
            self.ease = (self.ease - EASE_LOST).max(LEAST_EASE);
            self.days = 1;
        } else if at < self.due {
            // To know it before it is due shows nothing.
            return;
        } else {
            self.days = match self.days {
                0 => 1,
                1 => 6,
                days => (days * self.ease).div_ceil(100),
            };
        }
        self.due =
            if self.days > LONGEST_DAYS { u64::MAX } else { at + self.days * DAY_SECONDS - GRACE_SECONDS };
    }
}

#[derive(Debug, Default)]
pub(crate) struct Schedule {
    /// In the order in which they are set: new mistakes, the latest first, and then what has waited longest.
    cards: Vec<(Card, Memory)>,
}

impl Schedule {
    pub fn of(profile: &Profile, now: u64) -> Schedule {
        let games: HashSet<u32> = profile.own_games().iter().map(|(_, ending)| ending.fingerprint).collect();
        Schedule::from_journal(profile.journal(), &games, now)
    }

    /// A mistake goes with its game, so only those of `games` count.
    fn from_journal(journal: &[JournalEntry], games: &HashSet<u32>, now: u64) -> Schedule {
        let mut cards: Vec<(Card, Memory)> = Vec::new();
        let mut places = HashMap::new();
        let mut reviews = Vec::new();
        for JournalEntry { at, event, .. } in journal {
            match event {
                Event::Reviewed { game, summary } if games.contains(game) => reviews.push((*game, summary)),
                Event::Reviewed { .. } | Event::Ended(_) => {}
                Event::Tried { card: Card::Mistake { game, .. }, .. } if !games.contains(game) => {}
                Event::Tried { card: card @ Card::Puzzle(_), is_clean: true, .. }
                    if !places.contains_key(card) => {}
                Event::Tried { card, is_clean, .. } => {
                    let place = *places.entry(card.clone()).or_insert(cards.len());
                    if place == cards.len() {
                        cards.push((card.clone(), Memory::NEW));
                    }
                    let (_, memory) = &mut cards[place];
                    // A try under a wrong date must not keep its card away until that date.
                    memory.try_at(if *at > now + DAY_SECONDS { 0 } else { *at }, *is_clean);
                }
            }
        }
        for (game, summary) in reviews.into_iter().rev().take(FRESH_GAMES) {
            for mistake in &summary.mistakes {
                let card = Card::Mistake { game, ply: mistake.ply };
                if places.insert(card.clone(), 0).is_none() {
                    cards.push((card, Memory::NEW));
                }
            }
        }
        cards.sort_by_key(|(_, memory)| memory.due);
        Schedule { cards }
    }

    pub fn due(&self, now: u64) -> &[(Card, Memory)] {
        &self.cards[..self.cards.partition_point(|(_, memory)| memory.due <= now)]
    }

    /// The moves of the opening lines that were known when they were last asked.
    pub fn known_lines(&self) -> Vec<&str> {
        let mut lines = Vec::new();
        for (card, memory) in &self.cards {
            if let Card::Line(moves) = card
                && memory.is_known
            {
                lines.push(moves.as_str());
            }
        }
        lines
    }
}

#[test]
fn intervals_grow_as_sm2_says_and_a_slip_starts_them_again() {
    let mut memory = Memory::NEW;
    let mut days_after = |is_clean| {
        memory.try_at(memory.due, is_clean);
        memory.days
    };
    assert_eq!([true, true, true, true].map(&mut days_after), [1, 6, 15, 38]);
    assert_eq!(
        [false, true, true, true, true, true, true].map(&mut days_after),
        [1, 6, 14, 31, 68, 149, 325]
    );
    assert_eq!(memory.due, u64::MAX);
}
