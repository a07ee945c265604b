//! The graph of who stood to win, and the accuracy under it.

use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::participants::Participants;
use crate::coach::review::Review;
use crate::game::{Game, Player};
use crate::words::{Text, say};

/// The graph's width and half its height, in its own units.
const WIDTH: usize = 1000;
const HALF_HEIGHT: i32 = 100;
const MOST_BARS: usize = 250;

/// `review` is of the first moves of `game`, or of all. A press on the graph is the control `seek`, with a move's number.
pub(crate) fn view(
    view: &mut View,
    game: &Game,
    participants: &Participants,
    review: &Review,
    seek: &'static str,
) {
    let count = game.moves().len();
    let across = |moves: usize| moves * WIDTH / count.max(1);
    let mut path = format!("M0 {HALF_HEIGHT}");
    for (index, entry) in review.0.iter().enumerate().step_by(count / MOST_BARS + 1) {
        let verdict = entry.played.1;
        // A nearer win stands taller.
        let height = match verdict.fate() {
            Some(_) => verdict.leaning() * (100 - 2 * (100_000 - verdict.rank().abs()).min(25)),
            None => verdict.chances(),
        };
        let top = if entry.player == Player::First { HALF_HEIGHT - height } else { HALF_HEIGHT + height };
        path += &format!("V{top}H{}", across(index + 1));
    }
    path += &format!("V{HALF_HEIGHT}Z");
    for (half, player) in [(Id::GraphFirst, Player::First), (Id::GraphSecond, Player::Second)] {
        view.attribute(half, "d", &path);
        view.attribute(half, "fill", participants[player].colour.css());
    }
    view.attribute(Id::GraphCursor, "d", format!("M{} 0V{}", across(game.cursor()), 2 * HALF_HEIGHT));
    view.attribute(Id::GraphSlider, "name", seek);
    view.attribute(Id::GraphSlider, "max", count.to_string());
    view.value(Id::GraphSlider, &game.cursor());
    let first = participants.name(Player::First);
    let key = match game.rules().players() {
        2 => say!("graph-key", first = first, second = participants.name(Player::Second)),
        _ => say!("graph-key-many", first = first),
    };
    view.description(Id::GraphSlider, key);
    view.text(Id::Accuracy, accuracy(game, participants, review));
}

fn accuracy(game: &Game, participants: &Participants, review: &Review) -> Text {
    let mut shares = Vec::new();
    for player in game.rules().seats() {
        // A computer's says nothing to the person who played it.
        let is_of_interest =
            participants.you().is_none() || participants[player].controller.opponent().is_none();
        if is_of_interest && let Some(percent) = review.accuracy(player) {
            shares.push(say!("accuracy-of", name = participants.name(player), percent = percent));
        }
    }
    if shares.is_empty() {
        Text::Nothing
    } else if review.is_proven() {
        say!("accuracy", shares = Text::List(shares))
    } else {
        say!("accuracy-estimated", shares = Text::List(shares))
    }
}
