//! Without optimisation, the locals of every inlined call have their own room in the caller's frame. These tests hold
//! the deepest searches to a quarter of the 2 MB that a new thread has.
#![cfg(test)]

use fourfall::engine::Engine;
use fourfall::notation;
use fourfall::solver::{Board, Solver};

const STACK_BYTES: usize = 512 << 10;

/// Side by side, since much of the work takes a fixed time.
fn on_small_stacks<T: Sync>(cases: &[T], work: impl Fn(&T) + Sync) {
    std::thread::scope(|scope| {
        for case in cases {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, || work(case)).unwrap();
        }
    });
}

#[test]
fn solving() {
    on_small_stacks(&[(7, 6), (8, 7), (9, 6), (9, 9), (10, 11), (4, 31)], |&(width, height)| {
        let mut solver = Solver::new(1 << 20).unwrap();
        assert!(solver.solve_within(&Board::new(width, height).unwrap(), 2000).is_err());
    });
    on_small_stacks(&["size=5x5&connect=5"], |text| {
        let game = notation::read(text).unwrap();
        assert_eq!(Engine::new().solve(game.position()), Ok(0));
    });
}

#[test]
fn asking_every_level_for_a_move() {
    let rules = ["v=classic", "size=9x9", "v=popout", "v=popout&size=9x9", "size=12x9&connect=6"];
    on_small_stacks(&rules, |rules| {
        let game = notation::read(&format!("{rules}&pos=4")).unwrap();
        let mut engine = Engine::new();
        for rung in 1..=12 {
            let level = format!("rung{rung}").parse().unwrap();
            engine.ask(level, game.position(), 1).unwrap();
        }
    });
}

#[test]
fn reviewing() {
    // Without a book, only a game that is nearly decided is quick to review unoptimised.
    let games = ["pos=4455", "size=9x9&board=220111000&pos=37", "v=popout&board=2011102&pos=26"];
    on_small_stacks(&games, |text| {
        let game = notation::read(text).unwrap();
        assert_eq!(Engine::new().review(&game).moves.len(), game.moves().len());
    });
}
