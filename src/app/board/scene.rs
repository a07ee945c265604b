//! Everything that the canvas draws at one moment.

use super::animation::{Animation, Sprite};
use super::flourish::Spark;
use super::layout::Layout;
use crate::app::profile::participants::Participants;
use crate::game::{Board, Cell, Change, Game, Goal, Kind, Line, Move, Outcome, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    LastMove,
    /// A cell that the coach is speaking of.
    Notable,
    /// Where a plan wins.
    Decisive,
    /// One of the other cells of that line.
    Partner,
    /// A cell that a plan claims for this player.
    Claim(Player),
    Mistake,
    Better,
    Fault,
    /// Where the keyboard is.
    Cursor,
    Threat(Player),
    /// The number of a move in a line of play.
    Step(Player, usize),
}

pub(crate) struct Scene<'a> {
    pub layout: Layout,
    pub board: &'a Board,
    pub participants: &'a Participants,
    /// From this cell up, the column's discs are among the sprites.
    pub in_motion: Option<Cell>,
    /// Where the last move was played, for the small map.
    pub last_move: Option<Cell>,
    pub sprites: Vec<Sprite>,
    pub markers: Vec<(Cell, Marker)>,
    /// Complete lines, and whether each is lit.
    pub lines: Vec<(Line, bool)>,
    /// How much of each lit line has been drawn, from 0 to 1.
    pub lit: f64,
    /// Whether the discs outside the lit lines stand back.
    pub is_won: bool,
    pub sparks: Vec<Spark>,
    pub has_marks: bool,
    /// The frame stands on a base, unless discs are popped out of it.
    pub has_base: bool,
}

impl<'a> Scene<'a> {
    pub fn still(layout: Layout, board: &'a Board, participants: &'a Participants) -> Scene<'a> {
        Scene {
            layout,
            board,
            participants,
            in_motion: None,
            last_move: None,
            sprites: Vec::new(),
            markers: Vec::new(),
            lines: Vec::new(),
            lit: 1.0,
            is_won: false,
            sparks: Vec::new(),
            has_marks: true,
            has_base: true,
        }
    }

    /// The position in view, with its last move marked, or in motion if `animation` is still running.
    pub fn of_game(
        layout: Layout,
        game: &'a Game,
        participants: &'a Participants,
        animation: Option<&Animation>,
        now: f64,
    ) -> Scene<'a> {
        let position = game.position();
        let mut scene = Scene::still(layout, position.board(), participants);
        scene.has_base = !position.rules().has_pops();
        scene.last_move = position.last_cell();
        let running = animation.filter(|animation| now < animation.end());
        if let Some(animation) = running {
            (scene.sprites, scene.in_motion) = animation.frame(position, now);
        } else {
            scene.markers.extend(position.last_cell().map(|cell| (cell, Marker::LastMove)));
        }
        let shows_lines = running.is_none() && position.lines_count();
        let winner = position.outcome().and_then(Outcome::winner);
        for (owner, line) in position.lines().all_complete() {
            match position.rules().about().goal {
                Goal::MostLines => {
                    let is_new = line
                        .cells()
                        .any(|cell| position.last_changes().contains(&Change::Scored(cell, owner)));
                    if running.is_none() || !is_new {
                        scene.lines.push((line, is_new));
                    }
                }
                Goal::FirstLine if shows_lines => scene.lines.push((line, winner == Some(owner))),
                Goal::KeepDiscs(_) if shows_lines && owner == position.mover() => {
                    let can_be_popped = line.cells().any(|cell| cell.row == 0);
                    if can_be_popped {
                        scene.lines.push((line, false));
                    }
                }
                _ => {}
            }
        }
        scene
    }

    /// Shows where a disc would land.
    pub fn add_ghost(&mut self, position: &Position, step: Move) {
        if let Some(landing) = position.landing(step.column)
            && step.kind.places_disc()
            && position.check(step).is_ok()
        {
            let cell = if step.kind == Kind::Anvil { Cell::new(step.column, 0) } else { landing };
            self.sprites.push(Sprite { opacity: 0.5, ..Sprite::at(cell, position.mover(), step.kind) });
        }
    }

    pub fn add_threats(&mut self, position: &Position) {
        for player in position.rules().seats() {
            self.markers.extend(position.threats(player).map(|cell| (cell, Marker::Threat(player))));
        }
    }

    pub fn add_notable(&mut self, cells: &[Cell]) {
        self.markers.extend(cells.iter().map(|&cell| (cell, Marker::Notable)));
    }

    /// Numbers the cells of `line`, played from `position`, for as long as discs only land.
    pub fn add_line(&mut self, position: &Position, line: &[Move]) {
        let mut position = position.clone();
        for (number, &step) in (1..).zip(line) {
            if position.play(step).is_err() {
                break;
            }
            let &[Change::Placed(cell, player), ..] = position.last_changes() else { break };
            self.markers.push((cell, Marker::Step(player, number)));
        }
    }

    /// The disc at rest in `cell`.
    pub fn disc(&self, cell: Cell) -> Option<Player> {
        let is_moving = self.in_motion.is_some_and(|from| from.column == cell.column && cell.row >= from.row);
        if is_moving { None } else { self.board.get(cell) }
    }
}
