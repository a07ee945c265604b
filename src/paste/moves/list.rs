//! Finds the one list of moves among the words of a text, and makes sure that no other word could be a move of it.

use std::collections::BTreeMap;

use super::words::{Form, RUN_TOGETHER, Word};
use crate::game::Rules;
use crate::notation::{Cause, Error};
use crate::paste::clean::GAP;
use crate::paste::reading::Asides;

/// Among other words, fewer letters than this are a word too, such as "bad".
const FEWEST_LETTERS: usize = 5;

/// A stretch of words without prose.
pub(super) struct List<'a> {
    pub form: Form,
    pub moves: Vec<&'a Word>,
    /// With the words between the moves.
    pub all: &'a [Word],
    /// The words of the whole text.
    pub text: &'a [Word],
    /// Whether it is more likely part of a sentence than a game.
    is_slight: bool,
}

/// Every stretch of `text` that has a move of this form.
fn lists(text: &[Word], form: Form) -> Vec<List<'_>> {
    // For each line that has prose and does not start as a move does: how many of its words could be moves.
    let mut sentences = BTreeMap::new();
    for line in text.chunk_by(|one, next| one.line == next.line) {
        let names_mover = line.iter().take_while(|word| word.is_filler).any(|word| word.is_mover);
        if line.iter().any(|word| word.is_prose(form)) && !line[0].is_numbered && !names_mover {
            sentences.insert(line[0].line, line.iter().filter(|word| word.form == Some(form)).count());
        }
    }
    let is_apart = |word: &Word| sentences.get(&word.line).is_some_and(|&moves| moves <= 1);
    let goes_on = |one: &Word, next: &Word| one.line == next.line || !is_apart(one) && !is_apart(next);
    let has_prose = text.iter().any(|word| word.is_prose(form));
    let mut lists = Vec::new();
    for all in text.split(|word| word.is_prose(form)).flat_map(|stretch| stretch.chunk_by(goes_on)) {
        let moves: Vec<&Word> = all.iter().filter(|word| word.form == Some(form)).collect();
        let is_slight = match moves[..] {
            [] => continue,
            _ if form == Form::Letters => has_prose && length(&moves) < FEWEST_LETTERS,
            [only] => only.moves() < RUN_TOGETHER && sentences.contains_key(&all[0].line),
            _ => false,
        };
        lists.push(List { form, moves, all, text, is_slight });
    }
    lists
}

fn length(moves: &[&Word]) -> usize {
    moves.iter().map(|word| word.moves()).sum()
}

impl<'a> List<'a> {
    pub fn last(&self) -> &'a Word {
        self.moves[self.moves.len() - 1]
    }

    /// The word of a sentence that is this far from `word` in its line.
    pub fn prose_beside(&self, word: &Word, offset: isize) -> Option<&'a Word> {
        let other = self.text.get(word.index.checked_add_signed(offset)?)?;
        (other.line == word.line && other.form != Some(self.form)).then_some(other)
    }

    /// Whether `other` could be another game, or more of this one.
    fn is_rivalled_by(&self, other: &List, rules: &Rules) -> bool {
        if other.form != self.form {
            // A word such as "faced" is no rival to a longer list of numbers.
            let is_word = || length(&other.moves) <= length(&self.moves).max(FEWEST_LETTERS);
            return !(other.is_slight || other.form == Form::Letters && is_word());
        }
        let is_letter = |word: &&Word| word.text != "a" && word.moves() == 1;
        match self.form {
            Form::Letters if other.is_slight => other.moves.iter().any(is_letter),
            Form::Numbers if other.is_slight => self.could_have(other.moves[0], rules),
            _ => true,
        }
    }

    /// Whether the number `word` could be a move of it, and does not plainly count something.
    fn could_have(&self, word: &Word, rules: &Rules) -> bool {
        let is_columns = word.text.bytes().all(|digit| digit <= b'0' + rules.size().width.min(9));
        let counts = word.after == " " && self.prose_beside(word, 1).is_some_and(|next| !next.is_mover);
        // In a bare list that runs down the page, the next line could be its last move.
        let runs_down = self.moves[0].line != self.last().line && !self.moves[0].is_numbered;
        let is_message = runs_down && word.speaker.is_some() && self.last().speaker.is_some();
        let is_beside = (self.moves[0].line..=self.last().line + usize::from(runs_down)).contains(&word.line);
        let is_alike = self.moves.len() > 1 && word.moves() == self.moves[0].moves();
        is_columns && (!counts || is_message || is_alike && is_beside)
    }

    /// A word that is nearly a move, or that hangs on to the list.
    fn garbled(&self) -> Option<&'a Word> {
        let is_mixed = |word: &Word| word.digits() > 0 && word.digits() < word.text.len() && !word.is_filler;
        for (end, side) in [(self.moves[0], -1), (self.last(), 1)] {
            let between = if side < 0 { &end.before } else { &end.after };
            match self.prose_beside(end, side) {
                Some(word) if word.text.len() == 2 && is_mixed(word) || between == "/" => return Some(word),
                // The first and the last of a list of letters may be the article.
                Some(_) if end.text == "a" && between == " " => return Some(end),
                _ => {}
            }
        }
        self.outside().into_iter().flatten().find(|word| is_mixed(word) && word.is_mostly_digits())
    }

    /// The words before it and after it.
    fn outside(&self) -> [&'a [Word]; 2] {
        let start = self.all[0].index;
        [&self.text[..start], &self.text[start + self.all.len()..]]
    }

    pub fn asides(&self) -> Asides {
        let lines = self.outside().map(|words| words.chunk_by(|one, next| one.line == next.line));
        let spelt = |word: &Word| word.spelling.clone() + &word.after;
        Asides::of(lines.into_iter().flatten().map(|line| line.iter().map(spelt).collect::<String>()))
    }
}

pub(super) fn find<'a>(words: &'a [Word], rules: &Rules) -> Result<List<'a>, Error> {
    let forms = [Form::Squares, Form::Numbers, Form::Letters];
    let mut others: Vec<List> = forms.into_iter().flat_map(|form| lists(words, form)).collect();
    let Some(index) = others.iter().position(|list| !list.is_slight) else {
        let nearly = words.iter().find(|word| word.is_mostly_digits() && word.text.len() > 2);
        return Err(nearly.map_or(Cause::NoPosition.into(), Word::stray));
    };
    let list = others.remove(index);
    if let Some(rival) = others.iter().find(|other| list.is_rivalled_by(other, rules)) {
        // What stands between the two is named, or else the rival.
        let start = list.last().index.min(rival.last().index) + 1;
        let mut between = words.iter().take(list.all[0].index.max(rival.all[0].index)).skip(start);
        let prose = between.find(|word| word.is_prose(list.form) && !word.text.contains(GAP));
        return Err(prose.unwrap_or(&rival.all[0]).stray());
    }
    list.garbled().map_or(Ok(list), |word| Err(word.stray()))
}
