//! The network's arithmetic, in the processor's vector registers.

use std::ops::{Add, Mul};

use bytemuck::{Pod, Zeroable};
use wide::{f32x8, i16x8, i16x32, i32x8};

/// How many numbers stand for a column, and for the whole position.
pub(super) const WIDTH: usize = 32;
/// Whole numbers, for the many rows that are only added up.
pub(super) type Row = i16x32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Vector {
    parts: [f32x8; WIDTH / 8],
}

impl Vector {
    pub const ZERO: Vector = Vector { parts: [f32x8::ZERO; WIDTH / 8] };

    #[inline(always)]
    pub fn of(row: Row) -> Vector {
        let [a, b, c, d]: [i16x8; WIDTH / 8] = bytemuck::cast(row);
        let float = |part| i32x8::from_i16x8(part).round_float();
        Vector { parts: [float(a), float(b), float(c), float(d)] }
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[f32; WIDTH] {
        bytemuck::cast_ref(self)
    }

    #[inline(always)]
    pub fn numbers_mut(&mut self) -> &mut [f32; WIDTH] {
        bytemuck::cast_mut(self)
    }

    #[inline(always)]
    fn paired(mut self, other: Vector, join: impl Fn(f32x8, f32x8) -> f32x8) -> Vector {
        for part in 0..WIDTH / 8 {
            self.parts[part] = join(self.parts[part], other.parts[part]);
        }
        self
    }

    #[inline(always)]
    pub fn dot(self, other: Vector) -> f32 {
        let [a, b, c, d] = self.paired(other, f32x8::mul).parts;
        (a + b + (c + d)).reduce_add()
    }

    /// Its numbers where those of `gate` are above zero, and zero elsewhere.
    #[inline(always)]
    pub fn gated_by(self, gate: Vector) -> Vector {
        self.paired(gate, |part, gate| part & gate.simd_gt(f32x8::ZERO))
    }

    /// Itself, plus each of `vectors` by its one of `amounts`.
    #[inline(always)]
    pub fn plus_mix(mut self, vectors: &[Vector], amounts: &Vector) -> Vector {
        for (&vector, &amount) in vectors[..WIDTH].iter().zip(amounts.numbers()) {
            self = self + vector * amount;
        }
        self
    }
}

impl Add for Vector {
    type Output = Vector;

    #[inline(always)]
    fn add(self, other: Vector) -> Vector {
        self.paired(other, f32x8::add)
    }
}

impl Mul<f32> for Vector {
    type Output = Vector;

    #[inline(always)]
    fn mul(self, amount: f32) -> Vector {
        self.paired(Vector { parts: [f32x8::splat(amount); WIDTH / 8] }, f32x8::mul)
    }
}
