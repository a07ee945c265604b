//! What the words around a board say about whose turn it is.

use crate::game::Player;
use crate::paste::signs::name_of;

/// How people and programs say that it is the turn of `_`.
const PHRASES: &str = "_ to move, _ is to move, _ to play, _ to win, _'s turn, _'s move, _ moves next, \
    _ goes next, _ your move, _ your turn, turn: _, next: _, to move: _, to play: _, next player: _, \
    current player: _";

/// The words of `line` without punctuation and emphasis, each between spaces. A colon is a word.
fn plain_words(line: &str) -> String {
    let mut words = String::from(" ");
    for word in
        line.replace(':', " : ").split(|sign: char| sign.is_whitespace() || "()\",.!?{}".contains(sign))
    {
        // A star by itself may be a disc.
        let word = if word == "*" { word } else { word.trim_matches(['*', '_', '~']) };
        if !word.is_empty() {
            words.extend([word, " "]);
        }
    }
    words
}

/// Which of the players' `signs` is the last that `text`, in lower case, gives the turn to.
pub(super) fn said_to_move(text: &str, signs: &[String]) -> Option<Player> {
    // A phrase must not run on into a row, but its name may stand alone in the next line.
    let mut said = String::new();
    for line in text.lines() {
        if said.ends_with(": ") && !line.trim().contains(' ') {
            said.pop();
        } else {
            said.push('\n');
        }
        said += &plain_words(line);
    }
    let last_place = |name: &str| {
        PHRASES.split(", ").filter_map(|phrase| said.rfind(&plain_words(&phrase.replace('_', name)))).max()
    };
    let places = signs.iter().map(|sign| last_place(sign).max(last_place(name_of(sign))));
    let (place, player) = places.zip(Player::ALL).max()?;
    place.map(|_| player)
}
