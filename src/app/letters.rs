//! What the app and the courier tell each other. The courier plays online, and is a program of its own, so that the
//! first download holds none of it. They meet in the stored game: the app adds the moves made here, and the courier
//! those that arrive.

use serde::{Deserialize, Serialize};

use crate::words::Text;

/// The field of a link that holds the keys for joining, and for watching.
pub(crate) const INVITE: &str = "invite";
pub(crate) const WATCH: &str = "watch";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToCourier {
    /// The key and the text of each game that it is to look after.
    Games(Vec<(String, String)>),
    Scene(Scene),
    /// The value of one of its buttons.
    Press(String),
    Rematch,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene {
    /// The key of the game being played, if it is online.
    pub game: Option<String>,
    pub is_visible: bool,
    pub lobby: Option<Lobby>,
    /// While it is, the relays may be half typed.
    pub is_in_settings: bool,
    pub address: String,
    pub name: String,
    pub own_relays: Option<String>,
    /// `None` until their file has come.
    pub usual_relays: Option<String>,
}

/// What the dialog for online play is open on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lobby {
    /// A save, to which friends are to be invited.
    Hosting(String),
    /// The links to the game in view.
    Links,
    /// The fields of a link that has arrived.
    Invited(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FromCourier {
    Ready,
    Failed,
    /// It is void unless the stored text still has the digest `replaces`.
    Store {
        key: String,
        replaces: u64,
        text: String,
    },
    /// A save to put on the board.
    Open(String),
    /// The save of an agreed rematch.
    Rematch(String),
    CloseLobby,
    Tell(Text),
    Chime,
    Copy(String),
    ShareLink(String),
}
