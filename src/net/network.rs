//! The network. Each column adds up the rows of what it shows; the columns are summed; and one hidden layer turns
//! that sum into the position's value, and into what to look for in a column that is worth playing.
//!
//! Its file has the rows as signed bytes, and then the other weights as 16-bit numbers, the low byte first.

use std::sync::Arc;

use super::Family;
use super::inputs::{Inputs, ROWS};
use super::vector::{Row, Vector, WIDTH};
use crate::bits::{Bits, Discs, Layout, Shape, machine};

/// What stands for 1 in the rows, and in the file's other weights.
pub(super) const ROW_SCALE: f32 = 64.0;
pub(super) const HEAD_SCALE: f32 = 4096.0;
/// The widest board that fits 128 bits.
const MOST_COLUMNS: usize = 25;

/// The vectors after the rows: the hidden layer's bias for each `Stage`; its weights; the value's
/// weights; and for drops and for pops, a bias and weights that say what to look for.
const STAGES: usize = 48;
pub(super) const HIDDEN: usize = STAGES;
pub(super) const VALUE: usize = HIDDEN + WIDTH;
pub(super) const PREFERENCES: [usize; 2] = [VALUE + 1, VALUE + 2 + WIDTH];
pub(super) const HEAD: usize = VALUE + 3 + 2 * WIDTH;

pub(crate) struct Net {
    pub(super) rows: Box<[Row; ROWS]>,
    pub(super) head: Box<[Vector; HEAD]>,
}

/// `Box::new` would build the array on the stack first.
fn boxed_array<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let Ok(array) = vec![value; N].try_into() else { unreachable!("it has this length") };
    array
}

impl Net {
    /// `None` unless `bytes` has the length of the family's files.
    pub fn from_bytes(family: Family, bytes: &[u8]) -> Option<Net> {
        let (rows, head) = bytes.split_at_checked(family.rows() * WIDTH)?;
        if head.len() != HEAD * WIDTH * 2 {
            return None;
        }
        let mut net = Net { rows: boxed_array(Row::ZERO), head: boxed_array(Vector::ZERO) };
        for (weight, &byte) in net.rows.iter_mut().flat_map(Row::as_mut_array).zip(rows) {
            *weight = byte.cast_signed().into();
        }
        let weights: &mut [f32] = bytemuck::cast_slice_mut(&mut net.head[..]);
        let (pairs, _) = head.as_chunks();
        for (weight, &bytes) in weights.iter_mut().zip(pairs) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / HEAD_SCALE;
        }
        Some(net)
    }
}

/// What the hidden layer is told besides the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub(super) index: usize,
}

impl Stage {
    /// How full the board is.
    #[inline(always)]
    pub fn of_play(empty: u32) -> Stage {
        Stage { index: (empty as usize / 4).min(STAGES / 2 - 1) * 2 + empty as usize % 2 }
    }

    /// Whether the mover attacks, how far away the solver's horizon is, and how far the end of the game lies beyond it.
    #[inline(always)]
    pub fn of_proof(empty: i32, horizon: i32) -> Stage {
        let nearness = [10, 12, 14, 16, 20, 24, 30].iter().filter(|&&plies| horizon >= plies).count();
        let beyond = usize::from(empty - horizon > 2) + usize::from(empty - horizon > 10);
        Stage { index: (nearness * 3 + beyond) * 2 + horizon as usize % 2 }
    }
}

/// A network, and what it made of the last position that it read.
pub(crate) struct Reader {
    net: Arc<Net>,
    columns: [Row; MOST_COLUMNS],
    hidden: Vector,
}

/// What makes a column worth playing in one position.
pub(crate) struct Preference {
    weights: Vector,
}

impl Reader {
    pub fn new(net: Arc<Net>) -> Reader {
        Reader { net, columns: [Row::ZERO; MOST_COLUMNS], hidden: Vector::ZERO }
    }

    /// The logarithm of the odds that the mover wins, with a draw as half a win.
    #[inline(always)]
    pub fn read<S: Shape>(&mut self, shape: S, discs: Discs<S::Bits>, has_pops: bool, stage: Stage) -> f32 {
        machine::at_best(
            #[inline(always)]
            || self.read_here(shape.layout(), discs, has_pops, stage),
        )
    }

    #[inline(always)]
    fn read_here<B: Bits>(
        &mut self,
        layout: &Layout<B>,
        discs: Discs<B>,
        has_pops: bool,
        stage: Stage,
    ) -> f32 {
        let Net { rows, head } = &*self.net;
        let inputs = Inputs::of(layout, discs, has_pops);
        let mut pooled = Row::ZERO;
        for (column, shown) in (0..layout.width).zip(&mut self.columns) {
            let mut sum = Row::ZERO;
            inputs.column(
                layout,
                column,
                #[inline(always)]
                |row| sum += rows[row],
            );
            *shown = sum.max(Row::ZERO);
            pooled = pooled.saturating_add(*shown);
        }
        let hidden = head[stage.index].plus_mix(&head[HIDDEN..], &(Vector::of(pooled) * ROW_SCALE.recip()));
        self.hidden = hidden.gated_by(hidden);
        self.hidden.dot(head[VALUE])
    }

    /// What it looks for in the drops or the pops of the position that it last read.
    #[inline(always)]
    pub fn preference(&self, is_pop: bool) -> Preference {
        let head = &self.net.head[PREFERENCES[usize::from(is_pop)]..];
        Preference { weights: head[0].plus_mix(&head[1..], &self.hidden) * ROW_SCALE.recip() }
    }

    /// How much it likes the move in `column`, as the logarithm of its odds.
    #[inline(always)]
    pub fn liking(&self, preference: &Preference, column: u32) -> f32 {
        preference.weights.dot(Vector::of(self.columns[column as usize]))
    }
}
