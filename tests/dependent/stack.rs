//! Without optimisation, the locals of every inlined call have their own room in the caller's frame. These tests hold
//! the deepest searches to a quarter of the 2 MB that a new thread has.
#![cfg(test)]

use fourfall::engine::Engine;
use fourfall::notation;
use fourfall::solver::{Board, Solver};

const STACK_BYTES: usize = 512 << 10;
const GAMES: [&str; 5] = [
    "pos=4455",
    "size=9x9&pos=5544",
    "v=popout&pos=4455",
    "v=popout&size=9x9&pos=5544",
    "size=12x9&connect=6&pos=6",
];

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    thread.unwrap().join().unwrap();
}

#[test]
fn solving() {
    on_a_small_stack(|| {
        let mut solver = Solver::new(1 << 20).unwrap();
        for (width, height) in [(7, 6), (8, 7), (9, 6), (9, 9), (10, 11), (4, 31)] {
            assert!(solver.solve_within(&Board::new(width, height).unwrap(), 5000).is_err());
        }
        let game = notation::read("size=5x5&connect=5").unwrap();
        assert_eq!(Engine::new().solve(game.position()), Ok(0));
    });
}

#[test]
fn asking_every_level_for_a_move() {
    on_a_small_stack(|| {
        let mut engine = Engine::new();
        for text in GAMES {
            let game = notation::read(text).unwrap();
            for rung in 1..=12 {
                let level = format!("rung{rung}").parse().unwrap();
                engine.ask(level, game.position(), 1).unwrap();
            }
        }
    });
}

#[test]
fn reviewing() {
    on_a_small_stack(|| {
        for text in ["pos=44", "size=9x9&pos=5", "v=popout&pos=4"] {
            let game = notation::read(text).unwrap();
            assert_eq!(Engine::new().review(&game).moves.len(), game.moves().len());
        }
    });
}
