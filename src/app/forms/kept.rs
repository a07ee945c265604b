//! A limit on what a reload keeps of a list.

use serde::{Serialize, Serializer};

/// The session shares its room with the stored games.
const MOST_BYTES: usize = 40_000;

/// Writes as many of the last `items` as fit.
pub(crate) fn latest_that_fit<T: Serialize, S: Serializer>(
    items: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut first = items.len();
    let mut buffer = vec![0; MOST_BYTES];
    let mut room = &mut buffer[..];
    for item in items.iter().rev() {
        if serde_json::to_writer(&mut room, item).is_err() {
            break;
        }
        first -= 1;
    }
    items[first..].serialize(serializer)
}
