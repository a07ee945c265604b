//! A game gone through move by move, with the coach's verdict on each.

use crate::app::context::Context;
use crate::app::explanations::Explanations;
use crate::app::packing::{pack, unpack};
use crate::app::participants::{Controller, Participants};
use crate::app::workers::{Job, RequestId};
use crate::coach::Question;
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
    pub explanations: Explanations,
    /// The indexes of the moves that tell the game's story.
    pub moments: Vec<usize>,
    /// Whether the player, or the first moment, has chosen the position in view.
    is_placed: bool,
    request_id: RequestId,
}

impl Review {
    pub fn new(game: &Game, participants: &Participants) -> Review {
        Review {
            game: game.clone(),
            participants: participants.clone(),
            findings: None,
            progress: 0,
            explanations: Explanations::default(),
            moments: Vec::new(),
            is_placed: false,
            request_id: RequestId::default(),
        }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        if self.findings.is_none() {
            let moves = self.game.moves().len();
            return Some(Job::after(self.request_id, Task::Review, &self.game, moves));
        }
        // The move in view comes first. The moments are then ready when Next is pressed.
        let mut wanted = Vec::new();
        for index in self.game.cursor().checked_sub(1).iter().chain(&self.moments) {
            wanted.extend(self.questions(*index).into_iter().flatten());
        }
        self.explanations.job(&wanted, self.request_id, &self.game)
    }

    /// How the move at `index` is punished, and why the better one works.
    fn questions(&self, index: usize) -> [Option<Question>; 2] {
        let Some(entry) = self.findings.as_ref().and_then(|findings| findings.0.get(index)) else {
            return [None; 2];
        };
        [entry.refutation(index), entry.improvement(index)]
    }

    pub fn questions_in_view(&self) -> [Option<Question>; 2] {
        self.game.cursor().checked_sub(1).map_or([None; 2], |index| self.questions(index))
    }

    /// What is said and drawn of the move in view. Beside a short win that it missed, its punishment is left out.
    pub fn punishment(&self) -> Option<Question> {
        if self.last_move()?.is_mainly_a_missed_win() { None } else { self.questions_in_view()[0] }
    }

    pub fn hear(&mut self, request_id: RequestId, answer: &Answer) {
        match answer {
            _ if request_id != self.request_id => {}
            Answer::Progress(moves) => self.progress = *moves,
            Answer::Review(findings) => {
                self.moments = findings.moments(self.participants.you(), self.participants.suit_a_beginner());
                self.moments.retain(|&index| index < self.game.moves().len());
                self.findings = Some(findings.clone());
            }
            Answer::Explanation(question, explanation) => self.explanations.add(*question, explanation),
            _ => {}
        }
    }

    pub fn seek(&mut self, cursor: usize, cx: &mut Context) {
        self.is_placed = true;
        cx.seek(&mut self.game, cursor, &self.participants);
    }

    /// Goes to the first moment as soon as it is known.
    pub fn advance(&mut self, cx: &mut Context) {
        if !self.is_placed
            && let Some(first) = self.moments.first()
        {
            self.seek(first + 1, cx);
        }
    }

    /// After the last comes the first again.
    pub fn next_moment(&self) -> Option<usize> {
        let later = self.moments.iter().find(|&&index| index >= self.game.cursor());
        later.or(self.moments.first()).copied().filter(|index| index + 1 != self.game.cursor())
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
            let is_in_view = index + 1 == self.game.cursor();
            if (is_own || is_in_view) && (entry.mark().is_mistake() || entry.hastens_loss()) {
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
        fields.add_flag("placed", self.is_placed);
        fields
    }

    pub fn restore(fields: &Fields) -> Option<Review> {
        let save = unpack(fields, "game")?;
        Some(Review { is_placed: fields.is_on("placed"), ..Review::new(&save.game, &save.participants) })
    }
}
