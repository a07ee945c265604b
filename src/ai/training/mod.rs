//! What the networks learn from: the guided search's own games, and the solver's own searches.

mod games;
mod proofs;
#[cfg(test)]
mod tests;

use crate::net::Family;
use crate::net::training::Teacher;
use crate::solver::OutOfMemory;

pub(crate) fn teacher(family: Family, nodes: u64) -> Result<Box<dyn Teacher>, OutOfMemory> {
    Ok(match family {
        Family::Four | Family::Five | Family::Popout => Box::new(games::SelfPlay::new(nodes)?),
        Family::OrderFour | Family::OrderFive => Box::new(proofs::Prober::new(nodes)?),
    })
}
