//! On which lines a position tends to be won. It only chooses which true thing the coach says, and proves nothing.

use std::collections::HashMap;

use fastrand::Rng;

use super::marked::above;
use crate::game::{Line, Move, Player, Position};

const GAMES: u32 = 500;
/// On a larger board the games would take too long, and spread over too many lines.
const MOST_CELLS: usize = 100;

/// How many of the games each line has won.
#[derive(Default)]
pub(super) struct Playouts(HashMap<(Player, Line), u32>);

impl Playouts {
    /// Games from `start` between two careful players. Each begins with one of `first_moves`, if there are any.
    pub fn of(start: &Position, first_moves: &[Move]) -> Playouts {
        let mut playouts = Playouts::default();
        let rules = start.rules();
        if !rules.is_plain_duel() || rules.size().area() > MOST_CELLS {
            return playouts;
        }
        let mut random = Rng::with_seed(1);
        let mut position = start.clone();
        for _ in 0..GAMES {
            if let Some(&step) = random.choice(first_moves) {
                position.play_legal(step);
            }
            playouts.play_out(&mut position, &mut random);
            while position.ply() > start.ply() {
                position.undo();
            }
        }
        playouts
    }

    /// From 0 to 1.
    pub fn share(&self, owner: Player, line: Line) -> f64 {
        f64::from(self.0.get(&(owner, line)).copied().unwrap_or(0)) / f64::from(GAMES)
    }

    fn play_out(&mut self, position: &mut Position, random: &mut Rng) {
        while let Some(mover) = position.turn() {
            if let Some(cell) = position.ready_threats(mover).next() {
                for line in position.lines().completable_at(cell, mover) {
                    *self.0.entry((mover, line)).or_default() += 1;
                }
                return;
            }
            position.play_legal(Move::drop(careful_column(position, random)));
        }
    }
}

/// It blocks, and stays out from under threats for as long as it can. So the games are decided as real ones are.
fn careful_column(position: &Position, random: &mut Rng) -> u8 {
    let rival = position.next_player();
    if let Some(cell) = position.ready_threats(rival).next() {
        return cell.column;
    }
    let size = position.rules().size();
    let harm = |column: u8| {
        let top = above(position.landing(column)?);
        Some((position.is_threat(top, rival), position.is_threat(top, position.mover())))
    };
    let columns = (0..size.width).filter_map(|column| Some((harm(column)?, random.u16(..), column)));
    columns.min().map_or(0, |(_, _, column)| column)
}
