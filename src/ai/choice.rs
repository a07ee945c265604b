//! A move that an opponent has chosen, and how it came to it.

use serde::{Deserialize, Serialize};

use super::search::RootSearch;
use super::{Fate, Verdict};
use crate::game::Move;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub step: Move,
    /// `None` from an opponent that does not judge positions.
    pub verdict: Option<Verdict>,
    /// Whether no move is better, by proof: the solver's, or a win on the board.
    pub is_best: bool,
    /// In turns; 0 where the general search was not used.
    pub depth: u8,
    pub nodes: u32,
    pub millis: f32,
    /// The play that it expects and each move's value, if details were asked for.
    pub line: Vec<Move>,
    pub values: Vec<(Move, Verdict)>,
}

impl Choice {
    pub(super) fn plain(step: Move, verdict: Option<Verdict>, nodes: u64) -> Choice {
        let is_best = verdict == Some(Verdict::Proven(Fate::Wins(1)));
        Choice {
            step,
            verdict,
            is_best,
            depth: 0,
            nodes: nodes as u32,
            millis: 0.0,
            line: Vec::new(),
            values: Vec::new(),
        }
    }

    pub(super) fn of_search(search: &RootSearch) -> Choice {
        let (step, verdict) = search.best();
        Choice {
            depth: search.depth as u8,
            line: search.line(),
            ..Choice::plain(step, Some(verdict), search.nodes())
        }
    }
}
