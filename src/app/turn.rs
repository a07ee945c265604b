//! All that belongs to the position in view. It is replaced whole when another is shown, so nothing
//! of one turn can leak into the next.

use super::action::Value;
use super::clock::Clock;
use super::context::Context;
use super::explanations::Explanations;
use super::hint::Hint;
use crate::ai::Choice;
use crate::app::workers::RequestId;
use crate::coach::analysis::{Advice, Analysis};
use crate::coach::explorer::Branch;
use crate::game::Kind;
use crate::notation::Fields;
use crate::worker::protocol::Answer;

pub(crate) struct Turn {
    pub request_id: RequestId,
    /// When the position appeared.
    pub since: f64,
    /// The kind of disc that the next tap drops.
    pub hand: Kind,
    pub clock: Clock,
    /// Whether a button that asks twice, such as Resign, has been pressed once.
    pub is_asked_to_confirm: bool,
    pub hint: Hint,
    pub advice: Option<Advice>,
    pub analysis: Option<Analysis>,
    /// Whether `analysis` is the last that will come.
    pub is_analysed: bool,
    pub explanations: Explanations,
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

impl Turn {
    pub fn new(cx: &mut Context) -> Turn {
        Turn {
            request_id: RequestId::default(),
            since: cx.moment.now,
            hand: Kind::Drop,
            clock: Clock::default(),
            hint: Hint::Unasked,
            is_asked_to_confirm: false,
            advice: None,
            analysis: None,
            is_analysed: false,
            explanations: Explanations::default(),
            branches: Vec::new(),
            is_explored: false,
            reply: None,
            is_slow: false,
            is_hurried: false,
            is_pondered: false,
            details: None,
            details_request: RequestId::default(),
        }
    }

    pub fn awaits_advice(&self) -> bool {
        self.hint != Hint::Unasked && self.advice.is_none()
    }

    pub fn hear(&mut self, request_id: RequestId, answer: &Answer, is_final: bool) {
        match answer {
            Answer::Move(choice) if request_id == self.details_request => self.details = Some(choice.clone()),
            _ if request_id != self.request_id => {}
            Answer::Move(choice) => self.reply = Some(choice.clone()),
            Answer::StillThinking => self.is_slow = true,
            Answer::Pondered => self.is_pondered = true,
            Answer::Hint(advice) => self.advice = Some(advice.clone()),
            Answer::Explanation(question, explanation) => self.explanations.add(*question, explanation),
            Answer::Branches(branches) => {
                self.branches = branches.clone();
                self.is_explored = is_final;
            }
            Answer::Analysis(analysis) => {
                if let Some((question, explanation)) = analysis.explanation.as_deref() {
                    self.explanations.add(*question, explanation);
                }
                self.analysis = Some(analysis.clone());
                self.is_analysed = is_final;
            }
            _ => {}
        }
    }

    /// What the player has done in this turn. The worker's answers are asked for again.
    pub fn write(&self, fields: &mut Fields) {
        fields.add("hand", self.hand.write());
        fields.add("hint", self.hint);
        fields.add_flag("resigning", self.is_asked_to_confirm);
        fields.add_count("clock", self.clock.used_millis as u64);
    }

    pub fn read(fields: &Fields, cx: &mut Context) -> Turn {
        let mut turn = Turn::new(cx);
        turn.hand = Kind::read(&fields.get::<String>("hand").unwrap_or_default()).unwrap_or(Kind::Drop);
        turn.is_asked_to_confirm = fields.is_on("resigning");
        turn.hint = fields.get("hint").unwrap_or_default();
        turn.clock.used_millis = fields.number::<u32>("clock").unwrap_or(0).into();
        turn
    }
}
