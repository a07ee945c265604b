//! State lives as long as its owner: no longer than its turn, and through a reload.

use super::tab::{Memory, Tab};
use crate::app::profile::storage::Store;
use crate::app::session;

#[test]
fn a_special_disc_in_hand_belongs_to_one_turn() {
    let mut tab = Tab::at("v=power&pos=12&timer=5");
    tab.act("special=anvil").wait(5000.0).click("7");
    assert!(!tab.position().contains('a'), "{}", tab.position());
    for interruption in ["undo", "open=new variant=power way=friends start"] {
        assert!(
            !Tab::at("v=power&pos=12")
                .act("special=anvil")
                .act(interruption)
                .click("7")
                .position()
                .contains('a')
        );
    }
}

#[test]
fn a_loss_on_time_does_not_pass_to_the_game_that_goes_on_from_it() {
    Tab::at("pos=44&end=time").act("undo").click("4").says("status", "Red’s turn");
}

#[test]
fn engine_details_are_those_of_the_move_in_view() {
    let mut tab = Tab::at("seats=easy,medium");
    tab.act("details=true").think().think().says("details-summary", "Ember");
    tab.act("undo").think().says("details-summary", "Clover");
}

#[test]
fn after_undo_no_clock_is_shown_and_redo_does_not_refill_it() {
    let mut tab = Tab::at("pos=44&timer=5&timeout=lose");
    assert_eq!(tab.wait(2000.0).act("undo").wait(9000.0).items("players", "clock"), ["", ""]);
    assert_eq!(tab.act("redo").items("players", "clock"), ["3s", ""]);
}

#[test]
fn a_reload_does_not_refill_the_clock() {
    assert_eq!(Tab::at("pos=44&timer=30").wait(12_000.0).reload().items("players", "clock"), ["18s", ""]);
}

#[test]
fn a_reload_keeps_a_series_its_score_and_its_pause() {
    let mut tab = Tab::new();
    tab.act("open=new way=watch seat=1:easy seat=2:easy width=4 height=4 connect=3 games=10 start");
    while !tab.text("tally").contains("7 more") {
        tab.think();
    }
    let tally = tab.think().act("pause").text("tally");
    let position = tab.position();
    tab.reload().think().think().says("pause", "Play");
    assert_eq!((tab.text("tally"), tab.position()), (tally, position));
}

#[test]
fn a_reload_keeps_the_friends_score() {
    let mut tab = Tab::at("names=Ann,Bo&pos=");
    tab.click("1212121")
        .act("rematch")
        .click("1212121")
        .reload()
        .says("tally", "Ann 1")
        .says("tally", "Bo 1");
}

#[test]
fn a_reload_keeps_a_puzzle_and_a_lesson() {
    let mut tab = Tab::at("puzzle=1");
    tab.load("3344 win2 1 defence").click("5").think().think();
    let position = tab.position();
    assert_eq!(tab.reload().says("status", "win in 1").position(), position);
    tab.act("open=learn")
        .load_library()
        .act("lesson=1 next")
        .reload()
        .says("exercise-title", "The centre · 2 of 3");
}

#[test]
fn a_reload_keeps_the_editor_and_a_set_up_game_without_moves() {
    let mut tab = Tab::at("pos=445");
    let board = tab.act("open=editor mirror").colours();
    assert_eq!(tab.reload().says("status", "Ready").colours(), board);
    assert_eq!(tab.act("undo").colours(), Tab::at("pos=445").colours());
    let position = tab.act("editor-seat=2:human play").position();
    assert_eq!(tab.reload().position(), position);
}

#[test]
fn a_reloaded_tab_shows_its_own_game() {
    let mut first = Tab::at("v=popout&pos=123");
    let mut second = Tab::on(&first.memory);
    second.click("4");
    first.open("v=five&pos=5");
    assert_eq!(second.reload().position(), "v=popout&pos=1234");
}

#[test]
fn a_computer_does_not_take_a_friends_name() {
    let mut tab = Tab::new();
    tab.act("open=new way=friends name=2:Bo start open=new way=computer start");
    assert_eq!(tab.items("players", "name"), ["Red", "Biscuit"]);
    assert_eq!(tab.act("open=new way=friends start").items("players", "name"), ["Red", "Bo"]);
}

#[test]
fn new_game_remembers_the_level_that_was_suggested() {
    let mut tab = Tab::at("seats=human,rung5");
    for column in ["1", "2", "1", "2"] {
        tab.click(column).computer_plays(7);
    }
    tab.says("change-level-name", "Easier: Clover")
        .act("change-level open=new")
        .says("level-about", "every trap");
}

#[test]
fn the_editor_opens_on_a_pasted_game_and_offers_the_older_draft() {
    let mut tab = Tab::at("pos=1");
    let draft = tab.act("open=editor mirror").colours();
    let pasted = tab.act("leave").paste("4453").act("pick=0").colours();
    assert_eq!(tab.act("open=editor").colours(), pasted);
    assert_eq!(tab.act("last-draft").colours(), draft);
}

#[test]
fn stepping_the_editors_width_down_and_up_loses_no_disc() {
    let mut tab = Tab::at("pos=77");
    let board = tab.act("open=editor").colours();
    assert_eq!(tab.act("width=6 width=5 width=6 width=7").colours(), board);
}

#[test]
fn analysis_of_a_puzzle_leaves_both_the_puzzle_and_the_game() {
    let mut tab = Tab::at("pos=71");
    tab.open("puzzle=1")
        .load("3344 win2 1 defence")
        .act("analysis")
        .click("1")
        .act("analysis")
        .says("status", "win in 2");
    assert_eq!(tab.act("leave").position(), "pos=71");
}

#[test]
fn notices_outlast_the_next_message() {
    let mut tab = Tab::new();
    tab.act("open=new way=friends starter=toss start").click("4").wait(1000.0).says("note", "Coin toss");
    assert_eq!(tab.wait(2000.0).text("note"), "");
}

#[test]
fn a_notice_waits_for_the_player() {
    Tab::at("pos=444444").click("4").wait(60_000.0).says("alert", "Column 4 is full");
}

#[test]
fn an_older_draft_outlasts_an_edit_to_another_position() {
    let mut tab = Tab::at("pos=1");
    let draft = tab.act("open=editor mirror").colours();
    assert_eq!(
        tab.act("leave").click("2").act("open=editor clear leave open=editor last-draft").colours(),
        draft
    );
}

/// Storage can hold anything. Each number in turn is made another, and the page must still start and take presses.
#[test]
fn no_damaged_session_stops_the_page() {
    let mut tried = 0;
    for (link, controls) in [
        ("pos=4455673", "review retry column=0"),
        ("pos=4455673", "review show-why play-out=1"),
        ("pos=4455673", "review analysis column=0"),
        ("pos=44", "open=editor mirror open=new"),
        ("pos=44", "open=learn opening=first"),
        ("pos=4455673", "analysis practise"),
        ("pos=44", "open=learn lesson=1 open=rules"),
        ("pos=44&seats=easy,easy", "open=saves more"),
        ("puzzle=3", "column=0 open=share"),
    ] {
        let mut tab = Tab::at(link);
        for control in controls.split(' ') {
            tab.load_library().think().think().act(control);
        }
        assert!(tab.app.depth() > 0, "{controls}");
        let session = tab.own.get(session::KEY).unwrap();
        for (start, _) in session.match_indices(|sign: char| sign.is_ascii_digit()) {
            for number in ["0", "3", "255"] {
                let mut damaged = session.clone();
                damaged.replace_range(start..=start, number);
                let mut own = Memory::default();
                own.set(session::KEY, &damaged).unwrap();
                let mut tab = Tab::start(&tab.memory, own, tab.moment);
                for control in ["close", "column=1", "undo", "hint", "show-why", "next"] {
                    tab.app.view();
                    tab.app.scene(tab.moment.now);
                    tab.act(control);
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 500, "{tried}");
}
