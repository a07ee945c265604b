//! Fourfall's own emoji board, from the sender to a friend.

use fastrand::Rng;
use strum::VariantArray;

use super::readings;
use crate::game::tests::{game, random_game, random_rules};
use crate::game::{Game, Player, Rules};
use crate::notation::colour::{Colour, of_symbols};
use crate::notation::emoji::{discs, message};
use crate::notation::write;
use crate::paste::read;

const USUAL: [Colour; 2] = [Colour::Red, Colour::Yellow];

#[track_caller]
fn assert_arrives(sent: &Game, colours: &[Colour], text: &str, in_view: Rules) {
    let found = read(text, in_view).unwrap_or_else(|error| panic!("{error}:\n{text}")).usual;
    assert_eq!(found.game.rules(), sent.rules(), "{text}");
    assert_eq!(found.game.position().board(), sent.position().board(), "{text}");
    assert_eq!(found.game.position().hash(), sent.position().hash(), "{text}");
    assert_eq!(found.game.turn(), sent.turn(), "{text}");
    assert_eq!(found.game.position().outcome(), sent.position().outcome(), "{text}");
    assert_eq!(of_symbols(&found.symbols, sent.rules().players()), colours, "{text}");
}

#[test]
fn an_emoji_board_gives_the_same_position_whatever_game_is_in_view() {
    let mut random = Rng::with_seed(7);
    let rare =
        ["size=42x4", "size=4x42&players=4", "size=7x12", "size=14x6", "size=6x7", "size=99x99&connect=10"];
    let mut rules: Vec<Rules> = rare.iter().map(|text| text.parse().unwrap()).collect();
    rules.extend((0..1500).map(|_| random_rules(&mut random)));
    for rules in rules {
        let mut sent = random_game(rules, 300, &mut random);
        if random.u8(..4) > 0 {
            sent.seek(random.usize(..=sent.moves().len()));
        }
        let mut colours = Colour::VARIANTS.to_vec();
        random.shuffle(&mut colours);
        colours.truncate(rules.players().into());
        let before =
            random.choice(["", "[31/12, 18:42] Kim: ", "Who wins?\n", "Kim — Today at 14:25\n"]).unwrap();
        let after = random.choice(["", "\nyour move!", " 12:45"]).unwrap();
        let text = format!("{before}{}{after}", message(&sent, &colours));
        assert_arrives(&sent, &colours, &text, random_rules(&mut random));
    }
}

#[test]
fn an_emoji_board_has_game_text_only_where_the_picture_cannot_tell_all() {
    let text = message(&game("v=popout&size=5x4&connect=3&pos=1121p1"), &USUAL);
    assert_eq!(
        text,
        "PopOut 5x4 · connect 3 · 🔴 vs 🟡\n⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪\n🟡⚪⚪⚪⚪\n🟡🔴⚪⚪⚪\n🟡 to move"
    );
    assert!(message(&game("v=power&pos=4a4"), &USUAL).ends_with("\n🔴 to move\nv=power&pos=4a4"));
}

#[test]
fn an_emoji_board_survives_short_codes() {
    for text in ["v=five&pos=4455667", "v=popout&pos=1121p1", "pos=44&end=resign"] {
        let sent = game(text);
        let board = message(&sent, &USUAL);
        let spelt = board.replace('🔴', ":red_circle:").replace('🟡', ":large_yellow_circle:");
        assert_arrives(&sent, &USUAL, &spelt.replace('⚪', ":white_circle:"), Rules::default());
    }
}

#[test]
fn an_emoji_board_that_was_cut_or_contradicts_its_game_text_is_refused() {
    let refusal = |text: &str| read(text, Rules::default()).expect_err(text).to_string();
    let board = message(&game("v=power&pos=4a4"), &USUAL);
    assert!(refusal(&board.replace("⚪⚪⚪🟡", "🔴⚪⚪🟡")).contains("2 games"));
    assert!(refusal(&board.replacen("⚪⚪⚪⚪⚪⚪⚪\n", "", 1)).contains("line 8 has 0 cells, 7 expected"));
    assert!(refusal(&format!("{board}\n{board}")).contains("2 games"));
    assert!(refusal(&format!("{board}\n⚪⚪🔴🟡⚪⚪⚪")).contains("part of a board"));
    assert!(refusal(&board[..board.find("🔴 to").unwrap()]).contains("cut short"));
    assert!(refusal(&board.replace("⚪⚪⚪🟡", "⚪⚪⚪🟢")).contains("line 7 has 3 cells"));
}

#[test]
fn an_emoji_board_without_a_title_is_read_by_the_rules_in_view() {
    let untitled = |text: &str| discs(game(text).position().board(), &USUAL);
    assert_eq!(write(&readings(&untitled("4453")).usual.game), "board=0002000-0021100");
    let popped = untitled("v=popout&pos=1121p1") + "\n🟡 to move";
    assert_eq!(read(&popped, "v=popout".parse().unwrap()).unwrap().usual.game.turn(), Some(Player::Second));
    // Classic cannot give Yellow this turn, and must not give it to Red.
    assert!(read(&popped, Rules::default()).unwrap_err().to_string().contains("cannot be to move"));
}
