//! Diagrams, sheets of puzzles, and the game inside another site's page.

use super::tab::Tab;
use crate::app::message::{Effect, Msg};

#[test]
fn the_diagram_is_of_the_position_in_view_and_follows_its_options() {
    let mut tab = Tab::at("pos=445&colours=green,pink");
    assert!(tab.output("undo open=share svg").contains("<title>Green to move</title>"));
    let svg = tab.act("caption=Why? grey=true move-numbers=true").reload().output("svg");
    assert!(
        svg.contains("<title>Black to move Why?</title>") && svg.contains(r##"fill="#fff">1</text>"##),
        "{svg}"
    );
}

#[test]
fn a_sheet_has_six_puzzles_and_an_answer_to_each() {
    let mut tab = Tab::new();
    tab.act("open=puzzles").load_library().act("worksheet=2").settle().says("dialog-note", "print it");
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("there is no file") };
    let (puzzles, answers) = text.split_once("<section>").unwrap();
    assert_eq!(
        (puzzles.matches("<svg").count(), answers.matches("<li>Column ").count()),
        (6, 6),
        "{answers}"
    );
}

#[test]
fn an_embedded_game_can_only_be_stepped_through() {
    let code = Tab::at("pos=4453&seats=human,easy&colours=yellow,red").output("open=share embed");
    let address = code.split('"').nth(1).unwrap().replace("&amp;", "&");
    let mut tab = Tab::new();
    tab.app.embed();
    tab.open(&format!("{address}&seats=hard,hard&timer=5")).says("status", "Yellow");
    assert_eq!(
        tab.click("1").key("2").key("n").act("analysis hint").paste("77").wait(9000.0).position(),
        "pos=4453"
    );
    assert_eq!(tab.act("undo").key("ArrowLeft").position(), "pos=44");
    assert_eq!(tab.act("seek=99999").position(), "pos=4453");
    assert!(tab.request.is_none() && tab.app.depth() == 0);
    tab.send(Msg::Link("#view=embed&pos=48".into())).says("alert", "no column 8");
}

#[test]
fn the_preview_of_a_paste_says_what_was_set_aside() {
    let how = Tab::new().paste("[10:15] Kim: 4 4 5 3 6").items("paste-readings", "how");
    assert_eq!(how[0], "Read as moves, columns counted from 1. Set aside: “[10:15] Kim:”. Yellow’s turn.");
}

#[test]
fn a_file_saved_again_as_ansi_imports_whole_and_a_name_that_was_typed_so_is_reported() {
    let file = Tab::at("pos=44&names=Zo%C3%AB,%E6%9D%8E").backup();
    let mut tab = Tab::new();
    tab.import("ansi.txt", encoding_rs::WINDOWS_1252.encode(&file).0).omits("dialog-alert", "Line");
    assert_eq!(tab.memory.games()[0].1, file.lines().last().unwrap());
    tab.import("typed.txt", *b"pos=45&names=Zo\xeb,Bo")
        .says("dialog-alert", "letters that could not be read");
}
