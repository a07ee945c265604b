//! What the page shows of an exercise.

use super::drill::{Drill, Source, Stage};
use super::panel::{last_move_words, view_players};
use crate::ai::coach::{Advice, Aim, Blame, Names, capital, move_phrase};
use crate::app::board::Scene;
use crate::app::view::View;
use crate::game::Move;

impl Drill {
    fn advice(&self) -> Option<&Advice> {
        self.analysis.as_ref().filter(|analysis| analysis.1)?.0.advice.as_ref()
    }

    fn blame(&self, step: Move) -> Option<&Blame> {
        self.analysis.as_ref()?.0.blames.iter().find(|blame| blame.0 == step).map(|blame| &blame.1)
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.hint.draw(self.advice(), self.game.position(), scene);
        if let Stage::Wrong(step) = self.stage {
            scene.add_notable(self.blame(step).map_or(&[], Blame::cells));
        }
    }

    fn status(&self) -> String {
        let (name, last) = (self.cast.name(self.solver), last_move_words(&self.game, &self.cast));
        let verdict = |step| self.analysis.as_ref().and_then(|analysis| analysis.0.verdict(step));
        let outlook = |step| {
            verdict(step)
                .map_or(String::new(), |verdict| format!(" {} {verdict}.", capital(&move_phrase(step))))
        };
        match (self.stage, self.aim) {
            (Stage::Asking, Aim::Win(moves)) => {
                format!("{last}{name} to move and win in {}.", self.moves_left().unwrap_or(moves))
            }
            (Stage::Asking, Aim::Save) => format!("{last}{name} to move. Only one move saves the game."),
            (Stage::Asking, Aim::Keep) => format!("{last}{name} to move. Find a good move."),
            (Stage::Judging(_), _) => last,
            (Stage::Defending(_), _) => format!("{last}Right!"),
            (Stage::Wrong(step), _) => {
                let why = |names: Names| {
                    self.blame(step)
                        .map_or(String::new(), |blame| format!(" {}", blame.sentence(self.solver, names)))
                };
                let is_slow_win =
                    verdict(step).is_some_and(|verdict| verdict.leaning() > 0 && verdict.fate().is_some());
                let start = if is_slow_win { "There is a quicker win." } else { "Not that one." };
                format!("{start}{}{}", outlook(step), self.cast.speak(self.game.rules(), &why))
            }
            (Stage::Solved, Aim::Win(_)) => format!("Solved! {name} wins."),
            (Stage::Solved, _) => {
                format!("Solved!{}", self.game.last_move().map_or(String::new(), |last| outlook(last.1)))
            }
        }
    }

    pub fn view(&self, view: &mut View) {
        let (is_solved, is_wrong) = (self.stage == Stage::Solved, matches!(self.stage, Stage::Wrong(_)));
        view_players(view, &self.game, &self.cast, matches!(self.stage, Stage::Defending(_)), None);
        view.text("status", &self.status()).flag("status", "data-over", is_solved);
        view.text("advice", &self.hint.words(self.advice(), self.game.position(), &self.cast));
        view.enabled("undo", is_wrong)
            .enabled("redo", false)
            .enabled("hint", self.awaits_person() || is_wrong)
            .pressed("analysis", false);
        let (next, footnote) = match &self.source {
            Source::Puzzle { .. } => (
                "Next puzzle",
                format!("Streak: {} · best {}", self.progress.streak, self.progress.best_streak),
            ),
            Source::Lesson { is_last: true, .. } => ("Next lesson", String::new()),
            Source::Mistake { later } if later.is_empty() => ("Done", String::new()),
            _ => ("Next", String::new()),
        };
        // A puzzle's theme would give it away.
        let text =
            if is_solved || !matches!(self.source, Source::Puzzle { .. }) { &self.heading.1 } else { "" };
        view.text("drill-title", &self.heading.0)
            .text("drill-text", text)
            .text("drill-task", &self.task)
            .text("drill-footnote", &footnote);
        view.text("drill-next", if is_solved { next } else { "Skip" }).flag(
            "drill-next",
            "data-main",
            is_solved,
        );
        view.shown("drill-again", is_wrong).shown("drill-solution", !is_solved && !self.is_clean);
    }
}
