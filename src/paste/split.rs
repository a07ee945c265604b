//! Whether a text is one game, or a list with a game in each line.

use super::clean::{holds_game, trim_cell};
use super::reading::How;
use super::signs::is_mover;
use super::surroundings::Paste;
use super::{board, link, moves, single};
use crate::game::Rules;
use crate::notation::mend::unwrapped;
use crate::notation::{Cause, MAX_TEXT_BYTES, check_length, emoji};

/// A long text is judged by about this many of its lines, from ten places in it.
const SAMPLE: usize = 200;

/// A line or a game, with the number of its first line.
type Numbered = (usize, String);

/// What a line would be if it stood alone.
#[derive(Clone, Copy, PartialEq)]
enum Alone {
    Board,
    /// A link, or enough moves for a game, legal or not.
    Game,
    /// A move or two, and nothing else.
    Short,
    /// A move or two among words, as in a log or a chat.
    Piece,
    Nothing,
}

pub(crate) fn split_games(text: &str, rules: Rules) -> Vec<Numbered> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = unwrapped(&text);
    lines.retain(|(_, line)| holds_game(trim_cell(line)));
    let first = lines.first().map_or(1, |line| line.0);
    let is_short = check_length(&text).is_ok();
    let has_title = || text.contains('·') && emoji::read(&Paste::of(&text).text()).is_some();
    if lines.is_empty() {
        // Comments may have a board in them.
        let has_board = is_short && board::read(&Paste::of(&text), rules).is_some();
        return if has_board { vec![(first, text)] } else { Vec::new() };
    } else if is_short && (lines.len() == 1 || has_title()) {
        return vec![(first, text)];
    }
    // Two links make a list, and then each stretch between links is judged by itself.
    let is_link = |(_, line): &Numbered| link::is_in(trim_cell(line));
    let has_links = lines.iter().filter(|line| is_link(line)).nth(1).is_some();
    let mut games = Vec::new();
    for stretch in lines.chunk_by(|line, next| !has_links || !is_link(line) && !is_link(next)) {
        let own = stretch.iter().map(|(_, line)| format!("{line}\n"));
        let whole = if has_links { own.collect() } else { text.clone() };
        if stretch.len() > 1 && is_one_game(stretch, &whole, rules, has_links || !is_short) {
            games.push((stretch[0].0, whole));
        } else {
            games.extend(stretch.iter().map(|(number, line)| (*number, trim_cell(line).into())));
        }
    }
    games
}

fn alone(line: &str, rules: Rules) -> Alone {
    match single::read(line, rules) {
        _ if link::is_in(line) => Alone::Game,
        Ok(found) if matches!(found.usual.how, How::Cells { .. }) => Alone::Board,
        Ok(found) if found.usual.game.moves().len() >= moves::RUN_TOGETHER => Alone::Game,
        Ok(found) if found.is_plain && found.asides.is_empty() => Alone::Short,
        Ok(_) => Alone::Piece,
        Err(error) if matches!(*error.0, Cause::Illegal { .. } | Cause::NoSuchColumn { .. }) => Alone::Game,
        Err(_) => Alone::Nothing,
    }
}

/// Whether the lines need each other: as in brackets, in a table of moves, or with one player's moves each.
fn goes_on(lines: &[Numbered], text: &str, rules: Rules) -> bool {
    let opens = |(_, line): &Numbered| line.trim_end().ends_with(['[', '{']);
    let is_named = |(_, line): &Numbered| is_mover(line.split([':', '_']).next().unwrap_or_default());
    if lines.iter().any(opens) && text.contains([':', '='])
        || lines.iter().all(is_named)
        || single::player_field(text).is_some()
    {
        return true;
    }
    let first = lines[0].1.trim_end();
    let is_nested = first.matches('[').count() > first.matches(']').count();
    let has_comma = first.contains(", ") && first.ends_with(',') && !first.ends_with("],");
    // Moves that run together are a game, however the lines hang together.
    let words = moves::words_of(&Paste::of(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)]), &rules);
    let has_games = words.iter().any(|word| word.form.is_some() && word.moves() >= moves::RUN_TOGETHER);
    let is_joined = is_nested || has_comma || words.iter().any(|word| word.is_numbered);
    is_joined && !has_games || words.iter().any(|word| word.heads_table())
}

/// `expects_list` settles what the lines leave open.
fn is_one_game(lines: &[Numbered], text: &str, rules: Rules, expects_list: bool) -> bool {
    let sample = lines.chunks(SAMPLE / 10).step_by(lines.len().div_ceil(SAMPLE)).flatten();
    let kinds: Vec<Alone> = sample.map(|(_, line)| alone(trim_cell(line), rules)).collect();
    let count = |kind: Alone| kinds.iter().filter(|other| **other == kind).count();
    let games = count(Alone::Board) + count(Alone::Game);
    let is_bare = || count(Alone::Short) + 1 == kinds.len() && Paste::of(text).asides.is_empty();
    let is_list = expects_list || games > 1 || games == 1 && is_bare();
    let is_log = count(Alone::Piece) > 1 && 3 * count(Alone::Piece) >= games;
    let is_board = || check_length(text).is_ok() && board::read(&Paste::of(text), rules).is_some();
    !is_list || count(Alone::Board) < 2 && (is_log || goes_on(lines, text, rules) || is_board())
}
