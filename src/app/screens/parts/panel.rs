//! The parts of the panel that screens share: the status, advice and the tools.

use super::hint::Hint;
use super::turn::Turn;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::participants::{Controller, Participants};
use crate::coach::analysis::Advice;
use crate::game::{Game, Outcome, Player};
use crate::words::coach::{Names, column};
use crate::words::{self, Text, say};

/// Which of the tools a screen can use now. They keep their places on every screen.
#[derive(Default)]
pub(crate) struct Tools {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub is_analysing: bool,
    pub can_analyse: bool,
    /// A board with faults cannot be shared.
    pub is_faulty: bool,
}

impl Tools {
    /// For going through `game` move by move.
    pub fn stepping(game: &Game) -> Tools {
        Tools {
            can_undo: game.cursor() > 0,
            can_redo: !game.is_at_end(),
            can_analyse: true,
            ..Tools::default()
        }
    }

    pub fn view(&self, view: &mut View) {
        for button in [Id::Undo, Id::StepFirst, Id::StepBack] {
            view.enabled(button, self.can_undo);
        }
        for button in [Id::Redo, Id::StepOn, Id::StepLast] {
            view.enabled(button, self.can_redo);
        }
        view.enabled(Id::Hint, self.can_hint);
        view.enabled(Id::Analysis, self.can_analyse);
        view.enabled(Id::AnalysisInDrawer, self.can_analyse);
        view.pressed(Id::Analysis, self.is_analysing);
        view.enabled(Id::Share, !self.is_faulty);
        view.enabled(Id::ShareInDrawer, !self.is_faulty);
    }
}

/// Runs `speak` with these names for the coach to use.
pub(crate) fn speak<T>(game: &Game, participants: &Participants, speak: impl FnOnce(Names) -> T) -> T {
    speak(Names { rules: game.rules(), of: &|player| participants.name(player), you: participants.you() })
}

pub(crate) fn last_move_words(game: &Game, participants: &Participants) -> Text {
    let Some((player, step)) = game.last_move() else { return Text::Nothing };
    let name = participants.name(player);
    if game.position().last_move_scored() {
        say!(
            "scored",
            name = name,
            kind = step.kind,
            column = column(step),
            points = game.position().points(player)
        )
    } else {
        say!("played", name = name, kind = step.kind, column = column(step))
    }
}

/// Who gave up and the result, or what the mover must do and whose turn it is.
pub(crate) fn state_words(game: &Game, participants: &Participants, you: Option<Player>) -> (Text, Text) {
    let Some(mover) = game.turn() else {
        let gave_up = game
            .forfeit()
            .map(|(loser, how)| say!("gave-up", how = how.to_string(), name = participants.name(loser)));
        let result = match game.outcome().and_then(Outcome::winner) {
            Some(winner) if you == Some(winner) => say!("you-win"),
            Some(winner) => say!("wins", name = participants.name(winner)),
            None if game.is_broken_off() => say!("nobody-wins"),
            None => say!("drawn"),
        };
        let cause = game.hidden_ending().map(|cause| say!("ended-by", cause = <&str>::from(cause)));
        return (gave_up.or(cause).into(), result);
    };
    let name = participants.name(mover);
    let turn = if you == Some(mover) { say!("your-turn", name = name) } else { say!("turn-of", name = name) };
    let prompt =
        if participants.is_here(mover) { game.position().prompt().map(words::game::prompt) } else { None };
    (prompt.into(), turn)
}

/// How the status looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stress {
    Plain,
    Over,
    Wrong,
}

/// What has happened, in small letters, and under it what matters now.
pub(crate) fn view_status(view: &mut View, past: Text, now: Text, stress: Stress) {
    view.text(Id::StatusPast, past);
    view.text(Id::StatusNow, now);
    view.flag(Id::Status, "data-over", stress == Stress::Over);
    view.flag(Id::Status, "data-wrong", stress == Stress::Wrong);
}

pub(crate) fn view_game_status(view: &mut View, game: &Game, participants: &Participants) {
    let last_move = last_move_words(game, participants);
    // While a friend elsewhere is to move, "Your turn" at an earlier move would look like a takeback.
    let has_friend_away = participants.has(Controller::Away);
    let you = if has_friend_away && !game.is_at_end() { None } else { participants.you() };
    let (detail, state) = state_words(game, participants, you);
    if game.turn().is_none() {
        view_status(view, Text::sentences([last_move, detail]), state, Stress::Over);
    } else {
        let moment =
            (!game.is_at_end()).then(|| say!("move-of", number = game.cursor(), moves = game.moves().len()));
        view_status(
            view,
            Text::sentences([last_move, moment.into()]),
            Text::sentences([state, detail]),
            Stress::Plain,
        );
    }
}

/// What to do with the disc in hand, and the hint.
pub(crate) fn advice_words(
    turn: &Turn,
    advice: Option<&Advice>,
    game: &Game,
    participants: &Participants,
) -> Text {
    let mover = game.position().mover();
    let hint = speak(game, participants, |names| match (turn.hint, advice) {
        (Hint::Unasked, _) => Text::Nothing,
        (_, None) => say!("hint-thinking"),
        (Hint::Idea, Some(advice)) => words::hints::first_step(advice, mover, names),
        (Hint::Move, Some(advice)) => words::hints::second_step(advice, mover, names),
    });
    if hint == Text::Nothing && turn.hand.is_special() {
        say!("choose-column", kind = turn.hand)
    } else {
        hint
    }
}

pub(crate) fn rules_words(game: &Game) -> Text {
    let rules = game.rules();
    let variant = words::game::variant(rules.variant());
    say!("game-rules", variant = variant, size = rules.size().to_string(), connect = rules.connect())
}
