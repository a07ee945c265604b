//! Moves that are told in sentences, such as `Ann plays column 4`, in any wording that stays the same.

use std::ops::Range;

use super::words::{COLUMN, VERBS, Word};
use crate::notation::Error;
use crate::paste::signs::is_among;

/// Below a log, these show that it runs from the newest move, or that not all of its moves stand.
const UPSETS: &str = "new began begins begun start starts started created undo undoes undid back column pops";

/// For each move that follows a verb or the word for a column, the words that lead up to it.
fn clauses(words: &[Word]) -> Vec<Range<usize>> {
    let mut clauses = Vec::new();
    let mut start = 0;
    for (index, word) in words.iter().enumerate().skip(1) {
        let last = &words[index - 1];
        let is_move = last.is_mostly_digits() || last.form.is_some() && last.digits() > 0;
        let has_ended = is_move || last.after.contains([',', ';', '.', '!', '?']);
        let leads_up = is_among(&last.text, COLUMN) || is_among(&last.text, VERBS) && word.digits() > 0;
        if last.line != word.line || has_ended || is_among(&last.text, "and then") {
            start = index;
        } else if leads_up && word.form.is_some() && word.text.len() <= 2 && start < index {
            clauses.push(start..index);
            start = index + 1;
        }
    }
    clauses
}

/// What is said in `clause` besides names, colours and fillers.
fn wording(clause: &[Word]) -> Vec<&str> {
    let is_plain = |word: &&Word| !word.is_filler && !word.spelling.starts_with(char::is_uppercase);
    clause[1..].iter().filter(is_plain).map(|word| word.text.as_str()).collect()
}

/// Makes the words that tell moves part of the list.
pub(super) fn mark(words: &mut [Word]) -> Result<(), Error> {
    let clauses = clauses(words);
    let (Some(first), Some(last)) = (clauses.first(), clauses.last()) else { return Ok(()) };
    let usual = wording(&words[first.clone()]);
    let is_alike = clauses.iter().all(|clause| wording(&words[clause.clone()]) == usual);
    // One by itself must be plain, and all that there is.
    let is_all = *first == (0..words.len() - 1)
        && usual.is_empty()
        && words.iter().any(|word| is_among(&word.text, VERBS));
    if !is_alike || clauses.len() == 1 && !is_all {
        return Ok(());
    }
    if let Some(word) = words[last.end..].iter().find(|word| is_among(&word.text, UPSETS)) {
        return Err(word.stray());
    }
    let is_chat = clauses.iter().all(|clause| words[clause.start].speaker.is_some());
    for clause in clauses {
        let clause = &mut words[clause];
        // A colour tells more than a name: in some games anyone may move for either side.
        let mover = clause.iter().rposition(|word| word.is_mover).unwrap_or(0);
        for (index, word) in clause.iter_mut().enumerate() {
            word.tell(index == mover && !is_among(&word.text, VERBS) && !is_among(&word.text, COLUMN));
            if is_chat
                && word.text == "i"
                && let Some(speaker) = &word.speaker
            {
                word.text = speaker.clone();
            }
        }
    }
    Ok(())
}
