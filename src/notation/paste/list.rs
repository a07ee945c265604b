//! Finds the one list of moves among the words of a text, and makes sure that no other word could be a move of it.

use std::ops::Range;

use super::reading::Asides;
use super::words::{Form, Word, is_mover};
use crate::game::Rules;
use crate::notation::{Cause, Error, Excerpt};

/// After these a number says which one is meant.
const NAMING: [&str; 8] = ["puzzle", "position", "game", "ply", "problem", "round", "no", "move"];
/// Among other words, fewer letters than this are a word too, such as "bad".
const FEWEST_LETTERS: usize = 5;
/// A word with this many moves stands out from the numbers of a sentence.
pub(super) const RUN_TOGETHER: usize = 3;

pub(super) struct List<'a> {
    pub form: Form,
    pub moves: Vec<&'a Word>,
    /// With the words between the moves.
    pub all: &'a [Word],
    /// Whether a sentence leads up to its first move, and whether one goes on from its last.
    pub touches_prose: [bool; 2],
    pub asides: Asides,
}

/// The words of a text, as one form of moves sees them.
struct View<'a> {
    words: &'a [Word],
    form: Form,
    is_move: Vec<bool>,
    is_prose: Vec<bool>,
    /// For each word: how many in its line could be moves, and whether it has prose and does not start as a move does.
    lines: Vec<(usize, bool)>,
}

impl<'a> View<'a> {
    fn new(words: &'a [Word], form: Form, rules: &Rules) -> View<'a> {
        let mut is_move: Vec<bool> = words.iter().map(|word| word.form(rules) == Some(form)).collect();
        let has_long_word =
            words.iter().zip(&is_move).any(|(word, &is_move)| is_move && word.moves() > RUN_TOGETHER);
        for (index, word) in words.iter().enumerate().skip(1) {
            let name = &words[index - 1];
            let is_last =
                words.get(index + 1).is_none_or(|next| next.line != word.line || !is_move[index + 1]);
            let is_named =
                name.line == word.line && NAMING.contains(&name.text.as_str()) && form == Form::Numbers;
            let is_number = if has_long_word {
                word.moves() <= RUN_TOGETHER
            } else {
                word.moves() < RUN_TOGETHER && is_last && name.text != "move"
            };
            is_move[index] &= !(is_named && is_number);
        }
        let is_prose: Vec<bool> =
            words.iter().zip(&is_move).map(|(word, is_move)| !is_move && !word.is_filler()).collect();
        let mut lines = Vec::new();
        for line in words.chunk_by(|one, next| one.line == next.line) {
            let span = lines.len()..lines.len() + line.len();
            let moves = is_move[span.clone()].iter().filter(|&&is_move| is_move).count();
            let has_prose =
                is_prose[span.clone()].contains(&true) && !line[0].is_numbered && !is_mover(&line[0].text);
            lines.resize(span.end, (moves, has_prose));
        }
        View { words, form, is_move, is_prose, lines }
    }

    fn moves(&self, run: &Range<usize>) -> Vec<&'a Word> {
        run.clone().filter(|&index| self.is_move[index]).map(|index| &self.words[index]).collect()
    }

    fn length(&self, run: &Range<usize>) -> usize {
        self.moves(run).iter().map(|word| word.moves()).sum()
    }

    /// The stretches without prose that have a move.
    fn runs(&self) -> Vec<Range<usize>> {
        let is_in_sentence = |index: usize| matches!(self.lines[index], (..=1, true));
        let mut runs = Vec::new();
        let mut start = 0;
        for index in 0..=self.words.len() {
            let is_prose = self.is_prose.get(index).is_none_or(|&is_prose| is_prose);
            let starts_line = !is_prose && index > 0 && self.words[index].line != self.words[index - 1].line;
            if is_prose || starts_line && (is_in_sentence(index) || is_in_sentence(index - 1)) {
                runs.push(start..index);
                start = index + usize::from(is_prose);
            }
        }
        runs.retain(|run| self.is_move[run.clone()].contains(&true));
        runs
    }

    /// Whether `run` is more likely part of a sentence than a game.
    fn is_slight(&self, run: &Range<usize>) -> bool {
        let moves = self.moves(run);
        match self.form {
            Form::Letters => self.is_prose.contains(&true) && self.length(run) < FEWEST_LETTERS,
            Form::Numbers | Form::Squares => {
                moves.len() == 1 && moves[0].moves() < RUN_TOGETHER && self.lines[run.start].1
            }
        }
    }

    fn prose_beside(&self, word: &Word, offset: isize) -> Option<&'a Word> {
        let index =
            self.words.iter().position(|other| std::ptr::eq(other, word))?.checked_add_signed(offset)?;
        self.words.get(index).filter(|other| other.line == word.line && !self.is_move[index])
    }

    /// Whether the slight `run` could not be more of `list`, or plainly counts something.
    fn is_harmless(&self, run: &Range<usize>, list: &[&Word], rules: &Rules) -> bool {
        let moves = self.moves(run);
        let word = moves[0];
        match self.form {
            Form::Letters => moves.iter().all(|word| word.text == "a" || word.moves() > 1),
            Form::Squares => false,
            Form::Numbers => {
                let could_be_moves = word.text.bytes().all(|digit| digit <= b'0' + rules.size().width.min(9));
                let counts = word.after.trim().is_empty() && self.prose_beside(word, 1).is_some();
                // In a bare list that runs down the page, the next line could be its last move.
                let is_bare_column = list[0].line != list[list.len() - 1].line && !list[0].is_numbered;
                let is_beside = list
                    .iter()
                    .any(|own| own.line == word.line || is_bare_column && own.line + 1 == word.line);
                if word.speaker.is_some()
                    && list.len() > 1
                    && list.iter().all(|own| own.speaker.is_some())
                    && is_bare_column
                {
                    return !could_be_moves;
                }
                let is_apart = list.len() == 1 || word.moves() != list[0].moves() || !is_beside;
                !could_be_moves || counts && is_apart
            }
        }
    }

    /// A word that is nearly a move, or that hangs on to the list.
    fn garbled(&self, list: &[&'a Word]) -> Option<&'a Word> {
        let (&first, &last) = list.first().zip(list.last())?;
        let is_mixed =
            |word: &&Word| word.digits() > 0 && word.digits() < word.text.len() && !word.is_filler();
        let before = self
            .prose_beside(first, -1)
            .filter(|word| word.text.len() == 2 && is_mixed(word) || first.before == "/");
        let after = self
            .prose_beside(last, 1)
            .filter(|word| word.text.len() == 2 && is_mixed(word) || last.after == "/");
        // The first and the last of a list of letters may be the article.
        let article = [(first, -1), (last, 1)].into_iter().find(|&(word, side)| {
            let between = if side < 0 { &word.before } else { &word.after };
            word.text == "a" && between == " " && self.prose_beside(word, side).is_some()
        });
        let nearly = self.words.iter().filter(is_mixed).find(|word| {
            word.digits() * 2 > word.text.len()
                && !word.text.contains('/')
                && !list.iter().any(|own| std::ptr::eq(*own, *word))
        });
        before.or(after).or(article.map(|found| found.0)).or(nearly)
    }

    fn asides(&self, list: &Range<usize>) -> Asides {
        let mut asides = Asides::default();
        for outside in [&self.words[..list.start], &self.words[list.end..]] {
            for line in outside.chunk_by(|one, next| one.line == next.line) {
                asides.add_text(
                    &line.iter().flat_map(|word| [word.spelling.as_str(), &word.after]).collect::<String>(),
                );
            }
        }
        asides
    }
}

pub(super) fn stray(word: &Word) -> Error {
    Cause::StrayWord(Excerpt::of(&word.spelling)).into()
}

/// The moves of the longest list in `words`, in any form.
pub(super) fn longest<'a>(words: &'a [Word], rules: &Rules) -> Vec<&'a Word> {
    let mut lists = Vec::new();
    for form in [Form::Squares, Form::Numbers, Form::Letters] {
        let view = View::new(words, form, rules);
        let is_word = |run: &Range<usize>| form == Form::Letters && view.length(run) < FEWEST_LETTERS;
        lists.extend(
            view.runs().iter().filter(|run| !view.is_slight(run) && !is_word(run)).map(|run| view.moves(run)),
        );
    }
    lists
        .into_iter()
        .max_by_key(|list| list.iter().map(|word| word.moves()).sum::<usize>())
        .unwrap_or_default()
}

pub(super) fn find<'a>(words: &'a [Word], rules: &Rules) -> Result<List<'a>, Error> {
    let views = [Form::Squares, Form::Numbers, Form::Letters].map(|form| View::new(words, form, rules));
    let mut lists = Vec::new();
    for view in &views {
        lists.extend(view.runs().into_iter().filter(|run| !view.is_slight(run)).map(|run| (view, run)));
    }
    let Some((view, run)) = lists.first() else {
        let nearly = words.iter().find(|word| word.digits() * 2 > word.text.len() && word.text.len() > 2);
        return Err(nearly.map_or(Cause::NoPosition.into(), stray));
    };
    let moves = view.moves(run);
    // What stands between two runs is named, or else the second.
    let blame = |other: &Range<usize>| {
        let between =
            (run.end.min(other.end)..run.start.max(other.start)).find(|&index| view.is_prose[index]);
        stray(&words[between.unwrap_or(other.start)])
    };
    for (other_view, other) in &lists[1..] {
        // A word such as "faced" is no rival to a longer list of numbers.
        let is_word = other_view.form == Form::Letters
            && view.form != Form::Letters
            && other_view.length(other) <= view.length(run).max(FEWEST_LETTERS);
        if !is_word {
            return Err(blame(other));
        }
    }
    if let Some(other) =
        view.runs().iter().find(|other| *other != run && !view.is_harmless(other, &moves, rules))
    {
        return Err(blame(other));
    }
    if let Some(word) = view.garbled(&moves) {
        return Err(stray(word));
    }
    let touches_prose = [view.prose_beside(moves[0], -1), view.prose_beside(moves[moves.len() - 1], 1)]
        .map(|word| word.is_some());
    Ok(List { touches_prose, form: view.form, moves, all: &words[run.clone()], asides: view.asides(run) })
}
