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
use crate::game::{Cell, Move, Player, Position};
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

    /// The hand stays after a slip, since a tap on the right column is the next try.
    fn pointed(&self, guide: Guide, position: &Position) -> Option<Cell> {
        if !matches!(self.stage, Stage::Asking | Stage::Wrong) || self.help(guide) != Help::Hand {
            None
        } else if let Some((step, _)) = self.wanted() {
            landing(position, step)
        } else if position.ply() == self.start {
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
        let is_done = number < step || number == step && exercise.stage == Stage::Solved;
        pip.flag(Target::Item, "data-done", is_done);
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
    let idea = guide.idea;
    // What a wrong move has changed is left unmarked, or it would look like the way on.
    let accepted = exercise.game.up_to(exercise.accepted_moves());
    let position = accepted.position();
    scene.pointed = exercise.pointed(guide, position);
    if idea.is_about_rows() {
        scene.rows = Some(Rows::shading(row_owner(idea, exercise.solver) == Player::Second));
    }
    let is_at_start = accepted.cursor() == exercise.start;
    let shows_lines = exercise.help(guide) >= Help::Lines;
    if exercise.stage == Stage::Solved {
        mark_solution(scene, exercise, guide);
    } else if (shows_lines || idea.is_about_rows()) && (is_at_start || exercise.plan().is_none()) {
        mark_threats(scene, position, idea);
    }
    if shows_lines && is_at_start {
        scene.marked_lines.extend(guide.coming_lines(position));
        scene.marked_lines.extend(guide.idle_line(position));
        // A child has learnt that a dot is a cell to play in.
        let owner = match idea {
            Idea::Double => position.mover(),
            Idea::StopDouble => position.next_player(),
            _ => return,
        };
        scene.markers.extend(landing(position, guide.step).map(|cell| (cell, Marker::Threat(owner))));
    }
}

/// For a child, only those that can be played now.
fn mark_threats(scene: &mut Scene, position: &Position, idea: Idea) {
    for owner in position.rules().seats() {
        for cell in position.threats(owner) {
            if !idea.is_for_children() || position.landing(cell.column) == Some(cell) {
                scene.marked_lines.extend(MarkedLine::completed_at(position, cell, owner));
                scene.markers.push((cell, Marker::Threat(owner)));
            }
        }
    }
}

/// What the move has stopped, or the threats that now stand.
fn mark_solution(scene: &mut Scene, exercise: &Exercise, guide: Guide) {
    let position = exercise.game.position();
    let start = exercise.game.up_to(exercise.start);
    let other = start.position().next_player();
    let Some(cell) = position.last_cell() else { return };
    if position.turn().is_none() {
        return;
    }
    if guide.idea.is_for_children() {
        scene.markers.push((cell, Marker::Better));
    } else {
        mark_threats(scene, position, guide.idea);
    }
    scene.marked_lines.extend(guide.idle_line(start.position()));
    scene.marked_lines.extend(MarkedLine::completed_at(start.position(), cell, other));
    if matches!(guide.idea, Idea::StopDouble | Idea::SpoilThreat | Idea::Decide) {
        let stopped = new_threats(start.position(), Move::drop(cell.column), other);
        scene.marked_lines.extend(stopped.into_iter().map(|(_, line)| line).take(1));
    }
}
