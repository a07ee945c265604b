//! The ladder's order, its styles, and how its gentlest rungs err.

use fastrand::Rng;

use super::arena::{Habits, Tally, opening, play_out};
use super::style::Taste;
use super::{Blocking, Engine, Level, Opponent};
use crate::game::tests::{game, position};
use crate::game::{Move, Player, Position};

fn choose(engine: &mut Engine, position: &Position, level: Level, seed: u64) -> Move {
    Blocking::run(async |host| engine.choose(position, Opponent::Level(level), seed, 2.0, host).await)
        .unwrap()
        .step
}

/// It sees 80% of wins and 50% of blocks, and else moves at random.
fn childs_move(position: &Position, random: &mut Rng) -> Move {
    for (player, percent) in [(position.mover(), 80), (position.next_player(), 50)] {
        if let Some(cell) = position.ready_threats(player).next()
            && random.u8(..100) < percent
        {
            return Move::drop(cell.column);
        }
    }
    random.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()
}

fn childs_wins(level: Level) -> u32 {
    let mut engine = Engine::default();
    let mut random = Rng::with_seed(14);
    let mut tally = Tally::default();
    for _ in 0..400 {
        let mut position = position("pos=");
        while let Some(mover) = position.turn() {
            let step = match mover {
                Player::First => childs_move(&position, &mut random),
                _ => choose(&mut engine, &position, level, random.u64(..)),
            };
            position.play(step).unwrap();
        }
        tally.add(position.outcome(), Player::First);
    }
    tally.wins
}

#[test]
fn a_child_who_starts_wins_most_games_against_the_first_rung() {
    let wins = Level::ALL[..4].iter().map(|&level| childs_wins(level)).collect::<Vec<_>>();
    println!("of 400 games against rungs 1 to 4, the child wins {wins:?}");
    assert!((240..=340).contains(&wins[0]) && wins.is_sorted_by(|lower, upper| lower > upper), "{wins:?}");
}

/// The first one's results and habits.
fn contest(first: Level, second: Level, games: u64) -> (Tally, Habits) {
    let mut engine = Engine::default();
    let mut tally = Tally::default();
    let mut habits = Habits::default();
    for number in 0..games {
        let seat = Player::ALL[number as usize % 2];
        let mut seats = [Opponent::Level(second); 2];
        seats[seat.index()] = Opponent::Level(first);
        let mut game = opening(&game("pos="), 2, number / 2);
        play_out(&mut engine, &mut game, &seats, number, 2.0);
        for ply in (2 + seat.index()..game.moves().len()).step_by(2) {
            habits.note(&mut game.up_to(ply).position().clone(), game.moves()[ply]);
        }
        tally.add(game.outcome(), seat);
    }
    (tally, habits)
}

#[test]
fn each_of_the_quick_rungs_is_a_step_above_the_one_below() {
    for pair in Level::ALL[..9].windows(2) {
        let score = contest(pair[1], pair[0], 200).0.score();
        assert!((0.58..=0.87).contains(&score), "{pair:?}: {score}");
    }
}

#[test]
fn a_style_shows_in_the_moves() {
    for &level in &Level::ALL[..9] {
        let Some(Taste { style, .. }) = level.taste() else { continue };
        let plain = *Level::NAMED.iter().find(|&&named| named > level).unwrap();
        let [own, usual] = [level, plain].map(|one| contest(one, Level::Moderate, 40).1.share(style));
        assert!(own > 1.1 * usual, "{level:?} plays {style} in {own} of its moves, and {plain:?} in {usual}");
    }
}

#[test]
fn the_gentlest_overlook_a_diagonal_before_a_column_and_a_far_line_before_a_near_one() {
    let mut engine = Engine::default();
    let mut blocks = |text: &str, column: u8| {
        let position = position(text);
        assert!(position.ready_threats(position.next_player()).any(|cell| cell.column == column));
        (0..1000).filter(|&seed| choose(&mut engine, &position, Level::Rung2, seed).column == column).count()
    };
    let near_column = blocks("pos=16171", 0);
    let far_column = blocks("pos=1617156", 0);
    let near_diagonal = blocks("pos=122344343", 3);
    assert!(
        near_column > far_column + 100 && near_column > near_diagonal + 100,
        "{near_column} {far_column} {near_diagonal}"
    );
}
