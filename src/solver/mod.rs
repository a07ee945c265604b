//! Exact play for two players and lines of three to six, on any board that fits 128 bits with a spare row.
//!
//! ```
//! use fourfall::solver::{Board, Solver};
//!
//! let start = Board::new(4, 4).expect("the board fits");
//! let mut solver = Solver::new(1 << 20)?;
//! assert_eq!(solver.solve(&start), 0);
//! # Ok::<(), fourfall::solver::OutOfMemory>(())
//! ```

mod advice;
mod board;
pub(crate) mod book;
mod bounds;
mod children;
mod copies;
mod crew;
mod discs;
mod driver;
pub(crate) mod learned;
mod machine;
mod node;
mod order;
mod plan;
pub(crate) mod popout;
mod search;
mod shape;
mod table;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod tuning;

pub use board::Board;
pub(crate) use book::{Book, BookName};
pub(crate) use discs::{Discs, DoubleLine, Step};
pub use driver::Solver;
pub use node::Score;
pub(crate) use node::win_with;
pub(crate) use plan::{Planner, ProvenRule};
pub use search::Paused;
pub use table::OutOfMemory;
