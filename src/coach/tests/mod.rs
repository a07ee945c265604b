//! Every claim of the coach, confirmed by playing the moves out on the referee.

mod bounds;
mod explanations;
mod hints;
mod path;
mod stories;
mod variants;

use fastrand::Rng;

use super::exercise::{Aim, Exercise, Puzzle};
use super::making::proof::is_sound;
use super::review::{Mark, Reviewed};
use super::*;
use crate::ai::arena::{opening, play_out};
use crate::ai::{Blocking, Cancelled, Engine, Fate, Host, Level, Opponent, Verdict, solver_board};
use crate::game::tests::game;
use crate::game::{Cell, Game, Move, Outcome, Player, Position, Rules};
use crate::solver::Solver;
use crate::words::coach::Names;
use crate::words::{english, summary};

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut after = position.clone();
    moves.iter().for_each(|&step| after.play(step).unwrap());
    after
}

fn passed(position: &Position) -> Position {
    position.clone().as_turn_of(position.next_player(), |passed| passed.clone())
}

fn winning_cells(position: &Position) -> Vec<Cell> {
    let wins = |step: &Move| after(position, &[*step]).outcome() == Some(Outcome::Win(position.mover()));
    position.legal_moves().filter(wins).map(|step| position.landing(step.column).unwrap()).collect()
}

/// Whether the line ends in its first player's win, and every other answer would lose at once.
fn is_forced(position: &Position, line: &[Move]) -> bool {
    after(position, line).outcome() == Some(Outcome::Win(position.mover()))
        && leaves_no_choice(position, line)
}

fn leaves_no_choice(position: &Position, line: &[Move]) -> bool {
    let only_answer = |index: usize| {
        let before = after(position, &line[..index]);
        let others: Vec<Move> = before.legal_moves().filter(|&step| step != line[index]).collect();
        winning_cells(&before).is_empty()
            && others.iter().all(|&step| !winning_cells(&after(&before, &[step])).is_empty())
    };
    (1..line.len()).step_by(2).all(only_answer)
}

/// Whether some line of best play ends with the loser, under no threat, having to play below `cell`.
fn ends_in_squeeze(
    solver: &mut Solver,
    position: &Position,
    cell: Cell,
    winner: Player,
    seen: &mut std::collections::HashSet<u64>,
) -> bool {
    let Ok(board) = solver_board(position) else { return false };
    if !seen.insert(position.hash()) || position.disc(cell).is_some() {
        return false;
    }
    if position.mover() != winner
        && position.legal_moves().all(|step| !winning_cells(&after(position, &[step])).is_empty())
    {
        return winning_cells(&passed(position)).is_empty() && position.height(cell.column) + 1 == cell.row;
    }
    let score = solver.solve(&board);
    board.columns().into_iter().any(|column| {
        solver.column_reaches(&board, column, score) == Ok(true)
            && ends_in_squeeze(solver, &after(position, &[Move::drop(column)]), cell, winner, seen)
    })
}

fn is_true(solver: &mut Solver, position: &Position, step: Move, reason: &Reason) -> bool {
    let played = after(position, &[step]);
    let mover = position.mover();
    let mut wins = || solver.solve(&solver_board(&played).unwrap()) < 0;
    match reason {
        Reason::WinsNow => played.outcome() == Some(Outcome::Win(mover)),
        Reason::Blocks(cell) => {
            winning_cells(&passed(position)).contains(cell) && played.disc(*cell) == Some(mover)
        }
        Reason::Double(moves) => {
            let cells = moves.map(|win| played.landing(win.column).unwrap());
            cells[0] != cells[1]
                && winning_cells(&played).is_empty()
                && cells.iter().all(|cell| winning_cells(&passed(&played)).contains(cell))
        }
        Reason::WinsThisTurn | Reason::Defends | Reason::Scores | Reason::Denies(_) => false,
        Reason::Stacked([lower, upper]) => {
            let column = Move::drop(lower.column);
            winning_cells(&passed(&played)) == [*lower]
                && winning_cells(&after(&played, &[column])).contains(upper)
                && is_forced(position, &[step, column, column])
        }
        Reason::Forced(line) => line[0] == step && is_forced(position, line),
        Reason::Prepares(line) => wins() && is_forced(&passed(&played), line),
        Reason::Squeezes(cell) => {
            let is_threat = played.lines().completed_by(*cell, mover) > 0;
            wins() && is_threat && ends_in_squeeze(solver, &played, *cell, mover, &mut Default::default())
        }
    }
}

fn level_game(engine: &mut Engine, levels: [Level; 2], seed: u64) -> Game {
    let mut game = opening(&Game::new(Rules::default()), 2, seed);
    play_out(engine, &mut game, &levels.map(Opponent::Level), seed, 0.0);
    game
}

/// Confirms the reasons in `count` positions from ply `first_ply` on, and returns how many there were of each theme.
fn confirm_reasons(count: usize, first_ply: usize) -> std::collections::BTreeMap<String, usize> {
    let mut engine = Engine::default();
    let mut solver = Solver::new(1 << 24).unwrap().with_book();
    let mut random = Rng::with_seed(1);
    let mut themes = std::collections::BTreeMap::new();
    let mut left = count;
    while left > 0 {
        let game = level_game(&mut engine, [(); 2].map(|()| Level::NAMED[random.usize(..3)]), random.u64(..));
        for ply in (first_ply..game.moves().len()).rev().take(left) {
            let position = game.up_to(ply).position().clone();
            let analysis = Blocking::run(async |host| engine.judge(&position, host, &|_| {}).await);
            let advice = analysis.advice.as_ref().unwrap();
            assert_eq!(analysis.verdict(advice.step), analysis.best());
            if let Some(reason) = &advice.reason {
                assert!(
                    is_true(&mut solver, &position, advice.step, reason),
                    "{reason:?} at {ply} of {}",
                    crate::notation::write(&game)
                );
                *themes.entry(format!("{reason:?}").split('(').next().unwrap().into()).or_default() += 1;
            }
            left -= 1;
        }
    }
    themes
}

#[test]
fn every_reason_is_true() {
    assert_eq!(confirm_reasons(700, 16).len(), 7);
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_reasons() {
    println!("confirmed in 10,000 positions: {:?}", confirm_reasons(10_000, 14));
}

#[test]
fn a_review_marks_each_move_and_names_the_turning_point() {
    let game = game("4455673");
    let review = Blocking::run(async |host| Engine::default().review(&game, host).await);
    let marks: Vec<Mark> = review.0.iter().map(Reviewed::mark).collect();
    assert_eq!(
        (marks[0], marks[2], marks[3], marks[4], marks[6]),
        (Mark::Best, Mark::Lost, Mark::Lost, Mark::Best, Mark::Best)
    );
    let names =
        Names { rules: game.rules(), of: &|player| ["Red", "Yellow"][player.index()].into(), you: None };
    assert_eq!(
        english::spell(&summary::summary(&review, &game, names)),
        "The turning point: move 4, column 5 by Yellow, lost the game, where column 3 wins in 19."
    );
    assert_eq!(review.accuracy(Player::First), Some(75));
}

#[test]
fn a_move_that_draws_by_repetition_is_proven() {
    let game = game("v=popout&pos=334417p1p717p1");
    let analysis = Blocking::run(async |host| Engine::default().judge(game.position(), host, &|_| {}).await);
    assert_eq!(analysis.verdict(Move::pop(6)), Some(Verdict::Proven(Fate::Draws)));
}

#[test]
fn a_sample_of_puzzles_is_proven() {
    let puzzles = Puzzle::parse_all(include_str!("../../../www/puzzles.txt")).unwrap();
    let mut engine = Engine::default();
    assert!(puzzles.len() >= 1000);
    for exercise in Rng::with_seed(3).choose_multiple(puzzles.iter().map(|puzzle| &puzzle.exercise), 40) {
        assert!(is_sound(&mut engine, exercise), "{exercise:?}");
    }
    assert!(!is_sound(&mut engine, &Exercise { moves: "4455".into(), aim: Aim::Win(3) }));
}

#[test]
fn the_first_releases_puzzles_keep_their_numbers() {
    let puzzles = Puzzle::parse_all(include_str!("../../../www/puzzles.txt")).unwrap();
    let stated: String = puzzles[..1260]
        .iter()
        .map(|puzzle| format!("{} {}\n", puzzle.exercise.moves, puzzle.exercise.aim))
        .collect();
    assert_eq!(crate::app::profile::storage::digest(&stated), 0xdd79_62a8_e0b6_f316);
}

/// A host whose clock gains a tenth of a second whenever it is read.
struct Hurried(std::cell::Cell<f64>);

impl Host for Hurried {
    fn now(&self) -> f64 {
        self.0.replace(self.0.get() + 100.0)
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        Ok(())
    }

    fn book(&self, _: crate::solver::BookName) -> Option<std::sync::Arc<crate::solver::Book>> {
        None
    }
}

#[test]
fn an_analysis_that_proves_only_some_columns_still_advises() {
    let game = game("size=9x8&pos=3344");
    let host = Hurried(0.0.into());
    let analysis = Blocking::run(async |_| Engine::default().analyse(&game, &host, &|_| {}).await);
    assert!(analysis.verdicts.iter().any(|entry| entry.1.fate().is_none()));
    assert_eq!(analysis.advice.map(|advice| advice.verdict), Some(Verdict::Proven(Fate::Wins(2))));
}

#[test]
fn on_the_standard_board_the_advice_is_proven_however_slow_the_device() {
    let game = game("762131672");
    let host = Hurried(0.0.into());
    let advice = Blocking::run(async |_| Engine::default().advise(game.position(), &host).await).unwrap();
    assert!(advice.verdict.fate().is_some());
}
