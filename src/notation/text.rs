//! Game text: the fields that say which game was played, and how.

use super::grid::{board_text, read_board};
use super::moves::{moves_text, play_text};
use super::{Error, Fields, game_from_setup};
use crate::game::{Game, Player, Position, Rules, Setup, Size, VariantId};

/// A number, where any that is too large for a byte is as wrong as 255.
fn small_number(text: &str) -> Option<u8> {
    (!text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(u8::MAX))
}

fn size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', '×', '*'])?;
    Some(Size::new(small_number(width.trim())?, small_number(height.trim())?))
}

/// Whether text with this key says something about a game.
pub(super) fn is_game_key(key: &str) -> bool {
    let is_switch =
        |variant: VariantId| variant.about().switch.as_ref().is_some_and(|switch| switch.key == key);
    ["v", "size", "connect", "players", "board", "turn", "pos", "seats", "view", "id", "end"].contains(&key)
        || VariantId::all().any(is_switch)
}

pub(crate) fn read_rules(fields: &Fields) -> Result<Rules, Error> {
    let keys: Vec<&str> = VariantId::all().map(|variant| variant.about().key).collect();
    let variant = fields.read("v", &keys.join(", "), VariantId::from_key)?.unwrap_or_default();
    let about = variant.about();
    let size = fields.read("size", "columns x rows, 4 to 99 each, such as 7x6", size)?.unwrap_or(about.size);
    let connect = fields.read("connect", "3 to 10", small_number)?.unwrap_or(about.connect);
    let players = fields.read("players", "2 to 4", small_number)?.unwrap_or(2);
    let mut rules =
        Rules::new(variant, size, connect, players).map_err(|cause| Error::new(cause.to_string()))?;
    for owner in VariantId::all() {
        let Some(switch) = &owner.about().switch else { continue };
        let is_on = |value: &str| (value == switch.on || value == switch.off).then_some(value == switch.on);
        match fields.read(switch.key, &format!("{} or {}", switch.on, switch.off), is_on)? {
            Some(on) if owner == variant => rules = rules.with_switch(on),
            Some(_) => {
                return Err(Error::new(format!(
                    "{} is an option of v={} only",
                    switch.key,
                    owner.about().key
                )));
            }
            None => {}
        }
    }
    Ok(rules)
}

pub(crate) fn read_game(fields: &Fields) -> Result<Game, Error> {
    let rules = read_rules(fields)?;
    let seat =
        |text: &str| Player::from_number(text.parse().ok()?).filter(|seat| seat.number() <= rules.players());
    let turn = fields.read("turn", &format!("1 to {}", rules.players()), seat)?;
    let board = fields.text("board")?.map(|text| read_board(&text, rules.size())).transpose()?;
    let mut game = if board.is_none() && turn.is_none_or(|turn| turn == Player::First) {
        Game::new(rules)
    } else {
        let usual =
            Setup::with_usual_turn(board.unwrap_or_else(|| Position::new(rules).board().clone()), &rules);
        game_from_setup(rules, Setup { turn: turn.unwrap_or(usual.turn), ..usual })?
    };
    play_text(&mut game, &fields.text("pos")?.unwrap_or_default(), 1)?;
    if fields.number("moves").is_some_and(|count: usize| count > game.moves().len()) {
        return Err(Error::new("the text was cut short: some of its moves are missing"));
    } else if fields.read("end", "time", |value| (value == "time").then_some(()))?.is_some() {
        game.time_out();
    }
    Ok(game)
}

pub(crate) fn opens_analysis(fields: &Fields) -> Result<bool, Error> {
    Ok(fields.read("view", "analysis", |value| (value == "analysis").then_some(()))?.is_some())
}

pub(crate) fn rules_fields(rules: &Rules) -> Fields {
    let (mut fields, about) = (Fields::default(), rules.about());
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
    if let Some(switch) = about.switch.as_ref().filter(|_| rules.switch()) {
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

pub(super) fn fields_up_to(game: &Game, moves: usize) -> Fields {
    let rules = game.rules();
    let mut fields = game.setup().map_or_else(|| rules_fields(rules), |setup| setup_fields(rules, setup));
    if moves > 0 {
        fields.add("pos", moves_text(&game.moves()[..moves], rules.size().width));
    }
    if game.timed_out().is_some() && moves == game.moves().len() {
        fields.add("end", "time");
    }
    fields
}
