//! What several screens have in common.

pub(crate) mod clock;
pub(crate) mod coach;
pub(crate) mod graph;
pub(crate) mod hint;
pub(crate) mod marks;
pub(crate) mod moves;
pub(crate) mod panel;
pub(crate) mod turn;
