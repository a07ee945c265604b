//! Moves as text: `4`, `p4`, `44p4a3`, `10-4-p10`.

use super::{Error, quote};
use crate::game::{Game, Kind, Move};

const LETTERS: [(Kind, char); 6] = [
    (Kind::Pop, 'p'),
    (Kind::Anvil, 'a'),
    (Kind::Wall, 'w'),
    (Kind::Double, 'x'),
    (Kind::Bomb, 'b'),
    (Kind::Pass, 's'),
];

/// Whether `letter` can be part of a move.
pub(super) fn is_move_letter(letter: u8) -> bool {
    letter.is_ascii_digit() || LETTERS.iter().any(|entry| entry.1 == char::from(letter))
}

/// Up to this width a column is one digit, and moves run together.
pub(super) const NARROW: u8 = 9;

pub(crate) fn move_text(step: Move) -> String {
    moves_text(&[step], NARROW)
}

pub(crate) fn moves_text(moves: &[Move], width: u8) -> String {
    let mut text = String::with_capacity(moves.len() * 3);
    for &step in moves {
        text.extend((width > NARROW && !text.is_empty()).then_some('-'));
        text.extend(LETTERS.iter().find(|entry| entry.0 == step.kind).map(|entry| entry.1));
        let number = step.column % 100 + 1;
        let digits = [number / 10, number % 10].into_iter().skip(usize::from(number < 10));
        text.extend(digits.filter(|_| step.kind != Kind::Pass).map(|digit| char::from(b'0' + digit)));
    }
    text
}

/// Plays the moves of `text`, whose leftmost column is called `first_column`.
pub(super) fn play_text(game: &mut Game, text: &str, first_column: u8) -> Result<(), Error> {
    let most_digits = if game.rules().size().width > NARROW { usize::MAX } else { 1 };
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(['-', ',', ' ', '+']);
        let Some(first) = rest.chars().next() else { return Ok(()) };
        let index = game.moves().len();
        let refusal = |cause: String| Error::new(format!("move {} cannot be played: {cause}", index + 1));
        let letter = LETTERS.iter().find(|entry| entry.1 == first.to_ascii_lowercase());
        let (kind, number) = letter.map_or((Kind::Drop, rest), |entry| (entry.0, &rest[1..]));
        let digits = number.bytes().take(most_digits).take_while(u8::is_ascii_digit).count();
        let (step, after) = match (kind, number.split_at(digits)) {
            (Kind::Pass, _) => (Move::PASS, number),
            (_, ("", _)) => return Err(refusal(format!("{} is not a move", quote(rest)))),
            (_, (digits, after)) => {
                let column = digits.parse::<u8>().ok().and_then(|number| number.checked_sub(first_column));
                let missing = || refusal(format!("there is no column {}", &digits[..digits.len().min(12)]));
                let column =
                    column.filter(|&column| column < game.rules().size().width).ok_or_else(missing)?;
                (Move { kind, column }, after)
            }
        };
        game.play(step).map_err(|cause| Error::illegal(index, cause))?;
        rest = after;
    }
}
