use std::collections::HashMap;

use fastrand::Rng;
use strum::VariantArray;

use super::arena::{Tally, ratings};
use super::house::{self, House};
use super::*;
use crate::game::tests::{position, random_games};
use crate::game::{Cell, Kind, Move, Outcome, Player, Position};
use crate::net::family::{Family, MISSING};
use crate::solver::tests::reference;

fn choose(engine: &mut Engine, position: &Position, key: &str, seed: u64) -> Choice {
    let opponent = Opponent::from_key(key).unwrap();
    Blocking::run(async |host| engine.choose(position, opponent, seed, 2.0, host).await).unwrap()
}

/// The columns, from 1, that an opponent chooses over many seeds.
fn choices(key: &str, text: &str) -> Vec<u8> {
    let mut engine = Engine::default();
    let mut columns: Vec<u8> =
        (0..40).map(|seed| choose(&mut engine, &position(text), key, seed).step.column + 1).collect();
    columns.sort();
    columns.dedup();
    columns
}

fn wins_at_once(position: &Position, step: Move) -> bool {
    position.clone().after(step, |after| after.outcome()) == Some(Outcome::Win(position.mover()))
}

fn hands_over(position: &Position, step: Move) -> bool {
    let mut after = position.clone();
    after.play(step).unwrap();
    let mut replies = after.legal_moves();
    match after.outcome() {
        Some(outcome) => outcome.winner().is_some_and(|winner| winner != position.mover()),
        None if after.mover() == position.mover() => replies.all(|step| hands_over(&after, step)),
        None => replies.any(|reply| wins_at_once(&after, reply)),
    }
}

#[test]
fn no_level_misses_a_win_or_hands_one_over() {
    let mut engine = Engine::default();
    let mut random = Rng::with_seed(1);
    let mut tested = [0; 2];
    for mut game in random_games(20, 500) {
        game.seek(game.moves().len().saturating_sub(random.usize(1..=4)));
        let position = game.position();
        let can_win = position.legal_moves().any(|step| wins_at_once(position, step));
        let safe = position.legal_moves().filter(|&step| !hands_over(position, step)).count();
        if !can_win && (safe == 0 || safe == position.legal_moves().count()) {
            continue;
        }
        tested[usize::from(can_win)] += 1;
        for level in Level::NAMED.into_iter().chain([Level::Rung5, Level::Rung7, Level::Rung9]) {
            let step = choose(&mut engine, position, &level.key(), random.u64(..)).step;
            let is_right = if can_win { wins_at_once(position, step) } else { !hands_over(position, step) };
            assert!(
                is_right,
                "{level:?} plays {step:?} in {}",
                crate::notation::write(&game.up_to(game.cursor()))
            );
        }
    }
    assert!(tested.iter().all(|&count| count > 50), "{tested:?}");
}

#[test]
fn every_opponent_plays_legal_moves_wherever_it_is_offered() {
    let mut engine = Engine::default();
    for (index, mut game) in random_games(21, 100).enumerate() {
        game.seek(game.moves().len() / 2);
        let opponent = Opponent::all().nth(index % Opponent::all().count()).unwrap();
        if opponent.check(game.rules()).is_ok() {
            assert_eq!(
                game.position().check(choose(&mut engine, game.position(), &opponent.key(), 0).step),
                Ok(())
            );
        }
    }
}

#[test]
fn what_the_general_search_calls_proven_is_true() {
    let mut engine = Engine::default();
    let mut proofs = 0;
    let mut random = Rng::with_seed(2);
    let mut known = HashMap::new();
    for _ in 0..150 {
        let game = arena::opening(&crate::game::tests::game("size=5x4"), random.usize(7..13), random.u64(..));
        let Ok(board) = solver_board(game.position()) else { continue };
        let verdict = choose(&mut engine, game.position(), "hard", 0).verdict;
        if let Some(fate) = verdict.and_then(Verdict::fate) {
            let truth = exact::verdict(&board, reference(&mut game.position().clone(), &mut known));
            assert_eq!(Some(fate), truth.fate());
            proofs += 1;
        }
    }
    assert!(proofs > 20, "{proofs}");
}

#[test]
fn levels_vary_among_equal_moves_and_a_seed_repeats() {
    for level in ["easy", "moderate", "medium", "hard", "unyielding"] {
        assert!(choices(level, "444444").len() > 1, "{level}");
    }
    let hard = |seed| choose(&mut Engine::default(), &position("v=popout&pos=4453"), "hard", seed);
    assert_eq!((hard(5).step, hard(5).nodes), (hard(5).step, hard(5).nodes));
    assert!((0..20).all(|seed| {
        choose(&mut Engine::default(), &position("v=popout&pos=14p1352151411"), "easy", seed).step
            != Move::pop(4)
    }));
}

#[test]
fn unyielding_plays_the_proven_best_move() {
    let choice = choose(&mut Engine::default(), &position(""), "unyielding", 0);
    assert_eq!(
        (choice.step, choice.verdict, choice.is_best),
        (Move::drop(3), Some(Verdict::Proven(Fate::Wins(21))), true)
    );
    assert!(!choose(&mut Engine::default(), &position("size=20x20"), "unyielding", 0).is_best);
}

#[test]
fn house_opponents_follow_their_definitions() {
    assert_eq!(choices("random", "121212"), [1, 2, 3, 4, 5, 6, 7]);
    for key in ["careful", "grader", "greedy", "chain", "averager2", "minimax1"] {
        assert_eq!(choices(key, "121212"), [1], "{key} wins");
    }
    for key in ["careful", "grader", "greedy", "chain", "averager2", "minimax2"] {
        assert_eq!(choices(key, "12121"), [1], "{key} blocks");
    }
    assert_eq!(choices("minimax1", "12121").len(), 7);
    assert_eq!((choices("minimax2", "3344").len(), choices("minimax3", "3344")), (7, vec![2, 5]));
    assert_eq!(choices("averager4", "3344"), [2, 5]);
    for (text, column) in [("", 2), ("2222", 3), ("22223333", 1)] {
        assert_eq!(choices("greedy", &format!("size=4x4&pos={text}")), [column]);
    }
    let row = position("size=6x4&board=110220");
    assert_eq!([2, 5].map(|column| house::chain_score(&row, Cell::new(column, 0))), [8, 4]);
    assert_eq!(house::grade(&position("board=1110220"), Player::First), 100 + 20 - 10);
    assert!(Opponent::House(House::Chain).check(position("v=popout").rules()).is_err());
}

#[test]
fn openings_leave_the_special_discs_to_the_players() {
    for seed in 0..20 {
        let opening = arena::opening(&crate::game::tests::game("v=power&discs=all"), 4, seed);
        assert_eq!(opening.moves().iter().map(|step| step.kind).collect::<Vec<_>>(), [Kind::Drop; 4]);
    }
}

#[test]
fn ratings_follow_the_scores() {
    let tally = Tally { wins: 7600, draws: 0, losses: 2400 };
    assert_eq!(tally.elo().0.round(), 200.0);
    assert_eq!(tally.elo().1.round(), 8.0);
    let rated = ratings(3, &[(1, 0, tally), (2, 1, tally)]);
    assert_eq!(rated.iter().map(|rating| rating.0.round()).collect::<Vec<_>>(), [0.0, 200.0, 400.0]);
}

fn top_move(engine: &mut Engine, position: &Position, seed: u64) -> Choice {
    let top = Opponent::TOP;
    Blocking::run(async |host| engine.choose(position, top, seed, 60_000.0, host).await).unwrap()
}

/// The rules under which the top level is promised to be perfect.
fn mastered_rules() -> Vec<String> {
    let sizes =
        (4..=10).flat_map(|width| (4..=42 / width).map(move |height| format!("size={width}x{height}")));
    sizes.chain(["v=five&edges=filled".into()]).collect()
}

#[test]
fn on_every_mastered_board_no_move_of_the_top_level_is_a_long_search() {
    let mut engine = Engine::default();
    for (seed, rules) in mastered_rules().iter().enumerate() {
        assert!(exact::is_mastered(&position(rules)), "{rules}");
        for seat in [Player::First, Player::Second] {
            let mut position = position(rules);
            let mut random = Rng::with_seed(seed as u64);
            while let Some(mover) = position.turn() {
                let step = if mover == seat {
                    let choice = top_move(&mut engine, &position, 1);
                    assert!(choice.is_best && choice.nodes < 3_000_000, "{rules}: {choice:?}");
                    choice.step
                } else {
                    House::Careful.choose(&mut position.clone(), &mut random, &|| false).0.unwrap()
                };
                position.play(step).unwrap();
            }
        }
    }
    assert!(!exact::is_mastered(&position("v=five")) && !exact::is_mastered(&position("size=8x6")));
}

#[test]
fn the_top_level_stays_in_its_book_after_any_first_move_and_any_reply() {
    let mut engine = Engine::default();
    for first in [5, 6] {
        let mut position = position(&format!("size=10x4&pos={first}"));
        position.play(top_move(&mut engine, &position, 1).step).unwrap();
        for reply in position.legal_moves().collect::<Vec<_>>() {
            let choice = position.after(reply, |after| top_move(&mut engine, after, 1));
            assert!(choice.is_best && choice.nodes < 3_000_000, "{first}, {reply:?}: {choice:?}");
        }
    }
}

#[test]
fn without_its_networks_the_top_level_proves_the_same_and_still_plays_well() {
    let proven = |text| top_move(&mut Engine::default(), &position(text), 1).verdict.and_then(Verdict::fate);
    let games = ["pos=4453443322", "size=6x5", "size=6x5&connect=5", "v=popout&both=win&pos=4444"];
    let fates = games.map(proven);
    assert!(fates.iter().all(Option::is_some), "{fates:?}");
    let all_but_the_usual = &[Family::Five, Family::OrderFive, Family::Popout];
    for missing in [Family::VARIANTS, &[Family::Four], &[Family::OrderFour], all_but_the_usual] {
        MISSING.set(missing);
        assert_eq!(games.map(proven), fates, "without {missing:?}");
    }

    MISSING.set(Family::VARIANTS);
    // These boards are too large for proofs.
    let mut engine = Engine { most_nodes: Some(5000), ..Engine::default() };
    let seats = [Level::Easy, Level::Unyielding].map(Opponent::Level);
    for rules in ["size=10x10", "size=12x9&connect=5", "v=popout&size=9x7"] {
        let mut game = crate::game::tests::game(rules);
        arena::play_out(&mut engine, &mut game, &seats, 1, 60_000.0);
        assert_eq!(game.outcome(), Some(Outcome::Win(Player::Second)), "{rules}");
    }
}
