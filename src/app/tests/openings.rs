//! The explorer and the trainer.

use super::results::lose;
use super::tab::{DAY, Tab, target, words_of};
use crate::app::page::element::{Slot, Target};

/// The cells of the explorer's row whose label starts so, if it has that row.
fn explored(tab: &Tab, label: &str) -> Vec<String> {
    let (_, rows) = tab.app.view().lists.into_iter().find(|list| list.0 == target("branches")).unwrap();
    let row = rows.into_iter().find(|row| words_of(row, Slot::Label.into()).unwrap().starts_with(label));
    let cells = row.map(|row| row.lists[0].1.clone()).unwrap_or_default();
    cells.iter().map(|cell| words_of(cell, Target::Item).unwrap()).collect()
}

#[test]
fn the_explorer_gives_each_moves_result_its_replies_and_the_players_own_games() {
    let mut tab = Tab::at("seats=human,rung1");
    lose(&mut tab).act("open=learn explore").settle();
    assert_eq!(tab.items("columns", "")[2..4], ["Column 3, draws", "Column 4, wins in 21, best"]);
    assert_eq!(explored(&tab, "Good replies")[2..4], ["4", ""]);
    assert_eq!(explored(&tab, "You won"), ["0–0–1", "", "", "", "", "", "0–0–1"]);
    assert_eq!(explored(tab.click("7").settle(), "You won"), ["0–0–1", "", "", "", "", "", ""]);
    assert_eq!(explored(tab.click("4").settle(), "You won"), [""; 0]);
}

#[test]
fn a_line_is_taught_then_asked_from_memory_and_comes_back_mirrored() {
    let mut tab = Tab::new();
    tab.act("open=learn tab=openings")
        .load_library()
        .act("chapter=first-3")
        .says("advice", "The move to learn is column 4");
    let line = tab.solve().position();
    tab.act("next").says("status", "Which move did you learn?");
    assert_eq!(tab.solve().position(), line);
    assert!(tab.act("open=learn tab=openings").items("first-chapters", "about")[1].starts_with("1 of"));

    let mirrored = tab.wait(DAY).act("due").solve().app.screens.game().unwrap().mirrored().unwrap();
    assert_eq!(crate::notation::write(&mirrored), line);
}

#[test]
fn a_move_that_leaves_the_line_is_told_apart_from_one_that_throws_the_win_away() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("chapter=first-1").click("3").settle();
    tab.says("status", "Not that one").act("undo").click("4").settle();
    let line_plays = tab.exercise().shown_move().unwrap().column;
    tab.click(if line_plays == 3 { "5" } else { "4" }).settle().says("status", "That is good too");
}

#[test]
fn in_a_lost_position_only_the_trap_is_right_and_a_slip_of_the_opponent_is_told() {
    let mut tab = Tab::new();
    tab.act("open=learn")
        .load_library()
        .act("chapter=second-4")
        .solve()
        .says("exercise-text", "Red has slipped");
    tab.act("next").settle().says("exercise-text", "Red can still win").click("1").settle();
    tab.says("status", "Not that one").says("advice", "Every move loses").act("undo").solve();
    assert!(tab.act("open=learn tab=openings").items("second-chapters", "about")[0].starts_with("0 of"));
}

#[test]
fn the_explorer_has_a_game_at_its_winning_move() {
    let mut tab = Tab::at("seats=human,rung1");
    lose(&mut tab).act("open=learn explore").click("1717172");
    assert_eq!(explored(&tab, "You won"), ["", "", "", "", "", "", "0–0–1"]);
}

#[test]
fn skip_on_a_new_line_goes_on_to_teach_the_next() {
    let mut tab = Tab::new();
    let first =
        tab.act("open=learn").load_library().act("chapter=first-3").exercise().drill().cloned().unwrap();
    tab.act("next").says("exercise-task", "A new opening line");
    assert_ne!(tab.exercise().drill().unwrap().line, first.line);
}
