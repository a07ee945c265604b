//! What the courier's buttons do. Each is named `online`, and its value is one of these.

use std::fmt;
use std::str::FromStr;

use crate::online::statement::{Offer, Reaction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Asks for it, or accepts it if another has asked.
    Agree(Offer),
    Decline(Offer),
    React(Reaction),
    Plain(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Button {
    Claim,
    Join,
    Watch,
    CopyInvitation,
    SendInvitation,
    CopyWatchLink,
    CheckRelays,
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Command::Agree(offer) => write!(f, "agree:{offer}"),
            Command::Decline(offer) => write!(f, "decline:{offer}"),
            Command::React(reaction) => write!(f, "react:{reaction}"),
            Command::Plain(button) => button.fmt(f),
        }
    }
}

impl FromStr for Command {
    type Err = strum::ParseError;

    fn from_str(value: &str) -> Result<Command, strum::ParseError> {
        match value.split_once(':') {
            Some(("agree", offer)) => offer.parse().map(Command::Agree),
            Some(("decline", offer)) => offer.parse().map(Command::Decline),
            Some(("react", reaction)) => reaction.parse().map(Command::React),
            _ => value.parse().map(Command::Plain),
        }
    }
}
