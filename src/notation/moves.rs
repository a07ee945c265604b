//! Moves as text: `4`, `p4`, `44p4a3`, `10-4-p10`.

use super::error::{Cause, Error, Excerpt};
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
pub(crate) fn is_move_letter(letter: u8) -> bool {
    letter.is_ascii_digit() || LETTERS.iter().any(|&(_, known)| known == char::from(letter))
}

/// Up to this width a column is one digit, and moves run together.
pub(crate) const NARROW: u8 = 9;

/// The moves that can be played at the cursor.
pub(crate) fn legal_moves(game: &Game) -> Vec<String> {
    if game.turn().is_some() {
        game.position().legal_moves().map(|step| step.to_string()).collect()
    } else {
        Vec::new()
    }
}

/// As game text has it: `4`, `p4`.
impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&moves_text(&[*self], NARROW))
    }
}

/// One move, which is legal in `game`.
pub(crate) fn read_move(text: &str, game: &Game) -> Result<Move, Error> {
    let number = game.cursor() + 1;
    let mut rest = text;
    let step = take_move(&mut rest, number, game.rules().size().width, 1)?;
    if !rest.is_empty() {
        return Err(Cause::NotAMove { number, found: Excerpt::of(text) }.into());
    }
    game.position().check(step).map_err(|cause| Cause::Illegal { number, cause })?;
    Ok(step)
}

pub(crate) fn moves_text(moves: &[Move], width: u8) -> String {
    let mut text = String::with_capacity(moves.len() * 3);
    for &step in moves {
        if width > NARROW && !text.is_empty() {
            text.push('-');
        }
        if let Some(&(_, letter)) = LETTERS.iter().find(|&&(kind, _)| kind == step.kind) {
            text.push(letter);
        }
        if step.kind != Kind::Pass {
            text += &(u16::from(step.column) + 1).to_string();
        }
    }
    text
}

/// Plays the moves of `text`, whose leftmost column is called `first_column`.
pub(crate) fn play_text(game: &mut Game, text: &str, first_column: u8) -> Result<(), Error> {
    let width = game.rules().size().width;
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(['-', ',', ' ', '+']);
        if rest.is_empty() {
            return Ok(());
        }
        let number = game.moves().len() + 1;
        let step = take_move(&mut rest, number, width, first_column)?;
        game.play(step).map_err(|cause| Cause::Illegal { number, cause })?;
    }
}

/// Takes the move with this `number` off the start of `text`.
fn take_move(text: &mut &str, number: usize, width: u8, first_column: u8) -> Result<Move, Error> {
    let first = text.chars().next().map(|first| first.to_ascii_lowercase());
    let (kind, rest) = match LETTERS.iter().find(|&&(_, letter)| Some(letter) == first) {
        Some(&(kind, _)) => (kind, &text[1..]),
        None => (Kind::Drop, *text),
    };
    if kind == Kind::Pass {
        *text = rest;
        return Ok(Move::PASS);
    }
    let most_digits = if width > NARROW { usize::MAX } else { 1 };
    let (digits, rest) = rest.split_at(rest.bytes().take(most_digits).take_while(u8::is_ascii_digit).count());
    if digits.is_empty() {
        return Err(Cause::NotAMove { number, found: Excerpt::of(text) }.into());
    }
    match digits.parse::<u8>().ok().and_then(|column| column.checked_sub(first_column)) {
        Some(column) if column < width => {
            *text = rest;
            Ok(Move { kind, column })
        }
        _ => Err(Cause::NoSuchColumn { number, digits: digits[..digits.len().min(12)].into() }.into()),
    }
}
