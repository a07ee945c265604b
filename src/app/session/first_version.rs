//! The game of a session of version 1, which was lines of fields.

use super::KEY;
use crate::app::profile::save::Save;
use crate::app::profile::storage::{GAMES, Store};
use crate::app::screens::parts::turn::Turn;
use crate::app::screens::play::{LeftGame, Mode, Pace};
use crate::notation::Fields;

/// The key of the game in view or, if that is not stored, its text. The earliest builds kept only this.
const CURRENT: &str = "fourfall.current";

pub(super) fn game_in(store: &dyn Store) -> Option<LeftGame> {
    let session = store.get(KEY).unwrap_or_default();
    if let Some(rest) = session.strip_prefix("version=1\nplay ") {
        return Some(read(&Fields::parse(rest.lines().next()?).ok()?));
    }
    let current = store.get(CURRENT)?;
    Some(LeftGame {
        save: Save::parse(&current).ok(),
        key: current.starts_with(GAMES).then_some(current),
        ..LeftGame::default()
    })
}

fn read(fields: &Fields) -> LeftGame {
    let pace = if fields.is_on("paused") { Pace::Paused } else { Pace::Running };
    let mut turn = Turn::default();
    turn.clock.used_millis = fields.number::<u32>("clock").unwrap_or(0).into();
    LeftGame {
        key: fields.get("key"),
        save: fields.get::<String>("game").and_then(|text| Save::parse(&text).ok()),
        moves: fields.number("moves"),
        cursor: fields.number("at").unwrap_or(usize::MAX),
        turn: Some(turn),
        is_clock_held: fields.is_on("held"),
        is_chosen: false,
        mode: Some(Mode::Watching { pace, games_left: fields.number("games").unwrap_or(0) }),
    }
}
