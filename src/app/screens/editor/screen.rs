//! The editor as a screen.

use super::{Editor, EditorAction, Stroke, cells_between, view};
use crate::app::board::scene::{Marker, Scene};
use crate::app::context::Context;
use crate::app::forms::paste::{Paste, PasteAction};
use crate::app::input::actions::ToolAction;
use crate::app::input::control::For;
use crate::app::message::Effect;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::draft::Draft;
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::analysis::{Analysis, Subject};
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::screens::shared::Shared;
use crate::app::workers::{Job, Reply};
use crate::game::{Board, Cell, Fault, Move, Player};
use crate::words::{Text, say};

impl Screen for Editor {
    type Action = EditorAction;

    fn name(&self) -> &'static str {
        "editor"
    }

    fn shown(&self) -> Shown<'_> {
        let Draft { rules, board, participants, .. } = &self.draft;
        Shown { game: None, rules, board, participants }
    }

    fn view(&self, view: &mut View, _hovered: Option<Move>, _cx: &Context) -> Tools {
        view::view(view, self)
    }

    fn open(name: &str, in_view: Shown, cx: &mut Context) -> Option<Editor> {
        if name != "editor" {
            return None;
        }
        Some(Editor::of(Draft::of_game(in_view.game?, in_view.participants), cx))
    }

    fn resume(&mut self, _cx: &mut Context) -> bool {
        self.check();
        true
    }

    fn act(&mut self, action: EditorAction, cx: &mut Context) -> Option<Command> {
        let mut draft = self.draft.clone();
        let is_seated = |player: Player| player.number() <= draft.rules.players();
        match action {
            EditorAction::Brush(brush) if brush.is_none_or(is_seated) => self.brush = brush,
            EditorAction::NextBrush => self.next_brush(),
            EditorAction::Turn(player) if is_seated(player) => {
                self.change(Draft { turn: Some(player), ..draft }, cx)
            }
            EditorAction::Brush(_) | EditorAction::Turn(_) => {}
            EditorAction::Seat(For(player, controller)) => {
                draft.participants[player].controller = controller;
                draft.participants[player].name.clear();
                draft.participants.fit(&self.draft.rules, controller);
                self.change(draft, cx);
            }
            EditorAction::Clear => {
                self.change(Draft { board: Board::empty(draft.board.size()), turn: None, ..draft }, cx)
            }
            EditorAction::Mirror => self.redraw(draft.board.mirrored(), cx),
            EditorAction::Settle => self.redraw(draft.board.settled(), cx),
            EditorAction::Swap => self.change(draft.swapped(), cx),
            EditorAction::LastDraft => {
                let older = self.older.take()?;
                self.load(older, cx);
            }
            EditorAction::FromGame => match self.of_play.clone() {
                Some(of_play) => self.load(of_play, cx),
                None => cx.refuse(say!("no-help-online")),
            },
            EditorAction::Play => {
                let save = Save::new(draft.game()?, draft.participants, Origin::Here);
                return Some(Command::Play(save.into()));
            }
            EditorAction::Rules(action) => self.change_rules(action, cx),
            EditorAction::Paste(PasteAction::Text(text)) => self.paste.set_text(text, cx),
            EditorAction::Paste(PasteAction::Pick(index)) => {
                let found = self.paste.pick(index)?;
                self.paste = Paste::default();
                cx.is_drawer_open = false;
                return Some(Command::TakePasted(found));
            }
        }
        None
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        match action {
            ToolAction::Undo => self.undo(cx),
            ToolAction::Redo => self.redo(cx),
            ToolAction::Hint | ToolAction::Seek(_) => {}
        }
    }

    fn analyse(&mut self, cx: &mut Context) -> Option<Command> {
        let analysis = Analysis::new(Subject::Position, &self.draft.game()?, &self.draft.participants, cx);
        let is_of_play = self.of_play.as_ref().is_some_and(|of_play| of_play.digest() == self.opened_on);
        Some(if is_of_play { Command::OpenAsHelp(analysis.into()) } else { Command::Open(analysis.into()) })
    }

    /// Puts a disc on top of the column, or with the eraser takes one off.
    fn person_moves(&mut self, Move { column, .. }: Move, cx: &mut Context) {
        let board = &self.draft.board;
        let mut cells = (0..board.size().height).map(|row| Cell::new(column, row));
        let cell = match self.brush {
            Some(_) => cells.find(|&cell| board.get(cell).is_none()),
            None => cells.rfind(|&cell| board.get(cell).is_some()),
        };
        if let Some(cell) = cell
            && board.size().contains(cell)
        {
            self.paint(cell, true, cx);
        }
    }

    /// Paints `cell`. A stroke that starts on a disc of the brush's colour erases.
    fn paint(&mut self, cell: Cell, starts_stroke: bool, cx: &mut Context) {
        match self.stroke {
            Some(Stroke { paint, last }) if !starts_stroke => {
                if cell == last {
                    return;
                }
                self.stroke = Some(Stroke { paint, last: cell });
                for passed in cells_between(last, cell) {
                    // The board may have been made smaller in mid-stroke.
                    if self.draft.board.size().contains(passed) {
                        self.draft.board.set(passed, paint);
                    }
                }
                self.store(cx);
            }
            _ => {
                let old = self.draft.board.get(cell);
                let paint = if old == self.brush { None } else { self.brush };
                self.stroke = Some(Stroke { paint, last: cell });
                let mut board = self.draft.board.clone();
                board.set(cell, paint);
                self.redraw(board, cx);
            }
        }
    }

    fn shared(&self) -> Option<Shared> {
        Some(Shared::to_look_at(&self.draft.game()?, &self.draft.participants))
    }

    fn advance(&mut self, played: &Save, _cx: &mut Context) {
        self.of_play = played.allows_help().then(|| Draft::of_game(&played.game, &played.participants));
    }

    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        self.paste.job(&self.draft.rules)
    }

    fn hear(&mut self, reply: &Reply, cx: &mut Context) {
        // The preview lies under the text box, which must stay in view while someone types.
        if self.paste.hear(reply) && !self.paste.is_typed {
            cx.is_drawer_open = true;
            let is_refused = self.paste.refusal != Text::Nothing;
            cx.effects.push(Effect::Reveal(if is_refused { Id::EditorProblem } else { Id::EditorReadings }));
        }
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        // Discs are painted in any order, so one that floats is not flagged.
        let lasting = self.faults.iter().filter(|fault| !matches!(fault, Fault::Floating(_)));
        for &cell in lasting.flat_map(Fault::cells) {
            scene.markers.push((cell, Marker::Fault));
        }
    }
}
