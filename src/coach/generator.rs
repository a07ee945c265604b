//! Finds puzzles in games between the levels, and proves exercises.

use fastrand::Rng;

use super::Reason;
use super::exercise::{Aim, Exercise, GRADES, Puzzle, Theme};
use crate::ai::arena::{opening, play_out};
use crate::ai::{Blocking, Engine, Fate, Level, Opponent, THINKING_MILLIS, Verdict, exact};
use crate::game::{Game, Move, Position, Rules};
use crate::notation::moves_text;
use crate::solver::{BookName, Solver};

/// Earlier positions are slow to prove, and look alike.
const FIRST_PLY: usize = 10;
/// In a puzzle to save the game, every other move loses within this many.
const LONGEST_LOSS: u16 = 8;

fn verdicts(solver: &mut Solver, position: &Position) -> Option<Vec<(Move, Verdict)>> {
    let board = exact::solver_board(position).ok()?;
    solver.set_book(BookName::STANDARD.built_in());
    solver.allow(u64::MAX);
    let judge = |column| {
        Some((Move::drop(column), exact::verdict(&board, solver.column_score(&board, column).ok()?)))
    };
    board.columns().into_iter().map(judge).collect()
}

/// Whether the aim can be reached, is the best there is, and can also be missed.
pub(crate) fn is_sound(solver: &mut Solver, exercise: &Exercise) -> bool {
    let Some(verdicts) = exercise.game().ok().and_then(|game| verdicts(solver, game.position())) else {
        return false;
    };
    let Some(best) = verdicts.iter().map(|entry| entry.1).max_by_key(|verdict| verdict.rank()) else {
        return false;
    };
    let accepted = verdicts.iter().filter(|entry| exercise.aim.accepts(entry.1, best)).count();
    accepted < verdicts.len()
        && match exercise.aim {
            Aim::Win(moves) => best == Verdict::Proven(Fate::Wins(moves)),
            Aim::Save => verdicts.iter().filter(|entry| entry.1.leaning() >= 0).count() == 1,
            Aim::Keep => best.leaning() >= 0,
        }
}

/// The puzzles in one seeded game, each with a key that its mirror image shares.
pub(crate) fn puzzles_in_game(engine: &mut Engine, seed: u64) -> Vec<(u128, Puzzle)> {
    let mut random = Rng::with_seed(seed);
    let seats = [(); 2].map(|()| Opponent::Level(Level::NAMED[random.usize(1..=3)]));
    let mut game = opening(&Game::new(Rules::default()), 2, seed);
    play_out(engine, &mut game, &seats, seed, THINKING_MILLIS);
    (FIRST_PLY..game.moves().len()).rev().filter_map(|ply| puzzle_at(engine, &game.up_to(ply))).collect()
}

fn puzzle_at(engine: &mut Engine, game: &Game) -> Option<(u128, Puzzle)> {
    let position = game.position();
    let (solver, board) = engine.provers.solver_for(position)?;
    if board.forced_column().is_some() || board.columns().len() < 4 {
        return None;
    }
    let mut verdicts = verdicts(solver, position)?;
    verdicts.sort_by_key(|entry| -entry.1.rank());
    let ((step, best), (tempting, second)) = (verdicts[0], verdicts[1]);
    let (aim, length, reason) = match (best.fate()?, second.fate()?) {
        (Fate::Wins(moves @ 2..=8), _) if verdicts[2].1 != best => {
            let line = exact::best_line(solver, &board).ok()?;
            (Aim::Win(moves), moves, Reason::of(position, line[0], Some(&line)))
        }
        (Fate::Wins(_) | Fate::Draws, Fate::Loses(moves @ 2..=LONGEST_LOSS)) => {
            let punishment = exact::best_line(solver, &board.after(tempting.column)?).ok()?;
            let mut after = position.clone();
            after.play_legal(tempting);
            let reason = Reason::of(&after, punishment[0], Some(&punishment))?;
            if matches!(reason, Reason::Blocks(_)) {
                return None;
            }
            (Aim::Save, moves, Some(reason))
        }
        _ => return None,
    };
    let exercise = Exercise { moves: moves_text(game.moves(), 7), aim };
    let theme = match reason {
        None | Some(Reason::Blocks(_) | Reason::Defends | Reason::Scores | Reason::Denies(_)) => {
            Theme::DeepPlan
        }
        Some(_) if aim == Aim::Save => Theme::Defence,
        Some(Reason::Double(_)) => Theme::DoubleThreat,
        Some(Reason::Stacked(_)) => Theme::StackedThreats,
        Some(Reason::WinsNow | Reason::WinsThisTurn | Reason::Forced(_)) => Theme::ForcedSequence,
        Some(Reason::Prepares(_)) => Theme::QuietMove,
        Some(Reason::Squeezes(_)) => Theme::OddAndEven,
    };
    // Longer is harder, and so is a move that is quiet, or that a natural player would not choose.
    let natural = Blocking::run(async |host| {
        engine.choose(position, Opponent::Level(Level::Moderate), 0, 0.0, host).await
    })?;
    let is_quiet = !matches!(theme, Theme::DoubleThreat | Theme::StackedThreats | Theme::ForcedSequence);
    let points = usize::from(length) - 2 + usize::from(is_quiet) + usize::from(natural.step != step);
    let grade = [1, 1, 2, 3, 3, 4, 4].get(points).copied().unwrap_or(GRADES);
    Some((board.key(), Puzzle { exercise, grade, theme }))
}
