//! What a released version stored, exported or linked opens whole, for good. Each fixture is in `tests/data`.

use super::tab::{Memory, Tab};
use crate::ai::Level;
use crate::app::profile::save::Save;
use crate::notation::Fields;

const STORE: &str = include_str!("../../../tests/data/v1/store.txt");
const EVERY_FIELD: &str = include_str!("../../../tests/data/v1/every-field.txt");
const LATER_FIELDS: &str = include_str!("../../../tests/data/v1/later-fields.txt");
const RESULTS: &str = include_str!("../../../tests/data/v1/results.txt");

/// `counted` is left out, since `origin` now says it.
#[track_caller]
fn assert_whole(old: &str, new: &str) {
    let new: Vec<&str> = new.split('&').collect();
    for field in Fields::parse(old).unwrap().without(&["counted"]).to_string().split('&') {
        assert!(new.contains(&field), "{old} has lost {field}");
    }
}

#[test]
fn every_stored_game_keeps_every_field() {
    for (_, text) in
        [STORE, EVERY_FIELD, LATER_FIELDS, RESULTS].into_iter().flat_map(|store| Memory::of(store).games())
    {
        assert_whole(&text, &Save::parse(&text).unwrap().to_text());
    }
}

#[test]
fn the_first_releases_store_opens_untouched() {
    let memory = Memory::of(STORE);
    let mut tab = Tab::on(&memory);
    tab.says("status", "(Move 2 of 4.) Your turn, Red.").act("open=new").says("starter", "0");
    assert_eq!(tab.items("seats", "name"), ["Zoë", "李, Bo"]);
    tab.act("way=computer seat=2:easy").says("level-about", "1 won, 0 drawn, 0 lost");
    tab.act("open=puzzles").load_library().says("puzzle-streak", "1 of");
    assert_eq!(tab.act("open=saves").items("saves", "name").len(), 7);
    assert_eq!(tab.act("open=editor").app.screens.shown().board.discs().count(), 23);
    for (key, text) in &Memory::of(STORE).0.borrow().items {
        assert_eq!(memory.0.borrow().items[key], *text);
    }
    tab.act("open=saves continue=fourfall.game.mm9kt5mj14").says("send-move", "to 李, Bo");
}

#[test]
fn its_rarer_fields_are_heeded() {
    let mut tab = Tab::on(&Memory::of(EVERY_FIELD));
    tab.says("title", "Zoë & me, <b>").says("status", "(Move 2 of 5.) Your turn, Zoë.");
    let settings = &tab.app.cx.profile.settings;
    assert_eq!(settings.fields().to_string(), "theme=dark&speed=2&muted=1&played=1");
    tab.act("open=new").says("level-about", "4 won, 1 drawn, 2 lost").says("games", "10");
    tab.act("open=puzzles").load_library().says("puzzle-streak", "streak 2 · best 7");
    tab.says("daily-about", "3 days in a row");
    tab.act("open=editor").says("status", "floats");
}

#[test]
fn the_fields_that_were_added_later_are_heeded() {
    Tab::on(&Memory::of(LATER_FIELDS))
        .says("tally", "Red 1, Clover 1")
        .says("result-note", "1 won, 0 drawn, 1 lost. One of the wins had help");
}

/// Of a session, only its game must reopen: here one that is stored, and one that has no move yet.
#[test]
fn the_game_of_each_version_of_the_session_reopens() {
    let first = include_str!("../../../tests/data/v1/sessions.txt");
    let second = include_str!("../../../tests/data/v2/sessions.txt");
    for fixture in [first, second] {
        let [game, stored, unstored] = fixture.lines().collect::<Vec<_>>()[..] else { panic!("{fixture}") };
        let mut tab = Tab::on(&Memory::of(&format!("{game}\n{stored}")));
        assert_eq!(tab.position(), "pos=44");
        assert_eq!(tab.act("redo").position(), "pos=445");
        assert_eq!(tab.items("players", "clock"), ["", "18s"]);
        assert_eq!(Tab::on(&Memory::of(unstored)).position(), "v=popout");
    }
}

#[test]
fn the_first_journal_and_study_open_whole() {
    let mut tab = Tab::on(&Memory::of(include_str!("../../../tests/data/v1/learning.txt")));
    tab.act("open=puzzles").load_library().says("due-about", "3 exercises are due");
    assert_eq!(tab.app.cx.profile.puzzle_rating().now().shown(), 629);
    assert!(tab.output("share-daily").contains("Easy 🔴🟢\nHard 💡\n🔥 2 days"));
    assert_eq!(tab.act("tab=progress").items("charts", "number")[2], "44%");
    assert_eq!(tab.items("causes", "about"), ["One game"]);
    tab.act("tab=studies open-study=fourfall.study.first").says("study-title", "Pops");
    assert_eq!(tab.says("comment-read", "Start, here").items("moves", "about").concat(), "Zoë’s\nidea");
    let moves = tab.items("moves", "button");
    assert!(moves[0].contains("Ann") && moves[1].contains("Bo"), "{moves:?}");
}

#[test]
fn the_first_releases_file_imports_whole_and_adds_nothing_to_its_own_store() {
    let file = include_str!("../../../tests/data/v1/exported.txt");
    let mut tab = Tab::new();
    tab.import("old.txt", file).says("dialog-note", "7 games imported");
    let games = tab.memory.games();
    for line in file.lines().filter(|line| line.starts_with("save=")) {
        let id = line.split('&').nth(1).unwrap();
        assert_whole(line, &games.iter().find(|game| game.1.contains(id)).unwrap().1);
    }
    Tab::on(&Memory::of(STORE))
        .import("old.txt", file)
        .says("dialog-note", "0 games imported, and 7 already here");
}

#[test]
fn the_first_releases_links_open_whole() {
    for link in include_str!("../../../tests/data/v1/links.txt").lines() {
        let mut tab = Tab::at(link);
        if link.starts_with("puzzle") {
            tab.load_library().says("exercise-title", "Puzzle 1");
        } else {
            assert_whole(link, &tab.app.screens.play.save.to_text());
        }
    }
}

/// These are the figures that commit 7ede88e shows for this store.
#[test]
fn what_was_counted_from_the_games_stays_the_same_with_them_without_them_and_on_another_device() {
    let check = |tab: &mut Tab| {
        let rating = tab.app.cx.profile.ladder_rating();
        assert_eq!((rating.now().shown(), rating.steps.len()), (588, 14));
        tab.act("open=new seat=2:rung2")
            .says("level-about", "5 won, 0 drawn, 0 lost. 2 of the wins had help");
        tab.act("seat=2:easy").says("level-about", "6 won, 1 drawn, 3 lost");
        tab.act("seat=2:moderate").says("level-about", "0 won, 0 drawn, 2 lost");
    };
    let mut tab = Tab::on(&Memory::of(include_str!("../../../tests/data/v1/counted-games.txt")));
    let mut other = Tab::new();
    check(&mut tab);
    check(other.import("a", tab.backup()));
    for (key, _) in tab.memory.games() {
        check(tab.act(&format!("open=saves delete={key}")));
    }
    check(other.import("b", tab.backup()));
    check(Tab::new().import("b", tab.backup()));
}

#[test]
fn results_scores_and_runs_of_days_open_whole() {
    let mut tab = Tab::on(&Memory::of(RESULTS));
    tab.act("open=saves continue=fourfall.game.retry").says("tally", "Red 2, Clover 1 · drawn 1");
    assert_eq!(tab.items("players", "time")[0], "2:54");
    tab.act("open=new seat=2:easy").says("level-about", "2 won, 0 drawn, 1 lost. One of the wins had help");
    tab.act("open=puzzles")
        .load_library()
        .says("daily-about", "3 days in a row")
        .says("daily-about", "was 10 days");
    assert_eq!(tab.app.cx.profile.ladder_rating().steps.len(), 2);
    tab.open("study=1&pos=445&lines=1-3&title=Traps&id=abc&changed=1798180001")
        .says("note", "brought up to date");
}

#[test]
fn the_place_on_the_path_the_face_and_the_hat_open_whole() {
    let mut tab = Tab::on(&Memory::of(include_str!("../../../tests/data/v1/path.txt")));
    tab.act("open=learn").load_library().says("hat-count", "2 of 12");
    assert_eq!(tab.items("next-step", "label"), ["Quiet moves"]);
    let mut other = Tab::new();
    other.import("a", tab.backup()).act("import-all").finish_import();
    for profile in [&tab.app.cx.profile, &other.app.cx.profile] {
        assert_eq!(profile.settings.fields().to_string(), "speech=1&face=koala&hat=1");
        assert_eq!(profile.progress.placed, Some(Level::Moderate));
    }
}
