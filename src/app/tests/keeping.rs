//! The game in view stays stored, whatever else is opened, here or in another tab.

use super::tab::Tab;
use crate::app::dialogs::OpenDialog;
use crate::app::profile::storage::Store;

#[test]
fn a_new_tab_shows_the_game_as_it_stood() {
    for link in ["v=popout&pos=44p4", "size=9x9&seats=human,hard", "board=0012000&turn=2"] {
        let mut tab = Tab::at(link);
        assert_eq!(Tab::on(&tab.memory).position(), tab.position());
        assert_eq!(Tab::on(&tab.click("1").memory).app.screens.play.save, tab.app.screens.play.save);
    }
}

#[test]
fn other_games_links_and_second_thoughts_never_overwrite_a_game() {
    let mut tab = Tab::at("pos=121212");
    tab.click("1").act("undo").click("7").open("pos=44").open("pos=44").act("open=new start").click("3");
    assert_eq!(tab.memory.texts(), ["pos=1212121", "pos=1212127", "pos=3", "pos=44"]);
}

#[test]
fn a_long_step_back_or_a_kept_try_leaves_the_old_line_as_a_game() {
    assert_eq!(Tab::at("pos=44553").act("undo").click("7").memory.texts(), ["pos=44557"]);
    assert_eq!(Tab::at("pos=1234567").act("seek=1").click("7").memory.texts(), ["pos=1234567", "pos=17"]);
    assert_eq!(
        Tab::at("pos=44").act("analysis undo").click("7").act("keep-trial").memory.texts(),
        ["pos=44", "pos=47"]
    );
}

#[test]
fn a_tab_that_was_left_behind_stays_as_it_is_and_does_not_lose_on_time() {
    let mut left = Tab::at("pos=4&timer=5&timeout=lose");
    let mut right = Tab::on(&left.memory);
    left.click("4");
    assert_eq!(right.hear_other_tabs().wait(9000.0).memory.texts(), ["pos=44"]);
    assert_eq!(right.reload().position(), "pos=4");
}

#[test]
fn a_loss_on_time_outlasts_an_older_link_but_not_a_rematch() {
    let mut tab = Tab::at("pos=4&timer=5&timeout=lose");
    let link = tab.shared_link();
    tab.wait(9000.0).open(&link).says("note", "from earlier");
    assert_eq!(tab.memory.texts(), ["pos=4&end=time"]);
    let mut tab = Tab::at("pos=&timer=5&timeout=lose");
    tab.wait(9000.0).says("status", "ran out of time").act("rematch");
    assert_eq!(tab.text("status"), "Yellow’s turn.");
}

#[test]
fn two_tabs_that_continue_one_game_keep_both_continuations() {
    let mut left = Tab::at("pos=44");
    let mut right = Tab::on(&left.memory);
    left.click("1");
    right.act("undo redo");
    assert_eq!(left.memory.texts(), ["pos=441"]);
    right.click("7").says("note", "another tab");
    left.click("1");
    assert_eq!(left.memory.texts(), ["pos=4411", "pos=447"]);

    // Both wrote at once, and the other tab's text won.
    left.memory.set(&left.key_in_view(), &right.app.screens.play.save.to_text()).unwrap();
    assert!(left.hear_other_tabs().memory.texts().contains(&"pos=4411".into()));
}

#[test]
fn a_move_taken_back_in_one_tab_is_not_brought_back_by_another() {
    let mut left = Tab::at("pos=445");
    let mut right = Tab::on(&left.memory);
    left.act("undo").click("1");
    assert_eq!(right.hear_other_tabs().memory.texts(), ["pos=441"]);
}

#[test]
fn the_list_renames_duplicates_deletes_and_restores() {
    let mut tab = Tab::at("pos=44");
    let key = tab.key_in_view();
    tab.act("open=name title=Mine keep-title")
        .says("title", "Mine")
        .act(&format!("duplicate={key} delete={key}"));
    assert_eq!(tab.items("saves", "name"), ["Copy of Mine"]);
    assert_eq!(tab.act("restore").items("saves", "name").len(), 2);
    assert_eq!(tab.act(&format!("continue={key}")).says("title", "Mine").position(), "pos=44");
}

#[test]
fn a_tab_that_is_behind_says_so_and_a_new_tab_is_not_behind() {
    let mut left = Tab::at("pos=4");
    let mut right = Tab::on(&left.memory);
    left.click("45");
    assert!(!right.hear_other_tabs().act("hint").hides("behind"));
    assert_eq!(Tab::on(&left.memory).position(), "pos=445");
    assert_eq!(right.act("catch-up").position(), "pos=445");
    assert_eq!(right.app.screens.play.save.help.hints, 1);
}

#[test]
fn a_saved_game_has_one_menu_and_a_copy_is_announced() {
    let mut tab = Tab::at("pos=44");
    let key = tab.key_in_view();
    let is_open =
        |tab: &Tab| matches!(&tab.app.dialog, Some(OpenDialog::Saves(saves)) if saves.menu.is_some());
    assert!(is_open(tab.act(&format!("open=saves game-menu={key}"))));
    assert!(!is_open(tab.act(&format!("duplicate={key}")).says("dialog-note", "Copy of a game")));
}
