//! All that belongs to the position in view. It is replaced whole when another is shown, so nothing
//! of one turn can leak into the next.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::hint::Hint;
use crate::ai::Choice;
use crate::app::context::Context;
use crate::app::workers::{Reply, RequestId};
use crate::coach::analysis::{Advice, Analysis};
use crate::coach::explorer::Branch;
use crate::game::Kind;
use crate::worker::protocol::Answer;

/// A reload keeps what the player has done in this turn. The worker's answers are asked for again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Turn {
    /// The kind of disc that the next tap drops.
    pub hand: Kind,
    pub clock: Clock,
    /// Whether a button that asks twice, such as Resign, has been pressed once.
    pub is_asked_to_confirm: bool,
    pub hint: Hint,
    /// When the position appeared.
    #[serde(skip)]
    pub since: f64,
    #[serde(skip)]
    pub answers: Answers,
}

/// What the worker has said of one position.
#[derive(Clone, Default)]
pub(crate) struct Answers {
    pub request: RequestId,
    pub advice: Option<Advice>,
    pub analysis: Option<Analysis>,
    /// Whether `analysis` is the last that will come.
    pub is_analysed: bool,
    /// The explorer's counts, and whether they are all that will come.
    pub branches: Vec<Branch>,
    pub is_explored: bool,
    /// The computer's move, until it is time to show it.
    pub reply: Option<Choice>,
    /// Whether the worker has said that it needs long, and whether the player has then told it to move.
    pub is_slow: bool,
    pub is_hurried: bool,
    pub is_pondered: bool,
    /// What the computer thought of the move that led here.
    pub details: Option<Choice>,
    pub details_request: RequestId,
}

impl Default for Turn {
    fn default() -> Turn {
        Turn {
            hand: Kind::Drop,
            clock: Clock::default(),
            is_asked_to_confirm: false,
            hint: Hint::Unasked,
            since: 0.0,
            answers: Answers::default(),
        }
    }
}

impl Turn {
    pub fn new(cx: &Context) -> Turn {
        Turn { since: cx.moment.now, ..Turn::default() }
    }

    pub fn awaits_advice(&self) -> bool {
        self.hint != Hint::Unasked && self.answers.advice.is_none()
    }
}

impl Answers {
    /// The analysis, once it has a verdict on every move.
    pub fn complete_analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|analysis| analysis.is_complete)
    }

    pub fn hear(&mut self, reply: &Reply) {
        match &reply.answer {
            Answer::Move(choice) if reply.id == self.details_request => self.details = Some(choice.clone()),
            _ if reply.id != self.request => {}
            Answer::Move(choice) => self.reply = Some(choice.clone()),
            Answer::StillThinking => self.is_slow = true,
            Answer::Pondered => self.is_pondered = true,
            Answer::Hint(advice) => self.advice = Some((**advice).clone()),
            Answer::Branches(branches) => {
                self.branches = branches.clone();
                self.is_explored = reply.is_final;
            }
            Answer::Analysis(analysis) => {
                self.analysis = Some((**analysis).clone());
                self.is_analysed = reply.is_final;
            }
            _ => {}
        }
    }
}
