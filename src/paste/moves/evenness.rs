//! Whether the words of a list are all of one kind. A number that stands differently from the others may be no move.

use super::list::List;
use super::words::{Form, RUN_TOGETHER, Word};
use crate::game::Rules;
use crate::notation::Error;
use crate::notation::moves::NARROW;

/// Solvers print this for a full column.
const NO_SCORE: [&str; 2] = ["1000", "100"];
const JOINING: [&str; 3] = ["", "and", "then"];

/// Whether the words after the first are what a solver prints: a score, perhaps with nodes and time, or one a column.
pub(super) fn has_scores(moves: &[&Word], rules: &Rules) -> bool {
    let [first, scores @ ..] = moves else { return false };
    let best = rules.size().area().div_ceil(2);
    let is_score = |word: &&Word| word.text.parse().is_ok_and(|score: usize| score <= best);
    let is_column = |word: &&Word| word.moves() == 1 && !word.is_negative() && word.text != "0";
    let fits = match scores {
        [score] => is_score(score),
        _ if scores.iter().all(is_column) => false,
        [score, _nodes, _time] => is_score(score),
        _ => {
            scores.len() == usize::from(rules.size().width)
                && scores.iter().all(|word| is_score(word) || NO_SCORE.contains(&word.text.as_str()))
        }
    };
    let is_grouped = scores.len() > 1
        && scores[..scores.len() - 1].iter().all(|word| word.moves() == first.moves() && !word.is_negative());
    let has_minus = scores.iter().any(|word| word.is_negative()) && !first.after.contains("- ");
    fits && !is_grouped
        && scores.iter().all(|word| word.line == first.line)
        && (first.moves() >= RUN_TOGETHER || has_minus)
}

/// Moves come singly or in groups of one length, with nothing between them that would make them something else.
pub(super) fn check_even(list: &List, moves: &[&Word], rules: &Rules) -> Result<(), Error> {
    let [first, middle @ .., last] = moves else { return Ok(()) };
    let is_short_last = last.moves() < first.moves()
        && (!middle.is_empty() || list.form == Form::Numbers && list.asides().is_empty());
    let others = if is_short_last { middle } else { &moves[1..] };
    let odd = others.iter().find(|word| word.moves() != first.moves());
    let paired = moves.iter().skip(1).find(|word| {
        word.before == ":" && list.all.len() == moves.len()
            || word.is_negative() && !first.after.ends_with('-')
    });
    let must_be_even = rules.size().width <= NARROW && list.form != Form::Squares;
    let culprit = if must_be_even { odd.or(paired) } else { paired };
    culprit.map_or(Ok(()), |word| Err(word.stray()))
}

/// As many words as columns, all of 0, 1 and 2: a row of a board, or its columns as stacks.
pub(super) fn is_piece_of_board(moves: &[&Word], rules: &Rules) -> bool {
    moves.len() == usize::from(rules.size().width)
        && moves.iter().all(|word| word.text.bytes().all(|digit| b"012".contains(&digit)))
        && moves.iter().any(|word| word.text == "0" || word.moves() > 1)
        && rules.size().width <= NARROW
}

/// What stands between each move and the next. A line break is one joint, whatever is around it.
fn joints(list: &List) -> Vec<String> {
    let joint = |pair: &[&Word]| {
        if pair[0].line != pair[1].line || pair[1].is_numbered {
            return "\n".into();
        }
        let between = &list.text[pair[0].index + 1..pair[1].index];
        between.iter().fold(pair[0].after.clone(), |joint, word| joint + &word.text + &word.after)
    };
    list.moves.windows(2).map(joint).collect()
}

/// In a numbered list, a number in brackets or past the end of the last round is a remark.
fn check_rounds(moves: &[&Word]) -> Result<(), Error> {
    let rounds: Vec<&[&Word]> = moves.chunk_by(|_word, next| !next.is_numbered).collect();
    let remark = moves.iter().find(|word| !word.is_numbered && word.before.contains(['(', '[', '{']));
    let [earlier @ .., last] = &rounds[..] else { return Ok(()) };
    let extra = earlier.iter().map(|round| round.len()).max().and_then(|longest| last.get(longest));
    remark.or(extra).map_or(Ok(()), |word| Err(word.stray()))
}

/// The first and the last move hang on as the others do, and lines with labels are a move each.
pub(super) fn check_joints(list: &List) -> Result<(), Error> {
    let moves = &list.moves;
    let labelled = moves.iter().find(|word| word.speaker.is_some() && word.line != moves[0].line);
    let is_dialogue = moves.iter().all(|word| word.speaker.is_some())
        && moves.windows(2).all(|pair| pair[0].line != pair[1].line && pair[0].moves() == pair[1].moves());
    if !is_dialogue && let Some(word) = labelled {
        return Err(word.stray());
    }
    if list.form == Form::Squares || list.all.iter().filter(|word| word.is_mover).count() == moves.len() {
        return Ok(());
    }
    if moves[0].is_numbered {
        check_rounds(moves)?;
    } else if list.text[..moves[0].index].iter().any(Word::heads_table) {
        // The other numbers of a row are no moves.
        return Err(list.last().stray());
    }
    let joints = joints(list);
    let is_lone = |joint: &str| joint != "\n" && joints.iter().filter(|other| *other == joint).count() == 1;
    let is_usual = |joint: &str| joint.split([' ', '\t', ',', ';']).all(|word| JOINING.contains(&word));
    for (joint, word, side) in [(joints.first(), moves[0], -1), (joints.last(), list.last(), 1)] {
        let touches_prose = list.prose_beside(word, side).is_some();
        let is_odd = |joint: &String| is_lone(joint) && (touches_prose || !is_usual(joint));
        if joint.is_some_and(is_odd) && joints.len() > 1 && !moves[0].is_numbered {
            return Err(word.stray());
        }
    }
    // Such marks after only some of the moves number them from elsewhere than 1, or close a column's stack.
    let has_mark = |joint: &String| joint.starts_with(['.', ')', ']', ':']);
    match joints.iter().position(has_mark) {
        Some(index) if !joints.iter().all(has_mark) => Err(moves[index].stray()),
        _ => Ok(()),
    }
}
