//! The press of a control, by which the next one is known to be only its echo.

use super::action::{Action, BoardAction};

/// A further click of one run is part of a double click for this long, and a second Enter for this long.
const DOUBLE_CLICK_MILLIS: f64 = 600.0;
const DOUBLE_KEY_MILLIS: f64 = 400.0;

pub(crate) struct Press {
    pub action: Action,
    pub at: f64,
    pub is_by_key: bool,
}

impl Press {
    /// `clicks` counts a run of quick clicks, and is 0 for a key.
    pub fn is_echoed_by(&self, action: &Action, clicks: i32, now: f64) -> bool {
        if action.repeats() && action.control().0 == self.action.control().0 {
            return false;
        }
        match clicks {
            1 => false,
            0 => {
                // The focus has stayed on a button that now means another row, or has fallen to the board.
                let is_same_button = action.control().0 == self.action.control().0;
                let is_move = matches!(action, Action::Board(BoardAction::Column(_) | BoardAction::Pop(_)));
                let follows_button = self.is_by_key && !matches!(self.action, Action::Board(_));
                follows_button && (is_same_button || is_move) && now - self.at < DOUBLE_KEY_MILLIS
            }
            _ => now - self.at < DOUBLE_CLICK_MILLIS,
        }
    }
}
