//! The saved games.

use std::collections::BinaryHeap;

use fastrand::Rng;

use super::{CURRENT, Save, Storage, StoreError, Unreadable};

const GAMES: &str = "fourfall.game.";
/// Pruning reads every game, so it makes room for more than one move.
const PRUNED_AT_ONCE: usize = 20;

/// A stored game, which may be damaged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub key: String,
    pub text: String,
}

/// Where the game in view is stored, with the text that this tab last saw there.
pub(crate) type Slot = Option<Entry>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kept {
    InPlace,
    /// Another tab had played on differently, so both games now stand side by side.
    Apart,
    Not,
}

pub(crate) fn new_id(random: &mut Rng) -> String {
    (0..10).map(|_| random.digit(36)).collect()
}

impl Storage {
    /// The latest first.
    pub fn games(&self) -> Vec<Entry> {
        let keys = self.store.keys().into_iter().filter(|key| key.starts_with(GAMES));
        // A heap, since the code of a sort would add 3 KB to the page.
        let mut games = BinaryHeap::new();
        keys.filter_map(|key| self.entry(key))
            .for_each(|entry| games.push((Save::date_in(&entry.text), entry)));
        std::iter::from_fn(|| games.pop()).map(|game| game.1).collect()
    }

    pub fn entry(&self, key: String) -> Option<Entry> {
        self.store.get(&key).map(|text| Entry { key, text })
    }

    /// The readable copies of the game with this id, the latest first.
    pub fn copies(&self, id: &str) -> Vec<(Entry, Save)> {
        let copies = self.games().into_iter().filter(|entry| Save::id_in(&entry.text) == Some(id));
        copies.filter_map(|entry| Save::parse(&entry.text).ok().map(|save| (entry, save))).collect()
    }

    pub fn delete(&mut self, key: &str) {
        self.store.remove(key);
    }

    /// Stores `save` under a key of its own, without making room for it.
    pub(super) fn add(&mut self, save: &Save, random: &mut Rng) -> Result<(), StoreError> {
        self.store.set(&format!("{GAMES}{}", new_id(random)), &save.to_text())
    }

    /// Writes `entry`; if there is no room, in place of the oldest finished games without a name,
    /// the computers' before any that a person played.
    pub fn put(&mut self, entry: &Entry) -> bool {
        let mut result = self.store.set(&entry.key, &entry.text);
        if result == Err(StoreError::Full) {
            let (mut spare, mut of_people) = (Vec::new(), Vec::new());
            for old in self.games().into_iter().rev().filter(|old| old.key != entry.key) {
                let Ok(save) = Save::parse(&old.text) else { continue };
                if save.title.is_empty() && save.game.outcome().is_some() {
                    if save.cast.people_count() == 0 { &mut spare } else { &mut of_people }.push(old);
                }
            }
            let mut pruned = Vec::<&Entry>::new();
            for batch in spare.chunks(PRUNED_AT_ONCE).chain(of_people.chunks(PRUNED_AT_ONCE)) {
                batch.iter().for_each(|old| self.store.remove(&old.key));
                pruned.extend(batch);
                if self.store.set(&entry.key, &entry.text).is_ok() {
                    break;
                }
            }
            result = self.store.set(&entry.key, &entry.text);
            // If it did not help, nothing is given up for it.
            pruned.iter().filter(|_| result.is_err()).for_each(|old| _ = self.store.set(&old.key, &old.text));
        }
        // There is room again, so running out again will be news.
        self.trouble.take_if(|_| result.is_ok());
        self.note(result)
    }

    /// Stores `save` in its slot, or in a new one, without overwriting moves that this tab has not seen.
    pub fn keep(&mut self, save: &mut Save, slot: &mut Slot, random: &mut Rng) -> Kept {
        let mut kept = Kept::InPlace;
        if let Some(seen) = slot.as_ref()
            && let Some(stored) = self.store.get(&seen.key).filter(|stored| *stored != seen.text)
        {
            let theirs = Save::parse(&stored).ok();
            if let (Some(theirs), Ok(seen)) = (&theirs, Save::parse(&seen.text))
                && seen.title == save.title
            {
                save.title.clone_from(&theirs.title);
            }
            match theirs {
                Some(theirs) if save.game.continues(&theirs.game) => {}
                Some(theirs) if theirs.game.continues(&save.game) && theirs.title == save.title => {
                    return kept;
                }
                _ => (*slot, kept) = (None, Kept::Apart),
            }
        }
        if save.id.is_empty() {
            save.id = new_id(random);
        }
        let key =
            slot.as_ref().map_or_else(|| format!("{GAMES}{}", new_id(random)), |entry| entry.key.clone());
        let entry = Entry { key, text: save.to_text() };
        if !self.put(&entry) {
            return Kept::Not;
        }
        *slot = Some(entry);
        kept
    }

    /// Whether another tab has put something in `slot` that lacks some of `save`'s moves.
    pub fn was_overwritten(&self, save: &Save, slot: &Slot) -> bool {
        let changed =
            slot.as_ref().and_then(|seen| self.store.get(&seen.key).filter(|stored| *stored != seen.text));
        changed
            .is_some_and(|stored| !Save::parse(&stored).is_ok_and(|theirs| theirs.game.continues(&save.game)))
    }

    /// Notes which game to open next time: a stored one by its key, and one without moves in full.
    pub fn set_current(&mut self, save: &Save, slot: &Slot) {
        let text = slot.as_ref().map_or_else(|| save.to_text(), |entry| entry.key.clone());
        if self.store.get(CURRENT).as_ref() != Some(&text) {
            self.set_minor(CURRENT, &text);
        }
    }

    pub fn current(&self) -> Option<Result<(Save, Slot), Unreadable>> {
        let current = self.store.get(CURRENT)?;
        if !current.starts_with(GAMES) {
            return Save::parse(&current).ok().map(|save| Ok((save, None)));
        }
        let entry = self.entry(current)?;
        Some(Save::parse(&entry.text).map(|save| (save, Some(entry))))
    }
}
