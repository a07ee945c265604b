//! Proves that an exercise is what it says.

use std::collections::HashSet;

use crate::ai::{Engine, Fate, Verdict, exact};
use crate::coach::exercise::{Aim, Exercise};
use crate::coach::rule::Rule;
use crate::game::{Move, Outcome, Player, Position};
use crate::solver::{Board, BookName, Solver};

/// The solver with its book and without a limit. `None` unless the rules are the standard ones.
pub(super) fn solver<'a>(engine: &'a mut Engine, position: &Position) -> Option<(&'a mut Solver, Board)> {
    if !exact::is_standard(position) {
        return None;
    }
    let (solver, board) = engine.provers.solver_for(position)?;
    solver.set_books(BookName::STANDARD.built_in());
    solver.allow(u64::MAX);
    Some((solver, board))
}

/// The best first.
pub(super) fn verdicts(engine: &mut Engine, position: &Position) -> Option<Vec<(Move, Verdict)>> {
    let (solver, board) = solver(engine, position)?;
    let mut verdicts = Vec::new();
    for column in board.columns() {
        let score = solver.column_score(&board, column).ok()?;
        verdicts.push((Move::drop(column), exact::verdict(&board, score)));
    }
    verdicts.sort_by_key(|(_, verdict)| -verdict.rank());
    Some(verdicts)
}

/// The moves by which the mover wins within `moves` of their own, by trying everything on the referee.
pub(super) fn wins_within(position: &mut Position, moves: u16) -> Vec<Move> {
    let winner = position.mover();
    let mut steps: Vec<Move> = position.legal_moves().collect();
    steps.retain(|&step| moves > 0 && position.after(step, |after| is_won(after, winner, moves - 1)));
    steps
}

fn is_won(position: &mut Position, winner: Player, moves: u16) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(winner);
    } else if moves == 0 {
        return false;
    }
    let steps: Vec<Move> = position.legal_moves().collect();
    if position.mover() != winner {
        return steps.iter().all(|&step| position.after(step, |after| is_won(after, winner, moves)));
    }
    if steps.iter().any(|&step| position.winner_after(step) == Some(winner)) {
        return true;
    }
    moves > 1 && steps.iter().any(|&step| position.after(step, |after| is_won(after, winner, moves - 1)))
}

/// Plays every legal defence against `rule` on the referee, with the defender to move.
pub(crate) fn holds(rule: &Rule, position: &Position, may_draw: bool) -> bool {
    let mut enough = vec![Outcome::Win(position.next_player())];
    if may_draw {
        enough.push(Outcome::Draw);
    }
    always_reaches(&enough, rule, &mut position.clone(), &mut HashSet::new())
}

fn always_reaches(enough: &[Outcome], rule: &Rule, position: &mut Position, seen: &mut HashSet<u64>) -> bool {
    if let Some(outcome) = position.outcome() {
        return enough.contains(&outcome);
    } else if !seen.insert(position.hash()) {
        return true;
    }
    let defences: Vec<Move> = position.legal_moves().collect();
    defences.into_iter().all(|defence| {
        position.after(defence, |after| match rule.choose(after) {
            Some((reply, _)) => after.after(reply, |next| always_reaches(enough, rule, next, seen)),
            None => after.outcome().is_some_and(|outcome| enough.contains(&outcome)),
        })
    })
}

/// Whether the aim can be reached, is the best there is, and can also be missed.
pub(crate) fn is_sound(engine: &mut Engine, exercise: &Exercise) -> bool {
    let Ok(game) = exercise.game() else { return false };
    let mut position = game.position().clone();
    let Some(verdicts) = verdicts(engine, &position) else {
        // In the variants only short wins are set.
        let Aim::Win(moves @ 1..) = exercise.aim else { return false };
        let winning = wins_within(&mut position, moves).len();
        return (1..position.legal_moves().count()).contains(&winning)
            && wins_within(&mut position, moves - 1).is_empty();
    };
    let (_, best) = verdicts[0];
    let can_be_missed = verdicts.iter().any(|&(_, verdict)| !exercise.aim.accepts(verdict, best));
    let is_right_aim = match exercise.aim {
        Aim::Win(moves) => best == Verdict::Proven(Fate::Wins(moves)),
        Aim::Save => verdicts.iter().filter(|(_, verdict)| verdict.leaning() >= 0).count() == 1,
        Aim::KeepWin | Aim::Convert => best.leaning() > 0,
        Aim::Keep => best.leaning() >= 0,
        Aim::Defend => true,
    };
    can_be_missed && is_right_aim
}
