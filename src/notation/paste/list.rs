//! Lists of moves: column numbers from 1 or 0, column letters, or squares.

use super::clean::{is_in_word, is_letter};
use super::reading::{How, Partner, Reading, Readings};
use crate::game::{Game, Move, Rules};
use crate::notation::moves::{NARROW, is_move_letter, play_text};
use crate::notation::{Cause, Error, Excerpt};

/// Words that may stand between the moves of one list.
const FILLERS: &str =
    "then and red yellow r y x o col column columns in plays played drops move me you i he she they";

/// Words whose number says which one is meant.
const NAMING: &str = "puzzle position game move ply problem round no";
/// The best score on the standard board.
const MOST_SCORE: u8 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Numbers,
    Letters,
    Squares,
}

fn form(word: &str, rules: &Rules) -> Option<Form> {
    let is_column = |letter: u8| letter.is_ascii_lowercase() && letter - b'a' < rules.size().width;
    let is_digit = |letter: u8| letter.is_ascii_digit();
    let bytes = word.as_bytes();
    let has_special_discs = rules.about().kinds.iter().any(|kind| kind.is_special());
    let is_square = |pair: &[u8]| pair.len() == 2 && is_column(pair[0]) && is_digit(pair[1]);
    if !has_special_discs && bytes.chunks(2).all(is_square) {
        Some(Form::Squares)
    } else if word.bytes().any(is_digit) && word.bytes().all(is_move_letter) {
        Some(Form::Numbers)
    } else {
        word.bytes().all(is_column).then_some(Form::Letters)
    }
}

/// The words of `text`, without labels ("Game 12:") and move numbers ("3." or "3)").
fn words(text: &str) -> Vec<String> {
    let text = text.to_ascii_lowercase();
    let result =
        [" 1-0", " 0-1", " 1/2-1/2"].into_iter().find_map(|result| text.trim_end().strip_suffix(result));
    let text = result.unwrap_or(&text);
    let is_label =
        |label: &str| label.contains(is_letter) && label.bytes().filter(u8::is_ascii_digit).count() < 3;
    let unlabelled = |line| {
        str::split_once(line, ':')
            .filter(|(label, rest)| is_label(label) && !rest.contains(',') | !rest.contains(':'))
    };
    let lines = text.lines().map(|line| unlabelled(line).map_or(line, |split| split.1));
    let words: Vec<&str> =
        lines.flat_map(|line| line.split_inclusive(|letter: char| !is_in_word(letter))).collect();
    let number =
        |word: &str| word.strip_suffix(['.', ')', ':']).and_then(|digits| digits.parse::<usize>().ok());
    let numbers: Vec<usize> = words.iter().filter_map(|word| number(word)).collect();
    let is_numbered = words
        .iter()
        .find(|word| word.starts_with(|first: char| first.is_ascii_digit()))
        .is_some_and(|first| number(first) == Some(1))
        && numbers.windows(2).rev().skip(usize::from(numbers.len() > 2)).all(|pair| pair[1] == pair[0] + 1)
        && words.iter().filter(|word| word.starts_with(is_in_word)).count() > numbers.len();
    let mut next = 1;
    let mut is_move_number = |word: &str| {
        let is_next = is_numbered && number(word) == Some(next);
        next += usize::from(is_next);
        is_next
    };
    let bare = |word: &str| word.trim_end_matches(|letter: char| !is_in_word(letter)).to_owned();
    let words: Vec<String> = words
        .into_iter()
        .filter(|word| !is_move_number(word))
        .map(bare)
        .filter(|word| !word.is_empty())
        .collect();
    // Beside moves that run together, the 3 of "puzzle 3" or "(move 3)" is not one of them.
    let has_run = words.iter().any(|word| word.bytes().filter(u8::is_ascii_digit).count() > 3);
    let is_named = |index: usize| {
        index > 0 && words[index].len() <= 3 && NAMING.split(' ').any(|name| name == words[index - 1])
    };
    (0..words.len())
        .filter(|&index| !(has_run && is_named(index)))
        .map(|index| words[index].clone())
        .collect()
}

/// The one stretch of `words` that is the list, and its form.
fn find_list<'a>(words: &'a [String], rules: &Rules) -> Result<(Form, Vec<&'a str>), Error> {
    let has = |wanted| words.iter().any(|word| form(word, rules) == Some(wanted));
    let wanted = [Form::Squares, Form::Numbers, Form::Letters]
        .into_iter()
        .find(|&form| has(form))
        .unwrap_or(Form::Numbers);
    let belongs = |word: &String| form(word, rules) == Some(wanted) || wanted == Form::Numbers && word == "s";
    let is_filler =
        |word: &String| wanted != Form::Letters && FILLERS.split(' ').any(|filler| filler == word);
    let length = |run: &[String]| run.iter().filter(|word| belongs(word)).map(String::len).sum::<usize>();
    let runs: Vec<&[String]> =
        words.split(|word| !belongs(word) && !is_filler(word)).filter(|run| length(run) > 0).collect();
    let longest = *runs.iter().rev().max_by_key(|run| length(run)).unwrap_or(&&[][..]);
    let list: Vec<&str> = longest.iter().filter(|word| belongs(word)).map(String::as_str).collect();

    // Other numbers are harmless beside a list that stands out from them, and nowhere else.
    let is_rival = |run: &&[String]| {
        !std::ptr::eq(*run, longest)
            && (wanted != Form::Letters && list.len() > 1 || length(run) * 2 > length(longest))
    };
    let is_garbled =
        |word: &&String| !belongs(word) && word.bytes().filter(u8::is_ascii_digit).count() * 2 > word.len();
    let last = words.iter().rposition(belongs).unwrap_or(0);
    let between = words[..last]
        .iter()
        .skip_while(|word| !belongs(word))
        .find(|word| !belongs(word) && !is_filler(word));
    let stray = between
        .filter(|_| runs.iter().any(is_rival))
        .or(words.iter().find(is_garbled).filter(|word| word.len() * 2 > length(longest) || list.len() > 1));
    match stray {
        Some(word) => Err(Cause::StrayWord(Excerpt::of(word)).into()),
        // A word of a sentence is not a game, though it is spelt with the first few letters.
        None if list.is_empty()
            || wanted == Form::Letters && list.len() < words.len() && length(longest) < 5 =>
        {
            Err(Cause::NoPosition.into())
        }
        None => Ok((wanted, list)),
    }
}

fn play_letters(rules: Rules, list: &[&str]) -> Result<Game, Error> {
    let mut game = Game::new(rules);
    let mut row = None;
    for letter in list.concat().bytes() {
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

fn play_numbers(rules: Rules, list: &[&str], first_column: u8, has_score: bool) -> Result<Reading, Error> {
    let mut game = Game::new(rules);
    play_text(&mut game, &list.join("-"), first_column)?;
    Ok(Reading { game, how: How::Numbers { first_column, has_score } })
}

/// Moves that come two numbers to a bracket or a line: a column with its row, or with its number.
fn read_pairs(text: &str, list: &[&str], rules: Rules) -> Option<Result<Readings, Error>> {
    let numbers_in = |group: &str| {
        group.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty()).count()
    };
    let is_bracketed = text.matches([')', ']']).count() > 1;
    let groups: Vec<usize> = text
        .split(|end| if is_bracketed { matches!(end, ')' | ']') } else { end == '\n' })
        .map(numbers_in)
        .filter(|&count| count > 0)
        .collect();
    let numbers: Vec<u8> = list
        .iter()
        .map(|number| number.parse().ok().filter(|&number| number < 100))
        .collect::<Option<_>>()?;
    if groups.len() < 3 || groups.iter().any(|&count| count != 2) || numbers.len() != 2 * groups.len() {
        return None;
    }
    let attempt = |(first, column_at, partner): (u8, usize, Partner)| {
        let mut game = Game::new(rules);
        for pair in numbers.chunks(2) {
            let column = pair[column_at].checked_sub(first).filter(|&column| column < rules.size().width)?;
            let expected = if partner == Partner::Row {
                game.position().height(column).into()
            } else {
                game.moves().len()
            };
            (usize::from(pair[1 - column_at]) == expected + usize::from(first))
                .then(|| game.play(Move::drop(column)).ok())??;
        }
        Some(Ok(Reading { game, how: How::Pairs { first_column: first, partner } }))
    };
    let ways = [1, 0]
        .into_iter()
        .flat_map(|first| [(first, 0, Partner::Row), (first, 1, Partner::Row), (first, 1, Partner::Number)]);
    let readings = Readings::gather(ways.filter_map(attempt));
    // Lines of two may just be each player's move in turn.
    (readings.is_ok() || is_bracketed).then(|| readings.map_err(|_| Cause::OddPairs.into()))
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Readings, Error> {
    let words = words(text);
    if text.trim_matches([' ', '\n', '\t', '[', ']', '"']).is_empty() {
        return Ok(Readings {
            is_plain: true,
            ..Readings::gather([Ok(Reading { game: Game::new(rules), how: How::NoMoves })])?
        });
    }
    let (form, list) = find_list(&words, &rules)?;
    if form != Form::Numbers {
        let how = if form == Form::Letters { How::Letters } else { How::Squares };
        return Readings::gather([play_letters(rules, &list).map(|game| Reading { game, how })]);
    }
    if let Some(pairs) = read_pairs(text, &list, rules) {
        return pairs;
    }
    let is_narrow = rules.size().width <= NARROW;
    // Solvers' test sets have a score after the moves.
    let is_scored = is_narrow
        && matches!(list[..], [moves, score] if moves.len() > 2 && score.parse().is_ok_and(|score: u8| score <= MOST_SCORE));
    let moves = if is_scored { &list[..1] } else { &list[..] };
    let has_zero = moves.iter().any(|word| if is_narrow { word.contains('0') } else { *word == "0" });
    let usual = play_numbers(rules, moves, u8::from(!has_zero), is_scored)?;
    let is_plain = !has_zero && !is_scored && list.len() == words.len();
    let others = [play_numbers(rules, moves, 0, is_scored), play_numbers(rules, &list, 1, false)];
    Ok(Readings { is_plain, ..Readings::gather([Ok(usual)].into_iter().chain(others))? })
}
