//! Fits the weights of the move order to what matters: how many nodes the solver needs.
//!
//! Each step solves one random position twice, with all weights nudged at random one way and then
//! the other, and moves them towards the cheaper side (simultaneous perturbation).

use fastrand::Rng;
use strum::VariantArray;

use super::order::{FEATURES, Feature, OrderWeights, ROLES, weights_file, weights_for};
use super::random_boards::{quiet_position, some_board};
use super::{OutOfMemory, Solver};
use crate::net::Family;
use crate::weight_table;

const RATE: f32 = 0.03;
/// Positions that take fewer nodes say little, and those that take more are slow to learn from.
const NODES: std::ops::Range<u64> = 1500..80_000;

/// How far a weight is nudged: about as far as it takes to change some choices.
fn nudge(feature: Feature) -> f32 {
    match feature {
        Feature::OpensOwnThreat => 80.0,
        Feature::ThreatensNow => 60.0,
        Feature::LaterThreats => 50.0,
        Feature::TopRow => 40.0,
        Feature::OnOtherPair | Feature::LastTried | Feature::UsualAnswer | Feature::OnLastMove => 30.0,
        Feature::OddRoom | Feature::Network => 25.0,
        Feature::OtherNearLines
        | Feature::OwnNearLinesAbove
        | Feature::OtherNearLinesAbove
        | Feature::OnOwnDisc => 20.0,
        Feature::OwnLines | Feature::OtherLines => 12.0,
        Feature::FromCentre => 10.0,
        Feature::Row => 8.0,
    }
}

/// The file of weights after `steps` steps from the present ones.
pub(crate) fn tune(
    length: u32,
    steps: u64,
    seed: u64,
    mut on_step: impl FnMut(),
) -> Result<String, OutOfMemory> {
    let mut random = Rng::with_seed(seed);
    let mut solver = Solver::new(1 << 20)?;
    let mut weights = weights_for(length).map(|role| role.map(|weight| weight as f32));
    let mut step = 0;
    while step < steps {
        let start = some_board(Family::for_order(length), &mut random);
        let plies = start.empty_cells() - random.i32(25..36);
        let board = quiet_position(start, plies.max(4) as usize, &mut random);
        let mut nudges = [[0.0; FEATURES]; ROLES];
        for role in &mut nudges {
            for &feature in Feature::VARIANTS {
                role[feature as usize] = if random.bool() { nudge(feature) } else { -nudge(feature) };
            }
        }
        let nudged = |by: f32| {
            std::array::from_fn(|role| std::array::from_fn(|at| weights[role][at] + by * nudges[role][at]))
        };
        let mut cost = |by: f32| {
            solver.set_weights(rounded(nudged(by)));
            let before = solver.nodes();
            let _ = solver.solve_within(&board, NODES.end);
            (solver.nodes() - before + NODES.start) as f32
        };
        let forward = cost(1.0);
        if forward > 2.0 * NODES.start as f32 {
            let gain = (cost(-1.0) / forward).ln().clamp(-1.0, 1.0);
            weights = nudged(gain * RATE * (1.0 - step as f32 / steps as f32));
            step += 1;
            on_step();
        }
    }
    Ok(weight_table::rewrite(weights_file(length), &rounded(weights)))
}

fn rounded(weights: [[f32; FEATURES]; ROLES]) -> OrderWeights {
    weights.map(|role| role.map(|weight| weight.round() as i32))
}
