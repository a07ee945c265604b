//! Sorts the discs into two colours, and so prices each thing that a cell could hold.

use super::cells::{Judgement, Look};
use super::grid::Grid;
use super::likeliest::Costs;
use super::network::log_of_sum;

/// Two discs whose looks are this far apart, squared, are as likely to differ in colour as not.
const APART: f32 = 6.0;
/// One pair of discs says no more than this, however far apart they are.
const MOST_EVIDENCE: f32 = 9.0;

/// How much likelier it is that they have the same colour than not, as a logarithm.
fn likeness(a: &Look, b: &Look) -> f32 {
    let apart: f32 = a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum();
    (APART - apart).max(-MOST_EVIDENCE)
}

/// A cell that is probably a disc, and whether it is taken to be of the first colour.
struct Disc {
    index: usize,
    look: Look,
    is_first: bool,
}

/// How much likelier the first colour is than the second, by the other discs. They tell much the same, so it is their mean.
fn leaning(index: usize, look: &Look, discs: &[Disc]) -> f32 {
    let mean_likeness = |is_first: bool| {
        let others = discs.iter().filter(|disc| disc.is_first == is_first && disc.index != index);
        let all: Vec<f32> = others.map(|disc| likeness(look, &disc.look)).collect();
        all.iter().sum::<f32>() / all.len().max(1) as f32
    };
    mean_likeness(true) - mean_likeness(false)
}

/// How well each pair of discs agrees with the colours that they are given.
fn agreement(discs: &[Disc]) -> f32 {
    let mut sum = 0.0;
    for a in discs {
        for b in discs {
            let likeness = likeness(&a.look, &b.look);
            sum += if a.is_first == b.is_first { likeness } else { -likeness };
        }
    }
    sum
}

/// Starts with the discs that are like `model` on one side, and lets each change sides until none wants to.
fn sorted(cells: &Grid<Judgement>, model: &Look) -> Vec<Disc> {
    let mut discs = Vec::new();
    for (index, cell) in cells.cells.iter().enumerate().filter(|(_, cell)| cell.filled < cell.empty) {
        discs.push(Disc { index, look: cell.look, is_first: likeness(&cell.look, model) > 0.0 });
    }
    for _ in 0..3 {
        for place in 0..discs.len() {
            let leaning = leaning(discs[place].index, &discs[place].look, &discs);
            discs[place].is_first = leaning >= 0.0;
        }
    }
    discs
}

pub(super) fn costs(cells: &Grid<Judgement>) -> Grid<Costs> {
    let models = cells.cells.iter().filter(|cell| cell.filled < cell.empty).rev().take(5);
    let tries = models.map(|model| sorted(cells, &model.look));
    let discs = tries.max_by(|a, b| agreement(a).total_cmp(&agreement(b))).unwrap_or_default();
    Grid::from_fn(cells.width, cells.height(), |x, y| {
        let cell = cells.at(x, y);
        let index = y * cells.width + x;
        // A lone disc has nothing to be compared with, and its colour is the first by definition.
        let is_alone = discs.iter().all(|disc| disc.index == index);
        let leaning = if is_alone { MOST_EVIDENCE } else { leaning(index, &cell.look, &discs) };
        let first = log_of_sum(&[0.0, -leaning]);
        let second = log_of_sum(&[0.0, leaning]);
        [cell.empty, cell.filled + first, cell.filled + second]
    })
}
