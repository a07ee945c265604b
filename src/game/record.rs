//! A game: a start, its moves and a cursor. Undo, redo, saves, links and review all use this one type.

use super::position::MOVE_LIMIT;
use super::{Fault, Goal, Illegal, Kind, Move, Outcome, Player, Position, Rules, Setup};

/// How a game ends before the board has decided it. It prints as the value of `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Forfeit {
    Time,
    Resign,
    /// Another player has claimed that the time has run out.
    Silence,
    /// All have agreed to it.
    Draw,
}

/// It prints as its case in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum HiddenEnding {
    Repetition,
    /// Too many moves without a kept disc.
    NoProgress,
    TooLong,
    /// A pop gave both players a line.
    BothPopperWins,
    BothPopperLoses,
    PoppedForOther,
}

/// A start and the moves played from it, with the position at a cursor among them.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Option<Setup>,
    moves: Vec<Move>,
    movers: Vec<Player>,
    position: Position,
    /// The outcome after the last move, wherever the cursor is.
    outcome: Option<Outcome>,
    /// Who gave up after the last move.
    forfeit: Option<(Player, Forfeit)>,
}

impl Game {
    /// A game from the ordinary start.
    pub fn new(rules: Rules) -> Game {
        Game::starting_at(Position::new(rules), None)
    }

    pub(crate) fn from_setup(rules: Rules, setup: Setup) -> Result<Game, Vec<Fault>> {
        let position = setup.position(rules)?;
        let is_ordinary = setup.turn == Player::First && *Position::new(rules).board() == setup.board;
        Ok(Game::starting_at(position, (!is_ordinary).then_some(setup)))
    }

    fn starting_at(position: Position, setup: Option<Setup>) -> Game {
        let outcome = position.outcome();
        Game { setup, moves: Vec::new(), movers: Vec::new(), position, outcome, forfeit: None }
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> &Rules {
        self.position.rules()
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// All moves, those after the cursor too.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves come before the position in view.
    pub fn cursor(&self) -> usize {
        self.position.ply()
    }

    pub(crate) fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    /// Who played each move.
    pub(crate) fn movers(&self) -> &[Player] {
        &self.movers
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.cursor() == self.moves.len()
    }

    pub(crate) fn forfeit(&self) -> Option<(Player, Forfeit)> {
        self.forfeit
    }

    /// How the whole game ended. When one of three or four gives up, nobody wins.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.forfeit {
            Some((_, Forfeit::Draw)) => Some(Outcome::Draw),
            Some((loser, _)) if self.rules().players() == 2 => Some(Outcome::Win(loser.next(2))),
            Some(_) => Some(Outcome::Draw),
            None => self.outcome,
        }
    }

    /// Whether one of three or four gave up, so that the game was neither won nor drawn.
    pub(crate) fn is_broken_off(&self) -> bool {
        self.rules().players() > 2 && self.forfeit.is_some_and(|(_, how)| how != Forfeit::Draw)
    }

    /// What has ended the game at the cursor, if the board alone does not show it.
    pub(crate) fn hidden_ending(&self) -> Option<HiddenEnding> {
        let position = &self.position;
        let (mover, step) = self.last_move()?;
        let goal = self.rules().about().goal;
        match position.outcome()? {
            Outcome::Draw if self.cursor() >= MOVE_LIMIT => Some(HiddenEnding::TooLong),
            Outcome::Draw if matches!(goal, Goal::KeepDiscs(_)) => Some(HiddenEnding::NoProgress),
            Outcome::Draw if position.has_occurred(2) => Some(HiddenEnding::Repetition),
            Outcome::Draw => None,
            Outcome::Win(_) if step.kind != Kind::Pop || goal != Goal::FirstLine => None,
            Outcome::Win(winner) => match (winner == mover, position.has_line(winner.next(2))) {
                (true, true) => Some(HiddenEnding::BothPopperWins),
                (false, true) => Some(HiddenEnding::BothPopperLoses),
                (false, false) => Some(HiddenEnding::PoppedForOther),
                (true, false) => None,
            },
        }
    }

    /// How many of the first moves are the same in both.
    pub(crate) fn moves_shared_with(&self, other: &Game) -> usize {
        self.moves.iter().zip(&other.moves).take_while(|(own, other)| own == other).count()
    }

    /// Who can move at the cursor.
    pub(crate) fn turn(&self) -> Option<Player> {
        if self.forfeit.is_some() && self.is_at_end() { None } else { self.position.turn() }
    }

    /// Plays `step` at the cursor. Moves after the cursor are dropped, unless `step` is the next one.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        let mover = self.turn().ok_or(Illegal::GameOver)?;
        let cursor = self.cursor();
        self.position.play(step)?;
        if self.moves.get(cursor) != Some(&step) {
            self.cut(cursor);
            self.moves.push(step);
            self.movers.push(mover);
        }
        Ok(())
    }

    /// Moves the cursor, at most to the end.
    pub fn seek(&mut self, cursor: usize) {
        while self.cursor() > cursor {
            self.position.undo();
        }
        while self.cursor() < cursor.min(self.moves.len()) {
            self.position.play_legal(self.moves[self.cursor()]);
        }
    }

    /// Forgets what follows the cursor.
    pub(crate) fn truncate(&mut self) {
        if !self.is_at_end() {
            self.cut(self.cursor());
        }
    }

    fn cut(&mut self, length: usize) {
        self.moves.truncate(length);
        self.movers.truncate(length);
        self.outcome = self.position.outcome();
        self.forfeit = None;
    }

    /// Ends the game at the cursor, unless it is over there.
    pub(crate) fn give_up(&mut self, loser: Player, how: Forfeit) {
        if self.turn().is_some() {
            self.truncate();
            self.forfeit = Some((loser, how));
        }
    }

    /// The game as it stood before anyone gave up.
    pub(crate) fn before_forfeit(&self) -> Game {
        let mut game = self.clone();
        game.seek(usize::MAX);
        game.cut(self.moves.len());
        game
    }

    /// A copy that ends after `cursor` moves.
    pub(crate) fn up_to(&self, cursor: usize) -> Game {
        let mut game = self.clone();
        game.seek(cursor);
        game.truncate();
        game
    }

    /// Whether this game is `earlier`, perhaps played on: with more moves, or until someone gave up.
    pub(crate) fn continues(&self, earlier: &Game) -> bool {
        self.rules() == earlier.rules()
            && self.setup == earlier.setup
            && self.moves.starts_with(&earlier.moves)
            && (earlier.forfeit.is_none()
                || self.forfeit == earlier.forfeit && self.moves.len() == earlier.moves.len())
    }

    /// The move that led to the position in view, and who played it.
    pub(crate) fn last_move(&self) -> Option<(Player, Move)> {
        let index = self.cursor().checked_sub(1)?;
        Some((self.movers[index], self.moves[index]))
    }

    /// The same start, with nothing played.
    pub(crate) fn restarted(&self) -> Game {
        Game { forfeit: None, ..self.up_to(0) }
    }

    /// With left and right exchanged, at its end. `None` unless the start looks the same from both sides.
    pub(crate) fn mirrored(&self) -> Option<Game> {
        let mut mirrored = self.restarted();
        if !mirrored.position.board().is_symmetric() {
            return None;
        }
        for step in &self.moves {
            mirrored.play(step.mirrored(self.rules().size())).ok()?;
        }
        Some(mirrored)
    }

    /// Whether the two have the same moves and the same end, wherever their cursors are.
    pub(crate) fn is_same_line(&self, other: &Game) -> bool {
        self.continues(other) && other.continues(self)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.cursor() == other.cursor() && self.is_same_line(other)
    }
}
