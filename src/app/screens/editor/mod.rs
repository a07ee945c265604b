//! Setting up a position by hand.

mod screen;
mod view;

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::forms::kept::latest_that_fit;
use crate::app::forms::paste::{Paste, PasteAction};
use crate::app::forms::rules::{RulesAction, RulesForm};
use crate::app::input::control::{For, actions};
use crate::app::profile::draft::Draft;
use crate::app::profile::participants::Controller;
use crate::app::profile::storage::Part;
use crate::game::{Board, Cell, Fault, Player, Setups};
use crate::notation::Fields;

const MOST_UNDOS: usize = 200;

actions! {
    enum EditorAction {
        "brush" => Brush(brush: Option<Player>),
        "turn" => Turn(player: Player),
        "editor-seat" => Seat(seat: For<Controller>),
        "clear" => Clear,
        "mirror" => Mirror,
        "settle" => Settle,
        "swap" => Swap,
        "from-game" => FromGame,
        "last-draft" => LastDraft,
        "play" => Play,
        "next-brush" => NextBrush,
        ..Rules(RulesAction),
        ..Paste(PasteAction),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Editor {
    pub draft: Draft,
    #[serde(skip)]
    pub faults: Vec<Fault>,
    pub form: RulesForm,
    pub paste: Paste,
    /// `None` erases.
    pub brush: Option<Player>,
    #[serde(serialize_with = "latest_that_fit")]
    pub undos: Vec<Draft>,
    #[serde(serialize_with = "latest_that_fit")]
    pub redos: Vec<Draft>,
    /// A draft that was left when another game was in view.
    pub older: Option<Draft>,
    /// The digest of the position that the editor was opened on.
    opened_on: u64,
    #[serde(skip)]
    stroke: Option<Stroke>,
    /// The board before a run of changes to the rules, so that a size stepped down and up loses no disc.
    #[serde(skip)]
    uncut: Option<Board>,
    /// The game being played. `None` while it allows no help.
    #[serde(skip)]
    of_play: Option<Draft>,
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
            of_play: None,
        };
        editor.check();
        editor
    }

    /// On the position in view, or on the draft that was last made from it.
    fn of(in_view: Draft, cx: &Context) -> Editor {
        let opened_on = in_view.digest();
        let stored = cx.profile.storage.part(Part::Draft);
        let (draft, older) = match Draft::read(&stored) {
            Some(left) if stored.number("from").is_none_or(|from: u64| from == opened_on) => {
                (left, older_in(&stored))
            }
            left => (in_view, left),
        };
        Editor { older: older.filter(|older| *older != draft), ..Editor::new(draft, opened_on) }
    }

    fn check(&mut self) {
        let rules = self.draft.rules;
        self.faults = self.draft.setup().position(rules).err().unwrap_or_default();
        if self.brush.is_some_and(|brush| brush.number() > rules.players()) {
            self.brush = Some(Player::First);
        }
    }

    fn store(&mut self, cx: &mut Context) {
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

    fn next_brush(&mut self) {
        let players = self.draft.rules.players();
        self.brush = match self.brush {
            None => Some(Player::First),
            Some(brush) if brush.number() < players => Some(brush.next(players)),
            Some(_) => None,
        };
    }

    fn undo(&mut self, cx: &mut Context) {
        if let Some(draft) = self.undos.pop() {
            let undone = self.go_to(draft, cx);
            self.redos.push(undone);
        }
    }

    fn redo(&mut self, cx: &mut Context) {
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

    fn change_rules(&mut self, action: RulesAction, cx: &mut Context) {
        self.form.act(action);
        if let Ok(rules) = self.form.rules()
            && rules.about().setups != Setups::Never
        {
            let whole = self.uncut.take().unwrap_or_else(|| self.draft.board.clone());
            self.change(self.draft.with_rules(rules, &whole), cx);
            self.uncut = Some(whole);
        }
    }
}

fn older_in(stored: &Fields) -> Option<Draft> {
    Draft::read(&Fields::parse(&stored.get::<String>("older")?).ok()?)
}
