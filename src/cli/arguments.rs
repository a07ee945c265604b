//! Arguments that several commands take.

use anyhow::{Result, anyhow};

use crate::ai::Opponent;
use crate::notation::printable;

/// Someone's text, as it is safe to print on a terminal.
pub(super) fn shown(text: &str) -> String {
    text.chars().map(printable).collect()
}

pub(super) fn opponent(key: &str) -> Result<Opponent, String> {
    let keys: Vec<String> = Opponent::all().map(Opponent::key).collect();
    Opponent::from_key(key).ok_or_else(|| format!("use one of {}", keys.join(", ")))
}

pub(super) fn random_seed(given: Option<u64>) -> Result<u64> {
    match given {
        Some(seed) => Ok(seed),
        None => getrandom::u64().map_err(|error| anyhow!("no random seed: {error}")),
    }
}
