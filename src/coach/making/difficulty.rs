//! Rates a puzzle on the ladder's scale, by how often each rung solves it.

use super::move_of;
use super::proof::solver;
use crate::ai::elo::expected_score;
use crate::ai::{Engine, Level, exact};
use crate::coach::exercise::{Aim, Exercise, GRADES, Puzzle};
use crate::game::Move;

const TRIES: u64 = 4;
const HIGHEST: u16 = 2000;
/// What each grade is expected to be rated, and how far from that a puzzle may be.
const OF_GRADE: [f64; GRADES as usize] = [500.0, 850.0, 1050.0, 1250.0, 1450.0];
const SPREAD: f64 = 300.0;

/// Whether `level` finds every move that the page would ask for. `None` unless the rules are the standard ones.
pub(crate) fn solves(engine: &mut Engine, level: Level, exercise: &Exercise, seed: u64) -> Option<bool> {
    let mut position = exercise.game().ok()?.position().clone();
    loop {
        let step = move_of(engine, level, &position, seed + position.ply() as u64)?;
        let (solver, board) = solver(engine, &position)?;
        let best = exact::verdict(&board, solver.score(&board).ok()?);
        let played = exact::verdict(&board, solver.column_score(&board, step.column).ok()?);
        if !exercise.aim.accepts(played, best) {
            return Some(false);
        }
        // Only a win in so many moves is played to its end.
        let Aim::Win(_) = exercise.aim else { return Some(true) };
        let Some(after) = board.after(step.column) else { return Some(true) };
        let (_, reply) = solver.best_column(&after).ok()?;
        position.play_legal(step);
        position.play_legal(Move::drop(reply));
    }
}

/// The likeliest rating, given the grade and the tries of the rungs up to Hard.
pub(crate) fn rate(engine: &mut Engine, puzzle: &Puzzle) -> Option<u16> {
    let mut tries = Vec::new();
    for &level in Level::ALL.iter().filter(|&&level| level <= Level::Hard) {
        for seed in 0..TRIES {
            tries.push((f64::from(level.rating()), solves(engine, level, &puzzle.exercise, seed << 8)?));
        }
    }
    let likelihood = |rating: u16| {
        let rating = f64::from(rating);
        let mut sum = -((rating - OF_GRADE[usize::from(puzzle.grade) - 1]) / SPREAD).powi(2) / 2.0;
        for &(strength, is_solved) in &tries {
            let chance = expected_score(strength - rating);
            sum += if is_solved { chance.ln() } else { (1.0 - chance).ln() };
        }
        sum
    };
    (0..=HIGHEST).step_by(10).max_by(|&one, &other| likelihood(one).total_cmp(&likelihood(other)))
}
