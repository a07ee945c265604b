//! The coach's explanations, which are asked for one at a time, as they are wanted.

use crate::app::workers::{Job, RequestId};
use crate::coach::{Explanation, Question};
use crate::game::Game;
use crate::worker::protocol::Task;

#[derive(Clone, Default)]
pub(crate) struct Explanations(Vec<(Question, Explanation)>);

impl Explanations {
    pub fn get(&self, question: Question) -> Option<&Explanation> {
        self.0.iter().find(|(asked, _)| *asked == question).map(|(_, explanation)| explanation)
    }

    pub fn add(&mut self, question: Question, explanation: &Explanation) {
        self.0.retain(|(asked, _)| *asked != question);
        self.0.push((question, explanation.clone()));
    }

    /// The first of `wanted` that has no answer yet.
    pub fn job<'a>(&self, wanted: &[Question], request_id: RequestId, game: &'a Game) -> Option<Job<'a>> {
        let question = *wanted.iter().find(|&&question| self.get(question).is_none())?;
        Some(Job::after(request_id, Task::Explain(question), game, question.ply.into()))
    }
}
