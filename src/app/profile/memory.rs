//! A store that keeps nothing past the page: for an embedded game, and for tests, which can block or fill it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::storage::{Store, StoreError};

#[derive(Default)]
pub(crate) struct Disk {
    pub items: BTreeMap<String, String>,
    pub is_blocked: bool,
    pub quota: Option<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Memory(pub Rc<RefCell<Disk>>);

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().items.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let mut disk = self.0.borrow_mut();
        if disk.is_blocked {
            return Err(StoreError::Blocked);
        }
        if let Some(quota) = disk.quota {
            let others = disk.items.iter().filter(|(other, _)| *other != key);
            let used: usize = others.map(|(key, text)| key.len() + text.len()).sum();
            if used + key.len() + text.len() > quota {
                return Err(StoreError::Full);
            }
        }
        disk.items.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }
}
