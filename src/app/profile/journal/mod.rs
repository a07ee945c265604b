//! What the player has done: results, tries at exercises, and what the coach found in their games. Entries are only
//! ever added, so two journals merge into their union. The record, the ratings and all that is due are derived from them.

mod entry;

use std::collections::BTreeMap;

pub(crate) use self::entry::{Card, Event, Finish, GameResult, JournalEntry};
use super::Profile;
use super::save::Unreadable;
use crate::notation::{Fields, MAX_TEXT_BYTES};

/// Each day has a page under a key of its own, so that an entry does not rewrite a year.
pub(super) const PAGES: &str = "fourfall.journal.";
/// The first field of a page. Its value is the format's version.
pub(super) const JOURNAL: &str = "journal";
const VERSION: u32 = 1;
pub(crate) const DAY_SECONDS: u64 = 86_400;
/// A page's other fields need less than the rest.
const MOST_ENTRY_BYTES: usize = MAX_TEXT_BYTES - 100;

/// A page's day and its entries, as text, so that those of a later release are kept too.
fn read_page(text: &str) -> Result<(u64, Vec<String>), Unreadable> {
    let fields = Fields::parse(text)?;
    if fields.number(JOURNAL) > Some(VERSION) {
        return Err(Unreadable::Newer);
    }
    if !fields.is_on("ok") {
        return Err(Unreadable::Incomplete);
    }
    let day: u32 = fields.number("day").ok_or(Unreadable::Incomplete)?;
    let mut entries = fields.list("entries")?;
    // No release writes another, and it might not fit on any page.
    entries.retain(|entry| {
        entry.len() < 1000 && entry.bytes().all(|sign| sign.is_ascii_alphanumeric() || sign == b'-')
    });
    Ok((day.into(), entries))
}

fn page_text(day: u64, entries: &[String]) -> String {
    let mut fields = Fields::default();
    fields.add(JOURNAL, VERSION);
    fields.add("day", day);
    fields.add_all("entries", entries);
    fields.add("ok", 1);
    fields.to_string()
}

impl Profile {
    /// In the order in which it happened.
    pub fn journal(&self) -> &[JournalEntry] {
        self.journal.get_or_init(|| {
            let mut texts = Vec::new();
            for (_, page) in self.storage.all_under(PAGES) {
                texts.extend(read_page(&page).unwrap_or_default().1);
            }
            texts.sort_unstable();
            texts.dedup();
            let mut entries: Vec<_> = texts.iter().filter_map(|text| JournalEntry::read(text)).collect();
            entries.sort_by_key(|entry| entry.place);
            entries
        })
    }

    /// Adds what has just happened.
    pub fn note(&mut self, event: Event, now: u64) {
        let last_place = self.journal().last().map_or(0, |last| last.place);
        self.add_entries(&[JournalEntry::after(last_place, now, event)]);
    }

    pub fn add_entries(&mut self, entries: &[JournalEntry]) {
        let mut days = BTreeMap::<u64, Vec<String>>::new();
        for entry in entries {
            days.entry(entry.at / DAY_SECONDS).or_default().push(entry.to_string());
        }
        for (day, texts) in days {
            self.add_to_pages(day, texts);
        }
    }

    /// Takes a page from a backup.
    pub(super) fn merge_page(&mut self, text: &str) -> Result<(), Unreadable> {
        let (day, entries) = read_page(text)?;
        self.add_to_pages(day, entries);
        Ok(())
    }

    /// What does not fit on the page of `day` goes onto the next.
    fn add_to_pages(&mut self, mut day: u64, mut more: Vec<String>) {
        more.sort_unstable();
        more.dedup();
        while !more.is_empty() {
            self.fill_page(day, &mut more);
            day += 1;
        }
    }

    /// Takes out of `more` all that the page then has.
    fn fill_page(&mut self, day: u64, more: &mut Vec<String>) {
        let key = format!("{PAGES}{day}");
        let mut entries = match read_page(&self.storage.get(&key).unwrap_or_default()) {
            Err(Unreadable::Newer) => return,
            page => page.unwrap_or_default().1,
        };
        entries.sort_unstable();
        more.retain(|entry| entries.binary_search(entry).is_err());
        let old_count = entries.len();
        let mut bytes: usize = entries.iter().map(|entry| entry.len() + 1).sum();
        while let Some(entry) = more.pop_if(|entry| bytes + entry.len() < MOST_ENTRY_BYTES) {
            bytes += entry.len() + 1;
            entries.push(entry);
        }
        if entries.len() > old_count {
            entries.sort_unstable();
            let _ = self.storage.set(&key, &page_text(day, &entries));
            self.notice(&key);
        }
    }
}
