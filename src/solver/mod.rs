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
pub(crate) mod bounds;
mod children;
mod driver;
mod machine;
mod node;
pub(crate) mod order;
pub(crate) mod plan;
pub(crate) mod popout;
pub(crate) mod random_boards;
mod search;
mod specialised;
mod table;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;
mod threads;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod tuning;

pub use board::Board;
pub(crate) use book::{Book, BookName};
pub use driver::Solver;
pub use node::Score;
pub(crate) use node::{Node, horizon, win_with};
pub(crate) use plan::{Planner, ProvenRule};
pub use search::Paused;
pub use table::OutOfMemory;
