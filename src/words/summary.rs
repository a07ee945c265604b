//! The verdicts of a review in sentences, for the fields of the command line.

use super::coach::{Names, a_move, column, fate, outlook, plain_fate};
use super::{Text, say};
use crate::coach::review::{Mark, Review, Reviewed};
use crate::game::Game;

/// Which move was better. Nothing for a good move.
pub(crate) fn better(entry: &Reviewed) -> Text {
    let (best, verdict) = entry.best;
    let (fate, moves) = fate(verdict);
    if matches!(entry.mark(), Mark::Best | Mark::Fine) {
        Text::Nothing
    } else if verdict.leaning() < 0 {
        say!("tougher-move", kind = best.kind, column = column(best), fate = fate)
    } else {
        say!("better-move", kind = best.kind, column = column(best), fate = fate, moves = moves)
    }
}

/// The turning point, and how a game stood that was given up.
pub(crate) fn summary(review: &Review, game: &Game, names: Names) -> Text {
    let mut sentences = vec![turning_point(review, names)];
    if let Some((loser, how)) = game.forfeit() {
        sentences.push(say!("gave-up", how = how.to_string(), name = (names.of)(loser)));
        if let Some(last) = review.0.last() {
            sentences.push(say!("final-outlook", outlook = outlook(last.player, last.played.1, names)));
        }
    }
    Text::sentences(sentences)
}

fn turning_point(review: &Review, names: Names) -> Text {
    let Some(index) = review.turning_point() else {
        if review.is_proven() {
            return say!("no-turning-point");
        }
        let since = match review.decided_from() {
            Some((index, winner)) => say!("decided-from", number = index + 1, name = (names.of)(winner)),
            None => Text::Nothing,
        };
        return Text::sentences([say!("no-clear-mistake"), since]);
    };
    let entry = &review.0[index];
    let (played, _) = entry.played;
    let (best, verdict) = entry.best;
    let (fate, moves) = if verdict.leaning() < 0 { plain_fate(verdict) } else { fate(verdict) };
    say!(
        "turning-point",
        mark = <&str>::from(entry.mark()),
        number = index + 1,
        name = (names.of)(entry.player),
        kind = played.kind,
        column = column(played),
        best_move = a_move(best),
        fate = fate,
        moves = moves,
    )
}
