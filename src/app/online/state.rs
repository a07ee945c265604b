//! What a save holds for online play: the game's keys, its relays, and the latest signed event of each seat.

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};

use crate::app::profile::save::Save;
use crate::game::Player;
use crate::notation::text::fields_up_to;
use crate::online::event::Event;
use crate::online::keys::{Channel, PrivateKey, PublicKey};
use crate::online::packed::{self, Unreadable};
use crate::online::pass::{Access, Pass};
use crate::online::replay::Terms;
use crate::online::statement::SeatKey;

/// The two fields that serde skips follow the others. In their place the first version had one that is no longer needed.
const VERSION: u8 = 2;
const FIRST_VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OnlineState {
    pub access: Access,
    pub host: Player,
    pub host_key: PublicKey,
    /// Who has each seat, as far as that is known.
    pub roster: Vec<Option<PublicKey>>,
    /// `None` for a watcher.
    pub own_keys: Option<(PrivateKey, PublicKey)>,
    pub relays: Vec<String>,
    /// So that a rematch that the player has deleted does not come back.
    pub has_begun_rematch: bool,
    pub events: Vec<Event>,
    /// No time runs until all the players have been there at once: an invitation may lie for days.
    pub have_met: bool,
    #[serde(skip)]
    pub later_keys: Vec<SeatKey>,
    #[serde(skip)]
    pub absence: Absence,
}

/// How long the player has been away from the page while a friend's move may have been waiting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Absence {
    /// Up to the last time that they came back.
    pub millis: u64,
    /// The date at which they left, while they are away.
    pub left_at: Option<u64>,
}

impl OnlineState {
    pub fn new(access: Access, host: Player, host_key: PublicKey, relays: Vec<String>) -> OnlineState {
        OnlineState {
            access,
            host,
            host_key,
            roster: Vec::new(),
            own_keys: None,
            relays,
            has_begun_rematch: false,
            events: Vec::new(),
            have_met: false,
            later_keys: Vec::new(),
            absence: Absence::default(),
        }
    }

    pub fn to_text(&self) -> String {
        BASE64URL_NOPAD.encode(&packed::write(VERSION, &(self, &self.later_keys, self.absence)))
    }

    pub fn from_text(text: &str) -> Result<OnlineState, Unreadable> {
        let bytes = BASE64URL_NOPAD.decode(text.as_bytes()).unwrap_or_default();
        if bytes.first() == Some(&FIRST_VERSION) {
            return packed::read(FIRST_VERSION, &bytes);
        }
        let (state, later_keys, absence) = packed::read(VERSION, &bytes)?;
        Ok(OnlineState { later_keys, absence, ..state })
    }

    /// `None` if the host has no person's seat in `save`.
    pub fn terms(&self, save: &Save) -> Option<Terms> {
        let mut people: Vec<Player> = save.game.rules().seats().collect();
        people.retain(|&seat| save.participants[seat].controller.opponent().is_none());
        people.contains(&self.host).then(|| Terms {
            start: save.game.restarted(),
            host: self.host,
            people,
            is_timed: save.timer.is_some() || save.clock.is_some(),
        })
    }

    /// Every release must write the same text here for the same game, or its players would not meet.
    pub fn channel(&self, save: &Save) -> Channel {
        let rules = fields_up_to(&save.game.restarted(), 0);
        let players = save.player_fields().without(&["names"]);
        self.access.read_key().channel(self.host_key, &format!("{} {} {rules} {players}", save.id, self.host))
    }

    pub fn pass(&self, access: Access, save: &Save) -> Pass {
        let [first, second, third, ..] = self.channel(save).tag;
        Pass { access, host: self.host, host_key: self.host_key, check: [first, second, third] }
    }
}

/// The relays that a save with this state connects to.
pub(crate) fn relays_in(state: &str) -> Vec<String> {
    OnlineState::from_text(state).map(|state| state.relays).unwrap_or_default()
}
