//! Analysis and review of the game in progress, and trying moves without changing it.

use super::Play;
use super::graph::view_graph;
use super::hint::Hint;
use crate::ai::coach::{Analysis, Blame, Reason, Review, Reviewed};
use crate::ai::protocol::Answer;
use crate::app::board::Scene;
use crate::app::context::Context;
use crate::app::thinker::{Job, Want};
use crate::app::view::View;
use crate::game::{Game, Move};
use crate::notation::move_text;

#[derive(Default)]
pub(crate) struct Study {
    pub is_analysing: bool,
    pub is_reviewing: bool,
    /// A copy of the game, with moves that are only being tried.
    pub trial: Option<Game>,
    /// Of the position in view, and whether it is the last that will come.
    pub(super) analysis: Option<(Analysis, bool)>,
    pub review: Option<Review>,
    reviewed_moves: u16,
    review_stamp: u32,
}

impl Study {
    pub fn is_open(&self) -> bool {
        self.is_analysing || self.is_reviewing
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().map(|analysis| &analysis.0).filter(|_| self.is_analysing)
    }

    pub(super) fn forget_review(&mut self, cx: &mut Context) {
        (self.review, self.reviewed_moves, self.review_stamp, self.is_reviewing) =
            (None, 0, cx.stamp(), false);
    }

    pub(super) fn job(&self, game: &Game, stamp: u32) -> Option<Job> {
        if self.is_reviewing && self.review.is_none() {
            return Some(Job(Want::Review, self.review_stamp));
        }
        let is_done = self.analysis.as_ref().is_some_and(|analysis| analysis.1);
        (self.is_analysing && !is_done && game.turn().is_some()).then_some(Job(Want::Analysis, stamp))
    }

    pub(super) fn hear(&mut self, answer: Answer, is_final: bool) {
        match answer {
            Answer::Analysis(analysis) => self.analysis = Some((analysis, is_final)),
            Answer::Progress(moves) => self.reviewed_moves = moves,
            Answer::Review(review) => self.review = Some(review),
            _ => {}
        }
    }
}

impl Play {
    /// Analyses `trial`, a side line of this game.
    pub fn explore(&mut self, trial: Game, cx: &mut Context) {
        (self.study.trial, self.study.is_analysing) = (Some(trial), true);
        self.look_afresh(cx);
    }

    pub(super) fn try_move(&mut self, step: Move, cx: &mut Context) {
        let mut trial = self.game().clone();
        // A pass is no choice, so it is played along with the move before or after it.
        let pass = |trial: &mut Game| while trial.play(Move::PASS).is_ok() {};
        pass(&mut trial);
        if cx.play(&mut trial, step, &self.save.cast) {
            pass(&mut trial);
            self.explore(trial, cx);
        }
    }

    /// Closes analysis and review, and goes back to the game as it stands.
    pub fn leave_study(&mut self, cx: &mut Context) {
        (self.study.is_analysing, self.study.is_reviewing, self.study.trial) = (false, false, None);
        self.seek(usize::MAX, cx);
    }

    pub(super) fn study_action(&mut self, action: &str, cx: &mut Context) {
        match action {
            "analysis" | "return" => {
                self.study.is_analysing ^= action == "analysis";
                if self.study.trial.take().is_some() {
                    cx.animation = None;
                    self.look_afresh(cx);
                }
            }
            "review" if self.study.is_reviewing => self.leave_study(cx),
            "review" => {
                (self.study.is_reviewing, self.study.trial, self.study.review_stamp) =
                    (true, None, cx.stamp());
                self.look_afresh(cx);
            }
            "follow-line" => {
                let (mut trial, line) = (self.game().clone(), self.best_line().to_vec());
                trial.truncate();
                let start = trial.cursor();
                if !line.is_empty() && line.into_iter().all(|step| trial.play(step).is_ok()) {
                    trial.seek(start);
                    self.study.trial = Some(trial);
                    self.seek(start + 1, cx);
                }
            }
            "keep-trial" => {
                if let Some(mut trial) = self.study.trial.take() {
                    trial.truncate();
                    if !trial.continues(&self.save.game) {
                        self.branch();
                    }
                    (self.save.game, self.save.is_counted, self.study.is_analysing) = (trial, true, false);
                    self.record_change(cx);
                }
            }
            "turning-point" => {
                self.study.trial = None;
                self.study
                    .review
                    .as_ref()
                    .and_then(Review::turning_point)
                    .into_iter()
                    .for_each(|index| self.seek(index + 1, cx));
            }
            _ => {}
        }
    }

    fn best_line(&self) -> &[Move] {
        self.study.analysis().and_then(|analysis| analysis.advice.as_ref()).map_or(&[], |advice| &advice.line)
    }

    pub(super) fn shown_review(&self) -> Option<&Review> {
        self.study.review.as_ref().filter(|_| self.study.is_reviewing && self.study.trial.is_none())
    }

    fn reviewed_move(&self) -> Option<&Reviewed> {
        self.shown_review()?.0.get(self.game().cursor().checked_sub(1)?)
    }

    /// The mistakes to try again: the people's, or anyone's where no person played. The last one up
    /// to the position in view comes first.
    pub fn mistakes(&self) -> Vec<usize> {
        let is_own = |player| self.save.cast.is_person(player) || self.save.cast.people_count() == 0;
        let entries = self.study.review.iter().flat_map(|review| review.0.iter().enumerate());
        let own = entries.filter(|(_, entry)| entry.mark().is_mistake() && is_own(entry.player));
        let mistakes: Vec<usize> = own.map(|(index, _)| index).collect();
        let first = mistakes.iter().rposition(|&index| index < self.save.game.cursor()).unwrap_or(0);
        [&mistakes[first..], &mistakes[..first]].concat()
    }

    fn aimed_blame(&self, aim: Option<Move>) -> Option<&(Move, Blame)> {
        self.study.analysis()?.blames.iter().find(|blame| Some(blame.0) == aim)
    }

    pub(super) fn draw_study(&self, scene: &mut Scene, aim: Option<Move>) {
        let position = self.game().position();
        if let Some((_, blame)) = self.aimed_blame(aim) {
            scene.add_notable(blame.cells());
        } else if let Some(advice) = self
            .study
            .analysis()
            .and_then(|analysis| analysis.advice.as_ref())
            .filter(|advice| advice.reason.is_some())
        {
            Hint::Move.draw(Some(advice), position, scene);
        } else if let Some(blame) = self.reviewed_move().and_then(|entry| entry.blame.as_ref()) {
            match blame {
                Blame::Allows(_, Reason::Forced(line)) | Blame::LeadsTo(line, _) => {
                    scene.add_line(position, line)
                }
                Blame::Allows(step, _) => scene.add_line(position, &[*step]),
                _ => {}
            }
            scene.add_notable(blame.cells());
        }
    }

    pub(super) fn view_analysis(&self, view: &mut View, aim: Option<Move>) {
        let (game, cast, analysis) = (self.game(), &self.save.cast, self.study.analysis());
        let (mover, advice) =
            (game.position().mover(), analysis.and_then(|analysis| analysis.advice.as_ref()));
        let outlook = cast.speak(game.rules(), &|names| match analysis
            .filter(|analysis| analysis.is_complete || advice.is_some())
            .and_then(Analysis::best)
        {
            Some(best) => {
                names.outlook(mover, best) + if best.fate().is_none() { " (an estimate)" } else { "" }
            }
            None => if game.turn().is_some() { "Working it out…" } else { "The game is over" }.into(),
        });
        let reason = cast.speak(game.rules(), &|names| match self.aimed_blame(aim) {
            Some((step, blame)) => {
                format!("Not {}. {}", crate::ai::coach::move_phrase(*step), blame.sentence(mover, names))
            }
            None => advice.map_or(String::new(), |advice| advice.sentence(mover, names)),
        });
        let line: Vec<String> = self.best_line().iter().map(|&step| move_text(step)).collect();
        view.text("outlook", &outlook)
            .text("reason", &reason)
            .text("line", &line.join(" "))
            .enabled("follow-line", !line.is_empty());
    }

    pub(super) fn view_review(&self, view: &mut View) {
        let (game, cast) = (&self.save.game, &self.save.cast);
        view.shown("review-progress", self.study.review.is_none())
            .shown("review-result", self.study.review.is_some());
        view.attribute("review-progress", "max", &game.moves().len().max(1).to_string())
            .sends("review-progress", self.study.reviewed_moves);
        let Some(review) = &self.study.review else { return };
        let comment = cast.speak(game.rules(), &|names| {
            let said = |entry: &Reviewed| {
                format!("Move {}: {}. {}", game.cursor(), entry.mark().words(), entry.comment(names))
            };
            self.reviewed_move()
                .filter(|entry| !game.is_at_end() || entry.mark().is_mistake())
                .map_or(String::new(), said)
        });
        let accuracy = game
            .rules()
            .seats()
            .filter_map(|player| Some(format!("{} {}%", cast.name(player), review.accuracy(player)?)));
        let label = if review.is_proven() { "Accuracy" } else { "Estimated accuracy" };
        view.text("review-summary", &cast.speak(game.rules(), &|names| review.summary(names)))
            .text("review-comment", &comment);
        view.text("accuracy", &format!("{label}: {}", accuracy.collect::<Vec<_>>().join(", ")));
        view.shown("turning-point", review.turning_point().is_some())
            .shown("retry", !self.mistakes().is_empty());
        view_graph(view, review, game, cast);
    }
}
