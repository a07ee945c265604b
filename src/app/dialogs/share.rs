//! Sharing a game: as a link, a QR code, an emoji grid, a picture or a file.

use crate::app::action::{Extent, ShareAction};
use crate::app::context::{Context, Ticket};
use crate::app::message::Effect;
use crate::app::profile::backup::export_game;
use crate::app::profile::save::Save;
use crate::notation::colour::emoji_grid;
use crate::notation::text::fields_up_to;
use crate::notation::{Fields, link};
use crate::worker::protocol::{Code, Errand};

/// A longer link makes a code too fine to scan from a phone's screen.
const MOST_QR_BYTES: usize = 600;

/// What there is to share.
pub(crate) struct Shared {
    /// Without an id, unless it is the game being played.
    pub save: Save,
    /// How many of its moves make the whole game. One that was taken back does not.
    pub moves: usize,
    /// The puzzle's number, if it is one.
    pub puzzle: Option<usize>,
}

impl Shared {
    fn fields(&self, extent: Extent) -> Fields {
        let Save { id, after, game, participants, .. } = &self.save;
        let mut fields = Fields::default();
        match (extent, self.puzzle) {
            (Extent::Position, _) => {
                fields.append(participants.colour_fields());
                fields.append(fields_up_to(game, game.cursor()));
            }
            (Extent::Game, Some(number)) => fields.add("puzzle", number),
            (Extent::Game, None) => {
                if !id.is_empty() {
                    fields.add("id", id);
                }
                if let Some(side) = participants.side().filter(|side| !side.is_empty()) {
                    fields.add_all("from", side);
                    if !after.is_empty() {
                        fields.add("after", after);
                    }
                }
                fields.append(self.save.player_fields());
                fields.append(fields_up_to(game, self.moves));
            }
        }
        link::seal(fields)
    }
}

pub(crate) struct Share {
    pub extent: Extent,
    pub shared: Option<Shared>,
    pub link: String,
    /// `None` until the worker has made it.
    pub code: Option<Code>,
    awaited: Option<Ticket>,
}

impl Share {
    pub fn new(extent: Extent) -> Share {
        Share { extent, shared: None, link: String::new(), code: None, awaited: None }
    }

    /// `address` is the page's own.
    pub fn show(&mut self, shared: Shared, address: &str, cx: &mut Context) {
        let link = format!("{address}#{}", shared.fields(self.extent));
        self.shared = Some(shared);
        if link != self.link {
            self.link = link;
            self.code = None;
            self.awaited = self.has_code().then(|| cx.ticket());
        }
    }

    pub fn has_code(&self) -> bool {
        self.link.len() <= MOST_QR_BYTES
    }

    pub fn errand(&self) -> Option<(Ticket, Errand)> {
        Some((self.awaited?, Errand::MakeCode { link: self.link.clone() }))
    }

    pub fn hear(&mut self, ticket: Ticket, code: Code) {
        if self.awaited == Some(ticket) {
            self.awaited = None;
            self.code = Some(code);
        }
    }

    pub fn act(&mut self, action: ShareAction, cx: &mut Context) {
        let Some(Shared { save, .. }) = &self.shared else { return };
        let effect = match action {
            ShareAction::Extent(extent) => return self.extent = extent,
            ShareAction::Copy => Effect::Copy(self.link.clone()),
            ShareAction::Send => Effect::ShareLink(self.link.clone()),
            ShareAction::Picture => Effect::DownloadPicture,
            ShareAction::Emoji => {
                let position = save.game.position();
                Effect::Copy(emoji_grid(position.board(), &save.participants.colours(), position.turn()))
            }
            ShareAction::Export => Effect::Download {
                name: "fourfall-game.txt",
                text: export_game(&save.to_text(), &*cx.catalogue),
            },
        };
        cx.effects.push(effect);
    }
}
