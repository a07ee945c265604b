//! A game gone through move by move, with the coach's verdict on each.

use crate::app::context::{Context, Ticket};
use crate::app::packing::{pack, unpack};
use crate::app::participants::{Controller, Participants};
use crate::app::thinker::Job;
use crate::coach::review::{Review as Findings, Reviewed};
use crate::game::Game;
use crate::notation::Fields;
use crate::worker::protocol::{Answer, Task};

pub(crate) struct Review {
    pub game: Game,
    pub participants: Participants,
    pub findings: Option<Findings>,
    /// How many moves are done, until the findings are in.
    pub progress: u16,
    ticket: Ticket,
}

impl Review {
    pub fn new(game: &Game, participants: &Participants, cx: &mut Context) -> Review {
        Review {
            game: game.clone(),
            participants: participants.clone(),
            findings: None,
            progress: 0,
            ticket: cx.ticket(),
        }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let job =
            Job { ticket: self.ticket, task: Task::Review, game: &self.game, moves: self.game.moves().len() };
        self.findings.is_none().then_some(job)
    }

    pub fn hear(&mut self, ticket: Ticket, answer: &Answer) {
        match answer {
            _ if ticket != self.ticket => {}
            Answer::Progress(moves) => self.progress = *moves,
            Answer::Review(findings) => self.findings = Some(findings.clone()),
            _ => {}
        }
    }

    pub fn seek(&mut self, cursor: usize, cx: &mut Context) {
        cx.seek(&mut self.game, cursor, &self.participants);
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.findings.as_ref()?.turning_point()
    }

    /// The verdict on the move that led to the position in view.
    pub fn last_move(&self) -> Option<&Reviewed> {
        self.findings.as_ref()?.0.get(self.game.cursor().checked_sub(1)?)
    }

    /// The moves to try again: the mistakes made here, or anyone's where nobody is here. The last one
    /// up to the position in view comes first.
    pub fn mistakes(&self) -> Vec<usize> {
        let mut mistakes = Vec::new();
        let Some(findings) = &self.findings else { return mistakes };
        for (index, entry) in findings.0.iter().enumerate() {
            let is_own = self.participants.is_here(entry.player) || !self.participants.has(Controller::Here);
            if is_own && entry.mark().is_mistake() {
                mistakes.push(index);
            }
        }
        let first = mistakes.iter().rposition(|&index| index < self.game.cursor());
        mistakes.rotate_left(first.unwrap_or(0));
        mistakes
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        pack(&mut fields, "game", &self.game, &self.participants);
        fields
    }

    pub fn restore(fields: &Fields, cx: &mut Context) -> Option<Review> {
        let save = unpack(fields, "game")?;
        Some(Review::new(&save.game, &save.participants, cx))
    }
}
