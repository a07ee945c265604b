use super::*;

fn exported(tab: &mut Tab) -> String {
    tab.act("open=saves export-all");
    let Some(Effect::Download { text, .. }) = tab.effects.pop() else { panic!("nothing was downloaded") };
    text
}

/// `tests/data/v1/every-field.txt` is a store as version 1 wrote it. It must open, whole, for good.
#[test]
fn what_version_1_stored_still_opens() {
    let memory = Memory::default();
    let items =
        include_str!("../../../tests/data/v1/every-field.txt").lines().filter_map(|line| line.split_once(' '));
    memory.0.borrow_mut().items = items.map(|(key, text)| (key.into(), text.into())).collect();
    for (_, text) in memory.games() {
        assert_eq!(Save::parse(&text).unwrap().to_text(), text);
    }
    let mut tab = Tab::on(&memory);
    tab.says("title", "Zoë & me, <b>").says("status", "Your turn, Zoë. (Move 2 of 5.)");
    let save = &tab.app.play.save;
    assert_eq!(
        (save.cast.0[1].colour.name, save.hints, save.timer.map(|timer| (timer.seconds, timer.loses))),
        ("Blue", 2, Some((30, true)))
    );
    assert!(tab.app.cx.settings.is_muted && tab.app.cx.settings.theme == "dark");
    tab.act("open=new").says("level-about", "4 won, 1 drawn, 2 lost").says("games", "10");
    tab.act("open=learn").load_library().says("puzzle-streak", "streak 2 · best 7");
    tab.act("open=editor").says("status", "floats");
}

#[test]
fn a_reload_shows_the_game_as_it_stood() {
    for link in ["v=popout&pos=44p4", "size=9x9&seats=human,hard", "board=0012000&turn=2"] {
        let mut tab = Tab::at(link);
        assert_eq!(Tab::on(&tab.memory).position(), tab.position());
        assert_eq!(Tab::on(&tab.click("1").memory).app.play.save, tab.app.play.save);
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
fn a_tab_that_was_left_behind_does_not_lose_on_time() {
    let mut left = Tab::at("pos=4&timer=5&timeout=lose");
    let mut right = Tab::on(&left.memory);
    left.click("4");
    assert_eq!(right.send(Msg::StorageChanged).wait(9000.0).memory.texts(), ["pos=44"]);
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
fn a_game_by_link_stays_one_game_on_each_device() {
    let (mut anna, mut ben) = (Tab::at("pos=4"), Tab::on(&Memory::default()));
    let first = anna.shared_link();
    anna.open(&ben.open(&first).click("3").shared_link());
    assert!(anna.app.is_animating(anna.moment.now));
    ben.open(&anna.click("4").shared_link());
    assert_eq!([anna.memory.texts(), ben.memory.texts()], [["pos=434"]; 2]);
    assert_eq!(ben.open(&first).says("note", "from earlier").position(), "pos=434");
    anna.open(&ben.act("play-here undo").click("7").shared_link()).says("note", "separate game");
    assert_eq!(anna.memory.texts(), ["pos=434", "pos=437"]);
    let link = anna.shared_link();
    ben.open(&link[..link.len() - 1]).says("alert", "cut short");
}

#[test]
fn a_game_by_link_keeps_each_device_to_its_own_side() {
    let (mut ann, mut bob) = (Tab::on(&Memory::default()), Tab::on(&Memory::default()));
    ann.act("open=new way=friends by-link=true name.0=Ann name.1=Bob timed=true start").click("1");
    ann.says("send-move", "to Bob").click("2").says("alert", "Bob’s turn").wait(99_000.0);
    let link = ann.shared_link();
    assert!(!link.contains("side"));
    bob.open(&link).says("note", "You are Bob").click("2").says("send-move", "to Ann");
    assert_eq!(Tab::on(&bob.memory).click("3").position(), "pos=12");
    assert_eq!(bob.act("undo").position(), "pos=1");
    bob.act("redo");
    for _ in 0..2 {
        ann.open(&bob.shared_link()).click("1");
        bob.open(&ann.shared_link()).click("2");
    }
    ann.open(&bob.shared_link()).click("1").says("send-move", "last move");
    bob.open(&ann.act("rematch").says("send-move", "to Bob").shared_link()).says("note", "You are Bob");
    assert_eq!(ann.act("play-here").click("45").position(), "pos=45");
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
    let key = left.app.play.key().unwrap().to_owned();
    left.memory.set(&key, &right.app.play.save.to_text()).unwrap();
    assert!(left.send(Msg::StorageChanged).memory.texts().contains(&"pos=4411".into()));
}

#[test]
fn the_list_renames_duplicates_deletes_and_restores() {
    let mut tab = Tab::at("pos=44");
    let key = tab.app.play.key().unwrap().to_owned();
    tab.act("open=name title=Mine keep-title")
        .says("title", "Mine")
        .act(&format!("duplicate={key} delete={key}"));
    assert_eq!(property(&tab.list("saves")[0], "name", &[Property::Text]), "Copy of Mine");
    assert_eq!(tab.act("restore").list("saves").len(), 2);
    assert_eq!(tab.act(&format!("continue={key}")).says("title", "Mine").position(), "pos=44");
}

#[test]
fn an_export_imports_once_from_any_editor_and_names_a_bad_line() {
    let mut source = Tab::at("pos=44&names=%3Cimg%20src%3Dx%3E,a%2Cb");
    let file = exported(source.open("v=pop10&pos=123"));
    let windows = format!("\u{feff}{}", file.replace('\n', "  \r\n\r\n "));
    for bytes in [
        file.clone().into_bytes(),
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let mut tab = Tab::on(&Memory::default());
        tab.send(Msg::File(Ok(bytes.clone()))).says("dialog-note", "2 games imported");
        tab.send(Msg::File(Ok(bytes))).says("dialog-note", "0 games imported, and 2 already here");
        let sorted = |file: &str| file.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
        assert_eq!(sorted(&exported(&mut tab)), sorted(&file));
    }
    let mut tab = Tab::on(&Memory::default());
    let cut = file.replace("pos=44&moves=2", "pos=4") + "4453\n4453\n";
    tab.send(Msg::File(Ok(cut.into())))
        .says("dialog-note", "2 games imported")
        .says("dialog-alert", "a part of it is missing");
    tab.send(Msg::File(Ok(include_bytes!("../../../www/icons/icon-192.png").into())))
        .says("dialog-alert", "not text");
    tab.send(Msg::File(Ok("0000000\n0002000\n0011200".into()))).says("dialog-note", "1 game imported");
    tab.send(Msg::File(Ok(vec![b'4'; 10_000_001]))).says("dialog-alert", "10 MB");
}

#[test]
fn damaged_and_newer_entries_are_kept_untouched_and_can_be_exported() {
    for (text, cause) in [("save=2&future", "newer version"), ("\u{0}{garbage", "damaged")] {
        let mut memory = Tab::at("pos=44").memory;
        let key = memory.games()[0].0.clone();
        memory.set(&key, text).and(memory.set("fourfall.settings", "version=2&new")).unwrap();
        let mut tab = Tab::on(&memory);
        tab.says("alert", cause).click("4").act("theme=dark");
        assert!(exported(&mut tab).contains(text));
        assert_eq!(
            (memory.get(&key).unwrap().as_str(), memory.get("fourfall.settings").unwrap().as_str()),
            (text, "version=2&new")
        );
    }
}

#[test]
fn blocked_storage_is_said_once_and_play_goes_on() {
    let mut tab = Tab::at("pos=4");
    tab.memory.0.borrow_mut().is_blocked = true;
    tab.click("4").says("alert", "does not let the page store").click("5");
    assert_eq!((tab.text("alert"), tab.position()), (String::new(), "pos=445".into()));
}

#[test]
fn a_full_store_gives_up_only_old_finished_games_without_a_name() {
    let mut tab = Tab::at("pos=1212121");
    tab.act("open=name title=Kept keep-title").open("pos=33").open("pos=2323232").wait(5000.0).open("pos=7");
    let used = tab.memory.0.borrow().items.iter().map(|(key, text)| key.len() + text.len()).sum();
    tab.memory.0.borrow_mut().quota = Some(used);
    assert_eq!(tab.click("7").memory.texts(), ["pos=1212121", "pos=33", "pos=77"]);
    tab.memory.0.borrow_mut().quota = Some(100);
    assert_eq!(tab.click("6").says("alert", "full").memory.texts(), ["pos=1212121", "pos=33", "pos=77"]);
}

#[test]
fn a_full_store_gives_up_the_computers_games_first() {
    let mut tab = Tab::at("pos=1212121");
    tab.wait(5000.0).open("pos=2323232&seats=easy,easy").wait(5000.0).open("pos=7");
    let used = tab.memory.0.borrow().items.iter().map(|(key, text)| key.len() + text.len()).sum();
    tab.memory.0.borrow_mut().quota = Some(used);
    assert_eq!(tab.click("7").memory.texts(), ["pos=1212121", "pos=77"]);
}
