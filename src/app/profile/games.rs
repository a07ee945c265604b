//! The saved games.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Profile;
use super::ids::new_id;
use super::save::Save;
use super::score::Score;
use super::storage::{GAMES, StoreError};
use super::summary::{Ending, Summary, moves_digest};
use crate::game::Game;
use crate::notation::game_fields;

/// Pruning reads every game, so it makes room for more than one move.
const PRUNED_AT_ONCE: usize = 20;
/// A game is compared with no more of its copies, or a file of many would take minutes.
pub(crate) const MOST_COPIES: usize = 50;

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

pub(crate) struct StoredCopy {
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
        if !key.starts_with(GAMES) {
            return None;
        }
        Some(StoredGame { key: key.into(), text: self.storage.get(key)? })
    }

    /// `None` if it is missing or damaged.
    pub fn game(&self, key: &str) -> Option<(StoredGame, Save)> {
        let entry = self.entry(key)?;
        let save = Save::parse(&entry.text).ok()?;
        Some((entry, save))
    }

    pub fn keys_of(&self, id: &str) -> Vec<String> {
        self.keys_where(|summary| !id.is_empty() && summary.id == id)
    }

    /// The keys of the games that may have the same start and moves as `game`.
    pub fn keys_like(&self, game: &Game) -> Vec<String> {
        let wanted = moves_digest(&game_fields(game));
        self.keys_where(|summary| summary.moves_digest == wanted)
    }

    /// In order.
    pub fn keys_where(&self, fits: impl Fn(&Summary) -> bool) -> Vec<String> {
        let fitting = self.summaries().iter().filter(|(_, summary)| fits(summary));
        let mut keys: Vec<String> = fitting.map(|(key, _)| key.clone()).collect();
        keys.sort_unstable();
        keys
    }

    /// The finished games that were played here, oldest first, with their keys. Of the copies of one game, the first to end.
    pub fn own_games(&self) -> Vec<(&str, &Ending)> {
        let mut seen = HashSet::new();
        let mut games = Vec::new();
        for key in self.game_keys().into_iter().rev() {
            if let Some(ending) = self.summaries()[key].ending.as_deref()
                && ending.is_own
                && seen.insert(ending.id.as_str())
            {
                games.push((key, ending));
            }
        }
        games
    }

    /// The score of `save`'s series before it began. Unless the save has that, the stored games are counted.
    pub fn score_before(&self, save: &Save) -> Option<Score> {
        if save.after.is_empty() || save.score_before.is_some() {
            return save.score_before.clone();
        }
        let mut endings = HashMap::new();
        // Of the copies of one game, the first to end comes last, and stays.
        for key in self.game_keys() {
            if let Some(ending) = &self.summaries()[key].ending {
                endings.insert(ending.id.as_str(), ending);
            }
        }
        let mut score = None;
        let mut id = &save.after;
        // Each is taken out, so that a file whose games follow each other in a ring cannot hang the page.
        while let Some(ending) = endings.remove(id.as_str()) {
            let score = score.get_or_insert_with(Score::default);
            if !ending.is_broken_off {
                score.add(ending.outcome, &ending.participants);
            }
            if let Some(before) = &ending.score_before {
                score.add_score(before);
                break;
            }
            id = &ending.after;
        }
        score
    }

    /// Of the games under `keys`, the one that is closest to `arrived`.
    pub fn closest_copy(&self, arrived: &Save, keys: &[String]) -> Option<StoredCopy> {
        let copies = keys.iter().take(MOST_COPIES).filter_map(|key| self.game(key)).map(|(entry, save)| {
            let relation = match (save.game.continues(&arrived.game), arrived.game.continues(&save.game)) {
                (true, true) => Relation::Same,
                (true, false) => Relation::Later,
                (false, true) if save.may_become(arrived) => Relation::Earlier,
                (false, _) => Relation::Different,
            };
            StoredCopy { entry, save, relation }
        });
        copies.min_by_key(|copy| (copy.relation, Reverse(copy.save.game.moves().len())))
    }

    /// After an error the game waits in memory.
    pub fn put(&mut self, entry: &StoredGame) -> Result<(), StoreError> {
        let result = self.storage.set(&entry.key, &entry.text);
        self.notice(&entry.key);
        result
    }

    /// For a study, or a game without a result of the player's.
    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.notice(key);
    }

    /// Their results stay.
    pub fn delete_games(&mut self, keys: &[String]) -> Vec<StoredGame> {
        let summaries = keys.iter().filter_map(|key| self.summaries().get(key));
        let results = self.unwritten_results_of(&summaries.map(|summary| summary.id.as_str()).collect());
        let deleted: Vec<StoredGame> = keys.iter().filter_map(|key| self.entry(key)).collect();
        for entry in &deleted {
            self.remove(&entry.key);
        }
        // Only now is there room for them on a full device.
        self.add_entries(&results);
        deleted
    }

    /// Writes `entry`, if need be in place of old games between computers, and says how many were removed for it.
    pub fn put_making_room(&mut self, entry: &StoredGame) -> usize {
        // An import's games that wait would only take the room.
        let has_others_waiting =
            self.storage.waiting_keys().any(|key| key.starts_with(GAMES) && *key != entry.key);
        if self.put(entry) != Err(StoreError::Full) || has_others_waiting {
            return 0;
        }
        let spare = self.spare_games(&entry.key);
        let mut removed = 0;
        for batch in spare.chunks(PRUNED_AT_ONCE) {
            for old in batch {
                self.remove(&old.key);
            }
            removed += batch.len();
            if self.put(entry).is_ok() {
                return removed;
            }
        }
        // It did not help, so nothing is given up for it.
        for old in &spare {
            let _ = self.put(old);
        }
        0
    }

    /// The finished games without a name in which computers made every move, the oldest first.
    fn spare_games(&self, but_key: &str) -> Vec<StoredGame> {
        let mut spare = Vec::new();
        for key in self.game_keys().into_iter().rev() {
            let summary = &self.summaries()[key];
            if let Some(ending) = &summary.ending
                && ending.is_own
                && ending.participants.iter().all(|participant| participant.controller.opponent().is_some())
                && !summary.is_named
                && key != but_key
            {
                spare.extend(self.entry(key));
            }
        }
        spare
    }
}
