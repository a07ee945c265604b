//! A hint in steps: first the idea, then the move.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Hint {
    #[default]
    Unasked,
    Idea,
    Move,
}

impl Hint {
    pub fn next(self) -> Hint {
        match self {
            Hint::Unasked => Hint::Idea,
            Hint::Idea | Hint::Move => Hint::Move,
        }
    }
}
