//! What the board is being used for. The game being played is always there, under whatever was opened
//! over it, and Back closes the topmost.

use super::context::Context;
use super::editor::Editor;
use super::learn::exercise::{Exercise, Stage};
use super::participants::Participants;
use super::play::Play;
use super::study::analysis::Analysis;
use super::study::review::Review;
use super::study::walk::Walk;
use super::turn::Turn;
use super::workers::Job;
use crate::app::workers::RequestId;
use crate::game::{Board, Game, Rules};
use crate::worker::protocol::Answer;

pub(crate) enum Layer {
    Analysis(Box<Analysis>),
    Review(Box<Review>),
    Walk(Box<Walk>),
    Exercise(Box<Exercise>),
    Editor(Box<Editor>),
}

pub(crate) struct Screens {
    pub play: Play,
    pub layers: Vec<Layer>,
    /// Whether the game is only to be looked at, in another site's page.
    pub is_embedded: bool,
}

impl Screens {
    /// `None` while the game being played is in view.
    pub fn top(&self) -> Option<&Layer> {
        self.layers.last()
    }

    pub fn editor(&mut self) -> Option<&mut Editor> {
        if let Some(Layer::Editor(editor)) = self.layers.last_mut() { Some(editor) } else { None }
    }

    /// The game on the board; `None` in the editor.
    pub fn game(&self) -> Option<&Game> {
        match self.top() {
            None => Some(self.play.game()),
            Some(Layer::Analysis(analysis)) => Some(&analysis.line),
            Some(Layer::Review(review)) => Some(&review.game),
            Some(Layer::Walk(walk)) => Some(&walk.game),
            Some(Layer::Exercise(exercise)) => Some(&exercise.game),
            Some(Layer::Editor(_)) => None,
        }
    }

    pub fn board(&self) -> &Board {
        match self.top() {
            Some(Layer::Editor(editor)) => &editor.draft.board,
            _ => self.game().unwrap_or(self.play.game()).position().board(),
        }
    }

    pub fn rules(&self) -> &Rules {
        match self.top() {
            Some(Layer::Editor(editor)) => &editor.draft.rules,
            _ => self.game().unwrap_or(self.play.game()).rules(),
        }
    }

    pub fn participants(&self) -> &Participants {
        match self.top() {
            None => &self.play.save.participants,
            Some(Layer::Analysis(analysis)) => &analysis.participants,
            Some(Layer::Review(review)) => &review.participants,
            Some(Layer::Walk(walk)) => &walk.participants,
            Some(Layer::Exercise(exercise)) => &exercise.participants,
            Some(Layer::Editor(editor)) => &editor.draft.participants,
        }
    }

    pub fn turn(&self) -> Option<&Turn> {
        match self.top() {
            None => Some(&self.play.turn),
            Some(Layer::Analysis(analysis)) => Some(&analysis.turn),
            Some(Layer::Exercise(exercise)) => Some(&exercise.turn),
            Some(Layer::Walk(walk)) => Some(&walk.turn),
            Some(Layer::Review(_) | Layer::Editor(_)) => None,
        }
    }

    pub fn turn_mut(&mut self) -> Option<&mut Turn> {
        match self.layers.last_mut() {
            None => Some(&mut self.play.turn),
            Some(Layer::Analysis(analysis)) => Some(&mut analysis.turn),
            Some(Layer::Exercise(exercise)) => Some(&mut exercise.turn),
            Some(Layer::Walk(walk)) => Some(&mut walk.turn),
            Some(Layer::Review(_) | Layer::Editor(_)) => None,
        }
    }

    /// Whether a person can move on the board now, for real or as a try.
    pub fn awaits_person(&self) -> bool {
        match self.top() {
            None => self.play.awaits_person() && !self.is_embedded,
            Some(Layer::Analysis(analysis)) => analysis.line.turn().is_some(),
            Some(Layer::Review(review)) => review.game.turn().is_some(),
            Some(Layer::Walk(walk)) => walk.awaits_person(),
            Some(Layer::Exercise(exercise)) => exercise.stage == Stage::Asking,
            Some(Layer::Editor(_)) => false,
        }
    }

    /// Whether the game being played is on the board as it stands, so that its computers may move.
    pub fn shows_play(&self) -> bool {
        match self.top() {
            None => true,
            Some(Layer::Analysis(analysis)) => analysis.is_following(),
            Some(_) => false,
        }
    }

    /// Does what is due. While `is_held`, the game being played stands still.
    pub fn advance(&mut self, is_held: bool, is_attended: bool, cx: &mut Context) {
        self.play.tidy();
        if self.shows_play() && !is_held {
            self.play.advance(cx);
        }
        self.play.run_clock(is_attended && self.layers.is_empty(), cx);
        let Play { save, stored_at, standing, .. } = &mut self.play;
        let Some(layer) = self.layers.last_mut() else {
            return standing.refresh(save, stored_at.key.as_deref(), &cx.profile);
        };
        match layer {
            Layer::Analysis(analysis) => {
                analysis.follow(&save.game, &save.participants, cx);
                analysis.advance(cx);
            }
            Layer::Exercise(exercise) => exercise.advance(cx),
            Layer::Walk(walk) => walk.advance(cx),
            Layer::Review(review) => review.advance(cx),
            Layer::Editor(_) => {}
        };
    }

    pub fn next_tick(&self, is_held: bool, cx: &Context) -> Option<f64> {
        match self.top() {
            Some(Layer::Exercise(exercise)) => exercise.next_tick(),
            Some(Layer::Walk(walk)) => walk.next_tick(),
            _ if self.shows_play() && !is_held => self.play.next_tick(cx),
            _ => None,
        }
    }

    /// What the worker should be doing: a computer's move before all else, and a review even while it is covered.
    pub fn job(&self, cx: &Context) -> Option<Job<'_>> {
        let reply = if self.shows_play() { self.play.move_job(cx) } else { None };
        let Some(layer) = self.top() else {
            return reply.or_else(|| self.play.side_job(cx)).or_else(|| self.play.pondering_job());
        };
        {
            let in_view = match layer {
                Layer::Analysis(analysis) => analysis.job(),
                Layer::Exercise(exercise) => exercise.job(),
                Layer::Walk(walk) => walk.job(),
                Layer::Editor(editor) => editor.paste.job(&editor.draft.rules),
                Layer::Review(_) => None,
            };
            reply.or(in_view).or_else(|| self.review()?.job())
        }
    }

    /// For when the game being played has gone.
    pub fn close_study_of_play(&mut self) {
        let is_of_play = match self.layers.first() {
            Some(Layer::Analysis(analysis)) => !analysis.subject.owns_main_line(),
            first => matches!(first, Some(Layer::Review(_))),
        };
        if is_of_play {
            self.layers.clear();
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.layers
            .iter()
            .find_map(|layer| if let Layer::Review(review) = layer { Some(&**review) } else { None })
    }

    pub fn hear(&mut self, request_id: RequestId, answer: &Answer, is_final: bool) {
        self.play.turn.hear(request_id, answer, is_final);
        for layer in &mut self.layers {
            match layer {
                Layer::Analysis(analysis) => analysis.turn.hear(request_id, answer, is_final),
                Layer::Exercise(exercise) => exercise.turn.hear(request_id, answer, is_final),
                Layer::Review(review) => review.hear(request_id, answer),
                Layer::Walk(walk) => walk.hear(request_id, answer, is_final),
                Layer::Editor(_) => {}
            };
        }
    }
}
