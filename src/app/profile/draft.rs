//! A position that is being set up. It may have faults.

use super::participants::{Controller, Participants};
use super::storage::digest;
use crate::game::{Board, Game, Player, Rules, Setup, Setups};
use crate::notation::text::setup_fields;
use crate::notation::{self, Cause, Fields};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub rules: Rules,
    pub board: Board,
    /// `None` while it follows the disc counts.
    pub turn: Option<Player>,
    pub participants: Participants,
}

fn setup_in_view(game: &Game) -> Setup {
    let position = game.position();
    Setup { board: position.board().clone(), turn: position.mover() }
}

impl Draft {
    fn new(rules: Rules, Setup { board, turn }: Setup, mut participants: Participants) -> Draft {
        let is_usual = Setup::with_usual_turn(board.clone(), &rules).turn == turn;
        participants.fit(&rules, Controller::Here);
        Draft { rules, board, turn: if is_usual { None } else { Some(turn) }, participants }
    }

    /// The position in view, in the same colours. It is to be played against the computer.
    pub fn of_game(game: &Game, participants: &Participants) -> Draft {
        let mut participants = participants.clone();
        if !participants.has_computer() || !participants.has(Controller::Here) {
            for (index, participant) in participants.iter_mut().enumerate() {
                participant.controller =
                    if index == 0 { Controller::Here } else { Controller::Computer(Default::default()) };
                participant.name.clear();
            }
        }
        if game.rules().about().setups == Setups::Never {
            let rules = Rules::default();
            let empty = Setup { board: Board::empty(rules.size()), turn: Player::First };
            return Draft::new(rules, empty, participants);
        }
        Draft::new(*game.rules(), setup_in_view(game), participants)
    }

    pub fn read(fields: &Fields) -> Option<Draft> {
        let (rules, setup) = match notation::read_game(fields) {
            Ok(game) if fields.has("board") => (*game.rules(), setup_in_view(&game)),
            Ok(_) => return None,
            Err(error) => match *error.0 {
                Cause::Faulty(faulty) => (faulty.rules, faulty.setup),
                _ => return None,
            },
        };
        let participants = Participants::read(fields, &rules).unwrap_or_else(|_| Participants::usual());
        Some(Draft::new(rules, setup, participants))
    }

    pub fn fields(&self) -> Fields {
        let mut fields = setup_fields(&self.rules, &self.setup());
        fields.append(self.participants.fields());
        fields
    }

    pub fn digest(&self) -> u64 {
        digest(&self.fields().to_string())
    }

    pub fn setup(&self) -> Setup {
        let usual = Setup::with_usual_turn(self.board.clone(), &self.rules);
        Setup { turn: self.turn.unwrap_or(usual.turn), ..usual }
    }

    /// `None` while there is a fault.
    pub fn game(&self) -> Option<Game> {
        Game::from_setup(self.rules, self.setup()).ok()
    }

    /// By other rules, with as much of `whole` as fits them.
    pub fn with_rules(&self, rules: Rules, whole: &Board) -> Draft {
        let is_seated = |player: &Player| player.number() <= rules.players();
        let board = Board::from_fn(rules.size(), |cell| whole.get(cell).filter(is_seated));
        let mut participants = self.participants.clone();
        participants.fit(&rules, Controller::Here);
        Draft { rules, board, turn: self.turn.filter(is_seated), participants }
    }

    pub fn swapped(&self) -> Draft {
        let next = |player: Player| player.next(self.rules.players());
        Draft { board: self.board.swapped(self.rules.players()), turn: self.turn.map(next), ..self.clone() }
    }
}
