//! Properties of every variant, and helpers that other modules' tests share.

use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::notation;

pub(crate) fn game(text: &str) -> Game {
    notation::read(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(crate) fn position(text: &str) -> Position {
    game(text).position().clone()
}

pub(crate) fn random_rules(random: &mut Rng) -> Rules {
    let variant = random.choice(VariantId::all().collect::<Vec<_>>()).unwrap();
    let size = Size::new(random.u8(4..=11), random.u8(4..=8));
    let players = if random.bool() { 2 } else { random.u8(2..=variant.about().max_players()) };
    let rules = Rules::new(variant, size, random.u8(3..=5), players);
    rules.unwrap_or(Rules::standard(variant)).with_switch(random.bool())
}

pub(crate) fn random_game(rules: Rules, most_moves: usize, random: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.cursor() < most_moves {
        let Some(step) = random.choice(game.position().legal_moves().collect::<Vec<_>>()) else { break };
        game.play(step).unwrap();
    }
    game
}

pub(crate) fn random_games(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(move |_| random_game(random_rules(&mut random), 250, &mut random))
}

/// Every run of `length` cells on the board, found without the tallies.
pub(crate) fn naive_lines(size: Size, length: u8) -> Vec<Vec<Cell>> {
    let run = |start: Cell, (right, up): (i16, i16)| {
        let cell = |offset| {
            let column = u8::try_from(i16::from(start.column) + right * offset).ok()?;
            let row = u8::try_from(i16::from(start.row) + up * offset).ok()?;
            Some(Cell::new(column, row)).filter(|&cell| size.contains(cell))
        };
        (0..length.into()).map(cell).collect::<Option<Vec<Cell>>>()
    };
    size.cells()
        .flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| run(start, step)))
        .flatten()
        .collect()
}

fn snapshot(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    (position.board().clone(), position.state, position.hash(), position.legal_moves().collect::<Vec<_>>())
}

#[test]
fn undo_restores_the_position_and_its_hash() {
    for mut game in random_games(1, 300) {
        let mut position = Position::new(*game.rules());
        let mut seen = Vec::new();
        for &step in game.moves() {
            seen.push(snapshot(&position));
            position.play(step).unwrap();
        }
        while let Some(before) = seen.pop() {
            game.seek(seen.len());
            assert_eq!(snapshot(game.position()), before);
        }
    }
}

#[test]
fn line_counts_equal_a_naive_scan() {
    for mut game in random_games(2, 120) {
        let lines = naive_lines(game.rules().size(), game.rules().connect());
        for cursor in (0..=game.moves().len()).rev().step_by(3) {
            game.seek(cursor);
            let position = game.position();
            for player in game.rules().seats() {
                let own =
                    |line: &[Cell]| line.iter().filter(|&&cell| position.disc(cell) == Some(player)).count();
                let is_open = |line: &&Vec<Cell>| {
                    line.iter().all(|&cell| position.disc(cell).is_none_or(|disc| disc == player))
                };
                let open: Vec<_> = lines.iter().filter(is_open).collect();
                for discs in 1..=game.rules().connect().into() {
                    let count = open.iter().filter(|line| own(line) == discs).count();
                    assert_eq!(position.lines().open(player, discs), count as i32);
                }
                for cell in game.rules().size().cells().filter(|&cell| position.disc(cell).is_none()) {
                    let count = open
                        .iter()
                        .filter(|line| own(line) + 1 == line.len() && line.contains(&cell))
                        .count();
                    assert_eq!(usize::from(position.lines().completed_by(cell, player)), count);
                    assert_eq!(
                        position.lines().threat_rows(cell.column, player) >> cell.row & 1 == 1,
                        count > 0
                    );
                }
            }
        }
    }
}

#[test]
fn mirrored_games_give_mirrored_results() {
    let is_symmetric = |game: &Game| Position::new(*game.rules()).board().discs().next().is_none();
    for game in random_games(3, 300).filter(is_symmetric) {
        let mut image = Position::new(*game.rules());
        for &step in game.moves() {
            let column = if step == Move::PASS { 0 } else { game.rules().size().width - 1 - step.column };
            image.play(Move { column, ..step }).unwrap();
        }
        assert_eq!(image.board().mirrored(), *game.position().board());
        assert_eq!((image.outcome(), image.state.points), (game.outcome(), game.position().state.points));
    }
}

#[test]
fn any_move_is_either_legal_or_refused_without_a_change() {
    let mut random = Rng::with_seed(4);
    for mut game in random_games(4, 200) {
        game.seek(random.usize(..=game.moves().len()));
        let legal: Vec<Move> = game.position().legal_moves().collect();
        assert_eq!(legal.is_empty(), game.position().outcome().is_some());
        for step in Kind::ALL
            .into_iter()
            .flat_map(|kind| (0..13).chain([255]).map(move |column| Move { kind, column }))
        {
            let mut position = game.position().clone();
            assert_eq!(position.play(step).is_ok(), legal.contains(&step));
            assert!(legal.contains(&step) || snapshot(&position) == snapshot(game.position()));
        }
    }
}

#[test]
fn every_line_of_every_size_counts_and_no_other_four_cells_do() {
    assert_eq!(naive_lines(Size::STANDARD, 4).len(), 69);
    let mut random = Rng::with_seed(5);
    for size in (4..=10).flat_map(|width| (4..=10).map(move |height| Size::new(width, height))) {
        let real = naive_lines(size, 4);
        let cells: Vec<Cell> = size.cells().collect();
        // Cells that are evenly spaced in memory are the likeliest to be mistaken for a line.
        let spaced = (0..300).map(|_| {
            let start = random.usize(..cells.len());
            let step = random.usize(1..usize::from(size.height) + 2);
            cells.iter().copied().skip(start).step_by(step).take(4).collect()
        });
        for four in real.iter().cloned().chain(spaced) {
            let mut lines = lines::Lines::new(size, 4, 2);
            four.iter().for_each(|&cell| lines.update(cell, None, Some(Player::Second)));
            assert_eq!(lines.complete(Player::Second) == 1, real.contains(&four), "{size} {four:?}");
        }
    }
}

/// How many distinct positions there are after each ply.
fn census(text: &str, plies: usize) -> Vec<usize> {
    fn visit(position: &mut Position, seen: &mut [HashSet<u64>]) {
        if let [here, later @ ..] = seen
            && here.insert(position.hash())
        {
            for step in position.legal_moves().collect::<Vec<_>>() {
                position.after(step, |position| visit(position, later));
            }
        }
    }
    let mut seen = vec![HashSet::new(); plies + 1];
    visit(&mut position(text), &mut seen);
    seen.iter().map(HashSet::len).collect()
}

#[test]
fn published_position_counts() {
    assert_eq!(census("", 10), [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186, 1_662_623]);
    for (size, count) in [("size=4x4", 161_029), ("size=4x5", 1_706_255), ("size=5x4", 3_945_711)] {
        assert_eq!(census(size, 20).iter().sum::<usize>(), count);
    }
}

#[test]
fn published_popout_state_count() {
    let start = position("v=popout&size=4x4");
    let rules = *start.rules();
    let mut seen = HashSet::from([start.hash()]);
    let mut open = vec![(start.board().clone(), start.mover())];
    while let Some((board, turn)) = open.pop() {
        let mut position = Position::from_board(rules, &board, turn);
        for step in position.legal_moves().collect::<Vec<_>>() {
            position.after(step, |after| {
                if seen.insert(after.hash()) && after.outcome().is_none() {
                    open.push((after.board().clone(), after.mover()));
                }
            });
        }
    }
    assert_eq!(seen.len(), 692_427);
}

#[test]
fn endings_that_other_versions_get_wrong() {
    let outcome = |text| game(text).outcome();
    assert_eq!(outcome("211131416572345677654327654322345677654321"), Some(Outcome::Win(Player::Second)));
    assert_eq!(outcome("112244553"), Some(Outcome::Win(Player::First)));
    let popper = position("v=popout&pos=14p1352151411").mover();
    assert_eq!(outcome("v=popout&pos=14p1352151411p5"), Some(Outcome::Win(popper.next(2))));
}

#[test]
fn rules_have_pops_exactly_if_a_game_can_offer_one() {
    let mut random = Rng::with_seed(9);
    for rules in VariantId::all().flat_map(|id| [false, true].map(|on| Rules::standard(id).with_switch(on))) {
        let mut games = (0..10).map(|_| random_game(rules, 60, &mut random));
        let is_played = games.any(|game| game.moves().iter().any(|step| step.kind == Kind::Pop));
        assert_eq!(rules.has_pops(), is_played, "{rules:?}");
    }
}

#[test]
fn lines_count_in_pop_ten_once_the_board_is_filled() {
    let filling = format!("v=pop10&pos={}123456", "1234567".repeat(5));
    assert!(!position(&filling).lines_count());
    assert!(position(&format!("{filling}7")).lines_count());
}

#[test]
fn a_different_move_replaces_the_future_and_the_same_one_keeps_it() {
    let mut game = game("1212121");
    game.seek(2);
    game.play(Move::drop(0)).unwrap();
    assert_eq!((game.moves().len(), game.outcome()), (7, Some(Outcome::Win(Player::First))));
    game.play(Move::drop(5)).unwrap();
    assert_eq!((notation::write(&game).as_str(), game.outcome()), ("pos=1216", None));
}
