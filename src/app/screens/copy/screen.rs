//! The copy of a board, as a screen.

use super::outlook::Outlook;
use super::{BoardCopy, CopyAction, under_way, view};
use crate::app::board::scene::{Marker, Scene};
use crate::app::context::Context;
use crate::app::forms::sides;
use crate::app::message::Effect;
use crate::app::page::view::View;
use crate::app::profile::save::Save;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::game::{Board, Cell, Fault, Move, Player, Rules, Size};

impl BoardCopy {
    /// Columns come and go at the right, and rows at the top.
    fn resize(&mut self, size: Size) {
        if let Some(rules) = Rules::classic(size) {
            self.draft = self.draft.with_rules(rules, &self.draft.board);
            self.participants.fit(&rules, self.participants[Player::Second].controller);
            self.doubts.retain(|&cell| size.contains(cell));
        }
    }

    fn clear(&mut self) {
        self.draft.board = Board::empty(self.draft.board.size());
        self.doubts.clear();
        self.is_other_game = true;
        self.sight = None;
        self.awaited = None;
    }
}

impl Screen for BoardCopy {
    type Action = CopyAction;

    fn name(&self) -> &'static str {
        "copy"
    }

    fn shown(&self) -> Shown<'_> {
        Shown {
            game: None,
            rules: &self.draft.rules,
            board: &self.draft.board,
            participants: &self.participants,
        }
    }

    fn view(&self, view: &mut View, _hovered: Option<Move>, _cx: &Context) -> Tools {
        view::view(view, self);
        Tools::default()
    }

    fn resume(&mut self, _cx: &mut Context) -> bool {
        let is_for_two = self.draft.rules.players() == 2;
        if is_for_two {
            self.look_ahead();
        }
        is_for_two
    }

    fn act(&mut self, action: CopyAction, cx: &mut Context) -> Option<Command> {
        let size = self.draft.board.size();
        match action {
            CopyAction::Begin(mover) => return Some(Command::Play(self.new_game(mover)?.into())),
            CopyAction::Continue => {
                let Outlook::Continues(continuation) = &self.outlook else { return None };
                let game = continuation.game.clone().into();
                return Some(Command::Follow { game, guessed: continuation.guessed.clone() });
            }
            CopyAction::StartAfresh => self.is_other_game = true,
            CopyAction::Paste => cx.effects.push(Effect::ReadClipboard),
            CopyAction::Clear => {
                self.clear();
                cx.is_drawer_open = false;
            }
            CopyAction::Columns(width) => self.resize(Size { width, ..size }),
            CopyAction::Rows(height) => self.resize(Size { height, ..size }),
            CopyAction::Sides(action) => {
                sides::change(&mut self.participants, &self.draft.rules, action);
                self.are_sides_chosen = true;
            }
        }
        self.look_ahead();
        None
    }

    fn person_moves(&mut self, Move { column, .. }: Move, cx: &mut Context) {
        let top = Cell::new(column, self.draft.board.size().height - 1);
        if self.draft.board.get(top).is_none() {
            self.paint(top, true, cx);
        }
    }

    fn paint(&mut self, cell: Cell, starts_stroke: bool, _cx: &mut Context) {
        if starts_stroke && self.draft.board.size().contains(cell) {
            self.tap(cell);
        }
    }

    /// Another tab may have played on.
    fn advance(&mut self, played: &Save, _cx: &mut Context) {
        let played = under_way(played);
        if played != self.played {
            self.played = played;
            self.look_ahead();
        }
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        scene.markers.extend(self.doubts.iter().map(|&cell| (cell, Marker::Doubt)));
        match &self.outlook {
            Outlook::Continues(continuation) => {
                scene.markers.extend(continuation.mended.iter().map(|&cell| (cell, Marker::Fault)));
            }
            // While discs are copied one by one, the counts are often uneven, and then no one disc is to blame.
            Outlook::Faulty(faults) if !faults.iter().any(|fault| matches!(fault, Fault::TooMany { .. })) => {
                scene.markers.extend(faults.iter().flat_map(Fault::cells).map(|&cell| (cell, Marker::Fault)));
            }
            Outlook::Faulty(_) | Outlook::Starts(_) => {}
        }
    }
}
