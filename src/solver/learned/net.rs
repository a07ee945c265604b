//! The network. Each column adds up the rows of what it shows; the columns are summed; and one hidden layer turns
//! that sum into the position's value, and into what to look for in a column that is worth playing.
//!
//! Its file has the rows as signed bytes, and then the other weights as 16-bit numbers, the low byte first.

use std::sync::{Arc, OnceLock};

use strum::VariantArray;

use super::sight::{ROWS, ROWS_WITHOUT_POPS, Sight};
use super::vector::{Row, Vector, WIDTH};
use crate::solver::shape::{Bits, Layout, Shape};
use crate::solver::{Discs, machine};

/// What stands for 1 in the rows, and in the file's other weights.
pub(super) const ROW_SCALE: f32 = 64.0;
pub(super) const HEAD_SCALE: f32 = 4096.0;
/// The widest board that fits 128 bits.
pub(super) const MOST_COLUMNS: usize = 25;

/// The vectors after the rows: the hidden layer's bias for each `Stage`; its weights; the value's
/// weights; and for drops and for pops, a bias and weights that say what to look for.
pub(super) const STAGES: usize = 48;
pub(super) const HIDDEN: usize = STAGES;
pub(super) const VALUE: usize = HIDDEN + WIDTH;
pub(super) const APPETITES: [usize; 2] = [VALUE + 1, VALUE + 2 + WIDTH];
pub(super) const HEAD: usize = VALUE + 3 + 2 * WIDTH;

static NETS: [OnceLock<Arc<Net>>; Family::VARIANTS.len()] = [const { OnceLock::new() }; _];

/// What a network is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(all(feature = "cli", not(target_arch = "wasm32")), derive(clap::ValueEnum))]
pub(crate) enum Family {
    /// Playing with lines of three and four
    Four,
    /// Playing with lines of five and six
    Five,
    /// Playing PopOut
    Popout,
    /// Ordering the solver's moves, with lines of three and four
    OrderFour,
    /// Ordering the solver's moves, with lines of five and six
    OrderFive,
}

impl Family {
    pub fn for_play(length: u32, has_pops: bool) -> Family {
        match length {
            _ if has_pops => Family::Popout,
            ..=4 => Family::Four,
            _ => Family::Five,
        }
    }

    pub fn for_order(length: u32) -> Family {
        if length <= 4 { Family::OrderFour } else { Family::OrderFive }
    }

    pub(super) fn rows(self) -> usize {
        if self == Family::Popout { ROWS } else { ROWS_WITHOUT_POPS }
    }

    /// The worker carries those of the usual game, and downloads the others.
    pub fn is_usual(self) -> bool {
        matches!(self, Family::Four | Family::OrderFour)
    }

    pub(super) fn file(self) -> Option<&'static [u8]> {
        match self {
            _ if cfg!(target_arch = "wasm32") && !self.is_usual() => None,
            Family::Four => Some(include_bytes!("../../../www/nets/four.net")),
            Family::OrderFour => Some(include_bytes!("../../../www/nets/order-four.net")),
            Family::Five => Some(include_bytes!("../../../www/nets/five.net")),
            Family::Popout => Some(include_bytes!("../../../www/nets/popout.net")),
            Family::OrderFive => Some(include_bytes!("../../../www/nets/order-five.net")),
        }
    }

    /// Until it has been downloaded, that of the usual game stands in. This costs strength, but no proof.
    pub fn net(self) -> Arc<Net> {
        let loaded = &NETS[self as usize];
        if let Some(file) = self.file() {
            loaded.get_or_init(|| Arc::new(Net::from_bytes(self, file).unwrap_or_else(Net::blank)));
        }
        match loaded.get() {
            Some(net) => Arc::clone(net),
            None if self == Family::OrderFive => Family::OrderFour.net(),
            None => Family::Four.net(),
        }
    }
}

impl Family {
    /// Its file, among those of the site.
    pub fn path(self) -> String {
        format!("nets/{self}.net")
    }

    pub fn is_there(self) -> bool {
        self.file().is_some() || NETS[self as usize].get().is_some()
    }

    /// Takes its download, and says whether that is a network.
    pub fn supply(self, file: &[u8]) -> bool {
        Net::from_bytes(self, file).is_some_and(|net| NETS[self as usize].set(Arc::new(net)).is_ok())
    }
}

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
    fn blank() -> Net {
        Net { rows: boxed_array(Row::ZERO), head: boxed_array(Vector::ZERO) }
    }

    /// `None` unless `bytes` has the length of the family's files.
    pub fn from_bytes(family: Family, bytes: &[u8]) -> Option<Net> {
        let (rows, head) = bytes.split_at_checked(family.rows() * WIDTH)?;
        if head.len() != HEAD * WIDTH * 2 {
            return None;
        }
        let mut net = Net::blank();
        for (weight, &byte) in net.rows.iter_mut().flat_map(Row::as_mut_array).zip(rows) {
            *weight = byte.cast_signed().into();
        }
        for (weight, &bytes) in
            bytemuck::cast_slice_mut::<_, f32>(&mut net.head[..]).iter_mut().zip(head.as_chunks().0)
        {
            *weight = f32::from(i16::from_le_bytes(bytes)) / HEAD_SCALE;
        }
        Some(net)
    }
}

/// What the hidden layer is told besides the board.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Stage(pub(super) usize);

impl Stage {
    /// How full the board is.
    #[inline(always)]
    pub fn of_play(empty: u32) -> Stage {
        Stage((empty as usize / 4).min(STAGES / 2 - 1) * 2 + empty as usize % 2)
    }

    /// Whether the mover attacks, how far away the solver's horizon is, and how far the end of the game lies beyond it.
    #[inline(always)]
    pub fn of_proof(empty: i32, horizon: i32) -> Stage {
        let nearness = [10, 12, 14, 16, 20, 24, 30].iter().filter(|&&plies| horizon >= plies).count();
        let beyond = usize::from(empty - horizon > 2) + usize::from(empty - horizon > 10);
        Stage((nearness * 3 + beyond) * 2 + horizon as usize % 2)
    }
}

/// A network, and what it made of the last position that it read.
pub(in crate::solver) struct Reader {
    net: Arc<Net>,
    columns: [Row; MOST_COLUMNS],
    hidden: Vector,
}

pub(in crate::solver) struct Appetite(Vector);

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
        let sight = Sight::of(layout, discs, has_pops);
        let mut pooled = Row::ZERO;
        for (column, shown) in (0..layout.width).zip(&mut self.columns) {
            let mut sum = Row::ZERO;
            sight.column(
                layout,
                column,
                #[inline(always)]
                |row| sum += rows[row],
            );
            *shown = sum.max(Row::ZERO);
            pooled = pooled.saturating_add(*shown);
        }
        let hidden = head[stage.0].plus_mix(&head[HIDDEN..], &(Vector::of(pooled) * ROW_SCALE.recip()));
        self.hidden = hidden.gated_by(hidden);
        self.hidden.dot(head[VALUE])
    }

    /// What it looks for in the drops or the pops of the position that it last read.
    #[inline(always)]
    pub fn appetite(&self, is_pop: bool) -> Appetite {
        let head = &self.net.head[APPETITES[usize::from(is_pop)]..];
        Appetite(head[0].plus_mix(&head[1..], &self.hidden) * ROW_SCALE.recip())
    }

    /// How much it likes the move in `column`, as the logarithm of its odds.
    #[inline(always)]
    pub fn liking(&self, appetite: &Appetite, column: u32) -> f32 {
        appetite.0.dot(Vector::of(self.columns[column as usize]))
    }
}
