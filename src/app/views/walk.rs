//! What the page shows of a walk through the coach's line.

use super::coach::Card;
use super::panel::{
    Tools, {self},
};
use crate::app::action::StudyAction;
use crate::app::context::Context;
use crate::app::element::{Id, Target};
use crate::app::hint::Hint;
use crate::app::study::walk::{Mode, Standing, Walk};
use crate::app::view::View;
use crate::coach::plan::Clause;
use crate::game::{Move, Outcome, Player};
use crate::words::coach::{Names, column};
use crate::words::{
    Text, say, {self},
};

pub(super) fn view(view: &mut View, walk: &Walk, cx: &Context) -> Tools {
    let Walk { game, participants, turn, question, .. } = walk;
    let names = Names {
        rules: game.rules(),
        of: &|player| participants.name(player),
        is_brief: panel::is_brief(participants, cx),
    };
    let you = if let Mode::PlayingOut(side) = walk.mode { Some(side) } else { None };
    let (_, state) = panel::state_words(game, participants, you);
    panel::view_status(view, panel::last_move_words(game, participants), state, game.turn().is_none());
    let hint = match walk.planned() {
        Some(planned) if turn.hint != Hint::Unasked => clause(planned),
        _ => panel::advice_words(turn, turn.advice.as_ref(), game, participants, cx),
    };
    view.text(Id::Advice, if hint == Text::Nothing { guidance(walk) } else { hint });

    let explanation = walk.explanation.as_ref();
    let mut rule = Vec::new();
    if let (Some(explanation), Some(plan)) = (explanation, walk.plan())
        && walk.standing() != Standing::Outside
    {
        rule.extend(words::explanation::rule(plan, explanation.player, names).map(View::of_text));
    }
    let words = match explanation {
        // Once the plan has begun its rule needs the room, and the words are not about the player's own moves.
        Some(_) if !rule.is_empty() || matches!(walk.mode, Mode::PlayingOut(_)) => Text::Nothing,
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

    view.text(Id::RunLine, if walk.mode == Mode::Running { say!("pause") } else { say!("why-run") });
    // With more players there is no room for these, and a move on the board takes a side as well.
    let sides = if game.rules().players() == 2 { &Player::ALL[..2] } else { &[] };
    let side = |player| {
        let mut button = View::of_text(say!("play-as", name = participants.name(player)));
        button.does(Target::Item, StudyAction::PlayOut(player));
        button.pressed(Target::Item, walk.mode == Mode::PlayingOut(player));
        button
    };
    view.list(Id::Sides, sides.iter().copied().map(side));
    Tools {
        can_undo: walk.undo_stop().is_some(),
        can_hint: walk.awaits_person(),
        forbids_analysis: true,
        ..Tools::stepping(game)
    }
}

fn clause((step, clause): (Move, Clause)) -> Text {
    say!("why-clause", clause = <&str>::from(clause), column = column(step))
}

/// What the position in view shows, and what the player may do with it.
fn guidance(walk: &Walk) -> Text {
    let Some(explanation) = &walk.explanation else { return Text::Nothing };
    let name = walk.participants.name(explanation.player);
    let has_just_moved = walk.game.last_move().is_some_and(|(player, _)| player == explanation.player);
    match (walk.standing(), walk.mode) {
        (Standing::Left(step), _)
            if walk.game.position().outcome() != Some(Outcome::Win(explanation.player)) =>
        {
            say!("why-left-plan", kind = step.kind, column = column(step))
        }
        (Standing::Following(Some(latest)), _)
            if has_just_moved && walk.mode != Mode::PlayingOut(explanation.player) =>
        {
            clause(latest)
        }
        _ if walk.game.turn().is_none() => Text::Nothing,
        (Standing::Following(_), Mode::PlayingOut(side)) if side == explanation.player => say!("why-follows"),
        (Standing::Following(_), Mode::PlayingOut(_)) => say!("why-defends"),
        (Standing::Outside, Mode::PlayingOut(_)) => say!("why-free"),
        (Standing::Following(_), _) if walk.game.cursor() > walk.point() => say!("why-sample"),
        (Standing::Following(_), _) if walk.plan().is_some_and(|plan| plan.finish.is_some()) => {
            say!("why-plan-begins", name = name)
        }
        (Standing::Following(_), _) => say!("why-draw-begins", name = name),
        (Standing::Outside, _) if explanation.is_proven() => say!("why-one-line"),
        (Standing::Outside | Standing::Left(_), _) => say!("why-guess"),
    }
}
