//! The press of a control, by which the next one is known to be only its echo.

use super::actions::BoardAction;
use super::control::{Action, Control};

/// A further click of one run is part of a double click for this long, and a second Enter for this long.
const DOUBLE_CLICK_MILLIS: f64 = 600.0;
const DOUBLE_KEY_MILLIS: f64 = 400.0;

/// People press these quickly several times on purpose. On any other control a double click acts once.
pub(crate) const REPEATED: [&str; 8] =
    ["undo", "redo", "seek", "hint", "zoom", "step", "next-moment", "restore"];

pub(crate) struct Press {
    pub control: Control,
    pub at: f64,
    pub is_by_key: bool,
}

impl Press {
    /// `clicks` counts a run of quick clicks, and is 0 for a key.
    pub fn is_echoed_by(&self, control: &Control, clicks: i32, now: f64) -> bool {
        let is_same_button = control.name == self.control.name;
        if is_same_button && REPEATED.contains(&control.name.as_str()) {
            return false;
        }
        match clicks {
            1 => false,
            0 => {
                // The focus has stayed on a button that now means another row, or has fallen to the board.
                let is_move = BoardAction::of(control).is_some_and(|action| action.is_move());
                let follows_button = self.is_by_key && BoardAction::of(&self.control).is_none();
                follows_button && (is_same_button || is_move) && now - self.at < DOUBLE_KEY_MILLIS
            }
            _ => now - self.at < DOUBLE_CLICK_MILLIS,
        }
    }
}
