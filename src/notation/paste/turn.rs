//! What the words around a board say about whose turn it is.

/// How people and programs say that it is the turn of `_`.
const PHRASES: [&str; 16] = [
    "_ to move",
    "_ is to move",
    "_ to play",
    "_ to win",
    "_'s turn",
    "_'s move",
    "_ moves next",
    "_ goes next",
    "_ your move",
    "_ your turn",
    "turn : _",
    "next : _",
    "to move : _",
    "to play : _",
    "next player : _",
    "current player : _",
];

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

/// Whether `text`, in lower case, gives the turn to a player with one of these names.
pub(super) fn is_said_to_move(text: &str, names: &[&str]) -> bool {
    // A phrase must not run on into a row, but its name may stand alone in the next line.
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        match lines.last_mut() {
            Some(last) if last.trim_end().ends_with(':') && names.contains(&line.trim()) => *last += line,
            _ => lines.push(line.into()),
        }
    }
    let said: String = lines.iter().map(|line| plain_words(line) + "\n").collect();
    let is_said =
        |name: &&str| PHRASES.iter().any(|phrase| said.contains(&plain_words(&phrase.replace('_', name))));
    names.iter().any(is_said)
}
