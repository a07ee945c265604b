//! A review's graph of who stood to win, move by move.

use crate::ai::coach::Review;
use crate::app::cast::Cast;
use crate::app::view::View;
use crate::game::{Game, Player};

/// The graph's width and half its height, in its own units.
const GRAPH: (usize, i32) = (1000, 100);

pub(super) fn view_graph(view: &mut View, review: &Review, game: &Game, cast: &Cast) {
    let across = |moves: usize| moves * GRAPH.0 / review.0.len().max(1);
    let mut path = format!("M0 {}", GRAPH.1);
    for (index, entry) in review.0.iter().enumerate().step_by(review.0.len() / 250 + 1) {
        let (verdict, sign) = (entry.played.1, if entry.player == Player::First { -1 } else { 1 });
        // A nearer win stands taller.
        let height = if verdict.fate().is_some() {
            verdict.leaning() * (100 - 2 * (100_000 - verdict.rank().abs()).min(25))
        } else {
            verdict.chances()
        };
        path += &format!("V{}H{}", GRAPH.1 + sign * height, across(index + 1));
    }
    path += &format!("V{}Z", GRAPH.1);
    view.attribute("graph-first", "d", &path).attribute("graph-second", "d", &path);
    view.attribute("graph-first", "fill", &cast.member(Player::First).colour.css()).attribute(
        "graph-second",
        "fill",
        &cast.member(Player::Second).colour.css(),
    );
    view.attribute("graph-cursor", "d", &format!("M{} 0V{}", across(game.cursor()), 2 * GRAPH.1));
    view.attribute("graph-slider", "max", &review.0.len().to_string())
        .value("graph-slider", &game.cursor().to_string());
    let rival = if game.rules().players() == 2 { cast.name(Player::Second) } else { "another player".into() };
    view.text("graph-key", &format!("Above: {} is ahead. Below: {rival}.", cast.name(Player::First)));
}
