//! Game text: the fields that say which game was played, and how.

use super::error::{Cause, Error, Expected, FaultyBoard};
use super::fields::Fields;
use super::grid::{board_text, read_board};
use super::moves::{moves_text, play_text};
use crate::game::{Game, Player, Position, Rules, Setup, Size, VariantId};

/// A link that the page writes starts with the first of these fields and ends with the second.
pub(super) const FIRST_KEY: &str = "ff";
pub(super) const LAST_KEY: &str = "ok";

/// A number, where any that is too large for a byte is as wrong as 255.
fn small_number(text: &str) -> Option<u8> {
    let is_number = !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u8::MAX))
}

fn size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', '×', '*'])?;
    Some(Size::new(small_number(width.trim())?, small_number(height.trim())?))
}

/// Whether text with this key says something about a game.
pub(super) fn is_game_key(key: &str) -> bool {
    let is_switch =
        |variant: VariantId| variant.about().switch.as_ref().is_some_and(|switch| switch.key == key);
    ["v", "size", "connect", "players", "board", "turn", "pos", "seats", "view", "end"].contains(&key)
        || key == FIRST_KEY
        || VariantId::all().any(is_switch)
}

pub(crate) fn read_rules(fields: &Fields) -> Result<Rules, Error> {
    let variant = fields.read("v", Expected::Variant, VariantId::from_key)?.unwrap_or_default();
    let about = variant.about();
    let size = fields.read("size", Expected::Size, size)?.unwrap_or(about.size);
    let connect = fields.read("connect", Expected::Between(3, 10), small_number)?.unwrap_or(about.connect);
    let players = fields.read("players", Expected::Between(2, 4), small_number)?.unwrap_or(2);
    let mut rules = Rules::new(variant, size, connect, players).map_err(Cause::Rules)?;
    for owner in VariantId::all() {
        let Some(switch) = &owner.about().switch else { continue };
        let is_on = |value: &str| (value == switch.on || value == switch.off).then_some(value == switch.on);
        match fields.read(switch.key, Expected::Either(switch.on, switch.off), is_on)? {
            Some(on) if owner == variant => rules = rules.with_switch(on),
            Some(_) => return Err(Cause::ForeignOption { key: switch.key, owner }.into()),
            None => {}
        }
    }
    Ok(rules)
}

/// Refuses text that starts as a link of the page's does, and does not end as one.
pub(crate) fn check_seal(fields: &Fields) -> Result<(), Error> {
    let is_closed = fields.text(LAST_KEY)?.is_some_and(|value| !value.is_empty());
    if fields.has(FIRST_KEY) && !is_closed { Err(Cause::CutLink.into()) } else { Ok(()) }
}

pub(crate) fn game_from_setup(rules: Rules, setup: Setup, symbols: &[String]) -> Result<Game, Error> {
    match Game::from_setup(rules, setup.clone()) {
        Ok(game) => Ok(game),
        Err(faults) => {
            Err(Cause::Faulty(FaultyBoard { rules, setup, faults, symbols: symbols.into() }).into())
        }
    }
}

pub(crate) fn read_game(fields: &Fields) -> Result<Game, Error> {
    check_seal(fields)?;
    let rules = read_rules(fields)?;
    let seat =
        |text: &str| Player::from_number(text.parse().ok()?).filter(|seat| seat.number() <= rules.players());
    let turn = fields.read("turn", Expected::Between(1, rules.players()), seat)?;
    let board = fields.text("board")?.map(|text| read_board(&text, rules.size())).transpose()?;
    let mut game = if board.is_none() && turn.is_none_or(|turn| turn == Player::First) {
        Game::new(rules)
    } else {
        let board = board.unwrap_or_else(|| Position::new(rules).board().clone());
        let usual = Setup::with_usual_turn(board, &rules);
        game_from_setup(rules, Setup { turn: turn.unwrap_or(usual.turn), ..usual }, &[])?
    };
    play_text(&mut game, &fields.text("pos")?.unwrap_or_default(), 1)?;
    if fields.number("moves").is_some_and(|count: usize| count > game.moves().len()) {
        return Err(Cause::MissingMoves.into());
    }
    // A player other than the one to move is named by number: `resign2`.
    let ending = |value: &str| {
        let first_digit = value.find(|sign: char| sign.is_ascii_digit());
        let (how, number) = value.split_at(first_digit.unwrap_or(value.len()));
        let loser = if number.is_empty() { game.position().mover() } else { seat(number)? };
        Some((loser, how.parse().ok()?))
    };
    if let Some((loser, how)) = fields.read("end", Expected::Either("time", "resign"), ending)? {
        game.give_up(loser, how);
    }
    Ok(game)
}

/// How a link asks for its game to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Showing {
    Analysis,
    Puzzle,
    Embed,
}

pub(crate) fn read_showing(fields: &Fields) -> Result<Option<Showing>, Error> {
    fields.read("view", Expected::Either("analysis", "puzzle"), |value| value.parse().ok())
}

pub(crate) fn rules_fields(rules: &Rules) -> Fields {
    let about = rules.about();
    let mut fields = Fields::default();
    if rules.variant() != VariantId::default() {
        fields.add("v", about.key);
    }
    if rules.size() != about.size {
        fields.add("size", rules.size());
    }
    if rules.connect() != about.connect {
        fields.add("connect", rules.connect());
    }
    if rules.players() != 2 {
        fields.add("players", rules.players());
    }
    if rules.switch()
        && let Some(switch) = &about.switch
    {
        fields.add(switch.key, switch.on);
    }
    fields
}

pub(crate) fn setup_fields(rules: &Rules, setup: &Setup) -> Fields {
    let mut fields = rules_fields(rules);
    fields.add("board", board_text(&setup.board));
    if setup.turn != Setup::with_usual_turn(setup.board.clone(), rules).turn {
        fields.add("turn", setup.turn);
    }
    fields
}

pub(crate) fn game_fields(game: &Game) -> Fields {
    fields_up_to(game, game.moves().len())
}

pub(crate) fn fields_up_to(game: &Game, moves: usize) -> Fields {
    let rules = game.rules();
    let mut fields = game.setup().map_or_else(|| rules_fields(rules), |setup| setup_fields(rules, setup));
    if moves > 0 {
        fields.add("pos", moves_text(&game.moves()[..moves], rules.size().width));
    }
    if let Some((loser, how)) = game.forfeit()
        && moves == game.moves().len()
    {
        let is_mover = game.up_to(moves).position().mover() == loser;
        fields.add("end", if is_mover { how.to_string() } else { format!("{how}{loser}") });
    }
    fields
}

/// The standard board without moves has no fields, but a text must say something.
pub(crate) fn never_empty(fields: &Fields) -> String {
    let text = fields.to_string();
    if text.is_empty() { "pos=".into() } else { text }
}

/// The rules of a variant that a person's `text` names, or else `usual`. In the middle of a line the name needs its
/// capitals: "five in a row" may be only what somebody got.
pub(crate) fn rules_named(text: &str, usual: Rules) -> Rules {
    let squeezed = |text: &str| text.replace([' ', '-'], "").to_lowercase();
    let starts: Vec<String> =
        text.lines().map(|line| squeezed(&line[..line.floor_char_boundary(30)])).collect();
    for variant in VariantId::all().filter(|&variant| variant != Rules::default().variant()) {
        let name = variant.about().name;
        let is_named = text.contains(name) || starts.iter().any(|start| start.starts_with(&squeezed(name)));
        if is_named && variant != usual.variant() {
            return Rules::standard(variant);
        }
    }
    usual
}
