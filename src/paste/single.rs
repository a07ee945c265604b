//! Reads a text as one game, in the first form that it has.

use super::reading::{Asides, Direction, Found, How, Reading, Readings, Shape};
use super::surroundings::Paste;
use super::{board, link, moves};
use crate::game::Rules;
use crate::notation::text::rules_named;
use crate::notation::{Cause, Excerpt, emoji};

/// In a table such as `4,1,1` and `4,2,2`, with a move a line: the first value of the field that takes turns.
pub(super) fn player_field(text: &str) -> Option<&str> {
    let records: Vec<Vec<&str>> =
        text.trim().lines().map(|line| line.trim().split([',', ';']).collect()).collect();
    if records.len() < 3 || records.iter().any(|record| record.len() != 3) {
        return None;
    }
    let takes_turns = |&field: &usize| {
        records
            .windows(3)
            .all(|three| three[0][field] == three[2][field] && three[0][field] != three[1][field])
    };
    let field = (0..3).find(takes_turns)?;
    let value = records[0][field];
    value.parse::<u8>().is_ok().then_some(value)
}

pub(super) fn read(text: &str, rules: Rules) -> Found {
    let rules = rules_named(text, rules);
    let paste = Paste::of(text);
    // Only a board may stand in comments.
    let plain = paste.uncommented();
    let readings = if let Some(received) = emoji::read(&paste.text()) {
        let emoji::Received { game, symbols, around } = received?;
        let size = game.rules().size();
        let first = symbols.first().cloned();
        let how = How::Cells { shape: Shape::Grid, size, direction: Direction::RowsDown, first };
        Readings::plain(Reading { game, how, symbols }).besides(Asides::of(around))
    } else if let Some(found) = link::read(&plain, rules) {
        found?.besides(plain.asides)
    } else if let Some(player) = player_field(text) {
        return Err(Cause::StrayWord(Excerpt::of(player)).into());
    } else {
        board::read(&paste, rules).unwrap_or_else(|| moves::read(&plain, rules))?
    };
    if readings.usual.how == How::NoMoves && !paste.asides.is_empty() {
        return Err(Cause::NoPosition.into());
    }
    Ok(readings.besides(paste.asides))
}
