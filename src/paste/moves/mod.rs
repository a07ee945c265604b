//! Plays a list of moves: column numbers from 1 or 0, column letters, squares, or pairs of numbers.

mod evenness;
mod list;
mod numbering;
mod told;
mod words;

use std::collections::BTreeSet;

use self::evenness::{check_even, check_joints, has_scores, is_piece_of_board};
use self::list::List;
pub(super) use self::words::RUN_TOGETHER;
use self::words::{Form, Word};
use super::reading::{Aside, Found, How, Partner, Reading, Readings};
use super::row;
use super::signs::{is_disc, is_usual_blank};
use super::surroundings::{Line, Paste};
use crate::game::{Game, Move, Rules};
use crate::notation::moves::{NARROW, play_text};
use crate::notation::{Cause, Error, Excerpt};

/// A piece of a board that could not be read must not leave its heading to pass for moves.
fn check_no_board(paste: &Paste, list: &List, rules: &Rules) -> Result<(), Error> {
    let width = usize::from(rules.size().width);
    let is_heading = row::find(&spelt(&list.moves, " "), width).is_some_and(|row| row.is_heading());
    let used: BTreeSet<usize> = list.moves.iter().map(|word| word.line).collect();
    for line in paste.lines.iter().filter(|line| !used.contains(&line.number)) {
        let cells = row::find(&line.text, width).unwrap_or_default().cells;
        let has_blank = cells.iter().any(|cell| is_usual_blank(cell) || !cell.is_ascii());
        let is_row = cells.len() + 1 >= width && has_blank && cells.iter().any(|cell| is_disc(cell));
        let signs = line.text.to_lowercase().replace(char::is_whitespace, "");
        let is_discs = !signs.is_empty() && signs.chars().all(|sign| is_disc(&sign.to_string()));
        if is_row || is_heading && is_discs || line.text.matches('|').count() > 1 {
            return Err(line.left_over());
        }
    }
    Ok(())
}

fn spelt(moves: &[&Word], joint: &str) -> String {
    moves.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(joint)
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

/// Each pair is a column and its partner.
fn play_pairs(rules: Rules, pairs: &[[u8; 2]], first_column: u8, partner: Partner) -> Option<Reading> {
    let mut game = Game::new(rules);
    for &[column, given] in pairs {
        let column = column.checked_sub(first_column)?;
        game.play(Move::drop(column)).ok()?;
        let count = match partner {
            Partner::Row => game.position().height(column).into(),
            Partner::Number => game.moves().len(),
        };
        if usize::from(given) + 1 != count + usize::from(first_column) {
            return None;
        }
    }
    Some(Reading::new(game, How::Pairs { first_column, partner }))
}

/// Moves that come two numbers to a bracket or a line: a column with its row, or with its number.
fn read_pairs(moves: &[&Word], rules: Rules) -> Option<Found> {
    let closes = |word: &Word| word.after.contains([')', ']']);
    let is_bracketed = moves.iter().filter(|word| closes(word)).count() > 1;
    let joins = |one: &&Word, next: &&Word| if is_bracketed { !closes(one) } else { one.line == next.line };
    let mut pairs = Vec::new();
    for group in moves.chunk_by(joins) {
        let [one, other] = group else { return None };
        pairs.push([one.text.parse().ok()?, other.text.parse().ok()?]);
    }
    let fewest = if is_bracketed { 2 } else { 3 };
    if moves[0].is_numbered || pairs.len() < fewest {
        return None;
    }
    let turned: Vec<[u8; 2]> = pairs.iter().map(|&[one, other]| [other, one]).collect();
    let ways = [(&pairs, Partner::Row), (&turned, Partner::Row), (&turned, Partner::Number)];
    let mut attempts = Vec::new();
    for first_column in [1, 0] {
        for (pairs, partner) in ways {
            attempts.extend(play_pairs(rules, pairs, first_column, partner).map(Ok));
        }
    }
    if attempts.is_empty() {
        // Lines of two may just be each player's move in turn.
        return is_bracketed.then(|| Err(Cause::OddPairs.into()));
    }
    Some(Readings::gather(attempts))
}

fn read_numbers(list: &List, rules: Rules, paste: &Paste) -> Found {
    if let Some(pairs) = read_pairs(&list.moves, rules) {
        return pairs;
    }
    let is_narrow = rules.size().width <= NARROW;
    let has_no_words_between = list.moves.windows(2).all(|pair| pair[0].index + 1 == pair[1].index);
    let is_scored = is_narrow && has_no_words_between && has_scores(&list.moves, &rules);
    if !is_scored {
        check_joints(list)?;
    }
    let moves = if is_scored { &list.moves[..1] } else { &list.moves[..] };
    check_even(list, moves, &rules)?;
    if is_piece_of_board(moves, &rules) || paste.whole.contains("[]") {
        return Err(Line::new(moves[0].line, &spelt(moves, " ")).left_over());
    }
    let has_zero = moves.iter().any(|word| word.text == "0" || is_narrow && word.text.contains('0'));
    let from_zero = play_numbers(rules, moves, 0, is_scored);
    let from_one = play_numbers(rules, moves, 1, is_scored);
    let is_from_zero = has_zero || paste.counts_from_zero() && from_zero.is_ok();
    let (usual, other) = if is_from_zero { (from_zero?, from_one) } else { (from_one?, from_zero) };
    let with_scores_as_moves = play_numbers(rules, &list.moves, 1, false);
    let mut readings = Readings::gather([Ok(usual), other, with_scores_as_moves])?;
    readings.is_plain = !has_zero && !is_scored && list.all.len() == moves.len();
    if is_scored {
        readings.asides.add(Aside::Scores);
    }
    Ok(readings)
}

/// Who is said to make each move: the player that was last named, or else its speaker.
fn names<'a>(list: &List<'a>, moves: usize) -> Vec<&'a String> {
    let mut names = Vec::new();
    let mut name = None;
    for word in list.all {
        if word.form == Some(list.form) {
            names.extend(std::iter::repeat_n(name.or(word.speaker.as_ref()), word.moves()).flatten());
        } else if word.is_mover {
            name = Some(&word.text);
        }
    }
    // One person may tell all the moves.
    if names.len() == moves && names.iter().any(|name| *name != names[0]) { names } else { Vec::new() }
}

/// Where each move says whose it is, the turns must agree. The names then give the colours.
fn name_players(reading: &mut Reading, list: &List) -> Result<(), Error> {
    // Two names may head the columns of a table.
    let movers: Vec<&Word> = list.all.iter().filter(|word| word.is_mover).collect();
    if let [first, second] = movers[..]
        && second.line < list.moves[0].line
        && first.text != second.text
    {
        reading.symbols = vec![first.text.clone(), second.text.clone()];
        return Ok(());
    }
    let moves = reading.game.moves().len();
    let beside: Vec<&String> = movers.iter().map(|word| &word.text).collect();
    let names = if beside.len() == moves { beside } else { names(list, moves) };
    for (index, (name, player)) in names.into_iter().zip(reading.game.movers()).enumerate() {
        if player.index() == reading.symbols.len() && !reading.symbols.contains(name) {
            reading.symbols.push(name.clone());
        }
        let is_other_number = name.strip_prefix("player").is_some_and(|number| number != player.to_string());
        if reading.symbols.get(player.index()) != Some(name) || is_other_number {
            return Err(Cause::NotTheirTurn { number: index + 1, name: Excerpt::of(name) }.into());
        }
    }
    Ok(())
}

pub(super) fn words_of(paste: &Paste, rules: &Rules) -> Vec<Word> {
    numbering::without_numbers(words::words(paste, rules))
}

pub(super) fn read(paste: &Paste, rules: Rules) -> Found {
    if paste.text().trim_matches([' ', '\n', '\t', '[', ']', '"']).is_empty() {
        return Ok(Readings::plain(Reading::new(Game::new(rules), How::NoMoves)));
    }
    if let Some(size) = paste.sizes().into_iter().find(|size| *size != rules.size()) {
        return Err(Cause::OtherSize(size).into());
    }
    let mut words = words_of(paste, &rules);
    words::pass_over_named(&mut words);
    told::mark(&mut words)?;
    for (index, word) in words.iter_mut().enumerate() {
        word.index = index;
    }
    let list = list::find(&words, &rules)?;
    check_no_board(paste, &list, &rules)?;
    let mut readings = match list.form {
        Form::Numbers => read_numbers(&list, rules, paste)?,
        form => {
            check_even(&list, &list.moves, &rules)?;
            check_joints(&list)?;
            let how = if form == Form::Letters { How::Letters } else { How::Squares };
            Readings::gather([Ok(Reading::new(play_letters(rules, &list.moves)?, how))])?
        }
    };
    name_players(&mut readings.usual, &list)?;
    readings.others.retain_mut(|other| name_players(other, &list).is_ok());
    Ok(readings.besides(list.asides()).besides(paste.asides.clone()))
}
