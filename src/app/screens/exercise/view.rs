//! What the page shows of an exercise.

use super::{Exercise, Stage};
use crate::ai::Fate;
use crate::app::board::scene::{Rows, Scene};
use crate::app::context::Context;
use crate::app::learn::source::{Picked, Source};
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::screens::parts::panel::{Stress, Tools};
use crate::app::screens::parts::{marks, panel};
use crate::coach::exercise::Aim;
use crate::coach::flaw::Harm;
use crate::coach::repertoire::Chapter;
use crate::game::Player;
use crate::words::coach::column;
use crate::words::{
    Text, say, {self},
};

const LESSONS_ON_ROWS: [&str; 3] = ["odd-and-even", "first-player", "second-player"];

pub(super) fn view(view: &mut View, exercise: &Exercise, cx: &Context) -> Tools {
    let Exercise { game, participants, turn, stage, .. } = exercise;
    let is_solved = *stage == Stage::Solved;
    let is_wrong = *stage == Stage::Wrong;
    let (past, now) = status(exercise);
    let stress = match stage {
        Stage::Solved => Stress::Over,
        Stage::Wrong if !exercise.is_good_too() => Stress::Wrong,
        _ => Stress::Plain,
    };
    panel::view_status(view, past, now, stress);
    let hint = panel::advice_words(turn, exercise.advice(), game, participants);
    let advice = match (stage, exercise.shown_move()) {
        (_, Some(step)) => say!("line-plays", kind = step.kind, column = column(step)),
        (Stage::Wrong, _) if exercise.repeats_mistake() => {
            Text::sentences([say!("same-move"), harm(exercise)])
        }
        (Stage::Wrong, _) if harm(exercise) == Text::Nothing => judgement(exercise),
        (Stage::Wrong, _) => harm(exercise),
        (Stage::Solved, _) => Text::Nothing,
        _ => hint,
    };
    view.text(Id::Advice, advice);
    let mut card = Card::of(exercise, cx);
    if is_solved {
        card.text = Text::sentences([card.text, harm(exercise)]);
    }
    let lesson = if let Source::Lesson { key, .. } = &exercise.source { Some(key.clone()) } else { None };
    view.shown(Id::Lesson, lesson.is_some());
    view.text(Id::LessonTitle, lesson.clone().map(|key| say!("lesson-title", lesson = key)));
    view.text(Id::LessonText, lesson.map(|key| say!("lesson-text", lesson = key)));
    view.text(Id::ExerciseTitle, card.title);
    view.text(Id::ExerciseTask, if is_solved { Text::Nothing } else { card.task });
    view.text(Id::ExerciseText, card.text);
    view.text(Id::ExerciseFootnote, card.footnote);
    view.text(Id::ExerciseRating, card.rating);
    view.text(Id::ExerciseNext, if is_solved { card.next } else { say!("skip") });
    view.flag(Id::ExerciseNext, "data-main", is_solved);
    view.shown(Id::ExerciseNext, is_solved || exercise.source != Source::Shared);
    view.shown(Id::ExerciseWhy, exercise.question().is_some());
    view.shown(Id::ExerciseAgain, is_wrong);
    Tools {
        can_undo: is_wrong,
        can_hint: is_wrong || *stage == Stage::Asking,
        can_analyse: true,
        ..Tools::default()
    }
}

fn status(exercise: &Exercise) -> (Text, Text) {
    let Exercise { game, participants, .. } = exercise;
    let name = participants.name(exercise.solver);
    let last_move = panel::last_move_words(game, participants);
    match (exercise.stage, exercise.aim) {
        (Stage::Proving, _) => match exercise.unfitness() {
            Some(cause) => {
                (say!("no-puzzle", cause = <&str>::from(cause), name = name), say!("look-with-analysis"))
            }
            None => (last_move, say!("proving")),
        },
        (Stage::Asking, _) if exercise.shown_move().is_some() => (last_move, say!("turn-of", name = name)),
        (Stage::Asking, _) if exercise.drill().is_some() => (last_move, say!("aim-line", name = name)),
        (Stage::Asking, aim) => (last_move, words::game::aim(aim, name)),
        (Stage::Wrong, _) if exercise.is_good_too() => (last_move, say!("good-too")),
        (Stage::Solved, _) if exercise.drill().is_some() => (last_move, say!("line-ends")),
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
        (Stage::Solved, _) if exercise.aim == Aim::Defend => {
            let other = exercise.participants.name(exercise.solver.next(2));
            // A second try asks only for what the review has shown.
            let is_second_try = matches!(exercise.source, Source::Mistake { .. });
            let is_lost = matches!(verdict.fate(), Some(Fate::Loses(_))) && !is_second_try;
            Text::sentences([
                say!("danger-is-met", kind = step.kind, column = column(step)),
                is_lost.then(|| say!("prospect-loss", other = other)).into(),
            ])
        }
        (Stage::Solved, _) if verdict.leaning() < 0 => words::hints::holds_out(step, verdict),
        (Stage::Solved, _) => match exercise.advice() {
            Some(advice) if advice.step == step && advice.reason.is_some() => {
                panel::speak(&exercise.game, &exercise.participants, |names| {
                    words::hints::best_move(advice, exercise.solver, names)
                })
            }
            _ => words::hints::judgement(step, verdict),
        },
        _ if exercise.is_good_too() => say!("line-goes-otherwise"),
        _ if exercise.prospect() == Some(-1) => say!("line-sets-trap"),
        (_, Some(Fate::Wins(_))) if exercise.aim == Aim::Win(1) => say!("wins-at-once"),
        (_, Some(Fate::Wins(moves))) => say!("wins-slowly", moves = moves),
        _ => words::hints::judgement(step, verdict),
    }
}

/// How the learner of an opening line stands.
fn prospect(exercise: &Exercise) -> Text {
    let own = exercise.participants.name(exercise.solver);
    let other = exercise.participants.name(exercise.solver.next(2));
    match exercise.prospect() {
        None => Text::Nothing,
        Some(_) if exercise.solver == Player::First => say!("prospect-kept", own = own),
        Some(1..) => say!("prospect-win", own = own, other = other),
        Some(0) => say!("prospect-draw", own = own, other = other),
        Some(_) => say!("prospect-loss", other = other),
    }
}

/// It never gives the right move away.
fn harm(exercise: &Exercise) -> Text {
    let Some(flaw) = exercise.flaw() else { return Text::Nothing };
    if flaw.harm == Some(Harm::Takes) {
        return Text::Nothing;
    }
    panel::speak(&exercise.game, &exercise.participants, |names| {
        words::story::harm(flaw, exercise.solver, names)
    })
}

#[derive(Default)]
struct Card {
    title: Text,
    task: Text,
    text: Text,
    footnote: Text,
    rating: Text,
    /// The button's words once the exercise is solved.
    next: Text,
}

impl Card {
    fn of(exercise: &Exercise, cx: &Context) -> Card {
        let is_solved = exercise.stage == Stage::Solved;
        match &exercise.source {
            &Source::Puzzle { number, grade, theme, picked, .. } => {
                let progress = &cx.profile.progress;
                let number = number.to_string();
                let grade = say!("grade", grade = grade);
                let (title, next) = match picked {
                    Picked::OnDay(day, _) if day != cx.moment.today() => {
                        (say!("puzzle-title", number = number, grade = grade), say!("done"))
                    }
                    Picked::OnDay(_, tier) => {
                        (say!("daily-title", tier = <&str>::from(tier), number = number), say!("done"))
                    }
                    Picked::Due => (say!("puzzle-again", number = number), say!("next")),
                    _ => (say!("puzzle-title", number = number, grade = grade), say!("next-puzzle")),
                };
                let streak = match picked {
                    Picked::OnDay(..) if is_solved => {
                        say!("days-in-a-row", days = progress.days_in_a_row(cx.moment.today()))
                    }
                    Picked::OnDay(..) | Picked::Due => Text::Nothing,
                    _ => say!("streak", streak = progress.streak, best = progress.best_streak),
                };
                let rated = if is_solved { exercise.rated } else { None };
                let rating = rated.map(|step| say!("puzzle-rating-now", rating = step.words()));
                Card {
                    title,
                    task: (!theme.is_classic()).then(|| panel::rules_words(&exercise.game)).into(),
                    // Any sooner, the theme would give it away.
                    text: is_solved.then(|| say!("puzzle-theme", theme = words::game::theme(theme))).into(),
                    footnote: streak,
                    rating: rating.into(),
                    next,
                }
            }
            &Source::Recalled { date, played, is_mirrored, .. } => Card {
                title: say!("recalled-title", date = Text::Date(date)),
                task: if is_mirrored { say!("recalled-mirrored") } else { say!("recalled-task") },
                text: match (is_solved, is_mirrored) {
                    (false, _) => Text::Nothing,
                    (true, false) => say!("recalled-played", kind = played.kind, column = column(played)),
                    (true, true) => {
                        say!("recalled-played-mirrored", kind = played.kind, column = column(played))
                    }
                },
                next: say!("next"),
                ..Card::default()
            },
            Source::Line(drill) => Card {
                title: words::game::chapter(Chapter::of(&drill.line)),
                task: if drill.known.is_some() { say!("line-is-new") } else { say!("line-from-memory") },
                text: Text::sentences([
                    prospect(exercise),
                    match (is_solved, drill.line.has_plan) {
                        (false, _) => Text::Nothing,
                        (true, true) => say!("line-has-plan"),
                        (true, false) => say!("line-is-open"),
                    },
                ]),
                footnote: (drill.is_mirrored && !exercise.game.position().board().is_symmetric())
                    .then(|| say!("line-mirrored"))
                    .into(),
                next: if drill.known.is_some() { say!("now-from-memory") } else { say!("next") },
                ..Card::default()
            },
            Source::Shared => Card {
                title: say!("shared-title"),
                task: panel::rules_words(&exercise.game),
                next: say!("done"),
                ..Card::default()
            },
            Source::Lesson { key, step, steps, .. } => Card {
                title: say!(
                    "lesson-step",
                    title = say!("lesson-title", lesson = key.clone()),
                    step = *step,
                    steps = *steps
                ),
                task: say!("lesson-task", step = format!("{key}-{step}")),
                next: if step == steps { say!("next-lesson") } else { say!("next") },
                ..Card::default()
            },
            Source::Mistake { index, played, later, .. } => Card {
                title: say!("retry-title", number = index + 1),
                task: say!("retry-text", kind = played.kind, column = column(*played)),
                next: if later.is_empty() { say!("done") } else { say!("next") },
                ..Card::default()
            },
        }
    }
}

pub(super) fn marks(scene: &mut Scene, exercise: &Exercise) {
    let position = exercise.game.position();
    if matches!(&exercise.source, Source::Lesson { key, .. } if LESSONS_ON_ROWS.contains(&key.as_str())) {
        scene.rows = Some(Rows::shading(exercise.solver == Player::Second));
    }
    marks::hint(scene, exercise.turn.hint, exercise.advice(), position);
    if let Some(step) = exercise.shown_move() {
        marks::advised(scene, position, step);
    }
    if exercise.stage == Stage::Wrong
        && let Some(flaw) = exercise.flaw()
    {
        let mut before = position.clone();
        before.undo();
        marks::harm(scene, &before, flaw);
    } else if let Some(flaw) = exercise.flaw()
        && flaw.marks_harm()
    {
        scene.marked_lines.extend_from_slice(&flaw.lines);
        scene.rows = flaw.threat.map(Rows::of);
    }
}
