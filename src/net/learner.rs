//! A network in floating point, and gradient descent on it by the Adam method.

use fastrand::Rng;

use super::inputs::{Inputs, ROWS};
use super::network::{HEAD, HEAD_SCALE, HIDDEN, PREFERENCES, ROW_SCALE, VALUE};
use super::vector::{Vector, WIDTH};
use super::{Family, Net, Stage};
use crate::bits::{Discs, Layout, machine};

/// How much the choice of move counts beside the value.
const CHOICE_WEIGHT: f32 = 0.15;
/// Draws the weights towards nothing, which settles those that games hardly show.
const DECAY: f32 = 0.02;

/// A position, and what the network should say of it.
pub(crate) struct Sample {
    pub layout: Layout<u128>,
    pub discs: Discs,
    pub has_pops: bool,
    pub stage: Stage,
    /// The index of each safe move's mark, and the share of the choices that it should get.
    pub moves: Vec<(u32, f32)>,
    /// The mover's prospects, from -1 to 1.
    pub value: f32,
}

/// The rows, then the head.
pub(super) struct Learner {
    values: Vec<Vector>,
    slopes: Vec<Vector>,
    /// The running means of the slopes, and of their squares.
    means: Vec<Vector>,
    squares: Vec<Vector>,
    steps: i32,
    /// The sample's columns, and each row that one of them shows.
    columns: Vec<Vector>,
    shown: Vec<(usize, usize)>,
}

#[derive(Default)]
pub(crate) struct Losses {
    value: f32,
    choice: f32,
    count: f32,
}

impl Losses {
    pub fn mean_in_value(&self) -> f32 {
        self.value / self.count
    }

    pub fn mean_in_choice(&self) -> f32 {
        self.choice / self.count
    }
}

#[inline(always)]
fn add(sum: &mut Vector, more: Vector) {
    *sum = *sum + more;
}

fn numbers(vectors: &mut [Vector]) -> &mut [f32] {
    bytemuck::cast_slice_mut(vectors)
}

impl Learner {
    fn new(values: Vec<Vector>) -> Learner {
        let zeros = vec![Vector::ZERO; ROWS + HEAD];
        Learner {
            values,
            slopes: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
            columns: Vec::new(),
            shown: Vec::new(),
        }
    }

    pub fn random(random: &mut Rng) -> Learner {
        let mut values = vec![Vector::ZERO; ROWS + HEAD];
        for (index, value) in numbers(&mut values).iter_mut().enumerate() {
            let spread = if index / WIDTH < ROWS + HIDDEN { 0.02 } else { 0.2 };
            *value = (random.f32() * 2.0 - 1.0) * spread;
        }
        Learner::new(values)
    }

    pub fn of(net: &Net) -> Learner {
        let rows = net.rows.iter().map(|&row| Vector::of(row) * ROW_SCALE.recip());
        Learner::new(rows.chain(*net.head).collect())
    }

    pub fn to_bytes(&self, family: Family) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weight in self.values[..family.rows()].iter().flat_map(Vector::numbers) {
            bytes.push(((weight * ROW_SCALE).round() as i8).cast_unsigned());
        }
        for weight in self.values[ROWS..].iter().flat_map(Vector::numbers) {
            bytes.extend(((weight * HEAD_SCALE).round() as i16).to_le_bytes());
        }
        bytes
    }

    /// Adds the slopes of one sample's errors.
    pub fn study(&mut self, sample: &Sample, losses: &mut Losses) {
        machine::at_best(
            #[inline(always)]
            || self.study_here(sample, losses),
        );
    }

    #[inline(always)]
    fn study_here(&mut self, sample: &Sample, losses: &mut Losses) {
        let Learner { values, slopes, columns, shown, .. } = self;
        let (rows, head) = values.split_at(ROWS);
        let (row_slopes, head_slopes) = slopes.split_at_mut(ROWS);
        let layout = &sample.layout;
        let inputs = Inputs::of(layout, sample.discs, sample.has_pops);
        columns.clear();
        shown.clear();
        let mut pooled = Vector::ZERO;
        for column in 0..layout.width {
            let mut sums = Vector::ZERO;
            inputs.column(
                layout,
                column,
                #[inline(always)]
                |row| {
                    add(&mut sums, rows[row]);
                    shown.push((column as usize, row));
                },
            );
            sums = sums.gated_by(sums);
            add(&mut pooled, sums);
            columns.push(sums);
        }
        let hidden = head[sample.stage.index].plus_mix(&head[HIDDEN..], &pooled);
        let hidden = hidden.gated_by(hidden);

        let error = ((hidden.dot(head[VALUE]) / 2.0).tanh() - sample.value) / 2.0;
        losses.value += error * error;
        losses.count += 1.0;
        add(&mut head_slopes[VALUE], hidden * error);
        let mut hidden_slope = head[VALUE] * error;

        let mut column_slopes = vec![Vector::ZERO; columns.len()];
        let preferences = PREFERENCES.map(|first| head[first].plus_mix(&head[first + 1..], &hidden));
        let mut preference_slopes = [Vector::ZERO; 2];
        let kind_and_column =
            |mark: u32| (usize::from(mark % layout.stride == layout.height), (mark / layout.stride) as usize);
        let mut odds = Vec::new();
        for &(mark, _) in &sample.moves {
            let (kind, column) = kind_and_column(mark);
            odds.push(preferences[kind].dot(columns[column]).clamp(-40.0, 40.0).exp());
        }
        let total: f32 = odds.iter().sum();
        for (&(mark, share), odds) in sample.moves.iter().zip(odds) {
            let (kind, column) = kind_and_column(mark);
            let error = odds / total - share;
            losses.choice += (-error).max(0.0);
            add(&mut preference_slopes[kind], columns[column] * (CHOICE_WEIGHT * error));
            add(&mut column_slopes[column], preferences[kind] * (CHOICE_WEIGHT * error));
        }
        let kinds = if sample.has_pops { 2 } else { 1 };
        for (first, slope) in PREFERENCES.into_iter().zip(preference_slopes).take(kinds) {
            add(&mut head_slopes[first], slope);
            for unit in 0..WIDTH {
                add(&mut head_slopes[first + 1 + unit], slope * hidden.numbers()[unit]);
                hidden_slope.numbers_mut()[unit] += head[first + 1 + unit].dot(slope);
            }
        }

        let hidden_slope = hidden_slope.gated_by(hidden);
        add(&mut head_slopes[sample.stage.index], hidden_slope);
        let mut pooled_slope = Vector::ZERO;
        for lane in 0..WIDTH {
            add(&mut head_slopes[HIDDEN + lane], hidden_slope * pooled.numbers()[lane]);
            pooled_slope.numbers_mut()[lane] = head[HIDDEN + lane].dot(hidden_slope);
        }
        for (slope, column) in column_slopes.iter_mut().zip(columns.iter()) {
            add(slope, pooled_slope);
            *slope = slope.gated_by(*column);
        }
        for &(column, row) in shown.iter() {
            add(&mut row_slopes[row], column_slopes[column]);
        }
    }

    /// Moves each weight down the slopes that have been added since the last step.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        // What the file can hold.
        let most = f32::from(i8::MAX) / ROW_SCALE;
        let weights = numbers(&mut self.values).iter_mut().zip(numbers(&mut self.slopes));
        let moments = numbers(&mut self.means).iter_mut().zip(numbers(&mut self.squares));
        for ((value, slope), (mean, square)) in weights.zip(moments) {
            // The small terms keep the numbers of unused rows from becoming subnormal, which is slow.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
            *square = 0.999 * *square + 0.001 * *slope * *slope + 1e-20;
            *value = (*value - rate * (*mean / (square.sqrt() + 1e-2) + DECAY * *value)).clamp(-most, most);
            *slope = 0.0;
        }
    }
}
