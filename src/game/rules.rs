//! A variant with its size, line length, seats and switch: valid by construction.

use std::ops::RangeInclusive;

use super::{About, Goal, Kind, Player, Size, VariantId};

const SIDES: RangeInclusive<u8> = 4..=99;
const CONNECT: RangeInclusive<u8> = 3..=10;

/// The rules of one game. The default is Classic on 7x6 for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    variant: VariantId,
    size: Size,
    connect: u8,
    players: u8,
    switch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RulesError {
    #[error("a board has 4 to 99 columns and 4 to 99 rows")]
    Size,
    #[error("{} is played on {} with lines of {}", .0.about().name, .0.about().size, .0.about().connect)]
    Fixed(VariantId),
    #[error("a line has 3 to {0} discs on this board")]
    Connect(u8),
    #[error("{} is for {} players", .0.about().name, if .0.about().max_players() > 2 { "2 to 4" } else { "2" })]
    Players(VariantId),
}

impl Rules {
    pub(crate) fn new(variant: VariantId, size: Size, connect: u8, players: u8) -> Result<Rules, RulesError> {
        let about = variant.about();
        let longest = size.width.max(size.height).min(*CONNECT.end());
        if about.fixed && (size, connect) != (about.size, about.connect) {
            Err(RulesError::Fixed(variant))
        } else if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            Err(RulesError::Size)
        } else if !(*CONNECT.start()..=longest).contains(&connect) {
            Err(RulesError::Connect(longest))
        } else if !(2..=about.max_players()).contains(&players) {
            Err(RulesError::Players(variant))
        } else {
            Ok(Rules { variant, size, connect, players, switch: false })
        }
    }

    pub(crate) fn standard(variant: VariantId) -> Rules {
        let About { size, connect, .. } = *variant.about();
        Rules { variant, size, connect, players: 2, switch: false }
    }

    /// Four in a line, for two, at this size.
    pub(crate) fn classic(size: Size) -> Option<Rules> {
        let usual = Rules::default();
        Rules::new(usual.variant, size, usual.connect, usual.players).ok()
    }

    /// Sets the variant's switch, if it has one.
    pub(crate) fn with_switch(self, on: bool) -> Rules {
        Rules { switch: on && self.about().switch.is_some(), ..self }
    }

    /// The board's extent.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many discs make a line.
    pub fn connect(&self) -> u8 {
        self.connect
    }

    /// How many players sit.
    pub fn players(&self) -> u8 {
        self.players
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Player> + use<> {
        Player::ALL.into_iter().take(self.players.into())
    }

    pub(crate) fn variant(&self) -> VariantId {
        self.variant
    }

    pub(crate) fn about(&self) -> &'static About {
        self.variant.about()
    }

    /// Whether there are only drops, and the first line wins: then a threat must be blocked.
    pub(crate) fn is_plain(&self) -> bool {
        self.about().goal == Goal::FirstLine && self.about().has_only_drops()
    }

    /// The same, for two players.
    pub(crate) fn is_plain_duel(&self) -> bool {
        self.is_plain() && self.players() == 2
    }

    /// Whether a pop can ever be played, from the start or after a special disc that is dealt.
    pub(crate) fn has_pops(&self) -> bool {
        let about = self.about();
        about.kinds.contains(Kind::Pop) && (self.switch || !about.switched_kinds.contains(Kind::Pop))
    }

    pub(crate) fn switch(&self) -> bool {
        self.switch
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::standard(VariantId::default())
    }
}
