//! Takes the numbers of moves, as in `1. 4 4 2. 5 3`, out of a list.

use super::words::{RUN_TOGETHER, Word};

/// In a table whose first column counts its rows, that column numbers the moves.
fn number_table(words: &mut [Word]) {
    let rows = words.chunk_by_mut(|one, next| one.line == next.line).filter(|row| row[0].digits() > 0);
    let mut rows: Vec<&mut [Word]> = rows.collect();
    let [earlier @ .., _] = &rows[..] else { return };
    let divider = rows[0][0].after.trim_matches(' ');
    // With spaces or commas, two rows may as well be two games, and rows of two are pairs.
    let has_threes = earlier.len() > 1 && earlier.iter().all(|row| row.len() == 3);
    let is_table = divider == "\t" && rows.len() > 1 || ["", ",", ";"].contains(&divider) && has_threes;
    let is_counted = (1..).zip(&rows).all(|(number, row)| row[0].text == format!("{number}"));
    if !is_table || !is_counted || rows.iter().any(|row| row.len() > 3 || row[0].after != rows[0][0].after) {
        return;
    }
    let alternates = |first: usize| {
        (0..).zip(&rows).all(|(index, row)| row.len() == 3 && row[1].text == (first + index % 2).to_string())
    };
    let names_players = rows.len() > 2 && (alternates(0) || alternates(1));
    for row in &mut rows {
        row[0].after = ". ".into();
        if names_players {
            row[1].text.insert_str(0, "player");
            row[1].tell(true);
        }
    }
}

/// Whether the last of `labels` is a move before a full stop, as the 3 of "1. 4 4 2. 5 3." is.
fn ends_sentence(words: &[Word], labels: &[usize]) -> bool {
    let [.., previous, last] = *labels else { return labels == [words.len() - 1] };
    let before = &words[last - 1];
    let number = &words[last];
    let round = if labels.len() > 2 { labels[1] - labels[0] } else { 3 };
    // In "1. 4 2. ?" a sign holds the place of the second move.
    let holds_place =
        labels.len() == 2 && (number.after.contains(['?', '_', '…']) || number.after.contains(" .."));
    let is_round_open = last - previous < round && before.text.parse::<u8>().is_ok() && !holds_place;
    let has_stop = before.line == number.line && number.after.starts_with('.');
    is_round_open && has_stop && words.get(last + 1).is_none_or(|next| next.digits() == 0)
}

/// The places of the numbers.
fn labels(words: &[Word]) -> Vec<usize> {
    let mut labels: Vec<usize> = Vec::new();
    let mut list_mark = None;
    for (index, word) in words.iter().enumerate() {
        let mark = word.after.chars().next().filter(|mark| ".):".contains(*mark));
        if mark.is_none() {
            continue;
        }
        let Ok(number) = word.text.parse::<usize>() else { continue };
        let before = words[..index].last().filter(|before| before.line == word.line);
        let next_digits = words.get(index + 1).filter(|next| next.form.is_some()).map_or(0, Word::digits);
        // A line from a numbered list of games may have any number.
        let numbers_game = words.len() == 2 && word.after.ends_with(' ') && next_digits >= RUN_TOGETHER;
        let is_due = number == labels.len() + 1 && labels.last().is_none_or(|last| last + 1 < index);
        if (is_due || numbers_game) && list_mark.is_none_or(|usual| Some(usual) == mark) {
            // The 1 of "4 4 1. Your move", of "(4,1)" and of "Red plays 1. Yellow plays 2." is no such number.
            let is_told = before.is_some_and(|word| word.is_filler) && next_digits == 0 && mark == Some('.');
            if labels.is_empty() && (is_told || before.is_some_and(|word| word.digits() > 0)) {
                return Vec::new();
            }
            labels.push(index);
            list_mark = mark;
        } else if list_mark == mark && next_digits > 0 {
            // Such a mark divides the moves themselves, as in 1.4.2.5.
            return Vec::new();
        }
    }
    if !labels.is_empty() && ends_sentence(words, &labels) {
        labels.pop();
    }
    labels
}

pub(super) fn without_numbers(mut words: Vec<Word>) -> Vec<Word> {
    number_table(&mut words);
    let labels = labels(&words);
    let mut kept = Vec::new();
    for (index, mut word) in words.into_iter().enumerate() {
        word.is_numbered = index > 0 && labels.binary_search(&(index - 1)).is_ok();
        if labels.binary_search(&index).is_err() {
            kept.push(word);
        }
    }
    kept
}
