use std::sync::Arc;

use fastrand::Rng;
use strum::VariantArray;

use super::teacher;
use crate::bits::{Discs, Shape};
use crate::net::training::Trainer;
use crate::net::{Family, Net, Reader, Stage};
use crate::solver::random_boards::quiet_position;
use crate::solver::{Board, Solver};

fn value(reader: &mut Reader, board: &Board, discs: Discs, has_pops: bool) -> f32 {
    reader.read(board.layout, discs, has_pops, Stage::of_play(board.empty_cells() as u32))
}

/// Of 300 late positions that are not drawn, in how many the network names the winner.
fn winners_named(net: Arc<Net>) -> usize {
    let mut reader = Reader::new(net);
    let mut solver = Solver::new(1 << 20).unwrap();
    let mut random = Rng::with_seed(1);
    let positions = std::iter::repeat_with(|| quiet_position(Board::standard(), 20, &mut random));
    let decided = positions.map(|board| (board, solver.solve(&board))).filter(|entry| entry.1 != 0);
    let is_right = |(board, score): &(Board, i32)| {
        (value(&mut reader, board, board.discs(), false) > 0.0) == (*score > 0)
    };
    decided.take(300).filter(is_right).count()
}

#[test]
fn every_built_in_network_is_whole_and_one_that_is_cut_short_is_refused() {
    for &family in Family::VARIANTS {
        assert!(Net::from_bytes(family, family.built_in_file().unwrap()).is_some(), "{family:?}");
        assert!(Net::from_bytes(family, &family.built_in_file().unwrap()[1..]).is_none());
    }
}

#[test]
fn it_judges_a_position_and_its_mirror_image_alike_on_any_board() {
    let mut random = Rng::with_seed(2);
    for (width, height, length) in
        [(7, 6, 4), (10, 10, 4), (25, 4, 4), (4, 31, 4), (9, 6, 5), (5, 4, 3), (12, 9, 6)]
    {
        for has_pops in [false, true] {
            let mut reader = Reader::new(Family::for_play(length.into(), has_pops).net().unwrap());
            for plies in 0..70 {
                let board =
                    quiet_position(Board::with_lines(width, height, length).unwrap(), plies, &mut random);
                let discs = board.discs();
                let image = Discs {
                    mover: board.layout.mirror(discs.mover),
                    waiter: board.layout.mirror(discs.waiter),
                };
                assert_eq!(
                    value(&mut reader, &board, discs, has_pops),
                    value(&mut reader, &board, image, has_pops)
                );
            }
        }
    }
}

#[test]
fn training_teaches_a_new_network_who_wins_and_the_built_in_one_knows_better() {
    let mut trainer = Trainer::new(Family::Four, None, teacher(Family::Four, 20).unwrap(), 1);
    let named =
        |trainer: &Trainer| winners_named(Arc::new(Net::from_bytes(Family::Four, &trainer.file()).unwrap()));
    let before = named(&trainer);
    for _ in 0..8 {
        trainer.round(100, 0.003);
    }
    let after = named(&trainer);
    let built_in = winners_named(Family::Four.net().unwrap());
    assert!(before + 30 < after && after < built_in && built_in > 240, "{before} {after} {built_in}");
}

#[test]
fn training_goes_on_from_a_file_and_finds_examples_for_every_family() {
    for &family in Family::VARIANTS {
        let mut trainer = Trainer::new(family, family.net().as_deref(), teacher(family, 20).unwrap(), 1);
        assert_eq!(trainer.file(), family.built_in_file().unwrap());
        trainer.round(4, 0.001);
        assert!(trainer.positions > 0, "{family:?}");
    }
}
