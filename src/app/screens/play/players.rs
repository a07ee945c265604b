//! The players' cards: who they are, how they stand, and their clocks.

use super::Play;
use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::face::{Mood, face, in_hat, own_face};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::participants::Controller;
use crate::app::screens::parts::clock::whole_seconds;
use crate::game::{Goal, Kind, Outcome, Player};
use crate::words::{self, Text, say};

/// With fewer seconds left, the turn timer and the game clock are red.
const LOW_TURN_SECONDS: u32 = 4;
const LOW_GAME_SECONDS: u32 = 11;

pub(super) fn view(view: &mut View, play: &Play, cx: &Context) {
    let seating = play.save.participants.seating();
    view.list(Id::Players, seating.into_iter().map(|player| card(player, play, cx)));
}

fn card(player: Player, play: &Play, cx: &Context) -> View {
    let game = play.game();
    let position = game.position();
    let participants = &play.save.participants;
    let timed = play.timed_save();
    let is_on_the_clock = timed.game.turn() == Some(player);
    let mood = match game.outcome() {
        _ if is_on_the_clock && play.thinking().is_some() => Mood::Thinking,
        _ if game.turn().is_some() => Mood::Calm,
        Some(Outcome::Win(winner)) if winner != player => Mood::Sad,
        _ => Mood::Happy,
    };
    let role = match participants[player].controller.opponent() {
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
    let (name, role) = match participants[player].controller {
        Controller::Opposite => (say!("them"), participants.name(player)),
        Controller::Here if participants.has(Controller::Opposite) => (role, participants.name(player)),
        _ => (participants.name(player), role),
    };
    let mut turn_seconds = None;
    let mut game_seconds = timed.time_of(player).map(whole_seconds);
    if is_on_the_clock {
        let allowance = play.allowance();
        let seconds_left = |millis| play.turn.clock.seconds_left(millis);
        turn_seconds = allowance.by_timer.map(seconds_left);
        game_seconds = allowance.by_clock.map(seconds_left).or(game_seconds);
    }

    let mut card = View::default();
    paint(&mut card, Target::Item, participants, player);
    card.text(Slot::Name, name);
    card.text(Slot::Role, role);
    card.list(Slot::Face, face_of(player, mood, play, cx));
    card.attribute(Target::Item, "data-mood", mood.to_string());
    card.text(Slot::Points, points);
    card.flag(Target::Item, "data-you", participants.you() == Some(player));
    card.flag(Target::Item, "data-turn", game.turn() == Some(player));
    card.flag(Target::Item, "data-winner", game.is_at_end() && game.outcome() == Some(Outcome::Win(player)));
    card.text(Slot::Clock, turn_seconds.map(|seconds| say!("seconds-left", seconds = seconds)));
    card.flag(Slot::Clock, "data-low", turn_seconds.is_some_and(|seconds| seconds < LOW_TURN_SECONDS));
    card.text(Slot::Time, game_seconds.map(|all| Text::from(format!("{}:{:02}", all / 60, all % 60))));
    card.flag(Slot::Time, "data-low", game_seconds.is_some_and(|seconds| seconds < LOW_GAME_SECONDS));
    card.list(Slot::Hand, position.hand(player).iter().map(held));
    card
}

/// An animal wears its hat until the player has won it. The player then has a face to wear it, even without choosing one.
fn face_of(player: Player, mood: Mood, play: &Play, cx: &Context) -> Option<View> {
    let participants = &play.save.participants;
    let standing = &play.standing;
    let settings = &cx.profile.settings;
    match participants[player].controller.opponent() {
        Some(Opponent::Level(level)) if !standing.beaten.contains(&level) => Some(in_hat(level, mood)),
        Some(opponent) => Some(face(opponent, mood)),
        None if participants.you() == Some(player)
            && (settings.face.is_some() || !standing.beaten.is_empty()) =>
        {
            Some(own_face(settings.face, mood, settings.worn_hat(&standing.beaten)))
        }
        None => None,
    }
}

fn held(kind: Kind) -> View {
    let mut icon = View::default();
    icon.attribute(Slot::Icon, "href", format!("#{}", kind.key()));
    icon.label(Target::Item, say!("special", kind = kind));
    icon
}
