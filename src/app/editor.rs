//! Setting up a position by hand.

use super::action::{EditorAction, For, RulesAction};
use super::context::Context;
use super::draft::Draft;
use super::paste::Paste;
use super::profile::storage::Part;
use super::rules_form::RulesForm;
use crate::game::{Board, Cell, Fault, Player, Setups};
use crate::notation::Fields;

const MOST_UNDOS: usize = 200;
/// A reload keeps no more of the steps to undo than fit in this, and likewise of those to redo.
const KEPT_STEP_BYTES: usize = 20_000;

pub(crate) struct Editor {
    pub draft: Draft,
    pub faults: Vec<Fault>,
    pub form: RulesForm,
    pub paste: Paste,
    /// `None` erases.
    pub brush: Option<Player>,
    pub undos: Vec<Draft>,
    pub redos: Vec<Draft>,
    /// A draft that was left when another game was in view.
    pub older: Option<Draft>,
    /// The digest of the position that the editor was opened on.
    opened_on: u64,
    stroke: Option<Stroke>,
    /// The board before a run of changes to the rules, so that a size stepped down and up loses no disc.
    uncut: Option<Board>,
}

/// A drag in progress.
#[derive(Clone, Copy)]
struct Stroke {
    /// What it puts into cells.
    paint: Option<Player>,
    last: Cell,
}

/// The cells on the way to `to`. A quick drag reports only some of them.
fn cells_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.column.abs_diff(to.column).max(from.row.abs_diff(to.row));
    (1..=steps).map(move |step| {
        let share = f32::from(step) / f32::from(steps);
        let along =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u8;
        Cell::new(along(from.column, to.column), along(from.row, to.row))
    })
}

impl Editor {
    fn new(draft: Draft, opened_on: u64) -> Editor {
        let mut editor = Editor {
            form: RulesForm::new(&draft.rules),
            draft,
            faults: Vec::new(),
            paste: Paste::default(),
            brush: Some(Player::First),
            undos: Vec::new(),
            redos: Vec::new(),
            older: None,
            opened_on,
            stroke: None,
            uncut: None,
        };
        editor.check();
        editor
    }

    /// On the position in view, or on the draft that was last made from it.
    pub fn open(in_view: Draft, cx: &Context) -> Editor {
        let opened_on = in_view.digest();
        let stored = cx.profile.storage.part(Part::Draft);
        let (draft, older) = match Draft::read(&stored) {
            Some(left) if stored.number("from").is_none_or(|from: u64| from == opened_on) => {
                (left, drafts_in(&stored, "older").pop())
            }
            left => (in_view, left),
        };
        Editor { older: older.filter(|older| *older != draft), ..Editor::new(draft, opened_on) }
    }

    pub fn was_opened_on(&self, position: &Draft) -> bool {
        self.opened_on == position.digest()
    }

    fn check(&mut self) {
        let rules = self.draft.rules;
        self.faults = self.draft.setup().position(rules).err().unwrap_or_default();
        if self.brush.is_some_and(|brush| brush.number() > rules.players()) {
            self.brush = Some(Player::First);
        }
    }

    pub fn store(&mut self, cx: &mut Context) {
        self.check();
        let mut fields = self.draft.fields();
        fields.add("from", self.opened_on);
        fields.add_all("older", self.older.iter().map(Draft::fields));
        cx.profile.storage.set_part(Part::Draft, &fields);
    }

    /// Makes a change that Undo takes back.
    fn change(&mut self, draft: Draft, cx: &mut Context) {
        self.uncut = None;
        if draft == self.draft {
            return;
        }
        if self.undos.len() == MOST_UNDOS {
            self.undos.remove(0);
        }
        self.undos.push(std::mem::replace(&mut self.draft, draft));
        self.redos.clear();
        self.store(cx);
    }

    fn redraw(&mut self, board: Board, cx: &mut Context) {
        self.change(Draft { board, ..self.draft.clone() }, cx);
    }

    pub fn load(&mut self, draft: Draft, cx: &mut Context) {
        self.form = RulesForm::new(&draft.rules);
        self.change(draft, cx);
    }

    /// Paints `cell`. A stroke that starts on a disc of the brush's colour erases.
    pub fn paint(&mut self, cell: Cell, starts_stroke: bool, cx: &mut Context) {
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

    /// Puts a disc on top of `column`, or with the eraser takes one off.
    pub fn stack(&mut self, column: u8, cx: &mut Context) {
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

    pub fn next_brush(&mut self) {
        let players = self.draft.rules.players();
        self.brush = match self.brush {
            None => Some(Player::First),
            Some(brush) if brush.number() < players => Some(brush.next(players)),
            Some(_) => None,
        };
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(draft) = self.undos.pop() {
            let undone = self.go_to(draft, cx);
            self.redos.push(undone);
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if let Some(draft) = self.redos.pop() {
            let before = self.go_to(draft, cx);
            self.undos.push(before);
        }
    }

    /// Returns the draft that was there.
    fn go_to(&mut self, draft: Draft, cx: &mut Context) -> Draft {
        self.form = RulesForm::new(&draft.rules);
        self.uncut = None;
        let old = std::mem::replace(&mut self.draft, draft);
        self.store(cx);
        old
    }

    pub fn change_rules(&mut self, action: RulesAction, cx: &mut Context) {
        self.form.act(action);
        if let Ok(rules) = self.form.rules()
            && rules.about().setups != Setups::Never
        {
            let whole = self.uncut.take().unwrap_or_else(|| self.draft.board.clone());
            self.change(self.draft.with_rules(rules, &whole), cx);
            self.uncut = Some(whole);
        }
    }

    /// All but the actions that reach beyond the editor.
    pub fn act(&mut self, action: EditorAction, cx: &mut Context) {
        let mut draft = self.draft.clone();
        let is_seated = |player: Player| player.number() <= draft.rules.players();
        match action {
            EditorAction::Brush(brush) if brush.is_none_or(is_seated) => self.brush = brush,
            EditorAction::Turn(player) if is_seated(player) => {
                self.change(Draft { turn: Some(player), ..draft }, cx)
            }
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
                if let Some(older) = self.older.take() {
                    self.load(older, cx);
                }
            }
            EditorAction::Brush(_) | EditorAction::Turn(_) | EditorAction::FromGame | EditorAction::Play => {}
        }
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.add("draft", self.draft.fields());
        fields.add("from", self.opened_on);
        fields.add("brush", self.brush.map_or(0, Player::number));
        fields.add_all("undos", latest_steps(&self.undos));
        fields.add_all("redos", latest_steps(&self.redos));
        fields.add_all("older", self.older.iter().map(Draft::fields));
        self.form.write(&mut fields);
        self.paste.write(&mut fields);
        fields
    }

    pub fn restore(fields: &Fields, cx: &mut Context) -> Option<Editor> {
        let drafts = |key| drafts_in(fields, key);
        let mut editor = Editor::new(drafts("draft").pop()?, fields.number("from")?);
        editor.brush = Player::from_number(fields.number("brush")?);
        editor.undos = drafts("undos");
        editor.redos = drafts("redos");
        editor.older = drafts("older").pop();
        editor.form = RulesForm::read(fields)?;
        editor.paste = Paste::restore(fields, cx);
        editor.check();
        Some(editor)
    }
}

/// In the opposite order to the field's.
fn drafts_in(fields: &Fields, key: &str) -> Vec<Draft> {
    let texts = fields.get_all::<String>(key);
    texts.iter().rev().filter_map(|text| Draft::read(&Fields::parse(text).ok()?)).collect()
}

/// The latest first.
fn latest_steps(steps: &[Draft]) -> Vec<String> {
    let mut texts = Vec::new();
    let mut bytes = 0;
    for step in steps.iter().rev() {
        let text = step.fields().to_string();
        bytes += text.len();
        if bytes > KEPT_STEP_BYTES {
            break;
        }
        texts.push(text);
    }
    texts
}
