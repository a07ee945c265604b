//! The buttons that lie over the columns and under them, with their names and verdicts.

use super::layout::{Layout, SMALL_CELL};
use super::reading::describe_stack;
use crate::ai::{Fate, Verdict};
use crate::app::input::actions::BoardAction;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::profile::participants::Participants;
use crate::coach::analysis::Analysis;
use crate::game::{Board, Cell, Kind, Move, Position};
use crate::words::coach::plain_fate;
use crate::words::{self, Text, say};

/// From this size of cell on, a badge has room for its word.
const ROOMY_CELL: f64 = 40.0;

pub(crate) struct Columns<'a> {
    pub layout: &'a Layout,
    pub board: &'a Board,
    pub participants: &'a Participants,
    /// `None` in the editor.
    pub position: Option<&'a Position>,
    /// The move that the keyboard or the pointer is on.
    pub aim: Move,
    pub analysis: Option<&'a Analysis>,
    pub advised: Option<Move>,
    pub awaits_person: bool,
}

impl Columns<'_> {
    pub fn view(&self, view: &mut View) {
        self.view_measures(view);
        let width = self.board.size().width;
        let has_pops = self.position.is_some_and(|position| position.rules().has_pops());
        view.flag(Id::Stage, "data-awaiting", self.awaits_person);
        view.flag(Id::Stage, "data-pops", has_pops);
        view.list(Id::Columns, (0..width).map(|column| self.column(column)));
        let pops = if has_pops { width } else { 0 };
        view.list(Id::Pops, (0..pops).map(|column| self.pop(column)));
        let offered = if self.awaits_person { self.position.map(Position::kinds) } else { None };
        let specials = offered.unwrap_or_default().iter().filter(|kind| kind.is_special());
        view.list(Id::Specials, specials.map(|kind| self.special(kind)));
    }

    fn view_measures(&self, view: &mut View) {
        let Layout { window, board, rim, head, foot, cell, .. } = *self.layout;
        let lengths = [
            ("--left", window.x),
            ("--top", window.y - rim - head),
            ("--width", window.width),
            ("--height", window.height + 2.0 * rim),
            ("--rim", rim),
            ("--head", head),
            ("--foot", foot),
            ("--cell", cell),
        ];
        for (name, length) in lengths {
            view.style(Id::Stage, name, format!("{length}px"));
        }
        // As a variable, this would have every button restyled at each step of a pan.
        for row in [Id::Columns, Id::Pops] {
            view.style(row, "margin-left", format!("{}px", board.x - window.x));
        }
        let detail = match cell {
            ..SMALL_CELL => "none",
            ..ROOMY_CELL => "some",
            _ => "all",
        };
        view.attribute(Id::Stage, "data-detail", detail);
    }

    fn can_play(&self, step: Move) -> bool {
        self.position.is_some_and(|position| position.check(step).is_ok())
    }

    fn column(&self, column: u8) -> View {
        let step = Move { column, ..self.aim };
        let is_full = self.board.get(Cell::new(column, self.board.size().height - 1)).is_some();
        let name = if is_full {
            say!("column-full", column = column + 1)
        } else {
            say!("column", column = column + 1)
        };
        let state = if is_full {
            "full"
        } else if self.can_play(step) {
            "open"
        } else {
            "shut"
        };
        let mut button = self.button(name, step);
        button.does(Target::Item, BoardAction::Column(column));
        button.attribute(Target::Item, "data-state", state);
        let is_advised = self.advised.is_some_and(|step| step.column == column && step.kind.places_disc());
        button.flag(Target::Item, "data-advised", is_advised);
        button.description(Target::Item, describe_stack(self.board, column, self.participants));
        button.flag(Target::Item, "data-away", !self.layout.visible().0.contains(&column));
        button.badge(Slot::Index, (column + 1).into());
        button
    }

    fn pop(&self, column: u8) -> View {
        let name = say!("pop", column = column + 1);
        let is_ready = self.awaits_person && self.can_play(Move::pop(column));
        let mut button = self.button(name.clone(), Move::pop(column));
        button.does(Target::Item, BoardAction::Pop(column));
        button.flag(Target::Item, "data-ready", is_ready);
        button.flag(Target::Item, "data-advised", self.advised == Some(Move::pop(column)));
        button.badge(Slot::Index, if is_ready { name } else { (column + 1).into() });
        button
    }

    /// A button with its name, and a badge of a shape, a word and a number.
    fn button(&self, name: Text, step: Move) -> View {
        let mut button = View::default();
        button.tab_stop(Target::Item, step.column == self.aim.column);
        let verdict = self.analysis.and_then(|analysis| analysis.verdict(step));
        let is_best = self.analysis.is_some_and(|analysis| analysis.is_best(step));
        let (shape, number) = match verdict {
            Some(Verdict::Proven(Fate::Wins(moves))) => ("win", moves.into()),
            Some(Verdict::Proven(Fate::Loses(moves))) => ("loss", moves.into()),
            Some(Verdict::Bounded(Fate::Wins(moves))) => ("win", format!("≤{moves}").into()),
            Some(Verdict::Bounded(Fate::Loses(moves))) => ("loss", format!("≤{moves}").into()),
            Some(Verdict::Proven(Fate::Draws) | Verdict::Bounded(Fate::Draws)) => ("draw", "=".into()),
            Some(Verdict::Estimated(-9..=9)) => ("guess", 0_u8.into()),
            Some(Verdict::Estimated(chances)) => ("guess", format!("{:+}", chances / 10).into()),
            None => ("", Text::Nothing),
        };
        let mut said = vec![name];
        said.extend(verdict.map(words::hints::verdict));
        if is_best {
            said.push(say!("best"));
        }
        button.label(Target::Item, Text::List(said));
        button.attribute(Target::Item, "data-verdict", shape);
        button.flag(Target::Item, "data-best", is_best);
        button.badge(Slot::Word, verdict.map(|verdict| say!("badge", fate = plain_fate(verdict).0)).into());
        button.badge(Slot::Number, number);
        button
    }

    fn special(&self, kind: Kind) -> View {
        let mut button = View::default();
        button.does(Target::Item, BoardAction::Special(kind));
        button.pressed(Target::Item, kind == self.aim.kind);
        button.flag(Target::Item, "data-advised", self.advised.is_some_and(|step| step.kind == kind));
        button.text(Slot::Name, say!("special", kind = kind));
        button.attribute(Slot::Icon, "href", format!("#{}", kind.key()));
        button
    }
}
