//! The parts of the panel that screens share: player cards, the status, advice and the tools.

use super::hint::Hint;
use super::turn::Turn;
use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::face::Mood;
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::settings::Wording;
use crate::coach::analysis::Advice;
use crate::game::{Game, Goal, Kind, Outcome, Player};
use crate::words::coach::{Names, column};
use crate::words::{
    Text, say, {self},
};

/// With fewer seconds left, the clock is red.
const LOW_SECONDS: u32 = 4;
const LOW_GAME_SECONDS: u32 = 11;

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

/// Whether a review keeps to what a beginner can use.
pub(crate) fn is_brief(participants: &Participants, cx: &Context) -> bool {
    match cx.profile.settings.wording {
        Wording::Auto => participants.suit_a_beginner(),
        Wording::Short => true,
        Wording::Full => false,
    }
}

/// What a player's card shows besides, in the game being played.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pressure {
    pub is_thinking: bool,
    /// By the turn timer, and on the game clock.
    pub seconds_left: Option<u32>,
    pub game_seconds: Option<u32>,
}

pub(crate) fn view_players(
    view: &mut View,
    game: &Game,
    participants: &Participants,
    pressure: &dyn Fn(Player) -> Pressure,
    face: &dyn Fn(Player, Mood) -> Option<View>,
) {
    let card = |player| card(game, participants, player, pressure(player), face);
    view.list(Id::Players, participants.seating().into_iter().map(card));
}

fn card(
    game: &Game,
    participants: &Participants,
    player: Player,
    pressure: Pressure,
    face: &dyn Fn(Player, Mood) -> Option<View>,
) -> View {
    let position = game.position();
    let opponent = participants[player].controller.opponent();
    let mood = match game.outcome() {
        _ if pressure.is_thinking => Mood::Thinking,
        _ if game.turn().is_some() => Mood::Calm,
        Some(Outcome::Win(winner)) if winner != player => Mood::Sad,
        _ => Mood::Happy,
    };
    let role = match opponent {
        Some(_) if mood == Mood::Thinking => say!("is-thinking"),
        Some(Opponent::Level(level)) if mood == Mood::Sad => words::path::praise(level),
        Some(Opponent::Level(level)) if game.turn().is_none() => {
            say!("says-after-game", opponent = level.rung_key())
        }
        Some(Opponent::Level(level)) => words::game::motto(level),
        Some(Opponent::House(_)) => say!("house-opponent"),
        None if participants.you() == Some(player) => say!("you"),
        None => Text::Nothing,
    };
    let points = match game.rules().about().goal {
        Goal::FirstLine => Text::Nothing,
        Goal::MostLines => position.points(player).into(),
        Goal::KeepDiscs(needed) => say!("points-of", points = position.points(player), needed = needed),
    };
    let mut card = View::default();
    paint(&mut card, Target::Item, participants, player);
    let (name, role) = match participants[player].controller {
        Controller::Opposite => (say!("them"), participants.name(player)),
        Controller::Here if participants.has(Controller::Opposite) => (role, participants.name(player)),
        _ => (participants.name(player), role),
    };
    card.text(Slot::Name, name);
    card.text(Slot::Role, role);
    card.list(Slot::Face, face(player, mood));
    card.attribute(Target::Item, "data-mood", mood.to_string());
    card.text(Slot::Points, points);
    card.flag(Target::Item, "data-you", participants.you() == Some(player));
    card.flag(Target::Item, "data-turn", game.turn() == Some(player));
    card.flag(Target::Item, "data-winner", game.is_at_end() && game.outcome() == Some(Outcome::Win(player)));
    card.text(Slot::Clock, pressure.seconds_left.map(|seconds| say!("seconds-left", seconds = seconds)));
    card.flag(Slot::Clock, "data-low", pressure.seconds_left.is_some_and(|seconds| seconds < LOW_SECONDS));
    card.text(
        Slot::Time,
        pressure.game_seconds.map(|all| Text::from(format!("{}:{:02}", all / 60, all % 60))),
    );
    card.flag(
        Slot::Time,
        "data-low",
        pressure.game_seconds.is_some_and(|seconds| seconds < LOW_GAME_SECONDS),
    );
    card.list(Slot::Hand, position.hand(player).iter().map(held));
    card
}

fn held(kind: Kind) -> View {
    let mut icon = View::default();
    icon.attribute(Slot::Icon, "href", format!("#{}", kind.key()));
    icon.label(Target::Item, say!("special", kind = kind));
    icon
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
    let has_friend_away = participants.iter().any(|participant| participant.controller == Controller::Away);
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
