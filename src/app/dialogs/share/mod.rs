//! Sharing a game: as a link, a QR code, an emoji grid, a picture or a file.

mod drawing;
mod links;
mod view;

use serde::{Deserialize, Serialize};

use self::drawing::Drawing;
use self::links::Extent;
use crate::app::context::Context;
use crate::app::dialogs::dialog::Dialog;
use crate::app::input::control::actions;
use crate::app::message::Effect;
use crate::app::page::qr_code::QrCode;
use crate::app::page::view::View;
use crate::app::profile::backup::{export_game, export_study};
use crate::app::screens::play::Mode;
use crate::app::screens::screen::Command;
use crate::app::screens::shared::Shared;
use crate::app::screens::stack::Screens;
use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::analysis::NoPuzzle;
use crate::coach::exercise::Aim;
use crate::diagram::escape;
use crate::notation::emoji;
use crate::words::say;
use crate::worker::protocol::{Answer, Task};

/// A longer link makes a code too fine to scan from a phone's screen.
const MOST_QR_BYTES: usize = 600;

actions! {
    enum ShareAction {
        "extent" => Extent(extent: Extent),
        "copy" => Copy,
        "send" => Send,
        "emoji" => Emoji,
        "picture" => Picture,
        "svg" => Svg,
        "caption" => Caption(typed: String),
        "move-numbers" => Numbers(is_on: bool),
        "grey" => Grey(is_on: bool),
        "embed" => Embed,
        "export-game" => Export,
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Share {
    pub extent: Extent,
    #[serde(skip)]
    pub shared: Option<Shared>,
    #[serde(skip)]
    pub link: String,
    /// `None` if the link is too long for one.
    #[serde(skip)]
    pub code: Option<QrCode>,
    /// What the position asks as a puzzle, once the worker has said.
    #[serde(skip)]
    pub aim: Option<Result<Aim, NoPuzzle>>,

    #[serde(skip)]
    request: RequestId,
    pub drawing: Drawing,
    /// The position as SVG.
    #[serde(skip)]
    pub diagram: String,
    /// The address of the embedded game, which is also what the diagram shows.
    #[serde(skip)]
    embed_link: String,
    /// How the diagram was drawn.
    #[serde(skip)]
    drawn: Drawing,
}

impl Share {
    fn show(&mut self, shared: Shared, cx: &Context) {
        let address = &cx.address;
        if !shared.extents().contains(&self.extent) {
            self.extent = Extent::Game;
        }
        let link = format!("{address}#{}", shared.fields(self.extent));
        let embed_link = format!("{address}#{}", shared.embed_fields(self.extent));
        if embed_link != self.embed_link || self.drawing != self.drawn {
            self.diagram = self.drawing.svg(&shared.save.game, &shared.save.participants, &*cx.catalogue);
            self.embed_link = embed_link;
            self.drawn = self.drawing.clone();
        }
        self.shared = Some(shared);
        if link != self.link {
            self.code = if link.len() <= MOST_QR_BYTES { QrCode::of(&link) } else { None };
            self.link = link;
            self.aim = None;
            self.request = RequestId::default();
        }
    }

    /// What a button hands over. `None` for the other controls.
    fn output(&self, action: &ShareAction, cx: &Context) -> Option<Effect> {
        let Shared { save, study, .. } = self.shared.as_ref()?;
        Some(match action {
            ShareAction::Copy => Effect::Copy(self.link.clone()),
            ShareAction::Send => Effect::ShareLink(self.link.clone()),
            ShareAction::Picture => Effect::DownloadPicture,
            ShareAction::Svg => Effect::Download { name: "fourfall.svg", text: self.diagram.clone() },
            ShareAction::Embed => Effect::Copy(format!(
                r#"<iframe src="{}" title="{}" width="420" height="440" loading="lazy" style="border:0;max-width:100%"></iframe>"#,
                escape(&self.embed_link),
                escape(&say!("embed-title").spell(&*cx.catalogue)),
            )),
            ShareAction::Emoji => Effect::Copy(emoji::message(&save.game, &save.participants.colours())),
            ShareAction::Export if let (Extent::Study, Some(study)) = (self.extent, study) => {
                let text = export_study(&study.to_text(cx.moment.seconds()), &*cx.catalogue);
                Effect::Download { name: "fourfall-study.txt", text }
            }
            ShareAction::Export => {
                let cursor = save.game.cursor();
                let shared = if self.extent.is_position() && !save.game.is_at_end() {
                    &Shared::to_look_at(&save.game.up_to(cursor), &save.participants).save
                } else {
                    save
                };
                Effect::Download {
                    name: "fourfall-game.txt",
                    text: export_game(&shared.to_text(), &*cx.catalogue),
                }
            }
            _ => return None,
        })
    }
}

impl Dialog for Share {
    type Action = ShareAction;

    fn open(name: &str, screens: &mut Screens, cx: &mut Context) -> Option<Share> {
        if name != "share" {
            return None;
        }
        let extent = if screens.shared()?.study_version.is_some() { Extent::Study } else { Extent::Game };
        // An invitation is a game to come back to, even before its first move.
        if screens.play.mode == Mode::ByLink && screens.play.stored_at.key.is_none() {
            screens.play.store(cx);
        }
        Some(Share { extent, ..Share::default() })
    }

    fn name(&self) -> &'static str {
        "share"
    }

    fn view(&self, view: &mut View, cx: &Context) {
        view::view(view, self, cx);
    }

    fn act(&mut self, action: ShareAction, _screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        match action {
            ShareAction::Extent(extent) => self.extent = extent,
            ShareAction::Caption(typed) => self.drawing.set_caption(&typed),
            ShareAction::Numbers(is_on) => self.drawing.has_move_numbers = is_on,
            ShareAction::Grey(is_on) => self.drawing.is_black_and_white = is_on,
            button => {
                let effect = self.output(&button, cx)?;
                cx.effects.push(effect);
            }
        }
        None
    }

    fn refresh(&mut self, screens: &Screens, cx: &mut Context) -> bool {
        let Some(shared) = screens.shared() else { return false };
        self.show(shared, cx);
        true
    }

    /// A link must stay true while it is being copied.
    fn holds_play(&self) -> bool {
        true
    }

    fn job(&self, _screens: &Screens) -> Option<Job<'_>> {
        if self.extent != Extent::Puzzle || self.aim.is_some() {
            return None;
        }
        Some(Job::at_cursor(self.request, Task::Judge, &self.shared.as_ref()?.save.game))
    }

    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        if reply.id == self.request
            && let Answer::Analysis(analysis) = &reply.answer
            && let Some(shared) = &self.shared
        {
            self.aim = analysis.puzzle_aim(shared.save.game.position());
        }
    }
}
