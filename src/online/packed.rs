//! A value as bytes, after a byte for the version of its format.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer,
    Damaged,
}

pub(crate) fn write(version: u8, value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(version, value)).unwrap_or_default()
}

pub(crate) fn read<T: DeserializeOwned>(version: u8, bytes: &[u8]) -> Result<T, Unreadable> {
    match bytes.split_first() {
        Some((&first, rest)) if first == version => postcard::from_bytes(rest).or(Err(Unreadable::Damaged)),
        Some((&first, _)) if first > version => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
