//! What the page shows of an exercise.

use super::panel::{self, Tools};
use crate::ai::Fate;
use crate::app::context::Context;
use crate::app::element::Id;
use crate::app::learn::exercise::{Exercise, Stage};
use crate::app::learn::source::{Picked, Source};
use crate::app::view::View;
use crate::coach::exercise::Aim;
use crate::words::coach::{Names, column};
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, exercise: &Exercise, cx: &Context) -> Tools {
    let Exercise { game, participants, turn, stage, .. } = exercise;
    let is_solved = *stage == Stage::Solved;
    let is_wrong = *stage == Stage::Wrong;
    let (past, now) = status(exercise);
    panel::view_status(view, past, now, is_solved);
    let hint = panel::advice_words(turn, exercise.advice(), game, participants, cx);
    view.text(Id::Advice, if is_wrong { why_wrong(exercise) } else { hint });
    let card = Card::of(&exercise.source, is_solved, cx);
    view.text(Id::ExerciseTitle, card.title);
    view.text(Id::ExerciseTask, if is_solved { Text::Nothing } else { card.task });
    view.text(Id::ExerciseText, card.text);
    view.text(Id::ExerciseFootnote, card.footnote);
    view.text(Id::ExerciseNext, if is_solved { card.next } else { say!("skip") });
    view.flag(Id::ExerciseNext, "data-main", is_solved);
    view.shown(Id::ExerciseAgain, is_wrong);
    view.shown(Id::ExerciseSolution, !is_solved && !exercise.is_clean);
    Tools { can_undo: is_wrong, can_hint: is_wrong || *stage == Stage::Asking, ..Tools::default() }
}

fn status(exercise: &Exercise) -> (Text, Text) {
    let Exercise { game, participants, .. } = exercise;
    let name = participants.name(exercise.solver);
    let last_move = panel::last_move_words(game, participants);
    match (exercise.stage, exercise.aim) {
        (Stage::Asking, Aim::Win(moves)) => (last_move, say!("aim-win", name = name, moves = moves)),
        (Stage::Asking, Aim::Save) => (last_move, say!("aim-save", name = name)),
        (Stage::Asking, Aim::Keep) => (last_move, say!("aim-keep", name = name)),
        (Stage::Judging, _) => (last_move, say!("judging")),
        (Stage::Defending, _) => (last_move, say!("right")),
        (Stage::Wrong, _) => {
            let is_slow_win =
                exercise.judged().is_some_and(|(_, verdict)| matches!(verdict.fate(), Some(Fate::Wins(_))));
            (last_move, if is_slow_win { say!("wrong-slow") } else { say!("wrong") })
        }
        (Stage::Solved, Aim::Win(_)) => (last_move, say!("solved-win", name = name)),
        (Stage::Solved, _) => (judgement(exercise), say!("solved")),
    }
}

fn judgement(exercise: &Exercise) -> Text {
    let Some((step, verdict)) = exercise.judged() else { return Text::Nothing };
    match (exercise.stage, verdict.fate()) {
        (Stage::Solved, _) if exercise.repeats_mistake() => say!("nothing-better"),
        (Stage::Solved, _) if verdict.leaning() < 0 => {
            say!("advice-holds-out", kind = step.kind, column = column(step))
        }
        (Stage::Solved, _) => words::hints::judgement(step, verdict),
        _ if exercise.repeats_mistake() => say!("same-move"),
        (_, Some(Fate::Wins(moves))) => say!("wins-slowly", moves = moves),
        _ => words::hints::judgement(step, verdict),
    }
}

fn why_wrong(exercise: &Exercise) -> Text {
    let Exercise { game, participants, .. } = exercise;
    let names = Names { rules: game.rules(), of: &|player| participants.name(player), is_brief: true };
    let why = exercise.refutation().map(|course| words::course::explanation(course, names));
    Text::sentences([judgement(exercise), why.into()])
}

#[derive(Default)]
struct Card {
    title: Text,
    task: Text,
    text: Text,
    footnote: Text,
    /// The button's words once the exercise is solved.
    next: Text,
}

impl Card {
    fn of(source: &Source, is_solved: bool, cx: &Context) -> Card {
        match source {
            &Source::Puzzle { number, grade, theme, picked } => {
                let progress = &cx.profile.progress;
                let number = number.to_string();
                let grade = say!("grade", grade = grade);
                let is_daily = matches!(picked, Picked::OnDay(_));
                Card {
                    title: if is_daily {
                        say!("daily-title", number = number, grade = grade)
                    } else {
                        say!("puzzle-title", number = number, grade = grade)
                    },
                    // Any sooner, the theme would give it away.
                    text: is_solved.then(|| say!("puzzle-theme", theme = words::game::theme(theme))).into(),
                    footnote: say!("streak", streak = progress.streak, best = progress.best_streak),
                    next: say!("next-puzzle"),
                    ..Card::default()
                }
            }
            Source::Lesson { key, step, steps, .. } => Card {
                title: say!(
                    "lesson-step",
                    title = say!("lesson-title", lesson = key.clone()),
                    step = *step,
                    steps = *steps
                ),
                task: say!("lesson-task", step = format!("{key}-{step}")),
                text: say!("lesson-text", lesson = key.clone()),
                next: if step == steps { say!("next-lesson") } else { say!("next") },
                ..Card::default()
            },
            Source::Mistake { index, played, later } => Card {
                title: say!("retry-title", number = index + 1),
                text: say!("retry-text", kind = played.kind, column = column(*played)),
                next: if later.is_empty() { say!("done") } else { say!("next") },
                ..Card::default()
            },
        }
    }
}
