//! Nothing is lost, and nothing is said to be kept when it is not.

use super::tab::{Memory, Tab, target};
use crate::app::message::{Effect, Msg};
use crate::app::page::view::Property;

#[test]
fn a_backup_holds_progress_the_record_and_settings() {
    let mut tab = Tab::at("seats=human,easy");
    for column in ["1", "2", "1", "2"] {
        tab.click(column).computer_plays(7);
    }
    tab.open("puzzle=1")
        .load("414141 win1 1 defence")
        .think()
        .click("4")
        .act("speed=3 open=new seat=2:hard start");
    let mut other = Tab::new();
    other
        .import("backup.txt", tab.backup())
        .act("open=puzzles")
        .load_library()
        .says("puzzle-streak", "streak 1");
    other
        .act("open=new")
        .says("level-about", "odd and even")
        .act("seat=2:easy")
        .says("level-about", "1 lost");
    other.act("way=watch start").says("speed", "3");
}

#[test]
fn a_second_import_brings_a_game_up_to_date_with_its_new_name() {
    let mut tab = Tab::at("pos=44");
    let mut other = Tab::new();
    let older = tab.backup();
    other.import("monday.txt", older.clone());
    let newer = tab.act("close").click("5").act("open=name title=Named keep-title").backup();
    other.import("tuesday.txt", newer).import("monday.txt", older);
    assert_eq!(
        (other.memory.texts(), other.items("saves", "name")),
        (vec!["pos=445".into()], vec!["Named".into()])
    );
}

#[test]
fn a_name_cannot_become_a_formula_in_a_spreadsheet() {
    let file = Tab::at("pos=4&names=Bo%2C%3D1%2B1").backup();
    assert!(!file.contains(",="), "{file}");
}

#[test]
fn full_storage_is_said_for_as_long_as_it_lasts_and_export_writes_what_is_in_memory() {
    let mut tab = Tab::at("pos=4");
    tab.memory.0.borrow_mut().quota = Some(10);
    tab.click("45").wait(9000.0).click("6").says("alert", "full");
    tab.act("open=name title=Mine keep-title").says("dialog-alert", "full").omits("dialog-note", "Saved");
    let file = tab.reload().backup();
    assert!(file.contains("pos=4456") && file.contains("Mine"), "{file}");
    tab.memory.0.borrow_mut().quota = None;
    assert_eq!(
        (tab.act("close").text("alert"), tab.memory.texts()),
        (String::new(), vec!["pos=4456".into()])
    );
}

#[test]
fn a_puzzle_solved_while_storage_is_blocked_is_in_the_backup() {
    let mut tab = Tab::new();
    tab.memory.0.borrow_mut().is_blocked = true;
    tab.open("puzzle=1")
        .load("414141 win1 1 defence")
        .think()
        .click("4")
        .act("next")
        .says("alert", "does not let");
    Tab::new().import("a", tab.backup()).act("open=puzzles").load_library().says("puzzle-streak", "1 of");
}

#[test]
fn a_full_store_gives_up_only_games_in_which_no_person_moved() {
    let mut tab = Tab::at("seats=easy,easy");
    for column in [1, 2, 1, 2, 1, 2, 1] {
        tab.computer_plays(column);
    }
    tab.open("pos=2323232&seats=easy,easy")
        .open("pos=4")
        .click("455667")
        .open("pos=7")
        .click("7")
        .memory
        .fill();
    assert_eq!(tab.act("undo redo").memory.games().len(), 4);
    let kept = ["pos=2323232", "pos=4455667", "pos=777"];
    assert_eq!(tab.click("7").says("alert", "between computers was removed").memory.texts(), kept);
    tab.memory.fill();
    assert_eq!(tab.click("6").says("alert", "Storage is full").memory.texts(), kept);
}

#[test]
fn many_games_are_deleted_by_two_presses_and_brought_back_by_one() {
    let mut tab = Tab::at("pos=1212121");
    tab.act("open=name title=Kept keep-title")
        .open("pos=33")
        .open("pos=")
        .click("2323232")
        .open("pos=")
        .click("4");
    assert_eq!(
        tab.act("open=saves").items("groups", ""),
        ["Finished, without a name (1)", "From links and files, without a name (1)", "All games (4)"]
    );
    assert_eq!(tab.act("delete-group=all").says("groups", "Really delete 4 games?").memory.games().len(), 4);
    tab.act("delete-group=finished delete-group=finished delete-group=elsewhere delete-group=elsewhere");
    assert_eq!(tab.memory.texts(), ["pos=1212121", "pos=4"]);
    assert_eq!(tab.act("delete-group=all delete-group=all").memory.games(), []);
    assert_eq!(tab.act("restore").memory.texts(), ["pos=1212121", "pos=4"]);
}

#[test]
fn a_set_up_position_can_be_saved_before_its_first_move() {
    let mut tab = Tab::at("board=0012000");
    assert!(tab.app.view().patches.contains(&(target("save"), Property::Flag("aria-disabled", false))));
    assert_eq!(tab.act("open=name title=Mine keep-title").memory.texts(), ["board=0012000"]);
}

#[test]
fn every_deletion_can_be_undone() {
    let mut tab = Tab::at("pos=1");
    tab.open("pos=2").open("pos=3").act("open=saves");
    for (key, _) in tab.memory.games() {
        tab.act(&format!("delete={key}"));
    }
    assert_eq!(tab.act("restore restore restore").memory.texts(), ["pos=1", "pos=2", "pos=3"]);
}

#[test]
fn deleting_the_game_by_link_in_view_leaves_no_empty_one() {
    let mut tab = Tab::new();
    let key = tab.act("open=new way=friends by-link=true start").click("4").key_in_view();
    assert_eq!(tab.act(&format!("open=saves delete={key}")).memory.texts(), [""; 0]);
}

#[test]
fn the_list_says_whether_the_browser_may_delete_it() {
    let mut tab = Tab::new();
    tab.act("open=saves").says("lasting", "may delete");
    tab.send(Msg::Lasting { is_lasting: true, is_told: false }).says("lasting", "promised");
}

#[test]
fn the_end_of_a_game_makes_the_browser_ask_nothing() {
    let mut tab = Tab::at("pos=121212");
    assert!(
        !tab.click("1").effects.iter().any(|effect| matches!(effect, Effect::AskForLastingStorage { .. }))
    );
}

#[test]
fn damaged_and_newer_entries_are_kept_untouched_and_can_be_exported() {
    for (text, cause) in [("save=2&future", "newer version"), ("\u{0}{garbage", "damaged")] {
        let stored = format!("fourfall.game.a {text}\nfourfall.settings version=2&new");
        let memory = Memory::of(&format!("{stored}\nfourfall.current fourfall.game.a"));
        assert!(Tab::on(&memory).says("alert", cause).click("4").act("theme=dark").backup().contains(text));
        for (key, text) in &Memory::of(&stored).0.borrow().items {
            assert_eq!(memory.0.borrow().items[key], *text);
        }
    }
}

#[test]
fn undoing_the_deletion_of_the_game_in_view_puts_it_back_on_the_board() {
    let mut tab = Tab::at("pos=44");
    let key = tab.key_in_view();
    assert_eq!(tab.act(&format!("open=saves delete={key} restore")).position(), "pos=44");
}
