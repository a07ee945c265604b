//! What the page shows of an exercise.

use super::card::Card;
use super::{Exercise, Stage, lesson};
use crate::ai::Fate;
use crate::app::board::scene::{Marker, Rows, Scene};
use crate::app::context::Context;
use crate::app::learn::source::Source;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::screens::parts::panel::{Stress, Tools};
use crate::app::screens::parts::{marks, panel};
use crate::coach::exercise::Aim;
use crate::coach::flaw::Harm;
use crate::coach::marked::landing;
use crate::coach::motive::{Deed, Motive};
use crate::coach::rule::Clause;
use crate::game::Move;
use crate::words::coach::column;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, exercise: &Exercise, cx: &Context) -> Tools {
    let Exercise { game, participants, stage, .. } = exercise;
    let is_solved = *stage == Stage::Solved;
    let is_wrong = *stage == Stage::Wrong;
    let (past, now) = status(exercise);
    let stress = match stage {
        Stage::Solved => Stress::Over,
        Stage::Wrong if !exercise.is_good_too() => Stress::Wrong,
        _ => Stress::Plain,
    };
    panel::view_status(view, past, now, stress);
    view.text(Id::Advice, advice(exercise));
    let mut card = Card::of(exercise, cx);
    if is_solved {
        card.text = Text::sentences([card.text, harm(exercise)]);
    }
    lesson::view(view, exercise);
    let plan = exercise.shown_plan();
    view.flag(Id::Root, "data-planned", !is_wrong && plan.is_some());
    let plan_of_line = if exercise.drill().is_some() { plan } else { None };
    let rule = plan_of_line.map(|plan| {
        panel::speak(game, participants, |names| words::explanation::rule(&plan, exercise.solver, names))
    });
    view.list(Id::PlanRule, rule.into_iter().flatten().map(View::of_text));
    view.text(Id::ExerciseTitle, card.title);
    view.text(Id::ExerciseTask, if is_solved { Text::Nothing } else { card.task });
    view.text(Id::ExerciseText, card.text);
    view.text(Id::ExerciseFootnote, card.footnote);
    view.text(Id::ExerciseRating, card.rating);
    let is_over = is_solved || exercise.has_no_win();
    let can_skip = match exercise.source {
        Source::Shared => false,
        Source::WonGame { .. } => exercise.asked_start().is_some(),
        _ => !exercise.is_for_children(),
    };
    view.text(Id::ExerciseNextLabel, if is_over { card.next } else { say!("skip") });
    view.flag(Id::ExerciseNext, "data-main", is_over);
    view.shown(Id::ExerciseNext, is_over || can_skip);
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
        (Stage::Proving, _) if exercise.has_no_win() => (Text::Nothing, say!("no-won-game")),
        (Stage::Proving, _) => match exercise.unfitness() {
            Some(cause) => {
                (say!("no-puzzle", cause = <&str>::from(cause), name = name), say!("look-with-analysis"))
            }
            None => (last_move, say!("proving")),
        },
        (Stage::Asking, _) if exercise.shown_move().is_some() || exercise.rule().is_some() => {
            (last_move, say!("turn-of", name = name))
        }
        (Stage::Asking, _) if exercise.drill().is_some() => (last_move, say!("aim-line", name = name)),
        // The teacher's words say the rest.
        (Stage::Asking, aim) if exercise.guide().is_some() && !matches!(aim, Aim::Win(_)) => {
            (last_move, say!("turn-of", name = name))
        }
        (Stage::Asking, aim) => (last_move, words::game::aim(aim, name)),
        (Stage::Wrong, _) if exercise.is_good_too() => (last_move, say!("good-too")),
        (Stage::Solved, _) if exercise.is_to_be_repeated() => (last_move, say!("line-not-yet")),
        (Stage::Solved, _) if exercise.drill().is_some() => (last_move, say!("line-ends")),
        (Stage::Judging, _) => (last_move, say!("judging")),
        (Stage::Defending, _) => (last_move, say!("right")),
        (Stage::Wrong, Aim::Convert) => (last_move, say!("win-let-go")),
        (Stage::Wrong, _) => {
            let is_slow_win =
                exercise.judged().is_some_and(|(_, verdict)| matches!(verdict.fate(), Some(Fate::Wins(_))));
            (last_move, if is_slow_win { say!("wrong-slow") } else { say!("wrong") })
        }
        (Stage::Solved, Aim::Win(_) | Aim::Convert) => (last_move, say!("solved-win", name = name)),
        (Stage::Solved, _) if exercise.guide().is_some() => (last_move, say!("solved")),
        (Stage::Solved, _) => (judgement(exercise), say!("solved")),
    }
}

fn advice(exercise: &Exercise) -> Text {
    if let Some((step, clause)) = exercise.shown_move() {
        return reason(exercise, step, clause);
    }
    match exercise.stage {
        Stage::Wrong if exercise.repeats_mistake() => Text::sentences([say!("same-move"), harm(exercise)]),
        Stage::Wrong => match harm(exercise) {
            Text::Nothing => judgement(exercise),
            harm => harm,
        },
        Stage::Solved => Text::Nothing,
        _ => panel::advice_words(&exercise.turn, exercise.advice(), &exercise.game, &exercise.participants),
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
        _ if exercise.is_good_too() && exercise.rule().is_some() => say!("plan-goes-otherwise"),
        _ if exercise.is_good_too() => say!("line-goes-otherwise"),
        _ if exercise.prospect() == Some(-1) => say!("line-sets-trap"),
        (_, Some(Fate::Wins(_))) if exercise.aim == Aim::Win(1) => say!("wins-at-once"),
        (_, Some(Fate::Wins(moves))) => say!("wins-slowly", moves = moves),
        _ => words::hints::judgement(step, verdict),
    }
}

/// Why the line or the plan has this move.
fn reason(exercise: &Exercise, step: Move, clause: Option<Clause>) -> Text {
    if let Some((rule, clause)) = exercise.rule().zip(clause) {
        return words::explanation::clause(&rule, (step, clause));
    }
    let Some(motive) = Motive::of(exercise.game.position(), step) else { return Text::Nothing };
    let told = panel::speak(&exercise.game, &exercise.participants, |names| {
        words::path::motive(&motive, step, exercise.solver, names)
    });
    let analysis = exercise.turn.answers.complete_analysis();
    let wins = analysis
        .map(|analysis| analysis.verdicts.iter().filter(|(_, verdict)| verdict.leaning() > 0).count());
    let is_only_win = wins == Some(1) && motive.deed != Deed::Blocks;
    Text::sentences([told, is_only_win.then(|| say!("only-win")).into()])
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

pub(super) fn marks(scene: &mut Scene, exercise: &Exercise) {
    let position = exercise.game.position();
    lesson::marks(scene, exercise);
    marks::hint(scene, exercise.turn.hint, exercise.advice(), position);
    if let Some(plan) = exercise.shown_plan() {
        scene.markers.retain(|(_, marker)| !matches!(marker, Marker::Threat(_)));
        marks::rule(scene, position, &plan, exercise.solver);
    }
    if let Some((step, clause)) = exercise.shown_move()
        && scene.pointed.is_none()
    {
        if clause.is_some() {
            // The plan's own mark stays in view, since it is the reason.
            scene.pointed = landing(position, step);
        } else {
            marks::advised(scene, position, step);
            if let Some(motive) = Motive::of(position, step) {
                scene.rows = motive.cell.map(Rows::of);
                scene.marked_lines.extend(motive.lines);
            }
        }
    }
    match (exercise.stage, exercise.flaw()) {
        (Stage::Wrong, _) if exercise.is_for_children() => {
            scene.markers.extend(position.last_cell().map(|cell| (cell, Marker::Mistake)));
        }
        (Stage::Wrong, Some(flaw)) => {
            if flaw.marks_harm() {
                scene.marked_lines.clear();
            }
            marks::harm(scene, &position.before(), flaw);
        }
        (_, Some(flaw)) if flaw.marks_harm() => marks::flaw_lines(scene, flaw),
        _ => {}
    }
}
