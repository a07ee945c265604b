//! Everything that the canvas draws at one moment.

use super::animation::{Animation, Sprite};
use super::flourish::Spark;
use super::layout::Layout;
use crate::app::profile::participants::Participants;
use crate::coach::marked::MarkedLine;
use crate::game::{Board, Cell, Change, Game, Goal, Kind, Line, Move, Outcome, Player, Position};

const GHOST_OPACITY: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    LastMove,
    /// The cell that completes a marked line, or that a plan takes before all others.
    Decisive,
    /// A cell that a plan leaves until last.
    Barred,
    /// A cell that a plan claims for this player.
    Claim(Player),
    Mistake,
    Better,
    Fault,
    /// The picture left it open what this cell holds.
    Doubt,
    /// Where the keyboard is.
    Cursor,
    Threat(Player),
    /// A move that is only imagined, and its number in the line. It stands in place of a disc.
    Step(Player, usize),
}

/// The rows have numbers, because the words speak of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rows {
    /// The row whose number stands out.
    pub spoken: Option<u8>,
    /// The lowest of the rows that have a shade, which every second one has.
    pub first_shaded: Option<u8>,
}

impl Rows {
    pub fn of(cell: Cell) -> Rows {
        Rows { spoken: Some(cell.row), first_shaded: None }
    }

    /// With a shade on all rows that are odd or even like the cell's.
    pub fn like(cell: Cell) -> Rows {
        Rows { spoken: Some(cell.row), first_shaded: Some(cell.row % 2) }
    }

    /// Odd and even as people count, from 1.
    pub fn shading(is_even: bool) -> Rows {
        Rows { spoken: None, first_shaded: Some(is_even.into()) }
    }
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
    /// The lines that the coach speaks of.
    pub marked_lines: Vec<MarkedLine>,
    pub rows: Option<Rows>,
    /// The move that the coach advises.
    pub advised: Option<Move>,
    /// The cell that a hand points at, for those who cannot read.
    pub pointed: Option<Cell>,
    /// The cells whose discs are only imagined.
    imagined: Vec<Cell>,
    /// Lines that are complete, or are counted by the coach, and whether each is lit.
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
            marked_lines: Vec::new(),
            rows: None,
            advised: None,
            pointed: None,
            imagined: Vec::new(),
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
            self.sprites
                .push(Sprite { opacity: GHOST_OPACITY, ..Sprite::at(cell, position.mover(), step.kind) });
        }
    }

    pub fn add_threats(&mut self, position: &Position) {
        for player in position.rules().seats() {
            self.markers.extend(position.threats(player).map(|cell| (cell, Marker::Threat(player))));
        }
    }

    /// Shows the last `count` moves of `position` as numbers, unless one of them has shifted the discs.
    pub fn imagine(&mut self, position: &Position, count: usize) {
        let mut position = position.clone();
        let mut steps = Vec::new();
        for number in (1..=count).rev() {
            let &[Change::Placed(cell, player), ..] = position.last_changes() else { return };
            steps.push((cell, Marker::Step(player, number)));
            position.undo();
        }
        for (cell, marker) in steps {
            self.markers.retain(|&marked| marked != (cell, Marker::LastMove));
            // The falling disc becomes its number when it lands.
            if self.disc(cell).is_some() {
                self.markers.push((cell, marker));
                self.imagined.push(cell);
            }
        }
        if count > 0 {
            for sprite in &mut self.sprites {
                sprite.opacity = GHOST_OPACITY;
            }
        }
    }

    /// The disc at rest in `cell`.
    pub fn disc(&self, cell: Cell) -> Option<Player> {
        let is_moving = self.in_motion.is_some_and(|from| from.column == cell.column && cell.row >= from.row);
        if is_moving || self.imagined.contains(&cell) { None } else { self.board.get(cell) }
    }
}
