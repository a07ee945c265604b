//! Sharing a game: as a link, a QR code, an emoji grid, a picture or a file.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::context::Context;
use crate::app::message::Effect;
use crate::app::storage::{Entry, Save, export};
use crate::app::view::View;
use crate::notation::{self, emoji_grid, game_fields};

/// A longer link makes a code too fine to scan from a phone's screen.
const MOST_QR_BYTES: usize = 600;

pub(crate) struct Share {
    /// The page's address, up to and with its `#`.
    base: String,
    save: Save,
    /// The link's text for the whole, where that is not the game's own.
    whole: Option<String>,
    is_position: bool,
    link: String,
    /// The code's side, and its dark squares as an SVG path.
    code: Option<(i32, String)>,
}

impl Share {
    pub fn new(address: &str, save: Save, whole: Option<String>) -> Share {
        let mut share = Share {
            base: format!("{address}#"),
            save,
            whole,
            is_position: false,
            link: String::new(),
            code: None,
        };
        share.make_link();
        share
    }

    fn make_link(&mut self) {
        let (save, game) = (&self.save, &self.save.game);
        let whole = || {
            let mut fields = save.player_fields();
            if !save.id.is_empty() {
                fields.add("id", &save.id);
            }
            // The count comes first and the moves last, so that a link cut short is seen to be.
            if !game.moves().is_empty() {
                fields.add("moves", game.moves().len());
            }
            fields.append(game_fields(game));
            Some(fields.to_string()).filter(|text| !text.is_empty()).unwrap_or_else(|| notation::write(game))
        };
        self.link = self.base.clone()
            + &if self.is_position {
                notation::write_to_cursor(game)
            } else {
                self.whole.clone().unwrap_or_else(whole)
            };
        let code = (self.link.len() <= MOST_QR_BYTES)
            .then(|| QrCode::encode_binary(self.link.as_bytes(), QrCodeEcc::Low).ok())
            .flatten();
        self.code = code.map(|code| {
            let mut path = String::new();
            for (x, y) in (0..code.size())
                .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
                .filter(|&(x, y)| code.get_module(x, y))
            {
                let _ = write!(path, "M{x} {y}h1v1h-1z");
            }
            (code.size(), path)
        });
    }

    pub fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        let save = &self.save;
        cx.effects.push(match action {
            "extent" => {
                self.is_position = value == "position";
                return self.make_link();
            }
            "copy" => Effect::Copy(self.link.clone()),
            "send" => Effect::ShareLink(self.link.clone()),
            "emoji" => Effect::Copy(emoji_grid(save.game.position().board(), |player| {
                save.cast.member(player).colour.emoji
            })),
            "picture" => Effect::DownloadPicture,
            "export" => Effect::Download {
                name: "fourfall-game.txt",
                text: export(&[Entry { key: String::new(), text: save.to_text() }]),
            },
            _ => return,
        });
    }

    pub fn view(&self, view: &mut View) {
        let whole = if self.whole.is_some() { "This puzzle" } else { "The whole game" };
        view.list(
            "extents",
            [
                View::choice("extent", "game", whole, !self.is_position),
                View::choice("extent", "position", "The position in view", self.is_position),
            ],
        );
        let is_by_link = self.save.cast.0.len() == self.save.cast.people_count()
            && self.save.game.outcome().is_none()
            && !self.is_position;
        view.value("link", &self.link).shown("code", self.code.is_some()).shown("by-link", is_by_link);
        if let Some((side, path)) = &self.code {
            view.attribute("code", "viewBox", &format!("-4 -4 {0} {0}", side + 8)).attribute(
                "code-path",
                "d",
                path,
            );
        }
    }
}
