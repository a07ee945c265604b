//! What the page shows of an explanation.

use super::{ExplanationAction, ExplanationScreen, Mode, Standing};
use crate::app::board::scene::{Rows, Scene};
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::screens::parts::coach::Card;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::{Stress, Tools};
use crate::app::screens::parts::{marks, panel};
use crate::app::screens::screen::Screen;
use crate::coach::Point;
use crate::coach::rule::Clause;
use crate::game::{Cell, Move, Outcome, Player};
use crate::words::coach::{Names, column};
use crate::words::{Text, explanation as words, say};

pub(super) fn view(view: &mut View, screen: &ExplanationScreen) -> Tools {
    let ExplanationScreen { game, participants, .. } = screen;
    let you = if let Mode::PlayingOut(side) = screen.mode { Some(side) } else { None };
    let (_, state) = panel::state_words(game, participants, you);
    let stress = if game.turn().is_none() { Stress::Over } else { Stress::Plain };
    panel::view_status(view, panel::last_move_words(game, participants), state.clone(), stress);
    view.text(Id::Advice, Text::Nothing);
    panel::speak(game, participants, |names| {
        card(screen, state, names).view(view, participants);
        // Only whoever plays the plan out needs all of its rules.
        let own = screen.explanation.as_ref().filter(|explanation| you == Some(explanation.player));
        let plan = own.zip(screen.plan());
        let rule = plan.map(|(explanation, plan)| words::rule(&plan.rule, explanation.player, names));
        view.list(Id::PlanRule, rule.into_iter().flatten().map(View::of_text));
    });

    let run = match screen.mode {
        Mode::Running => say!("pause"),
        _ if game.is_at_end() => say!("restart"),
        _ => say!("continue"),
    };
    view.text(Id::RunLine, run);
    // With more players there is no room for these, and a move on the board takes a side as well.
    let sides = if game.rules().players() == 2 { &Player::ALL[..2] } else { &[] };
    let side = |player| {
        let mut button = View::of_text(say!("play-as", name = participants.name(player)));
        button.does(Target::Item, ExplanationAction::PlayOut(player));
        button.pressed(Target::Item, screen.mode == Mode::PlayingOut(player));
        button
    };
    view.list(Id::Sides, sides.iter().copied().map(side));
    Tools {
        can_undo: screen.undo_stop().is_some(),
        can_hint: screen.awaits_person(),
        can_analyse: false,
        ..Tools::stepping(game)
    }
}

/// `state` says whose turn it is, or the result.
fn card(screen: &ExplanationScreen, state: Text, names: Names) -> Card {
    let ExplanationScreen { game, participants, turn, question, .. } = screen;
    let title = match (&screen.explanation, screen.standing()) {
        _ if game.turn().is_none() || matches!(screen.mode, Mode::PlayingOut(_)) => state,
        (Some(explanation), Standing::Following(_)) => {
            say!("plan-title", name = participants.name(explanation.player))
        }
        _ => say!("why-title", kind = question.step.kind, column = column(question.step)),
    };
    let hint = match screen.planned() {
        Some(planned) if turn.hint != Hint::Unasked => clause(screen, planned),
        _ => panel::advice_words(turn, turn.answers.advice.as_ref(), game, participants),
    };
    let words = if hint == Text::Nothing { guidance(screen, names) } else { hint };
    Card { title, words, is_unfinished: screen.explanation.is_none(), ..Card::default() }
}

fn clause(screen: &ExplanationScreen, planned: (Move, Clause)) -> Text {
    screen.plan().map(|plan| words::clause(&plan.rule, planned)).into()
}

/// What the position in view shows, and what the player may do with it.
fn guidance(screen: &ExplanationScreen, names: Names) -> Text {
    let Some(explanation) = &screen.explanation else { return say!("explaining") };
    let game = &screen.game;
    let player = explanation.player;
    let has_just_moved = game.last_move().is_some_and(|(mover, _)| mover == player);
    let finish = screen.plan().and_then(|plan| plan.finish.as_ref());
    match (screen.standing(), screen.mode) {
        (Standing::Left(step), _) if game.position().outcome() != Some(Outcome::Win(player)) => {
            say!("why-left-plan", kind = step.kind, column = column(step))
        }
        (_, Mode::PlayingOut(_)) if game.turn().is_none() => Text::Nothing,
        (Standing::Following(_), Mode::PlayingOut(side)) if side == player => say!("why-follows"),
        (Standing::Following(_), _) if game.turn().is_none() => {
            finish.map(|finish| words::ending(finish, player, names)).into()
        }
        (Standing::Following(Some(latest)), _) if has_just_moved => clause(screen, latest),
        (Standing::Following(_), Mode::PlayingOut(_)) => say!("why-defends"),
        (Standing::Outside | Standing::Left(_), Mode::PlayingOut(_)) => say!("why-free"),
        (Standing::Following(_), _) if game.cursor() > screen.point() => say!("why-sample"),
        (Standing::Following(_), _) => {
            Text::sentences([words::point(explanation, names), say!("why-dots", name = (names.of)(player))])
        }
        _ if game.cursor() >= screen.point() && explanation.point.is_some() => {
            words::point(explanation, names)
        }
        _ if explanation.is_proven() => say!("why-one-line"),
        _ => say!("why-guess"),
    }
}

pub(super) fn marks(scene: &mut Scene, screen: &ExplanationScreen) {
    let position = screen.game.position();
    let Some(found) = screen.explanation.as_ref() else { return };
    let is_playing_out = matches!(screen.mode, Mode::PlayingOut(_));
    if !is_playing_out {
        scene.imagine(position, screen.game.cursor().saturating_sub(screen.real_moves));
    }
    match (screen.standing(), &found.point) {
        (Standing::Following(_), Some(Point::Plan(plan))) if screen.game.turn().is_some() => {
            marks::rule(scene, position, &plan.rule, found.player);
            scene.rows = Some(Rows::shading(plan.rule.takes_even_rows()));
            // Another defence may spoil that line, and lose to another.
            let is_open = |&cell: &Cell| position.disc(cell).is_none_or(|owner| owner == found.player);
            if let Some(finish) = &plan.finish
                && finish.line.cells.iter().all(is_open)
            {
                scene.marked_lines.push(finish.line.clone());
            }
        }
        (Standing::Following(_), Some(Point::Plan(plan))) if !is_playing_out => {
            scene.rows = plan.finish.as_ref().map(|finish| Rows::like(finish.cell));
        }
        (_, Some(Point::Tactic(reason))) if !is_playing_out && screen.game.cursor() == screen.point() => {
            marks::reason(scene, position, reason);
        }
        _ => {}
    }
    match screen.planned() {
        Some((step, _)) if screen.turn.hint != Hint::Unasked => marks::advised(scene, position, step),
        _ => marks::hint(scene, screen.turn.hint, screen.turn.answers.advice.as_ref(), position),
    }
}
