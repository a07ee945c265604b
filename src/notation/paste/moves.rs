//! Plays a list of moves: column numbers from 1 or 0, column letters, squares, or pairs of numbers.

use super::cells::{is_disc, is_usual_blank};
use super::evenness::{check_even, check_joints, has_scores, is_piece_of_board};
use super::list::{self, List};
use super::reading::{Aside, Asides, How, Partner, Reading, Readings};
use super::row;
use super::surroundings::Paste;
use super::words::{Form, Word, is_mover, words};
use crate::game::{Game, Move, Rules};
use crate::notation::moves::{NARROW, play_text};
use crate::notation::{Cause, Error, Excerpt};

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

fn read_numbers(list: &List, rules: Rules, paste: &Paste) -> Result<Readings, Error> {
    if !list.moves[0].is_numbered
        && let Some(pairs) = read_pairs(&list.moves, rules)
    {
        return pairs;
    }
    let is_narrow = rules.size().width <= NARROW;
    let first = list.all.iter().position(|word| std::ptr::eq(word, list.moves[0])).unwrap_or(0);
    let has_no_words_between =
        list.all[first..].iter().zip(&list.moves).all(|(word, own)| std::ptr::eq(word, *own));
    let is_scored = is_narrow && has_no_words_between && has_scores(&list.moves, &rules);
    if !is_scored {
        check_joints(list)?;
    }
    let (moves, scores) = list.moves.split_at(if is_scored { 1 } else { list.moves.len() });
    check_even(list, moves, &rules)?;
    if is_piece_of_board(moves, &rules) || paste.whole.contains("[]") {
        return Err(Cause::LeftOver { line: moves[0].line, text: Excerpt::of(&spelt(moves, " ")) }.into());
    }
    let has_zero =
        moves.iter().any(|word| if is_narrow { word.text.contains('0') } else { word.text == "0" });
    let mut attempts =
        vec![play_numbers(rules, moves, 0, is_scored), play_numbers(rules, moves, 1, is_scored)];
    if !(has_zero || paste.counts_from_zero() && attempts[0].is_ok()) {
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

/// The last name before each move, if more than one player is given moves.
fn names_before<'a>(list: &List<'a>) -> Vec<&'a String> {
    let mut names = Vec::new();
    let mut name = None;
    let mut moves = list.moves.iter().peekable();
    for word in list.all {
        if is_mover(&word.text) {
            name = Some(&word.text);
        } else if moves.next_if(|own| std::ptr::eq(**own, word)).is_some() {
            names.extend(std::iter::repeat_n(name, word.moves()).flatten());
        }
    }
    if names.iter().all(|name| *name == names[0]) { Vec::new() } else { names }
}

/// Where each move says whose it is, the turns must agree. The names then give the colours.
fn name_players(reading: &mut Reading, list: &List) -> Result<(), Error> {
    let mut names: Vec<&String> =
        list.all.iter().filter(|word| is_mover(&word.text)).map(|word| &word.text).collect();
    // One person may tell all the moves.
    if names.is_empty() && list.moves.iter().any(|word| word.speaker != list.moves[0].speaker) {
        names = list.moves.iter().filter_map(|word| word.speaker.as_ref()).collect();
    }
    let heading = list.all.iter().take_while(|word| word.line < list.moves[0].line);
    if let [first, second] = heading.filter(|word| is_mover(&word.text)).collect::<Vec<_>>()[..]
        && names.len() == 2
        && first.text != second.text
    {
        reading.symbols = vec![first.text.clone(), second.text.clone()];
        return Ok(());
    }
    if names.len() != reading.game.moves().len() {
        names = names_before(list);
    }
    if names.len() != reading.game.moves().len() {
        return Ok(());
    }
    for (index, (name, player)) in names.iter().zip(reading.game.movers()).enumerate() {
        if player.index() == reading.symbols.len() && !reading.symbols.contains(name) {
            reading.symbols.push((*name).clone());
        }
        let is_other_number = name.strip_prefix("player").is_some_and(|number| number != player.to_string());
        if reading.symbols.get(player.index()) != Some(*name) || is_other_number {
            return Err(Cause::NotTheirTurn { number: index + 1, name: Excerpt::of(name) }.into());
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
        Form::Numbers => read_numbers(&list, rules, paste)?,
        form => {
            check_even(&list, &list.moves, &rules)?;
            check_joints(&list)?;
            let how = if form == Form::Letters { How::Letters } else { How::Squares };
            Readings::gather([Ok(Reading::new(play_letters(rules, &list.moves)?, how))])?
        }
    };
    name_players(&mut readings.usual, &list)?;
    Ok(readings.besides(list.asides).besides(paste.asides.clone()))
}
