//! The referee: a position that is always valid, and alone decides what is legal and who has won.

mod changes;

use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::{Board, Cell, Change, Goal, Illegal, Kind, Kinds, MAX_PLAYERS, Move, Player, Prompt, Rules};

/// A game that reaches this many moves is a draw.
pub(super) const MOVE_LIMIT: usize = 20_000;
/// No search proves a win that is this many moves away.
const LONGEST_PROOF: usize = 2000;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Player> {
        match self {
            Outcome::Win(player) => Some(player),
            Outcome::Draw => None,
        }
    }
}

/// All but the discs. It is small, so undo copies it back whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub turn: Player,
    pub outcome: Option<Outcome>,
    /// The step of the turn that is due, in the variant's own numbering. Every turn starts at 0.
    pub step: u8,
    /// A count of the variant's own, left out of the hash.
    pub counter: u8,
    pub points: [u16; MAX_PLAYERS],
    pub hands: [Kinds; MAX_PLAYERS],
}

#[derive(Clone, Copy, Debug)]
struct Past {
    state: State,
    hash: u64,
    /// How many changes came before the move.
    changes: u32,
}

/// The board, whose move it is, and enough of the past to take moves back.
#[derive(Clone, Debug)]
pub struct Position {
    rules: Rules,
    board: Board,
    heights: Vec<u8>,
    empty_cells: u16,
    lines: Lines,
    discs_hash: u64,
    pub(super) state: State,
    past: Vec<Past>,
    changes: Vec<Change>,
}

fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 31 ^ 0x2545_f491_4f6c_dd1d).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value ^ value >> 32
}

impl Position {
    /// The start of an ordinary game.
    pub fn new(rules: Rules) -> Position {
        let mut position = Position::from_board(rules, &Board::empty(rules.size()), Player::First);
        rules.variant().referee().arrange(&mut position);
        position.changes.clear();
        position
    }

    /// `board` must have no floating disc.
    pub(super) fn from_board(rules: Rules, board: &Board, turn: Player) -> Position {
        let size = rules.size();
        let mut position = Position {
            rules,
            board: Board::empty(size),
            heights: vec![0; size.width.into()],
            empty_cells: size.area() as u16,
            lines: Lines::new(size, rules.connect(), rules.players().into()),
            discs_hash: 0,
            state: State {
                turn,
                outcome: None,
                step: 0,
                counter: 0,
                points: [0; MAX_PLAYERS],
                hands: Default::default(),
            },
            past: Vec::new(),
            changes: Vec::new(),
        };
        for (cell, player) in board.discs() {
            position.push(cell.column, player);
        }
        rules.variant().referee().deal(&mut position);
        position.end_if_exhausted();
        position
    }

    /// The rules that this position is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose disc is in `cell`.
    pub fn disc(&self, cell: Cell) -> Option<Player> {
        self.board.get(cell)
    }

    /// Who is to move, or `None` when the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.state.outcome.is_none().then_some(self.state.turn)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// `player`'s points, or 0 in a variant that has none.
    pub fn points(&self, player: Player) -> u16 {
        self.state.points[player.index()]
    }

    /// How many moves have been played since the start.
    pub fn ply(&self) -> usize {
        self.past.len()
    }

    /// Who is to move, or would be if the game went on.
    pub(crate) fn mover(&self) -> Player {
        self.state.turn
    }

    pub(crate) fn next_player(&self) -> Player {
        self.state.turn.next(self.rules.players())
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(crate) fn height(&self, column: u8) -> u8 {
        self.heights[usize::from(column)]
    }

    /// Where a disc dropped into `column` would land.
    pub(crate) fn landing(&self, column: u8) -> Option<Cell> {
        let row = *self.heights.get(usize::from(column))?;
        (row < self.rules.size().height).then_some(Cell::new(column, row))
    }

    fn completes_line(&self, column: u8, player: Player) -> bool {
        self.lines.threat_rows(column, player) >> self.height(column) & 1 == 1
    }

    /// The cells where a disc of `player`'s would land now and complete a line.
    pub(crate) fn ready_threats(&self, player: Player) -> impl Iterator<Item = Cell> {
        let columns = self.lines.threat_columns().filter(move |&column| self.completes_line(column, player));
        columns.map(|column| Cell::new(column, self.height(column)))
    }

    pub(crate) fn has_ready_threat(&self, player: Player) -> bool {
        self.ready_threats(player).next().is_some()
    }

    /// Whether `cell` is an empty one of the board, where a disc of `player`'s would complete a line.
    pub(crate) fn is_threat(&self, cell: Cell, player: Player) -> bool {
        self.rules.size().contains(cell) && self.lines.completed_by(cell, player) > 0
    }

    /// All empty cells where a disc of `player`'s would complete a line.
    pub(crate) fn threats(&self, player: Player) -> impl Iterator<Item = Cell> {
        let cells_of = |column| (0..self.rules.size().height).map(move |row| Cell::new(column, row));
        let cells = self.lines.threat_columns().flat_map(cells_of);
        cells.filter(move |&cell| self.lines.completed_by(cell, player) > 0)
    }

    pub(crate) fn empty_cells(&self) -> usize {
        self.empty_cells.into()
    }

    /// The special discs that `player` still holds.
    pub(crate) fn hand(&self, player: Player) -> Kinds {
        self.state.hands[player.index()]
    }

    pub(crate) fn lines_count(&self) -> bool {
        self.rules.variant().referee().lines_count(self)
    }

    pub(crate) fn prompt(&self) -> Option<Prompt> {
        if self.outcome().is_some() { None } else { self.rules.variant().referee().prompt(self) }
    }

    /// Whether the limit on a game's moves could come before a proven win.
    pub(crate) fn is_near_move_limit(&self) -> bool {
        self.ply() > MOVE_LIMIT - LONGEST_PROOF
    }

    /// `hash`, with the counts that lead to a draw. Only then does a proof for one position hold for the other.
    /// Repetitions need no place in it: a quickest win repeats nothing, so only the game's own past can spoil one.
    pub(crate) fn proof_hash(&self) -> u64 {
        let late_ply = self.ply().saturating_sub(MOVE_LIMIT - LONGEST_PROOF);
        let counts = late_ply as u64 * 256 + u64::from(self.state.counter);
        self.hash() ^ counts.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// Equal for positions with the same discs, mover, step, points and special discs.
    pub(crate) fn hash(&self) -> u64 {
        let State { turn, step, points, hands, .. } = self.state;
        let hands = u64::from(u32::from_le_bytes(hands.map(Kinds::bits)));
        let points = points.iter().fold(0, |packed, &points| packed << 16 | u64::from(points));
        let rest = 1 << 63 | hands << 16 | u64::from(step) << 8 | turn as u64;
        self.discs_hash ^ scramble(rest.wrapping_add(points.wrapping_mul(0xd6e8_feb8_6659_fd93)))
    }

    pub(crate) fn last_move_scored(&self) -> bool {
        self.last_changes().iter().any(|change| matches!(change, Change::Kept(_) | Change::Scored(..)))
    }

    /// Where the last move took place.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.last_changes().iter().find_map(|change| match *change {
            Change::Placed(cell, _) => Some(cell),
            Change::Popped { column, .. } => Some(Cell::new(column, 0)),
            _ => None,
        })
    }

    /// What the last move did.
    pub(crate) fn last_changes(&self) -> &[Change] {
        self.past.last().map_or(&[], |past| &self.changes[past.changes as usize..])
    }

    /// The kinds of move on offer now.
    pub(crate) fn kinds(&self) -> Kinds {
        if self.outcome().is_some() { Kinds::NONE } else { self.rules.variant().referee().kinds(self) }
    }

    /// Whether `step` can be played now, and if not, why.
    pub fn check(&self, step: Move) -> Result<(), Illegal> {
        if self.state.outcome.is_some() {
            Err(Illegal::GameOver)
        } else if step.column >= self.rules.size().width || (step.kind == Kind::Pass && step != Move::PASS) {
            Err(Illegal::NoSuchColumn(step.column))
        } else if !self.kinds().contains(step.kind) {
            Err(Illegal::NotOnOffer(step.kind))
        } else {
            self.check_offered(step)
        }
    }

    fn check_offered(&self, step: Move) -> Result<(), Illegal> {
        match (step.kind, self.height(step.column)) {
            (Kind::Pop, 0) => Err(Illegal::ColumnEmpty(step.column)),
            (kind, height) if kind.places_disc() && height == self.rules.size().height => {
                Err(Illegal::ColumnFull(step.column))
            }
            _ => self.rules.variant().referee().check(self, step),
        }
    }

    /// Every legal move, by kind and then from left to right.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.kinds().iter().flat_map(move |kind| {
            let columns = if kind == Kind::Pass { 1 } else { self.rules.size().width };
            (0..columns)
                .map(move |column| Move { kind, column })
                .filter(|&step| self.check_offered(step).is_ok())
        })
    }

    /// Plays `step`, or says why not and changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.check(step)?;
        self.play_legal(step);
        Ok(())
    }

    /// `play` for a move that came from `legal_moves`.
    pub(crate) fn play_legal(&mut self, step: Move) {
        debug_assert_eq!(self.check(step), Ok(()));
        self.past.push(Past { state: self.state, hash: self.hash(), changes: self.changes.len() as u32 });
        self.rules.variant().referee().play(self, step);
        self.end_if_exhausted();
        if self.past.len() >= MOVE_LIMIT {
            self.state.outcome.get_or_insert(Outcome::Draw);
        }
    }

    /// Looks at the position after the legal move `step`, then takes it back.
    pub(crate) fn after<T>(&mut self, step: Move, look: impl FnOnce(&mut Position) -> T) -> T {
        self.play_legal(step);
        let seen = look(self);
        self.undo();
        seen
    }

    /// A copy in which the legal move `step` has been played.
    pub(crate) fn with_move(&self, step: Move) -> Position {
        let mut after = self.clone();
        after.play_legal(step);
        after
    }

    /// A copy in which the last move, if there is one, has been taken back.
    pub(crate) fn before(&self) -> Position {
        let mut before = self.clone();
        before.undo();
        before
    }

    /// Who has won after the legal move `step`. It plays the move only if the lines cannot tell.
    pub(crate) fn winner_after(&mut self, step: Move) -> Option<Player> {
        match self.rules.about().goal {
            Goal::FirstLine if step.kind.lands_on_top() => {
                self.completes_line(step.column, self.mover()).then_some(self.mover())
            }
            Goal::MostLines if self.empty_cells > 1 => None,
            _ => self.after(step, |after| after.outcome()?.winner()),
        }
    }

    /// Looks at the same board with `player` to begin a turn, which shows what that player threatens.
    pub(crate) fn as_turn_of<T>(&mut self, player: Player, look: impl FnOnce(&mut Position) -> T) -> T {
        let state = self.state;
        self.state = State { turn: player, step: 0, ..state };
        let seen = look(self);
        self.state = state;
        seen
    }

    fn end_if_exhausted(&mut self) {
        if self.empty_cells == 0 && self.state.outcome.is_none() && self.legal_moves().next().is_none() {
            self.state.outcome = Some(self.rules.variant().referee().exhausted(self));
        }
    }
}
