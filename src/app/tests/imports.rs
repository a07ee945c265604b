//! A file is data, and whatever Export writes, Import takes.

use std::cell::RefCell;

use super::results::win;
use super::tab::{Memory, Tab};
use crate::app::message::{Effect, Msg};
use crate::app::profile::save::Save;
use crate::app::profile::storage::Store;
use crate::worker::protocol::{Answer, FromWorker, ToWorker, WorkerKind};
use crate::worker::reading::read_file;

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
fn an_import_that_does_not_fit_says_so_and_displaces_no_game() {
    let mut tab = Tab::at("pos=2323232");
    tab.open("pos=4").memory.fill();
    tab.import("many.txt", "pos=11\npos=22\npos=33").says("dialog-alert", "Not all of it could be stored");
    assert!(tab.act("close").click("4").memory.texts().contains(&"pos=2323232".into()));
}

#[test]
fn a_file_changes_no_setting_until_the_player_has_seen_it_and_agreed() {
    let file = "pos=4453\nprofile=settings&version=1&name=Eve&relays=wss%3A%2F%2Frelay.example&ok=1";
    for answer in ["cancel-import", "close", "import-games", "import-all"] {
        let mut tab = Tab::new();
        tab.offer_file("a", file)
            .says("import-contents", "“Eve”")
            .says("import-contents", "wss://relay.example");
        assert_eq!(tab.memory.get("fourfall.settings"), None);
        tab.act(answer).finish_import();
        assert_eq!(tab.memory.get("fourfall.settings").is_some(), answer == "import-all");
        assert_eq!(tab.memory.games().len(), usize::from(["import-games", "import-all"].contains(&answer)));
    }
}

#[test]
fn someone_elses_games_add_nothing_to_the_record() {
    let (_, won) = win(&mut Tab::new()).memory.games().remove(0);
    let mut tab = Tab::new();
    tab.offer_file("a", won.clone()).says("import-contents", "Results").act("import-games");
    tab.offer_file("b", won.replace("&result=1", ""))
        .act("import-games")
        .says("dialog-note", "“b”: 0 games imported");
    assert!(tab.app.cx.profile.results().is_empty());
    assert_eq!(tab.import("a", won).app.cx.profile.results().len(), 1);
    assert_eq!(tab.memory.games().len(), 1);
}

#[test]
fn someone_elses_game_that_is_about_to_be_won_earns_nothing() {
    let game = "save=1&id=abcdefghik&date=1798742599&seats=human,rung12&pos=121212";
    for origin in ["&origin=here", "&origin=copy&retry=abcdefghij", ""] {
        let mut tab = Tab::new();
        tab.offer_file("a", format!("{game}{origin}&moves=6")).act("import-games").finish_import();
        let (_, stored) = tab.memory.games().remove(0);
        assert_eq!(Save::parse(&stored).unwrap().counts_as(), None, "{origin}");
    }
}

#[test]
fn a_backup_that_ends_early_says_so() {
    let file = win(&mut Tab::new()).wait(1000.0).open("pos=44").backup();
    assert_eq!(Tab::new().import("a", file.clone()).text("dialog-alert"), "");
    let (start, _) = file.trim_end().rsplit_once('\n').unwrap();
    Tab::new()
        .import("a", start)
        .says("dialog-alert", "not the whole backup")
        .says("dialog-alert", "lines: 1");
}

#[test]
fn a_backup_has_the_language() {
    let stored = "version=1&language=es";
    let mut tab = Tab::new();
    tab.import("a", Tab::on(&Memory::of(&format!("fourfall.language {stored}"))).backup());
    assert_eq!(tab.memory.get("fourfall.language").unwrap(), stored);
    assert!(tab.effects.contains(&Effect::FollowLanguage));
}

#[test]
fn a_backup_of_over_ten_megabytes_is_imported_in_slices_that_show_progress() {
    let padding = "x".repeat(1000);
    let game = |number| format!("# {padding}\nsave=1&id=g{number}&date=5&pos=44&moves=2\n");
    let file: String = (0..11_000).map(game).collect();
    let mut tab = Tab::new();
    tab.send(Msg::File { name: "a".into(), text: Ok(file.clone()) }).says("import-title", "Importing “a”");
    assert!(!tab.hides("import-progress") && tab.app.next_tick() == Some(tab.moment.now));
    assert!(tab.finish_import().says("dialog-note", "11000 games imported").hides("import-card"));
    tab.offer_file("b", file).says("dialog-note", "11000 already here");
}

#[test]
fn a_worker_that_says_how_far_it_has_read_may_take_minutes() {
    let file = "4453\n".repeat(4000);
    let mut tab = Tab::new();
    // Past the tab, which would answer at once.
    let mut effects = tab.app.update(Msg::File { name: "a".into(), text: Ok(file.clone()) }, tab.moment);
    while tab.app.imports.is_busy() {
        effects = tab.app.update(Msg::Tick, tab.moment);
    }
    let request = effects.into_iter().find_map(|effect| match effect {
        Effect::Send(_, ToWorker::Request(request)) => Some(request),
        _ => None,
    });
    let id = request.unwrap().id;
    let percents = RefCell::new(Vec::new());
    let lines = read_file(&file, &|percent| percents.borrow_mut().push(percent));
    assert_eq!(*percents.borrow(), [25, 50, 75]);
    for answer in percents.take().into_iter().map(Answer::Progress).chain([Answer::File(lines)]) {
        let is_final = matches!(answer, Answer::File(_));
        tab.wait(40_000.0).send(Msg::Worker(WorkerKind::Small, FromWorker::Reply { id, answer, is_final }));
    }
    assert_eq!(tab.workers_started, 1);
    tab.finish_import().says("dialog-note", "1 game imported");
}

#[test]
fn the_players_own_move_is_stored_before_an_import_that_did_not_fit() {
    let mut tab = Tab::at("pos=4");
    tab.memory.fill();
    let file: String =
        (0..1500).map(|number| format!("save=1&id=g{number}&date=5&pos=11&moves=2\n")).collect();
    tab.import("many", file).act("close").click("5");
    *tab.memory.0.borrow_mut().quota.as_mut().unwrap() += 1000;
    assert!(tab.wait(1.0).memory.texts().contains(&"pos=45".into()));
}

#[test]
fn a_day_with_more_results_than_a_page_holds_keeps_them_all() {
    let game = |number| {
        format!(
            "save=1&id=game{number:06}&date=5&seats=human,easy&pos=1212121&origin=here&result=1&moves=7\n"
        )
    };
    let mut tab = Tab::new();
    tab.import("a", (0..7000).map(game).collect::<String>()).act("delete-group=all delete-group=all");
    let file = tab.backup();
    assert_eq!(file.matches("journal=1").count(), 2);
    assert_eq!(Tab::new().import("a", file.clone()).import("b", file).app.cx.profile.results().len(), 7000);
}

#[test]
fn a_long_import_can_be_stopped_and_says_how_far_it_came() {
    let file: String =
        (0..3000).map(|number| format!("save=1&id=g{number}&date=5&pos=44&moves=2\n")).collect();
    let mut tab = Tab::new();
    tab.send(Msg::File { name: "a".into(), text: Ok(file) }).act("cancel-import").wait(1.0);
    let count = tab.memory.games().len();
    assert!((1..3000).contains(&count));
    assert!(tab.says("dialog-note", &format!("{count} games imported")).hides("import-card"));
}
