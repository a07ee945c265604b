//! The game being played, over a reload.

use serde::{Deserialize, Serialize};

use super::{Mode, Play, StoredAt};
use crate::app::context::Context;
use crate::app::profile::save::Save;
use crate::app::screens::parts::turn::Turn;
use crate::words::{Text, say};

/// This must be read by every later release.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LeftGame {
    /// Where it is stored.
    pub key: Option<String>,
    /// The game itself, unless the stored one has the same moves.
    pub save: Option<Save>,
    /// How many moves it had. If it has more by now, the cursor and the turn no longer apply.
    pub moves: Option<usize>,
    pub cursor: usize,
    pub turn: Option<Turn>,
    pub is_clock_held: bool,
    pub is_chosen: bool,
    pub mode: Option<Mode>,
}

impl Play {
    pub fn leave(&self) -> LeftGame {
        let is_stored = self.stored_at.key.is_some() && !self.stored_at.is_behind;
        LeftGame {
            key: self.stored_at.key.clone(),
            save: if is_stored { None } else { Some(self.save.clone()) },
            moves: Some(self.game().moves().len()),
            cursor: self.game().cursor(),
            turn: Some(self.turn.clone()),
            is_clock_held: self.is_clock_held,
            is_chosen: self.is_chosen,
            mode: Some(self.mode),
        }
    }

    /// `None` if the game is gone, or cannot be read.
    pub fn take_up(left: LeftGame, cx: &mut Context) -> Option<Play> {
        let mut play = match left.save {
            Some(save) => {
                let stored_at = StoredAt { is_behind: left.key.is_some(), key: left.key, seen: 0 };
                Play::new(save, stored_at, cx)
            }
            None => open_stored(&left.key?, cx)?,
        };
        if left.moves == Some(play.game().moves().len()) {
            play.save.game.seek(left.cursor);
            if let Some(turn) = left.turn {
                play.turn = Turn { since: cx.moment.now, ..turn };
            }
        }
        play.is_clock_held = left.is_clock_held;
        play.is_chosen = left.is_chosen;
        if let (Mode::Watching { .. }, Some(mode @ Mode::Watching { .. })) = (play.mode, left.mode) {
            play.mode = mode;
        }
        play.notice_storage(cx);
        Some(play)
    }
}

fn open_stored(key: &str, cx: &mut Context) -> Option<Play> {
    let stored = cx.profile.entry(key)?;
    match Save::parse(&stored.text) {
        Ok(save) => Some(Play::new(save, StoredAt::of(&stored), cx)),
        Err(cause) => {
            cx.warn(Text::sentences([say!("last-game-unreadable"), cause.words(), say!("last-game-kept")]));
            None
        }
    }
}
