//! The words of a text that may hold moves, and what each could be.

use super::surroundings::{GAP, Line, Paste};
use crate::game::Rules;
use crate::notation::moves::is_move_letter;

/// These say who makes a move.
const MOVERS: &str = "red yellow blue green black white r y x o player1 player2 player3 player4";
/// These may also stand between the moves of one list.
const FILLERS: &str = "then and col column columns in plays played drops dropped chose chooses picks picked took takes move me you i he she they";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Squares,
    Numbers,
    Letters,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    /// As it was written.
    pub spelling: String,
    pub line: usize,
    /// What stands between it and the word before it in its line, and the word after it.
    pub before: String,
    pub after: String,
    /// The name or label before its line.
    pub speaker: Option<String>,
    /// Whether the number of a move stood before it.
    pub is_numbered: bool,
}

pub(super) fn is_mover(text: &str) -> bool {
    let name = text.to_lowercase().replace(' ', "");
    MOVERS.split(' ').any(|mover| mover == name)
}

impl Word {
    pub fn form(&self, rules: &Rules) -> Option<Form> {
        let is_column = |letter: u8| letter.is_ascii_lowercase() && letter - b'a' < rules.size().width;
        let is_square = |pair: &[u8]| pair.len() == 2 && is_column(pair[0]) && pair[1].is_ascii_digit();
        let has_special_discs = rules.about().kinds.iter().any(|kind| kind.is_special());
        if !has_special_discs && self.text.as_bytes().chunks(2).all(is_square) {
            Some(Form::Squares)
        } else if self.digits() > 0 && self.text.bytes().all(is_move_letter) || self.text == "s" {
            Some(Form::Numbers)
        } else {
            self.text.bytes().all(is_column).then_some(Form::Letters)
        }
    }

    pub fn is_filler(&self) -> bool {
        is_mover(&self.text) || FILLERS.split(' ').any(|filler| filler == self.text)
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

    /// The number of a move, as in `3.`.
    fn label(&self) -> Option<(usize, char)> {
        Some((self.text.parse().ok()?, self.after.chars().next().filter(|mark| ".):".contains(*mark))?))
    }
}

fn words_in(line: &Line) -> Vec<Word> {
    let text = line.text.replace('🔴', " red ").replace('🟡', " yellow ");
    let mut words: Vec<Word> = Vec::new();
    let mut rest = &text[..];
    loop {
        let start = rest.find(|sign: char| sign.is_alphanumeric() || sign == GAP).unwrap_or(rest.len());
        let (between, tail) = rest.split_at(start);
        if let Some(last) = words.last_mut() {
            last.after = between.into();
        }
        let is_address = tail
            .split(char::is_whitespace)
            .next()
            .is_some_and(|chunk| chunk.get(..12).is_some_and(|start| start.contains("://")));
        let ends_word = |sign: char| {
            if is_address { sign.is_whitespace() } else { !sign.is_alphanumeric() && sign != GAP }
        };
        let (spelling, tail) = tail.split_at(tail.find(ends_word).unwrap_or(tail.len()));
        if spelling.is_empty() {
            return words;
        }
        rest = tail;
        match words.last_mut() {
            // "I'd" and "Player 1" are one word each.
            Some(last)
                if between == "'" && last.digits() == 0
                    || between == " " && last.text == "player" && spelling.len() == 1 =>
            {
                last.text += &spelling.to_lowercase();
                last.text += between.trim();
                last.spelling.extend([between, spelling]);
            }
            _ => words.push(Word {
                text: spelling.to_lowercase(),
                spelling: spelling.into(),
                line: line.number,
                speaker: line.speaker.clone(),
                before: between.into(),
                after: String::new(),
                is_numbered: false,
            }),
        }
    }
}

/// In a table whose first column counts its rows, that column numbers the moves.
fn number_table(words: &mut [Word]) {
    let rows = words.chunk_by_mut(|one, next| one.line == next.line).filter(|row| row[0].digits() > 0);
    let mut rows: Vec<&mut [Word]> = rows.collect();
    let Some(first) = rows.first() else { return };
    let divider = first[0].after.clone();
    // With spaces or commas, two rows may as well be two games, and rows of two are pairs.
    let is_table = match divider.trim_matches(' ') {
        "\t" => rows.len() > 1,
        "" | "," | ";" => rows.len() > 2 && rows[..rows.len() - 1].iter().all(|row| row.len() == 3),
        _ => false,
    };
    let is_counted = |(number, row): (usize, &&mut [Word])| {
        row[0].text == number.to_string() && row[0].after == divider && row.len() <= 3
    };
    if !is_table || !(1..).zip(&rows).all(is_counted) {
        return;
    }
    let alternates = |first: usize| {
        let is_in_turn = |(index, row): (usize, &&mut [Word])| {
            row.len() == 3 && row[1].text == (first + index % 2).to_string()
        };
        rows.iter().enumerate().all(is_in_turn)
    };
    let names_players = rows.len() > 2 && (alternates(0) || alternates(1));
    for row in &mut rows {
        row[0].after = ". ".into();
        if names_players {
            row[1].text.insert_str(0, "player");
        }
    }
}

/// Whether the last of `labels` is a move before a full stop, as the 3 of "1. 4 4 2. 5 3." is.
fn ends_sentence(words: &[Word], labels: &[usize]) -> bool {
    let round = if labels.len() > 2 { labels[1] - labels[0] - 1 } else { 2 };
    match *labels {
        [] => false,
        [only] => only + 1 == words.len(),
        // In "1. 4 2. ?" a sign holds the place of the second move.
        [_, last] if words[last].after.contains(['?', '_', '…']) || words[last].after.contains(" ..") => {
            false
        }
        [.., previous, last] => {
            let before = &words[last - 1];
            let number = &words[last];
            let is_round_open = last - previous - 1 < round && before.text.parse::<u8>().is_ok();
            let could_end_sentence = before.line == number.line && number.after.starts_with('.');
            is_round_open && could_end_sentence && words.get(last + 1).is_none_or(|next| next.digits() == 0)
        }
    }
}

/// The words of `paste` without the numbers of moves, and whether it had such numbers.
pub(super) fn words(paste: &Paste) -> (Vec<Word>, bool) {
    let mut words: Vec<Word> = paste.lines.iter().flat_map(words_in).collect();
    number_table(&mut words);
    let mut labels: Vec<usize> = Vec::new();
    let mut list_mark = None;
    for (index, word) in words.iter().enumerate() {
        let Some((number, mark)) = word.label() else { continue };
        let follows_label = labels.last().is_some_and(|last| last + 1 == index);
        if number == labels.len() + 1 && !follows_label && list_mark.is_none_or(|usual| usual == mark) {
            labels.push(index);
            list_mark = Some(mark);
        } else if list_mark == Some(mark) && words.get(index + 1).is_some_and(|next| next.digits() > 0) {
            // Such a mark divides the moves themselves, as in 1.4.2.5, unless it ends a sentence.
            return (words, false);
        }
    }
    if ends_sentence(&words, &labels) {
        labels.pop();
    }
    // The 1 of "4 4 1. Your move" and of "(4,1)" is no such number.
    let starts_list = |&index: &usize| {
        let follows_number =
            index > 0 && words[index - 1].line == words[index].line && words[index - 1].digits() > 0;
        !follows_number
    };
    if !labels.first().is_some_and(starts_list) {
        return (words, false);
    }
    for &label in &labels {
        if let Some(next) = words.get_mut(label + 1) {
            next.is_numbered = true;
        }
    }
    let unlabelled = words.into_iter().enumerate().filter(|(index, _)| labels.binary_search(index).is_err());
    (unlabelled.map(|(_, word)| word).collect(), true)
}
