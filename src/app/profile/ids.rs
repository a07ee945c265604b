//! The ids of games.

use fastrand::Rng;

use super::storage::digest;
use crate::notation::Fields;

const LETTERS: usize = 10;

pub(crate) fn new_id(random: &mut Rng) -> String {
    (0..LETTERS).map(|_| random.digit(36)).collect()
}

/// The same id for the same text, on any device and in any release: two friends find their rematch by it. So it
/// takes no library's random numbers, which may change. The mixing is that of wyrand (Wang Yi).
pub(crate) fn id_from(text: &str) -> String {
    let mut state = digest(text);
    let mut id = String::new();
    for _ in 0..LETTERS {
        state = state.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(state) * u128::from(state ^ 0x8bb8_4b93_962e_acc9);
        let mixed = (product >> 64) as u32 ^ product as u32;
        let digit = (u64::from(mixed) * 36) >> 32;
        id.extend(char::from_digit(digit as u32, 36));
    }
    id
}

/// Empty unless the field holds what could be an id.
pub(crate) fn read_id(fields: &Fields, key: &'static str) -> String {
    let id: String = fields.get(key).unwrap_or_default();
    if id.len() <= 24 && id.bytes().all(|letter| letter.is_ascii_alphanumeric()) { id } else { String::new() }
}

/// These are the ids that the first release gives.
#[test]
fn the_id_of_a_rematch_never_changes() {
    assert_eq!(["q4l2es4bvb", "first", ""].map(id_from), ["ukr2kvfu4c", "60k06nc5nd", "j3l5dz5lg2"]);
}
