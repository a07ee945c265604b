//! Nothing is lost, and nothing is said to be kept when it is not.

use super::tab::{Memory, Tab};
use crate::app::message::{Effect, Msg};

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
        .act("speed=3 open=new level=hard start");
    let mut other = Tab::new();
    other
        .import("backup.txt", tab.backup())
        .act("open=puzzles")
        .load_library()
        .says("puzzle-streak", "streak 1");
    other.act("open=new").says("level-about", "odd and even").act("level=easy").says("level-about", "1 lost");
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
fn each_of_several_files_is_reported() {
    let mut tab = Tab::new();
    tab.import("first.txt", "pos=4444444\npos=1").import("second.txt", "pos=8\npos=2");
    tab.says("dialog-alert", "column 4 is full").says("dialog-alert", "there is no column 8");
}

#[test]
fn a_key_that_only_ends_as_a_saves_does_makes_no_save() {
    let link = "https://example.org/?pos=4453&update=1";
    Tab::new().import("links.txt", link).says("dialog-note", "1 game imported");
}

#[test]
fn a_shopping_list_holds_no_game() {
    for list in ["milk 2", "Shopping\nmilk 2\neggs 12\nbread", "milk 2\r\n3 apples\r\n"] {
        assert_eq!(Tab::new().import("list.txt", list).memory.texts(), [""; 0], "{list}");
    }
}

#[test]
fn an_export_imports_once_from_any_editor_and_names_a_bad_line() {
    let file =
        Tab::at("pos=44&names=%3Cimg%20src%3Dx%3E,a%2Cb").wait(1000.0).open("v=pop10&pos=123").backup();
    let windows = format!("\u{feff}{}", file.replace('\n', "  \r\n\r\n ").replace("# ", "#\u{a0}"));
    for bytes in [
        file.clone().into_bytes(),
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let mut tab = Tab::new();
        tab.import("a", bytes.clone()).says("dialog-note", "2 games imported");
        tab.import("a", bytes).says("dialog-note", "0 games imported, and 2 already here");
        assert_eq!(tab.backup(), file);
    }
    let mut tab = Tab::new();
    let cut = file.replace("pos=44&", "pos=4&") + "4453\n4453\n";
    tab.import("a", cut).says("dialog-note", "2 games imported").says("dialog-alert", "moves are missing");
    tab.import("b", include_bytes!("../../../www/icons/icon-192.png")).says("dialog-alert", "not text");
    tab.import("c", "0000000\n0002000\n0011200").says("dialog-note", "“c”: 1 game imported");
    tab.import("d", vec![b'4'; 10_000_001]).says("dialog-alert", "10 MB");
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
fn pruning_gives_up_only_old_finished_games_without_a_name_and_says_so() {
    let mut tab = Tab::at("pos=1212121");
    tab.act("open=name title=Kept keep-title")
        .open("pos=33")
        .open("pos=2323232")
        .wait(5000.0)
        .open("pos=7")
        .click("7");
    tab.memory.fill();
    assert_eq!(tab.click("7").says("alert", "removed").memory.texts(), ["pos=1212121", "pos=33", "pos=777"]);
    tab.memory.0.borrow_mut().quota = Some(100);
    assert_eq!(tab.click("6").says("alert", "full").memory.texts(), ["pos=1212121", "pos=33", "pos=777"]);
}

#[test]
fn a_full_store_gives_up_the_computers_games_first() {
    let mut tab = Tab::at("pos=1212121");
    tab.wait(5000.0).open("pos=2323232&seats=easy,easy").wait(5000.0).open("pos=7").click("7");
    tab.memory.fill();
    assert_eq!(tab.click("7").memory.texts(), ["pos=1212121", "pos=777"]);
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
fn the_players_own_games_are_never_pruned_and_looking_back_prunes_nothing() {
    let mut tab = Tab::at("pos=2323232");
    tab.open("pos=").click("1212121").memory.fill();
    assert_eq!(tab.act("undo").memory.texts(), ["pos=1212121", "pos=2323232"]);
    tab.memory.0.borrow_mut().quota = Some(400);
    assert!(tab.open("pos=").click("4444").memory.texts().contains(&"pos=1212121".into()));
}

#[test]
fn an_import_that_does_not_fit_says_so_and_displaces_no_game() {
    let mut tab = Tab::at("pos=2323232");
    tab.open("pos=4").memory.fill();
    tab.import("many.txt", "pos=11\npos=22\npos=33").says("dialog-alert", "Not all of it could be stored");
    assert!(tab.act("close").click("4").memory.texts().contains(&"pos=2323232".into()));
}

#[test]
fn undoing_the_deletion_of_the_game_in_view_puts_it_back_on_the_board() {
    let mut tab = Tab::at("pos=44");
    let key = tab.key_in_view();
    assert_eq!(tab.act(&format!("open=saves delete={key} restore")).position(), "pos=44");
}
