//! The words of a text that may hold moves, and what each could be.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::game::Rules;
use crate::notation::moves::is_move_letter;
use crate::notation::{Cause, Error, Excerpt};
use crate::paste::clean::GAP;
use crate::paste::signs::{is_among, is_mover};
use crate::paste::surroundings::{Paste, pattern};

/// A word with this many moves stands out from the numbers of a sentence.
pub(in crate::paste) const RUN_TOGETHER: usize = 3;
/// After these a number says which one is meant.
const NAMING: &str = "puzzle position game ply problem round no move";
/// The words of these three lists may stand between moves.
const FILLERS: &str = "then and in into move me you i he she they";
pub(super) const VERBS: &str =
    "plays played drops dropped chose chooses picks picked took takes went goes go puts put moved";
pub(super) const COLUMN: &str = "col column columns colonne columna coluna colonna kolom spalte";
static COLOURED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:(?:[ry]\d)+|(?:\d[ry])+)\b"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::paste) enum Form {
    Squares,
    Numbers,
    Letters,
}

#[derive(Clone, Debug, Default)]
pub(in crate::paste) struct Word {
    pub text: String,
    /// As it was written.
    pub spelling: String,
    /// What kind of move it could be.
    pub form: Option<Form>,
    /// Whether it may stand between moves, and whether it says who makes one.
    pub is_filler: bool,
    pub is_mover: bool,
    /// Its place among the words of the text.
    pub index: usize,
    pub line: usize,
    /// What stands between it and the word before it in its line, and the word after it.
    pub before: String,
    pub after: String,
    /// The name or label before its line.
    pub speaker: Option<String>,
    /// Whether the number of a move stood before it.
    pub is_numbered: bool,
}

impl Word {
    /// Makes it one of the words that tell a move.
    pub fn tell(&mut self, is_mover: bool) {
        self.form = None;
        self.is_filler = true;
        self.is_mover = is_mover;
    }

    /// Whether it heads a table's column of moves, beside other columns.
    pub fn heads_table(&self) -> bool {
        let is_listed =
            [&self.before, &self.after].iter().any(|side| [",", ";", "\t"].contains(&side.as_str()));
        is_listed && is_among(&self.text, COLUMN)
    }

    pub fn is_prose(&self, form: Form) -> bool {
        self.form != Some(form) && !self.is_filler
    }

    /// An address or a handle is not, whatever numbers it has.
    pub fn is_mostly_digits(&self) -> bool {
        self.digits() * 2 > self.text.len() && !self.text.contains(['/', '@'])
    }

    /// The refusal for a word that does not fit its list.
    pub fn stray(&self) -> Error {
        Cause::StrayWord(Excerpt::of(&self.spelling)).into()
    }

    pub fn digits(&self) -> usize {
        self.text.bytes().filter(u8::is_ascii_digit).count()
    }

    /// How many moves it has, on a board that is not wide.
    pub fn moves(&self) -> usize {
        if self.digits() > 0 { self.digits() } else { self.text.len() }
    }

    /// With a minus sign of its own, and not a hyphen that joins moves.
    pub fn is_negative(&self) -> bool {
        self.before.ends_with('-') && self.before.contains(char::is_whitespace)
    }
}

fn form_of(text: &str, rules: &Rules) -> Option<Form> {
    let is_column = |letter: u8| letter.is_ascii_lowercase() && letter - b'a' < rules.size().width;
    let is_square = |pair: &[u8]| pair.len() == 2 && is_column(pair[0]) && pair[1].is_ascii_digit();
    let has_special_discs = rules.about().kinds.iter().any(|kind| kind.is_special());
    if !has_special_discs && text.as_bytes().chunks(2).all(is_square) {
        Some(Form::Squares)
    } else if text.contains(char::is_numeric) && text.bytes().all(is_move_letter) || text == "s" {
        Some(Form::Numbers)
    } else {
        text.bytes().all(is_column).then_some(Form::Letters)
    }
}

/// How long the word is that `text` starts with. An address, "@a-1", "Player 1" and "I'd" are one word each.
fn word_length(text: &str) -> usize {
    let length = |text: &str| text.find(|sign| sign == '@' || !is_of_word(sign)).unwrap_or(text.len());
    let (word, rest) = text.split_at(length(text));
    if rest.starts_with("://") || text.starts_with('@') {
        return text.find(char::is_whitespace).unwrap_or(text.len());
    }
    let more = rest.get(1..).map_or(0, length);
    let is_player = word.eq_ignore_ascii_case("player") && rest.starts_with(' ') && more == 1;
    let is_short_form = rest.starts_with('\'') && more > 0 && !word.contains(char::is_numeric);
    if is_player || is_short_form { word.len() + 1 + more } else { word.len() }
}

fn is_of_word(sign: char) -> bool {
    sign.is_alphanumeric() || sign == GAP || sign == '@'
}

/// Where both `R4` and `Y4` occur, each letter names a player. Between slashes they count cells.
pub(super) fn words(paste: &Paste, rules: &Rules) -> Vec<Word> {
    let text = paste.text().to_lowercase();
    let has = |colour| COLOURED.find_iter(&text).any(|found| found.as_str().contains(colour));
    let has_colours = !text.contains('/') && has('r') && has('y');
    let spread = |found: &Captures| found[0].replace("", " ");
    let mut words = Vec::new();
    for line in &paste.lines {
        let text = line.text.replace('🔴', " red ").replace('🟡', " yellow ");
        let text = if has_colours { COLOURED.replace_all(&text, spread).into() } else { text };
        let (mut before, mut rest) = text.split_at(text.find(is_of_word).unwrap_or(text.len()));
        while !rest.is_empty() {
            let (spelling, tail) = rest.split_at(word_length(rest));
            let (after, tail) = tail.split_at(tail.find(is_of_word).unwrap_or(tail.len()));
            let text = spelling.to_lowercase().replace(' ', "");
            let is_filler = [FILLERS, VERBS, COLUMN].iter().any(|list| is_among(&text, list));
            words.push(Word {
                spelling: spelling.into(),
                form: form_of(&text, rules),
                is_filler: is_mover(&text) || is_filler,
                is_mover: is_mover(&text),
                line: line.number,
                before: before.into(),
                after: after.into(),
                speaker: line.speaker.clone(),
                text,
                ..Word::default()
            });
            before = after;
            rest = tail;
        }
    }
    words
}

/// In "puzzle 3" the number is no move.
pub(super) fn pass_over_named(words: &mut [Word]) {
    let is_number = |word: &Word| word.form == Some(Form::Numbers);
    let has_long_word = words.iter().any(|word| is_number(word) && word.moves() > RUN_TOGETHER);
    for index in 1..words.len() {
        let name = &words[index - 1];
        let word = &words[index];
        let is_last = words.get(index + 1).is_none_or(|next| next.line != word.line || !is_number(next));
        let is_lone = word.moves() < RUN_TOGETHER && is_last && name.text != "move";
        let is_small = is_lone || has_long_word && word.moves() <= RUN_TOGETHER;
        if is_number(word) && is_small && name.line == word.line && is_among(&name.text, NAMING) {
            words[index].form = None;
        }
    }
}
