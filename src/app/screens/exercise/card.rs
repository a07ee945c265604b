//! The words on an exercise's card.

use super::{Exercise, Stage};
use crate::app::context::Context;
use crate::app::learn::path::{PLACEMENT, teacher_of};
use crate::app::learn::source::{Drill, Picked, Source};
use crate::app::screens::parts::panel;
use crate::coach::repertoire::{Opening, Sequel};
use crate::game::{Player, Rules};
use crate::words::coach::column;
use crate::words::path::{self, lesson_title};
use crate::words::{self, Text, say};

#[derive(Default)]
pub(super) struct Card {
    pub title: Text,
    pub task: Text,
    pub text: Text,
    pub footnote: Text,
    pub rating: Text,
    /// The button's words once the exercise is solved.
    pub next: Text,
}

impl Card {
    pub fn of(exercise: &Exercise, cx: &Context) -> Card {
        let is_solved = exercise.stage == Stage::Solved;
        match &exercise.source {
            &Source::Puzzle { number, grade, theme, picked, .. } => {
                let progress = &cx.profile.progress;
                let number = number.to_string();
                let grade = say!("grade", grade = grade);
                let (title, next) = match picked {
                    Picked::OnDay(day, tier) if day == cx.moment.today() => {
                        (say!("daily-title", tier = <&str>::from(tier), number = number), say!("done"))
                    }
                    Picked::OnDay(..) => (say!("puzzle-title", number = number, grade = grade), say!("done")),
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
            Source::Line(drill) => of_line(exercise, drill),
            Source::Lesson { key, step, steps, .. } => of_lesson(exercise, key, *step, *steps),
            Source::Placement(level) => {
                let step = PLACEMENT.iter().filter(|&other| other <= level).count();
                let goes_on = exercise.is_clean && step < PLACEMENT.len();
                Card {
                    title: say!(
                        "lesson-step",
                        title = say!("placement-title"),
                        step = step,
                        steps = PLACEMENT.len()
                    ),
                    task: say!("placement-task"),
                    next: if goes_on { say!("next") } else { say!("done") },
                    ..Card::default()
                }
            }
            Source::WonGame { .. } => Card {
                title: say!("won-game-title"),
                task: match exercise.asked_start() {
                    _ if exercise.has_no_win() => say!("won-game-ends"),
                    Some(_) => say!("won-game-ahead"),
                    None => say!("won-game-task"),
                },
                next: if is_solved && exercise.next_start().is_some() {
                    say!("further-back")
                } else {
                    say!("done")
                },
                ..Card::default()
            },
            Source::Shared => Card {
                title: say!("shared-title"),
                task: (*exercise.game.rules() != Rules::default())
                    .then(|| panel::rules_words(&exercise.game))
                    .into(),
                next: say!("done"),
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

fn of_line(exercise: &Exercise, drill: &Drill) -> Card {
    let is_solved = exercise.stage == Stage::Solved;
    let task = match (exercise.shown_plan(), exercise.rule()) {
        (Some(plan), _) => words::explanation::brief_rule(&plan),
        (None, Some(_)) if exercise.plan().is_some() => say!("plan-from-memory"),
        (None, Some(_)) => Text::Nothing,
        (None, None) if exercise.accepted_moves() > exercise.start => Text::Nothing,
        (None, None) if drill.known.is_some() => say!("line-is-new"),
        (None, None) => say!("line-from-memory"),
    };
    let ending = match drill.line.sequel {
        _ if !is_solved || exercise.game.turn().is_none() => Text::Nothing,
        Sequel::Coached => say!("line-has-plan"),
        _ if exercise.solver == Player::First => say!("line-goes-on"),
        _ => say!("line-is-open"),
    };
    let name = words::game::opening(Opening::of(&drill.line));
    let is_mirrored = drill.is_mirrored && !exercise.game.position().board().is_symmetric();
    Card {
        title: match drill.place {
            Some((step, steps)) => say!("lesson-step", title = name, step = step, steps = steps),
            None => name,
        },
        task,
        text: Text::sentences([prospect(exercise), ending, exercise.covered.map(path::coverage).into()]),
        footnote: (is_mirrored && !is_solved).then(|| say!("line-mirrored")).into(),
        next: match drill.known {
            _ if exercise.is_to_be_repeated() => say!("try-again"),
            Some(_) => say!("now-from-memory"),
            None => say!("next"),
        },
        ..Card::default()
    }
}

/// How the second player of an opening line stands.
fn prospect(exercise: &Exercise) -> Text {
    let own = exercise.participants.name(exercise.solver);
    let other = exercise.participants.name(exercise.solver.next(2));
    match exercise.prospect() {
        None => Text::Nothing,
        Some(_) if exercise.solver == Player::First => Text::Nothing,
        Some(1..) => say!("prospect-win", own = own, other = other),
        Some(0) => say!("prospect-draw", own = own, other = other),
        Some(_) => say!("prospect-loss", other = other),
    }
}

fn of_lesson(exercise: &Exercise, key: &str, step: usize, steps: usize) -> Card {
    let mut card = Card {
        title: say!("lesson-step", title = lesson_title(key), step = step, steps = steps),
        next: say!("next"),
        ..Card::default()
    };
    let Some(guide) = exercise.guide() else {
        return Card { task: say!("lesson-task", step = format!("{key}-{step}")), ..card };
    };
    panel::speak(&exercise.game, &exercise.participants, |names| {
        card.task = path::task(guide.idea, exercise.solver, names);
        if exercise.stage == Stage::Solved {
            let point = path::point(guide.idea, exercise.solver, names);
            card.text = Text::sentences([teacher_of(key).map(path::praise).into(), point]);
        }
    });
    card
}
