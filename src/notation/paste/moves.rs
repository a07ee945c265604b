//! Plays a list of moves: column numbers from 1 or 0, column letters, squares, or pairs of numbers.

use super::cells::{is_disc, is_usual_blank};
use super::list::{self, List, RUN_TOGETHER};
use super::reading::{Aside, Asides, How, Partner, Reading, Readings};
use super::row;
use super::surroundings::Paste;
use super::words::{Form, Word, is_mover, words};
use crate::game::{Game, Move, Rules};
use crate::notation::moves::{NARROW, play_text};
use crate::notation::{Cause, Error, Excerpt};

/// Solvers print this for a full column.
const NO_SCORE: [&str; 2] = ["1000", "100"];

fn stray(word: &Word) -> Error {
    Cause::StrayWord(Excerpt::of(&word.spelling)).into()
}

/// A piece of a board that could not be read must not leave its heading to pass for moves.
fn check_no_board(paste: &Paste, list: &List, rules: &Rules) -> Result<(), Error> {
    let width = usize::from(rules.size().width);
    for line in paste.lines.iter().filter(|line| list.moves.iter().all(|word| word.line != line.number)) {
        let is_row = row::find(&line.text, width).is_some_and(|row| {
            let has_disc = row.cells.iter().any(|cell| is_disc(cell));
            row.cells.len() + 1 >= width
                && has_disc
                && row.cells.iter().any(|cell| is_usual_blank(cell) || !cell.is_ascii())
        });
        let is_loose_discs = line
            .text
            .split_whitespace()
            .all(|sign| sign.chars().all(|sign| is_disc(&sign.to_lowercase().to_string())));
        let is_under_heading = is_loose_discs
            && !line.text.trim().is_empty()
            && row::find(&spelt(&list.moves, " "), width).is_some_and(|row| row.is_heading());
        if is_row || is_under_heading || line.text.matches('|').count() > 1 {
            return Err(Cause::LeftOver { line: line.number, text: Excerpt::of(line.text.trim()) }.into());
        }
    }
    Ok(())
}

fn spelt(moves: &[&Word], joint: &str) -> String {
    moves.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(joint)
}

/// Whether the words after the first are what a solver prints: a score, perhaps with nodes and time, or one a column.
fn has_scores(moves: &[&Word], rules: &Rules) -> bool {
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
fn check_even(list: &List, moves: &[&Word], rules: &Rules) -> Result<(), Error> {
    let [first, middle @ .., last] = moves else { return Ok(()) };
    let is_narrow = rules.size().width <= NARROW;
    let is_short_last = last.moves() < first.moves()
        && (!middle.is_empty() || list.form == Form::Numbers && list.asides.is_empty());
    let odd = middle
        .iter()
        .find(|word| word.moves() != first.moves())
        .or((last.moves() != first.moves() && !is_short_last).then_some(last));
    let paired = moves.iter().skip(1).find(|word| {
        word.before == ":" && list.all.len() == moves.len()
            || word.is_negative() && !first.after.ends_with('-')
    });
    match odd.filter(|_word| is_narrow && list.form != Form::Squares).or(paired) {
        Some(word) => Err(stray(word)),
        None => Ok(()),
    }
}

/// As many words as columns, all of 0, 1 and 2: a row of a board, or its columns as stacks.
fn is_piece_of_board(moves: &[&Word], rules: &Rules) -> bool {
    moves.len() == usize::from(rules.size().width)
        && moves.iter().all(|word| word.text.bytes().all(|digit| b"012".contains(&digit)))
        && moves.iter().any(|word| word.text == "0" || word.moves() > 1)
        && rules.size().width <= NARROW
}

fn play_letters(rules: Rules, moves: &[&Word]) -> Result<Game, Error> {
    let mut game = Game::new(rules);
    let mut row = None;
    for letter in spelt(moves, "").bytes() {
        let index = game.moves().len();
        if letter.is_ascii_lowercase() {
            row = Some(game.position().height(letter - b'a') + 1);
            game.play(Move::drop(letter - b'a'))
                .map_err(|cause| Cause::Illegal { number: index + 1, cause })?;
        } else if let Some(row) = row.filter(|&row| row != letter - b'0') {
            return Err(Cause::WrongRow { number: index, row, given: letter - b'0' }.into());
        }
    }
    Ok(game)
}

fn play_numbers(rules: Rules, moves: &[&Word], first_column: u8, has_score: bool) -> Result<Reading, Error> {
    let mut game = Game::new(rules);
    play_text(&mut game, &spelt(moves, "-"), first_column)?;
    Ok(Reading::new(game, How::Numbers { first_column, has_score }))
}

fn play_pairs(
    rules: Rules,
    pairs: &[[u8; 2]],
    first_column: u8,
    column_at: usize,
    partner: Partner,
) -> Option<Reading> {
    let mut game = Game::new(rules);
    for pair in pairs {
        let column =
            pair[column_at].checked_sub(first_column).filter(|&column| column < rules.size().width)?;
        let expected = match partner {
            Partner::Row => game.position().height(column).into(),
            Partner::Number => game.moves().len(),
        };
        if usize::from(pair[1 - column_at]) != expected + usize::from(first_column) {
            return None;
        }
        game.play(Move::drop(column)).ok()?;
    }
    Some(Reading::new(game, How::Pairs { first_column, partner }))
}

/// Moves that come two numbers to a bracket or a line: a column with its row, or with its number.
fn read_pairs(moves: &[&Word], rules: Rules) -> Option<Result<Readings, Error>> {
    let closes = |word: &Word| word.after.contains([')', ']']);
    let is_bracketed = moves.iter().filter(|word| closes(word)).count() > 1;
    let mut pairs = Vec::new();
    for group in
        moves.chunk_by(|word, next| if is_bracketed { !closes(word) } else { word.line == next.line })
    {
        let [one, other] = group else { return None };
        pairs.push([one.text.parse().ok()?, other.text.parse().ok()?]);
    }
    if pairs.len() < if is_bracketed { 2 } else { 3 } {
        return None;
    }
    let mut attempts = Vec::new();
    for first_column in [1, 0] {
        for (column_at, partner) in [(0, Partner::Row), (1, Partner::Row), (1, Partner::Number)] {
            attempts.extend(play_pairs(rules, &pairs, first_column, column_at, partner).map(Ok));
        }
    }
    // Lines of two may just be each player's move in turn.
    (!attempts.is_empty() || is_bracketed)
        .then(|| Readings::gather(attempts).map_err(|_none| Cause::OddPairs.into()))
}

fn read_numbers(list: &List, rules: Rules, text: &str) -> Result<Readings, Error> {
    if !list.moves[0].is_numbered
        && let Some(pairs) = read_pairs(&list.moves, rules)
    {
        return pairs;
    }
    let is_narrow = rules.size().width <= NARROW;
    let is_scored = is_narrow && has_scores(&list.moves, &rules);
    let (moves, scores) = list.moves.split_at(if is_scored { 1 } else { list.moves.len() });
    check_even(list, moves, &rules)?;
    if is_piece_of_board(moves, &rules) {
        return Err(Cause::LeftOver { line: moves[0].line, text: Excerpt::of(&spelt(moves, " ")) }.into());
    }
    let has_zero =
        moves.iter().any(|word| if is_narrow { word.text.contains('0') } else { word.text == "0" });
    let from_zero = play_numbers(rules, moves, 0, is_scored);
    // Programs count their actions from 0.
    let is_of_program = from_zero.is_ok() && (text.contains("history()") || text.contains("actions"));
    let mut attempts = vec![from_zero, play_numbers(rules, moves, 1, is_scored)];
    if !has_zero && !is_of_program {
        attempts.reverse();
    }
    attempts[0].as_ref().map_err(Clone::clone)?;
    attempts.push(play_numbers(rules, &list.moves, 1, false));
    let mut asides = Asides::default();
    if !scores.is_empty() {
        asides.add(Aside::Scores);
    }
    let is_plain = !has_zero && list.all.len() == moves.len();
    Ok(Readings { is_plain, ..Readings::gather(attempts)? }.besides(asides))
}

/// Where each move says whose it is, the turns must agree. The names then give the colours.
fn name_players(reading: &mut Reading, list: &List) -> Result<(), Error> {
    let names: Vec<&Word> = list.all.iter().filter(|word| is_mover(&word.text)).collect();
    if names.len() != reading.game.moves().len() {
        return Ok(());
    }
    for (index, (name, player)) in names.iter().zip(reading.game.movers()).enumerate() {
        if player.index() == reading.symbols.len() && !reading.symbols.contains(&name.text) {
            reading.symbols.push(name.text.clone());
        }
        let is_other_number =
            name.text.strip_prefix("player").is_some_and(|number| number != player.to_string());
        if reading.symbols.get(player.index()) != Some(&name.text) || is_other_number {
            return Err(Cause::NotTheirTurn { number: index + 1, name: Excerpt::of(&name.spelling) }.into());
        }
    }
    Ok(())
}

pub(super) fn read(paste: &Paste, rules: Rules) -> Result<Readings, Error> {
    let text = paste.text().to_lowercase();
    if text.trim_matches([' ', '\n', '\t', '[', ']', '"']).is_empty() {
        return Ok(Readings::plain(Reading::new(Game::new(rules), How::NoMoves)));
    }
    let (words, _) = words(paste);
    let list = list::find(&words, &rules)?;
    check_no_board(paste, &list, &rules)?;
    let mut readings = match list.form {
        Form::Numbers => read_numbers(&list, rules, &text)?,
        form => {
            check_even(&list, &list.moves, &rules)?;
            let how = if form == Form::Letters { How::Letters } else { How::Squares };
            Readings::gather([Ok(Reading::new(play_letters(rules, &list.moves)?, how))])?
        }
    };
    name_players(&mut readings.usual, &list)?;
    Ok(readings.besides(list.asides).besides(paste.asides.clone()))
}
