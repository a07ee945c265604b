//! Setting up a position by hand.

use crate::ai::Opponent;
use crate::app::cast::Cast;
use crate::app::context::Context;
use crate::app::dialogs::Paste;
use crate::app::rules_form::RulesForm;
use crate::game::{Board, Cell, Fault, Game, Player, Rules, Setup, Setups};
use crate::notation::{self, Fields};

const DRAFT: &str = "draft";
const MOST_UNDOS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draft {
    pub rules: Rules,
    pub board: Board,
    /// `None` while it follows the disc counts.
    pub turn: Option<Player>,
}

pub(crate) struct Editor {
    pub(super) draft: Draft,
    pub(super) form: RulesForm,
    pub cast: Cast,
    pub paste: Paste,
    /// `None` erases.
    pub(super) brush: Option<Player>,
    /// What the drag in progress puts into cells.
    stroke: Option<Option<Player>>,
    pub(super) faults: Vec<Fault>,
    pub(super) undos: Vec<Draft>,
    pub(super) redos: Vec<Draft>,
}

impl Draft {
    fn of_game(game: &Game) -> Draft {
        let rules =
            if game.rules().about().setups == Setups::Never { Rules::default() } else { *game.rules() };
        let board =
            if rules == *game.rules() { game.position().board().clone() } else { Board::empty(rules.size()) };
        Draft::of_setup(rules, Setup { board, turn: game.position().mover() })
    }

    fn of_setup(rules: Rules, Setup { board, turn }: Setup) -> Draft {
        let is_usual = Setup::with_usual_turn(board.clone(), &rules).turn == turn;
        Draft { rules, board, turn: Some(turn).filter(|_| !is_usual) }
    }

    pub fn setup(&self) -> Setup {
        let usual = Setup::with_usual_turn(self.board.clone(), &self.rules);
        Setup { turn: self.turn.unwrap_or(usual.turn), ..usual }
    }
}

impl Editor {
    /// The draft that was left, or else the game in view.
    pub fn open(game: &Game, cx: &mut Context) -> Editor {
        let fields = cx.storage.fields(DRAFT);
        let left = match notation::read_game(&fields) {
            Ok(game) => Some(Draft::of_game(&game)).filter(|_| fields.has("board")),
            Err(error) => error.draft().map(|(rules, setup)| Draft::of_setup(*rules, setup.clone())),
        };
        let draft = left.unwrap_or_else(|| Draft::of_game(game));
        let cast = Cast::read(&fields, &draft.rules)
            .ok()
            .filter(|_| fields.has("board"))
            .unwrap_or(Cast::of([None, Some(Opponent::default())]));
        let (form, brush) = (RulesForm::new(&draft.rules), Some(Player::First));
        let mut editor = Editor {
            draft,
            form,
            cast,
            paste: Paste::default(),
            brush,
            stroke: None,
            faults: Vec::new(),
            undos: Vec::new(),
            redos: Vec::new(),
        };
        editor.check();
        editor
    }

    pub fn board(&self) -> &Board {
        &self.draft.board
    }

    pub fn rules(&self) -> &Rules {
        &self.draft.rules
    }

    /// `None` while there is a fault.
    pub fn game(&self) -> Option<Game> {
        Game::from_setup(self.draft.rules, self.draft.setup()).ok()
    }

    fn check(&mut self) {
        let rules = self.draft.rules;
        self.faults = self.draft.setup().position(rules).err().unwrap_or_default();
        self.cast.fit(&rules, None);
        self.brush =
            self.brush.map(|brush| if brush.number() > rules.players() { Player::First } else { brush });
    }

    fn store(&mut self, cx: &mut Context) {
        self.check();
        let mut fields: Fields = notation::setup_fields(&self.draft.rules, &self.draft.setup());
        self.cast.write(&mut fields);
        cx.storage.set_fields(DRAFT, &fields);
    }

    /// Makes a change that Undo takes back.
    fn change(&mut self, draft: Draft) {
        if draft != self.draft {
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.undos.push(std::mem::replace(&mut self.draft, draft));
            self.redos.clear();
        }
    }

    fn redraw(&mut self, board: Board) {
        self.change(Draft { board, ..self.draft.clone() });
    }

    pub fn load(&mut self, rules: Rules, setup: Setup, cx: &mut Context) {
        self.change(Draft::of_setup(rules, setup));
        self.form = RulesForm::new(&rules);
        self.store(cx);
    }

    pub fn load_game(&mut self, game: &Game, cx: &mut Context) {
        let draft = Draft::of_game(game);
        self.load(draft.rules, draft.setup(), cx);
    }

    /// Paints `cell`. A stroke that starts on a disc of the brush's colour erases.
    pub fn paint(&mut self, cell: Cell, starts_stroke: bool, cx: &mut Context) {
        if starts_stroke || self.stroke.is_none() {
            self.stroke = Some(self.brush.filter(|&brush| self.board().get(cell) != Some(brush)));
            let mut board = self.board().clone();
            board.set(cell, self.stroke.flatten());
            self.redraw(board);
        } else if self.board().get(cell) != self.stroke.flatten() {
            self.draft.board.set(cell, self.stroke.flatten());
        } else {
            return;
        }
        self.store(cx);
    }

    /// Puts a disc on top of `column`, or with the eraser takes one off.
    pub fn stack(&mut self, column: u8, cx: &mut Context) {
        let cells = (0..self.board().size().height).map(|row| Cell::new(column, row));
        let cell = if self.brush.is_some() {
            cells.clone().find(|&cell| self.board().get(cell).is_none())
        } else {
            cells.rev().find(|&cell| self.board().get(cell).is_some())
        };
        if let Some(cell) = cell.filter(|&cell| self.board().size().contains(cell)) {
            self.paint(cell, true, cx);
        }
    }

    pub fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        let (board, players) = (self.board().clone(), self.draft.rules.players());
        let player =
            value.parse().ok().and_then(Player::from_number).filter(|player| player.number() <= players);
        match action.split_once('.').unwrap_or((action, "")) {
            ("brush", _) => self.brush = player,
            ("next-brush", _) => {
                self.brush = self.brush.map_or(Some(Player::First), |brush| {
                    (brush.number() < players).then(|| brush.next(players))
                })
            }
            ("turn", _) => self.change(Draft { turn: player, ..self.draft.clone() }),
            ("clear", _) => {
                self.change(Draft { board: Board::empty(board.size()), turn: None, ..self.draft.clone() })
            }
            ("mirror", _) => self.redraw(board.mirrored()),
            ("settle", _) => self.redraw(board.settled()),
            ("swap", _) => {
                let board =
                    Board::from_fn(board.size(), |cell| board.get(cell).map(|owner| owner.next(players)));
                self.change(Draft {
                    board,
                    turn: self.draft.turn.map(|turn| turn.next(players)),
                    ..self.draft.clone()
                });
            }
            ("seat", index) => {
                let member = index.parse().ok().and_then(|index: usize| self.cast.0.get_mut(index));
                member.into_iter().for_each(|member| member.seat = Opponent::from_key(value));
            }
            ("undo" | "redo", _) => {
                let (from, to) = if action == "undo" {
                    (&mut self.undos, &mut self.redos)
                } else {
                    (&mut self.redos, &mut self.undos)
                };
                to.extend(from.pop().map(|draft| std::mem::replace(&mut self.draft, draft)));
                self.form = RulesForm::new(&self.draft.rules);
            }
            _ if self.form.act(action, value) => {
                if let Some(rules) =
                    self.form.rules().ok().filter(|rules| rules.about().setups != Setups::Never)
                {
                    let is_seated = |player: &Player| player.number() <= rules.players();
                    let board = Board::from_fn(rules.size(), |cell| board.get(cell).filter(is_seated));
                    self.change(Draft { rules, board, turn: self.draft.turn.filter(is_seated) });
                }
            }
            _ => return,
        }
        self.store(cx);
    }
}
