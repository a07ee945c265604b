//! Fills and reads a device's store, as tests need it.

use crate::app::profile::memory::Memory;
use crate::app::profile::save::Save;
use crate::app::profile::storage::GAMES;
use crate::notation;

impl Memory {
    /// A store with these lines, each a key and its text.
    pub(crate) fn of(lines: &str) -> Memory {
        let memory = Memory::default();
        let items = lines.lines().filter_map(|line| line.split_once(' '));
        memory.0.borrow_mut().items =
            items.map(|(key, text)| (key.into(), text.replace("\\n", "\n"))).collect();
        memory
    }

    pub(crate) fn games(&self) -> Vec<(String, String)> {
        let disk = self.0.borrow();
        disk.items
            .iter()
            .filter(|item| item.0.starts_with(GAMES))
            .map(|(key, text)| (key.clone(), text.clone()))
            .collect()
    }

    /// The game text of each readable save, sorted.
    pub(crate) fn texts(&self) -> Vec<String> {
        let saves = self.games().into_iter().filter_map(|game| Save::parse(&game.1).ok());
        let mut texts: Vec<String> = saves.map(|save| notation::write(&save.game)).collect();
        texts.sort();
        texts
    }

    /// Leaves no room for another byte.
    pub(super) fn fill(&self) {
        let mut disk = self.0.borrow_mut();
        disk.quota = Some(disk.items.iter().map(|(key, text)| key.len() + text.len()).sum());
    }
}
