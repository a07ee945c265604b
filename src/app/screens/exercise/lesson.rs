//! A step of a lesson on the path: its teacher, and what is shown on the board.

use super::{Exercise, Stage};
use crate::ai::Opponent;
use crate::app::board::scene::{Marker, Rows, Scene};
use crate::app::learn::path::teacher_of;
use crate::app::learn::source::Source;
use crate::app::page::element::{Id, Target};
use crate::app::page::face::{Mood, face};
use crate::app::page::view::View;
use crate::coach::lesson::{Guide, Help, Idea};
use crate::coach::marked::{MarkedLine, landing, new_threats};
use crate::game::{Cell, Player};
use crate::words::path::{lesson_title, row_owner};
use crate::words::say;

impl Exercise {
    pub(super) fn guide(&self) -> Option<Guide> {
        if let Source::Lesson { guide, .. } = self.source { guide } else { None }
    }

    /// Whether it has to be understood without its words.
    pub(super) fn is_for_children(&self) -> bool {
        self.guide().is_some_and(|guide| guide.idea.is_for_children())
    }

    /// A slip or a hint brings more.
    fn help(&self, guide: Guide) -> Help {
        match (self.is_clean, guide.idea.is_for_children()) {
            (true, _) => guide.help,
            (false, true) => Help::Hand,
            (false, false) => guide.help.max(Help::Lines),
        }
    }

    fn pointed(&self, guide: Guide) -> Option<Cell> {
        let position = self.game.position();
        if self.stage != Stage::Asking || self.help(guide) != Help::Hand {
            None
        } else if let Some((step, _)) = self.wanted() {
            landing(position, step)
        } else if self.game.cursor() == self.start {
            landing(position, guide.step)
        } else {
            position.ready_threats(self.solver).next()
        }
    }
}

pub(super) fn view(view: &mut View, exercise: &Exercise) {
    let (key, step, steps) = match &exercise.source {
        Source::Lesson { key, step, steps, .. } => (Some(key.as_str()), *step, *steps),
        _ => (None, 0, 0),
    };
    let is_for_children = exercise.is_for_children();
    view.shown(Id::Lesson, key.is_some());
    view.text(Id::LessonTitle, key.map(lesson_title));
    view.text(Id::LessonText, key.map(|key| say!("lesson-text", lesson = key.to_owned())));
    view.flag(Id::Root, "data-wordless", is_for_children);

    let mood = match exercise.stage {
        Stage::Solved => Mood::Happy,
        Stage::Wrong if !exercise.is_good_too() => Mood::Sad,
        _ => Mood::Calm,
    };
    view.list(Id::Teacher, key.and_then(teacher_of).map(|level| face(Opponent::Level(level), mood)));
    view.attribute(Id::Teacher, "data-mood", mood.to_string());
    let pip = |number: usize| {
        let mut pip = View::default();
        pip.flag(
            Target::Item,
            "data-done",
            number < step || number == step && exercise.stage == Stage::Solved,
        );
        pip
    };
    view.list(Id::Pips, (1..=steps).map(pip));
    let goal = match exercise.guide().map(|guide| guide.idea) {
        Some(Idea::Block) => "#goal-block",
        Some(Idea::StopDouble) => "#goal-stop-double",
        Some(Idea::Double) => "#goal-double",
        _ => "#goal-four",
    };
    view.attribute(Id::Goal, "href", goal);
}

pub(super) fn marks(scene: &mut Scene, exercise: &Exercise) {
    let Some(guide) = exercise.guide() else { return };
    let Guide { idea, .. } = guide;
    let position = exercise.game.position();
    scene.pointed = exercise.pointed(guide);
    if idea.is_about_rows() || idea == Idea::WinIt {
        scene.rows = Some(Rows::shading(row_owner(idea, exercise.solver) == Player::Second));
    }
    if position.turn().is_none() {
        return;
    }
    let shows_lines = exercise.help(guide) >= Help::Lines || exercise.stage == Stage::Solved;
    if shows_lines || idea.is_about_rows() {
        for (cell, owner) in idea.standing_threats(position) {
            scene.marked_lines.extend(MarkedLine::completed_at(position, cell, owner));
            scene.markers.push((cell, Marker::Threat(owner)));
        }
    }
    let start = exercise.game.up_to(exercise.start);
    if shows_lines && exercise.game.cursor() == exercise.start {
        scene.marked_lines.extend(guide.coming_lines(start.position()));
        if matches!(idea, Idea::Double | Idea::Stack) {
            let threats = new_threats(position, guide.step, exercise.solver);
            scene.markers.extend(threats.into_iter().map(|(cell, _)| (cell, Marker::Decisive)));
        }
    } else if exercise.stage == Stage::Solved
        && let Some((_, step)) = exercise.game.last_move()
        && matches!(idea, Idea::Block | Idea::StopDouble | Idea::SpoilThreat)
    {
        // The line that has just been stopped.
        let other = start.position().next_player();
        let blocked =
            position.last_cell().and_then(|cell| MarkedLine::completed_at(start.position(), cell, other));
        let spoilt = new_threats(start.position(), step, other).into_iter().map(|(_, line)| line);
        scene.marked_lines.extend(blocked.into_iter().chain(spoilt).take(1));
    }
}
