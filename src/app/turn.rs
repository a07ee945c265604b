//! All that belongs to the position in view. It is replaced whole when another is shown, so nothing
//! of one turn can leak into the next.

use super::action::Value;
use super::clock::Clock;
use super::context::{Context, Ticket};
use super::courses::Courses;
use super::hint::Hint;
use crate::ai::Choice;
use crate::coach::analysis::{Advice, Analysis};
use crate::coach::explorer::Branch;
use crate::game::Kind;
use crate::notation::Fields;
use crate::worker::protocol::Answer;

pub(crate) struct Turn {
    pub ticket: Ticket,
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
    pub courses: Courses,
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
    pub details_ticket: Ticket,
}

impl Turn {
    pub fn new(cx: &mut Context) -> Turn {
        Turn {
            ticket: cx.ticket(),
            since: cx.moment.now,
            hand: Kind::Drop,
            clock: Clock::default(),
            hint: Hint::Unasked,
            is_asked_to_confirm: false,
            advice: None,
            analysis: None,
            is_analysed: false,
            courses: Courses::default(),
            branches: Vec::new(),
            is_explored: false,
            reply: None,
            is_slow: false,
            is_hurried: false,
            is_pondered: false,
            details: None,
            details_ticket: cx.ticket(),
        }
    }

    pub fn awaits_advice(&self) -> bool {
        self.hint != Hint::Unasked && self.advice.is_none()
    }

    pub fn hear(&mut self, ticket: Ticket, answer: &Answer, is_final: bool) {
        match answer {
            Answer::Move(choice) if ticket == self.details_ticket => self.details = Some(choice.clone()),
            _ if ticket != self.ticket => {}
            Answer::Move(choice) => self.reply = Some(choice.clone()),
            Answer::StillThinking => self.is_slow = true,
            Answer::Pondered => self.is_pondered = true,
            Answer::Hint(advice) => self.advice = Some(advice.clone()),
            Answer::Course(question, course) => self.courses.add(*question, course),
            Answer::Branches(branches) => {
                self.branches = branches.clone();
                self.is_explored = is_final;
            }
            Answer::Analysis(analysis) => {
                if let Some((question, course)) = analysis.explanation.as_deref() {
                    self.courses.add(*question, course);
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
