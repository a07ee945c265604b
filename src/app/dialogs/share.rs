//! Sharing a game: as a link, a QR code, an emoji grid, a picture or a file.

use super::drawing::Drawing;
use crate::app::action::{Extent, ShareAction};
use crate::app::context::Context;
use crate::app::message::Effect;
use crate::app::profile::backup::{export_game, export_study};
use crate::app::profile::save::Save;
use crate::app::profile::studies::Study;
use crate::app::qr_code::QrCode;
use crate::app::workers::{Job, RequestId};
use crate::coach::analysis::NoPuzzle;
use crate::coach::exercise::Aim;
use crate::diagram::escape;
use crate::notation::colour::emoji_grid;
use crate::notation::text::{Showing, fields_up_to};
use crate::notation::{Fields, link};
use crate::words::say;
use crate::worker::protocol::{Answer, Task};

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
    /// If there are side lines or comments.
    pub study: Option<Study>,
    /// Whether the position may be proven now.
    pub allows_help: bool,
}

impl Shared {
    /// The whole of `save`.
    pub fn of(save: Save) -> Shared {
        Shared { moves: save.game.moves().len(), save, puzzle: None, study: None, allows_help: true }
    }

    pub fn extents(&self) -> Vec<Extent> {
        let mut extents = vec![Extent::Game];
        if self.study.is_some() {
            extents.push(Extent::Study);
        }
        extents.push(Extent::Position);
        if self.allows_help && self.puzzle.is_none() && self.save.game.position().turn().is_some() {
            extents.push(Extent::Puzzle);
        }
        extents
    }

    fn fields(&self, extent: Extent) -> Fields {
        let Save { id, after, game, participants, .. } = &self.save;
        let mut fields = Fields::default();
        match (extent, self.puzzle) {
            (Extent::Study, _) => fields.append(self.study.as_ref().map(Study::fields).unwrap_or_default()),
            (Extent::Position | Extent::Puzzle, _) => {
                if extent == Extent::Puzzle {
                    fields.add("view", Showing::Puzzle);
                }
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

    /// The game up to the position in view, for a frame in another site's page.
    fn embed_fields(&self) -> Fields {
        let Save { game, participants, .. } = &self.save;
        let mut fields = Fields::default();
        fields.add("view", Showing::Embed);
        fields.append(participants.colour_fields());
        fields.append(fields_up_to(game, game.cursor()));
        link::seal(fields)
    }
}

pub(crate) struct Share {
    pub extent: Extent,
    pub shared: Option<Shared>,
    pub link: String,
    /// `None` if the link is too long for one.
    pub code: Option<QrCode>,
    /// What the position asks as a puzzle, once the worker has said.
    pub aim: Option<Result<Aim, NoPuzzle>>,

    awaited: Option<RequestId>,
    pub drawing: Drawing,
    /// The position as SVG.
    pub diagram: String,
    /// The address of the embedded game that the diagram was drawn of, and how.
    drawn: (String, Drawing),
}

impl Share {
    pub fn new(extent: Extent) -> Share {
        Share {
            extent,
            shared: None,
            link: String::new(),
            code: None,
            aim: None,
            awaited: None,
            drawing: Drawing::default(),
            diagram: String::new(),
            drawn: Default::default(),
        }
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.add("extent", self.extent);
        self.drawing.write(fields);
    }

    pub fn restore(fields: &Fields) -> Option<Share> {
        Some(Share { drawing: Drawing::read(fields), ..Share::new(fields.get("extent")?) })
    }

    pub fn show(&mut self, shared: Shared, cx: &Context) {
        let address = &cx.address;
        if !shared.extents().contains(&self.extent) {
            self.extent = Extent::Game;
        }
        let link = format!("{address}#{}", shared.fields(self.extent));
        let wanted = (format!("{address}#{}", shared.embed_fields()), self.drawing.clone());
        if wanted != self.drawn {
            self.diagram = self.drawing.svg(&shared.save.game, &shared.save.participants, &*cx.catalogue);
            self.drawn = wanted;
        }
        self.shared = Some(shared);
        if link != self.link {
            self.code = if link.len() <= MOST_QR_BYTES { QrCode::of(&link) } else { None };
            self.link = link;
            self.aim = None;
            self.awaited = Some(RequestId::default());
        }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let request_id =
            self.awaited.filter(|_request_id| self.extent == Extent::Puzzle && self.aim.is_none())?;
        Some(Job::at_cursor(request_id, Task::Judge, &self.shared.as_ref()?.save.game))
    }

    pub fn hear_answer(&mut self, request_id: RequestId, answer: &Answer) {
        if let (Answer::Analysis(analysis), Some(shared)) = (answer, &self.shared)
            && self.awaited == Some(request_id)
        {
            self.aim = analysis.puzzle_aim(shared.save.game.position());
        }
    }

    pub fn act(&mut self, action: ShareAction, cx: &mut Context) {
        let Some(Shared { save, study, .. }) = &self.shared else { return };
        let effect = match action {
            ShareAction::Extent(extent) => return self.extent = extent,
            ShareAction::Copy => Effect::Copy(self.link.clone()),
            ShareAction::Send => Effect::ShareLink(self.link.clone()),
            ShareAction::Picture => Effect::DownloadPicture,
            ShareAction::Svg => Effect::Download { name: "fourfall.svg", text: self.diagram.clone() },
            ShareAction::Caption(typed) => return self.drawing.set_caption(&typed),
            ShareAction::Numbers(is_on) => return self.drawing.has_move_numbers = is_on,
            ShareAction::Grey(is_on) => return self.drawing.is_black_and_white = is_on,
            ShareAction::Embed => Effect::Copy(format!(
                r#"<iframe src="{}" title="{}" width="420" height="440" loading="lazy" style="border:0;max-width:100%"></iframe>"#,
                escape(&self.drawn.0),
                escape(&say!("embed-title").spell(&*cx.catalogue)),
            )),
            ShareAction::Emoji => {
                let position = save.game.position();
                Effect::Copy(emoji_grid(position.board(), &save.participants.colours(), position.turn()))
            }
            ShareAction::Export if let (Extent::Study, Some(study)) = (self.extent, study) => {
                Effect::Download {
                    name: "fourfall-study.txt",
                    text: export_study(&study.to_text(cx.moment.seconds()), &*cx.catalogue),
                }
            }
            ShareAction::Export => Effect::Download {
                name: "fourfall-game.txt",
                text: export_game(&save.to_text(), &*cx.catalogue),
            },
        };
        cx.effects.push(effect);
    }
}
