//! The solver and each of its shortcuts against a plain search on the referee's own positions.

use std::collections::HashMap;

use fastrand::Rng;

use super::random_boards::quiet_position;
use super::*;
use crate::ai::solver_board;
use crate::bits::{Shape, Standard};
use crate::game::tests::position;
use crate::game::{Move, Outcome, Position, Setup};

/// Plain minimax over every move, remembering exact scores only.
pub(crate) fn reference(position: &mut Position, known: &mut HashMap<u64, Score>) -> Score {
    if let Some(&score) = known.get(&position.hash()) {
        return score;
    }
    let win = (position.empty_cells() as Score + 1) / 2;
    let moves: Vec<Move> = position.legal_moves().collect();
    // Nothing is better than a win at once.
    if moves
        .iter()
        .any(|&step| position.after(step, |after| matches!(after.outcome(), Some(Outcome::Win(_)))))
    {
        return win;
    }
    let mut best = -win;
    for step in moves {
        let score = position
            .after(step, |after| if after.outcome().is_some() { 0 } else { -reference(after, known) });
        best = best.max(score);
    }
    known.insert(position.hash(), best);
    best
}

/// Positions with few empty cells and no win on the board, some of them with the other player to move.
fn endings(seed: u64, count: usize) -> impl Iterator<Item = (Position, Board, Score)> {
    let mut random = Rng::with_seed(seed);
    let sizes = [
        "7x6",
        "7x6",
        "7x6",
        "7x6",
        "4x4",
        "5x4",
        "6x5",
        "5x7",
        "9x5",
        "8x7",
        "8x5",
        "6x7",
        "9x7",
        "10x6",
        "12x4",
        "4x15",
        "4x20",
        "16x4",
        "4x4&connect=3",
        "5x4&connect=3",
        "7x6&connect=5",
        "9x6&connect=5",
        "5x5&connect=5",
        "10x7&connect=5",
        "6x6&connect=6",
        "12x8&connect=6",
    ];
    let attempts = std::iter::repeat_with(move || {
        let mut position = position(&format!("size={}", random.choice(sizes).unwrap()));
        let empty = random.usize(1..=15);
        while position.empty_cells() > empty {
            let mut moves: Vec<Move> = position.legal_moves().collect();
            random.shuffle(&mut moves);
            let mover = position.mover();
            let mut chosen = None;
            for step in moves {
                let is_safe = position.after(step, |after| {
                    after.outcome().is_none() && after.ready_threats(after.mover()).next().is_none()
                });
                if is_safe {
                    chosen = Some(step);
                    if position.after(step, |after| after.threats(mover).count()) < 3 {
                        break;
                    }
                }
            }
            let step = chosen?;
            position.play(step).unwrap();
        }
        let turned = Setup { board: position.board().clone(), turn: position.next_player() }
            .position(*position.rules());
        let mut position = turned.ok().filter(|_| random.bool()).unwrap_or(position);
        let board = solver_board(&position).ok().filter(|board| board.evident_score().is_none())?;
        let score = reference(&mut position, &mut HashMap::new());
        Some((position, board, score))
    });
    attempts.flatten().take(count)
}

pub(super) fn board(text: &str) -> Board {
    solver_board(&position(text)).unwrap()
}

#[test]
fn scores_equal_the_reference_with_any_table_and_any_pauses() {
    let mut solvers = [0, 4096, 1 << 22].map(|bytes| Solver::new(bytes).unwrap());
    for (position, board, score) in endings(1, 500) {
        for solver in &mut solvers {
            assert_eq!(solver.solve(&board), score, "{:?}", position.board());
        }
    }
    // The page runs the portable copy, whatever this processor has.
    machine::IS_PORTABLE.set(true);
    for (position, board, score) in endings(7, 300) {
        assert_eq!(solvers[1].solve(&board), score, "{:?}", position.board());
    }
    machine::IS_PORTABLE.set(false);
    let mut random = Rng::with_seed(2);
    for _ in 0..30 {
        let board = quiet_position(Board::standard(), 17, &mut random);
        let paused = std::iter::repeat_with(|| solvers[1].solve_within(&board, 1)).find_map(Result::ok);
        assert_eq!(paused, Some(solvers[2].solve(&board)));
    }
}

#[test]
fn several_threads_find_the_scores_that_one_does() {
    let mut random = Rng::with_seed(8);
    let mut alone = Solver::new(1 << 22).unwrap();
    let mut long_searches = 0;
    // The small table makes the threads write over each other's entries, which on 9x7 have two words.
    let mut shared = Solver::new(1 << 16).unwrap();
    shared.set_threads(4);
    for (start, plies) in
        [(Board::standard(), 12), (Board::new(9, 7).unwrap(), 34), (Board::with_lines(9, 6, 5).unwrap(), 26)]
    {
        for _ in 0..10 {
            let board = quiet_position(start, plies, &mut random);
            let before = shared.nodes();
            assert_eq!(shared.solve(&board), alone.solve(&board));
            long_searches += usize::from(shared.nodes() - before > 100_000);
        }
    }
    assert!(long_searches > 3, "{long_searches}");
}

#[test]
fn the_follow_up_and_the_lack_of_lines_never_promise_too_much() {
    let mut applied = [0; 2];
    for (position, Board { layout, node }, score) in endings(3, 1500) {
        for (index, ceiling) in
            [bounds::follow_up(&layout, &node), bounds::no_line_left(&layout, &node)].into_iter().enumerate()
        {
            assert!(score <= ceiling, "shortcut {index}: {:?}", position.board());
            applied[index] += usize::from(ceiling <= 0);
        }
    }
    assert!(applied.iter().all(|&count| count > 100), "{applied:?}");
}

#[test]
fn the_last_plies_agree_with_the_reference() {
    for (_, Board { layout, node }, score) in endings(4, 600) {
        if node.empty <= tactics::HORIZON + 1 || node.safe_moves(&layout) == 0 {
            continue;
        }
        for goal in -8..=8 {
            if let horizon @ 3..=tactics::HORIZON = horizon(node.empty, goal) {
                let bound = tactics::test(&layout, &node, horizon, false);
                if layout.width <= 8 && layout.stride == 8 {
                    assert_eq!(tactics::test(&layout, &node, horizon, true), bound);
                }
                assert!(if bound >= goal { score >= bound } else { score <= bound });
            }
        }
    }
}

#[test]
fn positions_that_share_a_key_share_a_score() {
    fn walk(
        position: &mut Position,
        known: &mut HashMap<u64, Score>,
        by_key: &mut HashMap<u128, (Score, u128)>,
        shared: &mut usize,
    ) {
        let Ok(board) = solver_board(position) else { return };
        let score = reference(position, known);
        let key = board.node.key(&board.layout);
        let (first_score, first_key) = *by_key.entry(key).or_insert((score, board.key()));
        assert_eq!(score, first_score);
        *shared += usize::from(first_key != board.key());
        if by_key.insert(board.key() | 1 << 127, (0, 0)).is_none() {
            for step in position.legal_moves().collect::<Vec<_>>() {
                position.after(step, |after| walk(after, known, by_key, shared));
            }
        }
    }
    let mut shared = 0;
    for (mut position, ..) in endings(5, 60) {
        walk(&mut position, &mut HashMap::new(), &mut HashMap::new(), &mut shared);
    }
    assert!(shared > 1000, "{shared}");
    let left = board("1123").node.narrowed();
    assert_eq!(left.key(&Standard), board("7765").node.narrowed().key(&Standard));
    assert_eq!(Standard.mirror(left.occupied), board("7765").node.narrowed().occupied);
}

#[test]
fn published_results_of_small_boards() {
    let mut solver = Solver::new(1 << 24).unwrap();
    // A loss on the last ply scores -1.
    for (size, score) in
        [("4x4", 0), ("5x4", 0), ("7x4", 0), ("5x5", 0), ("6x5", 0), ("5x6", 0), ("6x4", -1), ("8x4", -1)]
    {
        assert_eq!(solver.solve(&board(&format!("size={size}"))), score, "{size}");
    }
}

#[test]
fn the_files_name_each_weight_as_the_code_does() {
    use strum::VariantNames;
    let horizons = ["Near", "Far", "End", "FarNet", "EndNet"];
    let roles = ["Defend", "Attack"].map(|side| horizons.map(|horizon| format!("{side}{horizon}")));
    let roles: Vec<&str> = roles.iter().flatten().map(String::as_str).collect();
    for length in [4, 5] {
        let file = order::weights_file(length);
        crate::weight_table::tests::check::<{ order::FEATURES }, { order::ROLES }>(
            file,
            order::Feature::VARIANTS,
            &roles,
        );
    }
}

/// A change that should not alter the search must not alter this number.
#[test]
fn fingerprint() {
    let mut solver = Solver::new(1 << 22).unwrap();
    let mut random = Rng::with_seed(6);
    for start in [Board::standard(), Board::new(6, 6).unwrap(), Board::new(4, 16).unwrap()] {
        for _ in 0..20 {
            let plies = start.empty_cells() as usize - 28;
            solver.solve(&quiet_position(start, plies, &mut random));
        }
    }
    assert_eq!(solver.nodes(), 654_333);
}
