//! A board's masks, and the lines and threats of a set of cells.

use super::Bits;

/// A board's size and masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout<B> {
    pub width: u32,
    pub height: u32,
    /// How many discs make a line. Four has code of its own, which is quicker.
    pub length: u32,
    /// The distance between neighbours in a row.
    pub stride: u32,
    pub bottom: B,
    pub cells: B,
    /// The top row and every second one below it.
    pub upper_rows: B,
}

impl Layout<u128> {
    /// The same board in one word, if it fits.
    pub fn narrowed(&self) -> Option<Layout<u64>> {
        let Layout { width, height, length, stride, .. } = *self;
        (width * stride <= u64::BITS).then(|| Layout::new(width, height, length, stride))
    }
}

impl<B: Bits> Layout<B> {
    /// `width * stride` bits must fit `B`.
    pub fn new(width: u32, height: u32, length: u32, stride: u32) -> Layout<B> {
        let bottom = (0..width).fold(B::NONE, |row, column| row | B::ONE << (column * stride));
        let upper_rows = (0..height).rev().step_by(2).fold(B::NONE, |rows, row| rows | bottom << row);
        Layout { width, height, length, stride, bottom, cells: (bottom << height).minus(bottom), upper_rows }
    }

    #[inline(always)]
    pub fn column(&self, column: u32) -> B {
        (B::ONE << self.height).minus(B::ONE) << (column * self.stride)
    }

    #[inline(always)]
    pub fn playable(&self, occupied: B) -> B {
        occupied.plus(self.bottom) & self.cells
    }

    /// All cells of the columns that hold one of `marks`.
    #[inline(always)]
    pub fn columns_of(&self, marks: B) -> B {
        let carries = marks.plus(self.cells) & self.bottom << self.height;
        carries.minus(carries >> self.height)
    }

    /// In each column, the cells above the lowest of `marks`.
    #[inline(always)]
    pub fn above(&self, marks: B) -> B {
        let marks = marks | self.bottom << self.height;
        self.cells & !(marks.minus(self.bottom) ^ marks)
    }

    #[inline(always)]
    pub fn steps(&self) -> [u32; 4] {
        // Shifts of two words are much quicker where the compiler knows that they are short.
        [1, (self.stride - 1) % 64, self.stride % 64, (self.stride + 1) % 64]
    }

    /// The steps of the lines that are not upright: falling, across and rising.
    #[inline(always)]
    pub fn sideways_steps(&self) -> [u32; 3] {
        let [_, steps @ ..] = self.steps();
        steps
    }

    /// The first cells of the lines within `cells` that run by `step`.
    #[inline(always)]
    pub fn starts(&self, cells: B, step: u32) -> B {
        let pairs = cells & cells >> step;
        let fours = pairs & pairs >> step >> step;
        match self.length {
            4 => fours,
            3 => pairs & pairs >> step,
            5 => fours & fours >> step,
            _ => fours & fours >> step >> step,
        }
    }

    /// The first cells of the runs of a line's length by `step` that have any of `discs`.
    #[inline(always)]
    pub fn starts_of_one(&self, discs: B, step: u32) -> B {
        let pairs = discs | discs >> step;
        let fours = pairs | pairs >> step >> step;
        match self.length {
            4 => fours,
            3 => pairs | pairs >> step,
            5 => fours | fours >> step,
            _ => fours | fours >> step >> step,
        }
    }

    /// All cells of the lines by `step` that begin at `starts`.
    #[inline(always)]
    pub fn covered(&self, starts: B, step: u32) -> B {
        let pairs = starts | starts << step;
        let fours = pairs | pairs << step << step;
        match self.length {
            4 => fours,
            3 => pairs | pairs << step,
            5 => fours | fours << step,
            _ => fours | fours << step << step,
        }
    }

    /// The first cells of the runs of a line's length by `step` that lack at most two of `discs`.
    #[inline(always)]
    pub fn starts_lacking_two(&self, discs: B, step: u32) -> B {
        if self.length == 4 {
            let either = discs | discs >> step;
            let both = discs & discs >> step;
            return both | both >> step >> step | either & either >> step >> step;
        }
        let mut lacking = [B::NONE; 3];
        let mut gaps = !discs;
        for _ in 0..self.length {
            lacking = [lacking[0] | gaps, lacking[1] | lacking[0] & gaps, lacking[2] | lacking[1] & gaps];
            gaps = gaps >> step;
        }
        !lacking[2]
    }

    #[inline(always)]
    pub fn has_line(&self, cells: B) -> bool {
        let [a, b, c, d] = self.steps();
        (self.starts(cells, a) | self.starts(cells, b) | self.starts(cells, c) | self.starts(cells, d)).any()
    }

    /// The cells of the lines that lie within `cells` and have a cell that is not `occupied`.
    #[inline(always)]
    pub fn unfinished_lines(&self, cells: B, occupied: B) -> B {
        let mut covered = B::NONE;
        for step in self.steps() {
            covered = covered | self.covered(self.starts(cells, step) & !self.starts(occupied, step), step);
        }
        covered
    }

    /// The cells of the lines, upright ones aside, that lack at most two of `discs`, and those `playable`.
    #[inline(always)]
    pub fn pairs_to_threaten(&self, discs: B, playable: B) -> B {
        let mut covered = B::NONE;
        for step in self.sideways_steps() {
            let starts = self.starts(discs | playable, step) & self.starts_lacking_two(discs, step);
            covered = covered | self.covered(starts, step);
        }
        covered
    }

    /// The empty cells where one more disc would give `discs` a line.
    #[inline(always)]
    pub fn threats(&self, discs: B, occupied: B) -> B {
        match self.length {
            3 => return self.threats_of_length::<3>(discs, occupied),
            5 => return self.threats_of_length::<5>(discs, occupied),
            6 => return self.threats_of_length::<6>(discs, occupied),
            _ => {}
        }
        let mut threats = discs << 1 & discs << 2 & discs << 3;
        for step in self.sideways_steps() {
            let before = discs << step;
            let after = discs >> step;
            let two_before = before & before << step;
            let two_after = after & after >> step;
            threats = threats
                | two_before & (two_before << step | after)
                | two_after & (two_after >> step | before);
        }
        threats & self.cells & !occupied
    }

    #[inline(always)]
    fn threats_of_length<const LENGTH: usize>(&self, discs: B, occupied: B) -> B {
        let mut threats = B::NONE;
        for step in self.steps() {
            // The cells that have this many discs in a row before them, and after them.
            let mut before = [!B::NONE; LENGTH];
            let mut after = before;
            for count in 1..LENGTH {
                before[count] = (before[count - 1] & discs) << step;
                after[count] = (after[count - 1] & discs) >> step;
            }
            for count in if step == 1 { LENGTH - 1 } else { 0 }..LENGTH {
                threats = threats | before[count] & after[LENGTH - 1 - count];
            }
        }
        threats & self.cells & !occupied
    }
}
