//! The saved games.

use std::cmp::Reverse;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Profile;
use super::ids::new_id;
use super::participants::Controller;
use super::save::{Origin, Save};
use super::storage::{GAMES, StoreError};

/// Pruning reads every game, so it makes room for more than one move.
const PRUNED_AT_ONCE: usize = 20;
/// A game is compared with no more of its copies, or a file of many would take minutes.
pub(super) const MOST_COPIES: usize = 50;

/// A stored game, which may be damaged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredGame {
    pub key: String,
    pub text: String,
}

/// How a stored copy of a game stands to one that has just arrived. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relation {
    Same,
    Later,
    Earlier,
    Different,
}

pub(crate) struct Copy {
    pub entry: StoredGame,
    pub save: Save,
    pub relation: Relation,
}

pub(crate) fn new_key(random: &mut Rng) -> String {
    format!("{GAMES}{}", new_id(random))
}

impl Profile {
    /// The latest first.
    pub fn game_keys(&self) -> Vec<&str> {
        let mut games: Vec<_> =
            self.summaries().iter().map(|(key, summary)| (Reverse(summary.date), key.as_str())).collect();
        games.sort_unstable();
        games.into_iter().map(|(_, key)| key).collect()
    }

    /// The online games that may still have news.
    pub fn online_keys(&self, now: u64) -> impl Iterator<Item = &String> {
        self.summaries().iter().filter(move |(_, summary)| summary.until > now).map(|(key, _)| key)
    }

    pub fn entry(&self, key: &str) -> Option<StoredGame> {
        let text = if key.starts_with(GAMES) { self.storage.get(key)? } else { return None };
        Some(StoredGame { key: key.into(), text })
    }

    /// `None` if it is missing or damaged.
    pub fn game(&self, key: &str) -> Option<(StoredGame, Save)> {
        let entry = self.entry(key)?;
        let save = Save::parse(&entry.text).ok()?;
        Some((entry, save))
    }

    pub fn keys_of(&self, id: &str) -> Vec<String> {
        let copies = self.summaries().iter().filter(|(_, summary)| !id.is_empty() && summary.id == id);
        copies.map(|(key, _)| key.clone()).collect()
    }

    /// Of the games under `keys`, the one that is closest to `arrived`.
    pub fn closest_copy(&self, arrived: &Save, keys: &[String]) -> Option<Copy> {
        let copies = keys.iter().take(MOST_COPIES).filter_map(|key| self.game(key)).map(|(entry, save)| {
            let relation = match (save.game.continues(&arrived.game), arrived.game.continues(&save.game)) {
                (true, true) => Relation::Same,
                (true, false) => Relation::Later,
                (false, true) if save.may_become(arrived) => Relation::Earlier,
                (false, _) => Relation::Different,
            };
            Copy { entry, save, relation }
        });
        copies.min_by_key(|copy| (copy.relation, Reverse(copy.save.game.moves().len())))
    }

    /// After an error the game waits in memory.
    pub fn put(&mut self, entry: &StoredGame) -> Result<(), StoreError> {
        let result = self.storage.set(&entry.key, &entry.text);
        self.notice(&entry.key);
        result
    }

    pub fn delete(&mut self, key: &str) {
        self.storage.remove(key);
        self.notice(key);
    }

    /// Writes `entry`, if need be in place of old games, and says how many were removed for it.
    pub fn put_making_room(&mut self, entry: &StoredGame) -> usize {
        if self.put(entry) != Err(StoreError::Full) {
            return 0;
        }
        let spare = self.spare_games(&entry.key);
        let mut removed = 0;
        for batch in spare.iter().flat_map(|alike| alike.chunks(PRUNED_AT_ONCE)) {
            for old in batch {
                self.delete(&old.key);
            }
            removed += batch.len();
            if self.put(entry).is_ok() {
                return removed;
            }
        }
        // It did not help, so nothing is given up for it.
        for old in spare.iter().flatten() {
            let _ = self.put(old);
        }
        0
    }

    /// Finished games without a name that were not played here, the oldest first: the computers', then
    /// other people's. None while another game waits, such as an import's, which would only take their room.
    fn spare_games(&self, but_key: &str) -> [Vec<StoredGame>; 2] {
        let mut of_computers = Vec::new();
        let mut of_others = Vec::new();
        if self.storage.waiting_keys().any(|key| key.starts_with(GAMES) && key != but_key) {
            return Default::default();
        }
        for key in self.game_keys().into_iter().rev() {
            if let Some((entry, save)) = self.game(key)
                && key != but_key
                && save.title.is_empty()
                && save.game.outcome().is_some()
                && !save.participants.has(Controller::Away)
            {
                if !save.participants.has(Controller::Here) {
                    of_computers.push(entry);
                } else if save.origin == Origin::Elsewhere {
                    of_others.push(entry);
                }
            }
        }
        [of_computers, of_others]
    }
}
