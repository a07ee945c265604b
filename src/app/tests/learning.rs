//! Hints, analysis, review, exercises, the editor and pasting.

use super::tab::{DAY, Tab};
use crate::app::message::{Msg, Phase};
use crate::game::{Cell, Player};
use crate::worker::protocol::Task;

#[test]
fn a_hint_gives_the_idea_then_the_move_and_is_noted() {
    let mut tab = Tab::at("pos=14141");
    tab.act("hint")
        .think()
        .says("advice", "Red threatens to win in column 1")
        .act("hint")
        .says("advice", "Column 1");
    tab.click("21").says("result-note", "1 hint");
}

#[test]
fn analysis_names_every_column_and_tries_leave_the_game_alone() {
    let mut tab = Tab::at("view=analysis");
    let names = tab.think().says("outlook", "Red wins in 21").items("columns", "");
    assert_eq!(
        names[..4],
        ["Column 1, loses in 20", "Column 2, loses in 21", "Column 3, draws", "Column 4, wins in 21, best"]
    );
    tab.open("pos=3344&view=analysis").think().think().says("reason", "two threats at once");
    tab.act("show-why").think().key("End").says("status", "Red wins").act("leave").click("77");
    assert_eq!((tab.position(), tab.memory.texts()), ("pos=334477".into(), vec!["pos=3344".into()]));
    assert_eq!(tab.act("return").position(), "pos=3344");
    assert_eq!(tab.click("1").act("keep-trial").memory.texts(), ["pos=33441"]);
}

#[test]
fn tries_that_were_left_do_not_come_back_at_a_reload() {
    let mut tab = Tab::at("pos=3344&view=analysis");
    assert!(!tab.click("77").hides("return"));
    assert!(tab.act("return").reload().hides("return"));
}

#[test]
fn analysis_follows_the_computers_move_and_a_tap_in_it_is_a_try() {
    let mut tab = Tab::at("pos=4&seats=human,easy&view=analysis");
    assert!(matches!(tab.request.as_ref().unwrap().task, Task::Move { .. }));
    assert_eq!(tab.computer_plays(3).click("12").position(), "pos=4312");
    assert_eq!(tab.act("analysis").memory.texts(), ["pos=43"]);
}

#[test]
fn a_review_offers_each_mistake_again_until_a_good_move_is_found() {
    let mut tab = Tab::at("pos=4455673&seats=easy,human");
    tab.act("review").think().says("outlook", "Good try");
    assert_eq!(tab.act("retry").think().position(), "pos=445");
    tab.click("1")
        .think()
        .says("advice", "two threats at once")
        .act("undo")
        .click("3")
        .says("status", "Solved");
    assert_eq!(
        tab.act("analysis").click("1").back().back().says("accuracy", "Accuracy").position(),
        "pos=4455"
    );
    assert_eq!(tab.act("undo").click("1").act("leave").says("accuracy", "Accuracy").position(), "pos=445");
    assert_eq!(tab.memory.texts(), ["pos=4455673"]);
}

#[test]
fn a_puzzle_accepts_every_move_that_is_as_good_and_keeps_a_streak() {
    let mut tab = Tab::at("puzzle=2");
    tab.load("3344 win2 1 defence\n4455 win2 1 defence\n5566 win2 1 defence").says("status", "win in 2");
    tab.click("6").think().think().says("status", "win in 1").think().act("hint hint");
    let win = if tab.text("advice").contains("Column 3") { "3" } else { "7" };
    tab.click(win).says("status", "Solved").says("exercise-footnote", "Streak: 0");
    tab.act("next").click("4").think().think().think();
    let win = if tab.position().ends_with('3') { "7" } else { "3" };
    tab.click(win).says("exercise-footnote", "Streak: 1");
    tab.act("next")
        .think()
        .click("3")
        .says("status", "quicker win")
        .says("exercise-footnote", "Streak: 0 · best 1");
    assert!(tab.shared_link().contains("&puzzle=1&"));
    tab.open("puzzle=9").says("alert", "does not exist");
}

#[test]
fn a_puzzle_whose_defender_wins_is_put_again() {
    let mut tab = Tab::at("puzzle=1");
    assert_eq!(tab.load("33445 win2 1 defence").click("2").think().think().think().position(), "pos=33445");
}

#[test]
fn the_daily_puzzle_follows_the_date_alone() {
    let daily = |days: f64| {
        Tab::new().wait(days * DAY).act("open=learn").load_library().act("daily=easy").text("exercise-title")
    };
    assert!(daily(0.0) == daily(0.1) && daily(0.0) != daily(1.0));
}

#[test]
fn a_lesson_goes_step_by_step_and_is_marked_done() {
    let mut tab = Tab::new();
    tab.act("open=learn")
        .load_library()
        .act("lesson=1")
        .think()
        .click("3")
        .says("status", "Not that one.")
        .says("advice", "After column 3, Yellow can hold a draw.");
    tab.act("undo").click("4").says("exercise-text", "Woof! Good one!");
    tab.act("next").solve().act("next").solve().act("leave");
    assert_eq!(tab.items("stops", "about")[..2], ["Done ✓", "2 steps"]);
}

#[test]
fn a_library_that_fails_to_load_is_asked_for_again() {
    let mut tab = Tab::new();
    tab.act("open=learn").send(Msg::Library(None)).says("dialog-alert", "could not be loaded");
    assert!(!tab.act("close open=learn").hides("library-wait"));
}

fn paint(tab: &mut Tab, cells: &[(u8, u8)]) {
    for (index, &(column, row)) in cells.iter().enumerate() {
        let (x, y) = tab.app.camera.layout.middle(column, row.into());
        tab.touch(if index == 0 { Phase::Down } else { Phase::Move }, x, y);
    }
    tab.touch(Phase::Up, 0.0, 0.0);
}

#[test]
fn the_editor_names_each_fault_and_keeps_both_draft_and_game() {
    let mut tab = Tab::at("pos=7");
    paint(tab.act("open=editor clear"), &[(0, 1), (3, 1)]);
    tab.says("status", "column 1, row 2 floats")
        .says("status", "Red already has a line")
        .says("status", "Red has too many discs");
    assert!(tab.act("play").app.screens.game().is_none());
    assert_eq!(tab.back().position(), "pos=7");
    let mut tab = Tab::on(&tab.memory);
    paint(tab.act("open=editor settle brush=2"), &[(2, 0), (3, 0)]);
    assert_eq!(
        tab.act("mirror swap undo").app.screens.shown().board.get(Cell::new(6, 0)),
        Some(Player::First)
    );
    tab.act("turn=2 play").think().act("undo undo");
    assert!(
        tab.position().starts_with("board=0002211&turn=2") && tab.memory.texts().contains(&"pos=7".into())
    );
}

#[test]
fn a_paste_is_previewed_with_its_other_reading() {
    let mut tab = Tab::at("pos=7");
    assert!(tab.paste("3 3 4 2").items("paste-readings", "how")[1].contains("counted from 0"));
    assert_eq!(tab.act("pick=1").position(), "pos=4453");
    tab.paste("...X...\n..O....").says("paste-problem", "floats").act("pick=0").says("status", "floats");
}
