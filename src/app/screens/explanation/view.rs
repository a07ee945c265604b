//! What the page shows of an explanation.

use super::{ExplanationAction, ExplanationScreen, Mode, Standing};
use crate::app::board::scene::{Marker, Scene};
use crate::app::context::Context;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::screens::parts::coach::Card;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::{Stress, Tools};
use crate::app::screens::parts::{marks, panel};
use crate::app::screens::screen::Screen;
use crate::coach::plan::Clause;
use crate::game::{Move, Outcome, Player};
use crate::words::coach::{Names, column};
use crate::words::{
    Text, say, {self},
};

pub(super) fn view(view: &mut View, screen: &ExplanationScreen, cx: &Context) -> Tools {
    let ExplanationScreen { game, participants, turn, question, .. } = screen;
    let names = Names {
        rules: game.rules(),
        of: &|player| participants.name(player),
        is_brief: panel::is_brief(participants, cx),
    };
    let you = if let Mode::PlayingOut(side) = screen.mode { Some(side) } else { None };
    let (_, state) = panel::state_words(game, participants, you);
    let stress = if game.turn().is_none() { Stress::Over } else { Stress::Plain };
    panel::view_status(view, panel::last_move_words(game, participants), state, stress);
    let hint = match screen.planned() {
        Some(planned) if turn.hint != Hint::Unasked => clause(planned),
        _ => panel::advice_words(turn, turn.answers.advice.as_ref(), game, participants, cx),
    };
    view.text(Id::Advice, if hint == Text::Nothing { guidance(screen) } else { hint });

    let explanation = screen.explanation.as_ref();
    let mut rule = Vec::new();
    if let (Some(explanation), Some(plan)) = (explanation, screen.plan())
        && screen.standing() != Standing::Outside
    {
        rule.extend(words::explanation::rule(plan, explanation.player, names).map(View::of_text));
    }
    let words = match explanation {
        // Once the plan has begun its rule needs the room, and the words are not about the player's own moves.
        Some(_) if !rule.is_empty() || matches!(screen.mode, Mode::PlayingOut(_)) => Text::Nothing,
        Some(explanation) if explanation.point.is_none() && explanation.slip.is_none() => {
            say!("explain-line")
        }
        Some(explanation) => words::explanation::describe(explanation, names),
        None => say!("explaining"),
    };
    let title = match explanation {
        Some(explanation) if !rule.is_empty() => {
            say!("plan-title", name = participants.name(explanation.player))
        }
        _ => say!("why-title", kind = question.step.kind, column = column(question.step)),
    };
    Card { title, words, explanation, ..Card::default() }.view(view);
    view.list(Id::PlanRule, rule);

    view.text(Id::RunLine, if screen.mode == Mode::Running { say!("pause") } else { say!("why-run") });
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

fn clause((step, clause): (Move, Clause)) -> Text {
    say!("why-clause", clause = <&str>::from(clause), column = column(step))
}

/// What the position in view shows, and what the player may do with it.
fn guidance(screen: &ExplanationScreen) -> Text {
    let Some(explanation) = &screen.explanation else { return Text::Nothing };
    let name = screen.participants.name(explanation.player);
    let has_just_moved = screen.game.last_move().is_some_and(|(player, _)| player == explanation.player);
    match (screen.standing(), screen.mode) {
        (Standing::Left(step), _)
            if screen.game.position().outcome() != Some(Outcome::Win(explanation.player)) =>
        {
            say!("why-left-plan", kind = step.kind, column = column(step))
        }
        (Standing::Following(Some(latest)), _)
            if has_just_moved && screen.mode != Mode::PlayingOut(explanation.player) =>
        {
            clause(latest)
        }
        _ if screen.game.turn().is_none() => Text::Nothing,
        (Standing::Following(_), Mode::PlayingOut(side)) if side == explanation.player => say!("why-follows"),
        (Standing::Following(_), Mode::PlayingOut(_)) => say!("why-defends"),
        (Standing::Outside, Mode::PlayingOut(_)) => say!("why-free"),
        (Standing::Following(_), _) if screen.game.cursor() > screen.point() => say!("why-sample"),
        (Standing::Following(_), _) if screen.plan().is_some_and(|plan| plan.finish.is_some()) => {
            say!("why-plan-begins", name = name)
        }
        (Standing::Following(_), _) => say!("why-draw-begins", name = name),
        (Standing::Outside, _) if explanation.is_proven() => say!("why-one-line"),
        (Standing::Outside | Standing::Left(_), _) => say!("why-guess"),
    }
}

pub(super) fn marks(scene: &mut Scene, screen: &ExplanationScreen) {
    let position = screen.game.position();
    let Some(found) = screen.explanation.as_ref() else { return };
    match (screen.standing(), screen.plan()) {
        _ if screen.game.turn().is_none() => {}
        (Standing::Following(_), Some(plan)) => {
            let claimed = position
                .rules()
                .size()
                .cells()
                .filter(|&cell| plan.claims(cell) && position.disc(cell).is_none());
            scene.markers.extend(claimed.map(|cell| (cell, Marker::Claim(found.player))));
            // Another defence may spoil that line, and lose to another.
            if let Some(end) = &plan.finish
                && end
                    .partners
                    .iter()
                    .chain([&end.cell])
                    .all(|&cell| position.disc(cell).is_none_or(|owner| owner == found.player))
            {
                marks::finish(scene, end);
            }
        }
        (Standing::Outside, _)
            if !matches!(screen.mode, Mode::PlayingOut(_)) && screen.game.cursor() <= screen.point() =>
        {
            marks::explanation(scene, position, found, screen.game.cursor() - screen.start());
        }
        _ => {}
    }
    match screen.planned() {
        Some((step, _)) if screen.turn.hint != Hint::Unasked => marks::advised(scene, position, step),
        _ => marks::hint(scene, screen.turn.hint, screen.turn.answers.advice.as_ref(), position),
    }
}
