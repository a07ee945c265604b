//! Runs the layers of a small convolutional network.
//!
//! A network's file is its layers, one after another. Each has five bytes: its numbers of inputs and outputs, the side
//! of its window, its stride, and the gap between the window's pixels. Then come a unit and a bias for each output, as
//! `f32`s, and the weights as `i8`s of that unit: by row, column, input and output.

use wide::f32x8;

use super::pixels::Picture;

/// A layer's outputs come in blocks of this many.
const BLOCK: usize = 16;
/// So many places are worked out together, since they share the weights.
const TOGETHER: usize = 3;
const HEADS: usize = 4;

type Block = [f32x8; 2];

/// `depth` numbers for each place of a picture.
pub(super) struct Planes {
    pub width: usize,
    pub height: usize,
    depth: usize,
    numbers: Vec<f32>,
}

impl Planes {
    fn zeros(width: usize, height: usize, depth: usize) -> Planes {
        Planes { width, height, depth, numbers: vec![0.0; width * height * depth] }
    }

    /// Each pixel's colour less a middle grey, and 1 if it is in the picture.
    pub fn of(picture: &Picture) -> Planes {
        let mut numbers = Vec::with_capacity(picture.pixels.len() * 4);
        for pixel in &picture.pixels {
            let [red, green, blue, inside] = pixel.map(|part| f32::from(part) / 256.0);
            let grey = inside / 2.0;
            numbers.extend([red - grey, green - grey, blue - grey, inside]);
        }
        Planes { width: picture.width, height: picture.height, depth: 4, numbers }
    }

    pub fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.numbers[(y * self.width + x) * self.depth..][..self.depth]
    }

    pub fn rectified(mut self) -> Planes {
        for number in &mut self.numbers {
            *number = if *number > 0.0 { *number } else { 0.0 };
        }
        self
    }

    pub fn plus(mut self, other: &Planes) -> Planes {
        for (number, added) in self.numbers.iter_mut().zip(&other.numbers) {
            *number += added;
        }
        self
    }

    /// With zeros all round, and `spare` more columns of them at the right.
    fn padded(&self, border: usize, spare: usize) -> Planes {
        let mut padded = Planes::zeros(self.width + 2 * border + spare, self.height + 2 * border, self.depth);
        let length = self.width * self.depth;
        for y in 0..self.height {
            let start = ((y + border) * padded.width + border) * self.depth;
            padded.numbers[start..][..length].copy_from_slice(&self.numbers[y * length..][..length]);
        }
        padded
    }

    /// Each place has a question, an offer and a message. It gets the messages of the places whose offers suit its question.
    pub fn attention(&self) -> Planes {
        let depth = self.depth / 3;
        let size = depth / HEADS;
        let mut heard = Planes::zeros(self.width, self.height, depth);
        let places = || self.numbers.chunks(self.depth);
        for (asker, heard) in places().zip(heard.numbers.chunks_mut(depth)) {
            for (head, heard) in heard.chunks_mut(size).enumerate() {
                let question = &asker[head * size..][..size];
                let mut suits = Vec::new();
                for place in places() {
                    let offer = &place[depth + head * size..][..size];
                    suits.push(
                        question.iter().zip(offer).map(|(a, b)| a * b).sum::<f32>() / (size as f32).sqrt(),
                    );
                }
                let total = log_of_sum(&suits);
                for (place, suit) in places().zip(suits) {
                    let share = (suit - total).exp();
                    for (sum, told) in heard.iter_mut().zip(&place[2 * depth + head * size..]) {
                        *sum += share * told;
                    }
                }
            }
        }
        heard
    }
}

/// The logarithm of a sum of numbers that are given as logarithms.
pub(super) fn log_of_sum(logs: &[f32]) -> f32 {
    let most = logs.iter().copied().fold(f32::MIN, f32::max);
    most + logs.iter().map(|log| (log - most).exp()).sum::<f32>().ln()
}

pub(super) struct Layer {
    side: usize,
    stride: usize,
    gap: usize,
    /// For each block of outputs: its biases, and its weights by row, column and input.
    blocks: Vec<(Block, Vec<Block>)>,
}

impl Layer {
    /// Takes one from the start of a network's file, which is part of the program.
    pub fn take(file: &mut &[u8]) -> Layer {
        let mut take = |count: usize| file.split_off(..count).expect("the network's file is whole");
        let shape = take(5);
        let [inputs, outputs, side, stride, gap] = std::array::from_fn(|index| usize::from(shape[index]));
        let units: Vec<f32> = bytemuck::pod_collect_to_vec(take(4 * outputs));
        let biases: Vec<f32> = bytemuck::pod_collect_to_vec(take(4 * outputs));
        let weights: &[i8] = bytemuck::cast_slice(take(side * side * inputs * outputs));
        let mut blocks = Vec::new();
        for first in (0..outputs).step_by(BLOCK) {
            let block = |number: &dyn Fn(usize) -> f32| -> Block {
                bytemuck::cast::<[f32; BLOCK], _>(std::array::from_fn(|index| number(first + index)))
            };
            let rows =
                weights.chunks(outputs).map(|row| block(&|output| f32::from(row[output]) * units[output]));
            blocks.push((block(&|output| biases[output]), rows.collect()));
        }
        Layer { side, stride, gap, blocks }
    }

    pub fn apply(&self, input: &Planes) -> Planes {
        let border = (self.gap * (self.side - 1) + 1 - self.stride) / 2;
        let padded = input.padded(border, TOGETHER * self.stride);
        let depth = self.blocks.len() * BLOCK;
        let mut output = Planes::zeros(input.width / self.stride, input.height / self.stride, depth);
        for y in 0..output.height {
            for x in (0..output.width).step_by(TOGETHER) {
                for (index, (biases, weights)) in self.blocks.iter().enumerate() {
                    let sums = self.sums(&padded, x, y, *biases, weights);
                    for (x, sum) in (x..output.width).zip(&sums) {
                        let start = (y * output.width + x) * depth + index * BLOCK;
                        output.numbers[start..][..BLOCK].copy_from_slice(bytemuck::cast_slice(sum));
                    }
                }
            }
        }
        output
    }

    /// One block of outputs, for the places from `x` on. Nearly all of a reading's time is spent here.
    fn sums(
        &self,
        input: &Planes,
        x: usize,
        y: usize,
        biases: Block,
        weights: &[Block],
    ) -> [Block; TOGETHER] {
        let mut sums = [biases; TOGETHER];
        let mut weights = weights.chunks(input.depth);
        for down in 0..self.side {
            for (across, weights) in (0..self.side).zip(&mut weights) {
                let places: [&[f32]; TOGETHER] = std::array::from_fn(|place| {
                    let x = (x + place) * self.stride + across * self.gap;
                    &input.at(x, y * self.stride + down * self.gap)[..weights.len()]
                });
                for (index, [low, high]) in weights.iter().enumerate() {
                    for (sum, place) in sums.iter_mut().zip(places) {
                        let number = f32x8::splat(place[index]);
                        *sum = [sum[0] + number * low, sum[1] + number * high];
                    }
                }
            }
        }
        sums
    }
}
