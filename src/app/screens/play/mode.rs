//! The ways in which a game is played.

use serde::{Deserialize, Serialize};

use crate::app::profile::participants::Controller;
use crate::app::profile::save::{Origin, Save};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    /// People at this device, perhaps with computers.
    Local,
    /// The other people's moves arrive in links.
    ByLink,
    /// They arrive through relays.
    Online,
    /// On a toy or in another app, and followed here.
    Real,
    /// Computers alone. `games_left` more games follow by themselves.
    Watching { pace: Pace, games_left: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pace {
    Running,
    Paused,
    /// Paused after the next move.
    OneStep,
}

impl Mode {
    pub(super) fn of(Save { participants, online, origin, .. }: &Save) -> Mode {
        if online.is_some() {
            Mode::Online
        } else if participants.has(Controller::Away) {
            Mode::ByLink
        } else if *origin == Origin::Real {
            Mode::Real
        } else if participants.has(Controller::Here) {
            Mode::Local
        } else {
            Mode::Watching { pace: Pace::Running, games_left: 0 }
        }
    }
}
