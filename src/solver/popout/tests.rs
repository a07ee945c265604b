//! The prover against a full solution of a small board, and against real defences on the standard one.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::ai::exact::{bitboard, double_line, to_move};
use crate::ai::{Blocking, Engine, Fate, Level, Opponent, Verdict};
use crate::game::tests::position;
use crate::game::{Move, Outcome, Player, Position, Setup};

enum Next {
    Position(usize),
    Won,
    Lost,
    Drawn,
}

/// Every position that can be reached, and in how many of its own moves the mover wins, found from the ends backwards.
fn solve_whole(start: Position) -> Vec<(Position, Option<u8>)> {
    let mut numbers = HashMap::from([(start.hash(), 0)]);
    let mut positions = vec![start];
    let mut nexts: Vec<Vec<Next>> = Vec::new();
    while let Some(mut position) = positions.get(nexts.len()).cloned() {
        let mover = position.mover();
        let mut own = Vec::new();
        for step in position.legal_moves().collect::<Vec<_>>() {
            own.push(position.after(step, |after| match after.outcome() {
                Some(Outcome::Draw) => Next::Drawn,
                Some(Outcome::Win(winner)) if winner == mover => Next::Won,
                Some(Outcome::Win(_)) => Next::Lost,
                None => Next::Position(*numbers.entry(after.hash()).or_insert_with(|| {
                    let setup = Setup { board: after.board().clone(), turn: after.mover() };
                    positions.push(setup.position(*after.rules()).unwrap());
                    positions.len() - 1
                })),
            }));
        }
        nexts.push(own);
    }
    let mut wins_in = vec![None; positions.len()];
    for moves in 1..=30 {
        let is_won = |next: &Next| {
            matches!(*next, Next::Lost)
                || matches!(*next, Next::Position(number) if wins_in[number].is_some())
        };
        let is_lost: Vec<bool> = nexts.iter().map(|own| moves > 1 && own.iter().all(is_won)).collect();
        for (number, own) in nexts.iter().enumerate() {
            if own.iter().any(|next| {
                matches!(*next, Next::Won) || matches!(*next, Next::Position(other) if is_lost[other])
            }) {
                wins_in[number].get_or_insert(moves);
            }
        }
    }
    positions.into_iter().zip(wins_in).collect()
}

fn problem(position: &Position) -> Problem<'static> {
    let board = bitboard(position).unwrap();
    let rules = PopOut::new(&board, double_line(position.rules()).unwrap()).unwrap();
    Problem { rules, discs: board.discs(), drawn: &[] }
}

fn agrees_with_the_full_solution(rules: &str, every: usize) -> usize {
    let solution = solve_whole(position(rules));
    let mut prover = PopOutProver::new(1 << 22).unwrap();
    for (position, wins_in) in solution.iter().step_by(every) {
        let mut wins = |moves: u8| {
            prover
                .winning_step(problem(position), Allowance { moves, pops: Allowance::ANY_POPS }, u64::MAX)
                .unwrap()
                .is_some()
        };
        let found = (1..=8).find(|&moves| wins(moves));
        assert_eq!(found, wins_in.filter(|&moves| moves <= 8), "{rules}: {:?}", position.board());
    }
    solution.len()
}

#[test]
fn with_every_pop_allowed_it_finds_just_the_wins_of_a_full_solution() {
    for rules in ["v=popout&size=4x4&connect=3", "v=popout&size=4x4&connect=3&both=win"] {
        assert!(agrees_with_the_full_solution(rules, 11) > 10_000);
    }
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_popout() {
    for rules in ["v=popout&size=4x4", "v=popout&size=4x4&both=win"] {
        println!("{rules}: all {} positions agree", agrees_with_the_full_solution(rules, 1));
    }
    let opponents: Vec<Opponent> =
        Opponent::all().filter(|opponent| opponent.check(position("v=popout").rules()).is_ok()).collect();
    let mut engine = Engine::default();
    for (seed, &opponent) in
        opponents.iter().chain(&[Opponent::from_key("random").unwrap(); 1000]).enumerate()
    {
        wins_as_first_player(&mut engine, opponent, seed as u64);
    }
    println!(
        "the first player beat {} opponents and 1,000 random defences, every move a proven win",
        opponents.len()
    );
}

fn choose(
    engine: &mut Engine,
    position: &Position,
    opponent: Opponent,
    seed: u64,
) -> (Move, Option<Verdict>) {
    let choice =
        Blocking::run(async |host| engine.choose(position, opponent, seed, 2.0, host).await).unwrap();
    (choice.step, choice.verdict)
}

fn wins_as_first_player(engine: &mut Engine, defender: Opponent, seed: u64) {
    let mut position = position("v=popout&both=win");
    let mut random = Rng::with_seed(seed);
    while let Some(mover) = position.turn() {
        let opponent = if mover == Player::First { Opponent::TOP } else { defender };
        let (step, verdict) = choose(engine, &position, opponent, random.u64(..));
        assert!(
            mover == Player::Second || matches!(verdict.and_then(Verdict::fate), Some(Fate::Wins(_))),
            "{verdict:?}"
        );
        position.play(step).unwrap();
    }
    assert!(position.outcome() == Some(Outcome::Win(Player::First)) && position.ply() <= 21);
}

#[test]
fn the_first_player_wins_by_proof_where_a_pop_that_gives_both_a_line_wins() {
    let mut engine = Engine::default();
    for (seed, level) in [Level::Easy, Level::Medium, Level::Hard].into_iter().enumerate() {
        wins_as_first_player(&mut engine, Opponent::Level(level), seed as u64);
    }
}

/// Plays the prover's moves on the referee's own position against every defence, and insists that each game is won. The
/// attacker pops only to win, so has ever more discs, and no position comes twice.
fn replay(prover: &mut PopOutProver, position: &mut Position, moves: u8, won: &mut HashSet<u64>) {
    let attacker = position.mover();
    let mut wins =
        |moves| prover.winning_step(problem(position), Allowance { moves, pops: 0 }, u64::MAX).unwrap();
    let (moves, step) =
        (1..=moves.min(4)).chain([moves]).find_map(|moves| Some((moves, wins(moves)?))).unwrap();
    position.after(to_move(step), |after| {
        if let Some(outcome) = after.outcome() {
            return assert_eq!(outcome, Outcome::Win(attacker));
        }
        for defence in after.legal_moves().collect::<Vec<_>>() {
            after.after(defence, |next| match next.outcome() {
                Some(outcome) => assert_eq!(outcome, Outcome::Win(attacker)),
                None if won.insert(next.hash()) => replay(prover, next, moves - 1, won),
                None => {}
            });
        }
    });
}

#[test]
fn a_proof_holds_when_the_referee_replays_it() {
    let mut won = HashSet::new();
    replay(&mut PopOutProver::new(1 << 22).unwrap(), &mut position("v=popout&pos=41"), 11, &mut won);
    assert!(won.len() > 1000, "{}", won.len());
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_the_default_rule() {
    let mut won = HashSet::new();
    replay(&mut PopOutProver::new(1 << 29).unwrap(), &mut position("v=popout"), 16, &mut won);
    println!("the first player's win under the default rule holds in all {} positions", won.len());
}
