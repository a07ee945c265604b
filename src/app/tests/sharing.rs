//! What is shared is what its label says.

use super::tab::Tab;
use crate::app::input::control::Control;
use crate::app::message::Msg;

#[test]
fn the_whole_game_is_whole_whichever_move_is_in_view() {
    let mut tab = Tab::at("pos=");
    tab.click("44551172").act("seek=3");
    assert!(tab.shared_link().contains("pos=44551172&"));
    assert!(tab.link_to("position").contains("pos=445&"));
    assert!(tab.output("open=share export-game").contains("pos=44551172&"));
    assert!(tab.output("extent=position export-game").contains("pos=445&"));
}

#[test]
fn an_embedded_game_is_whole_and_opens_on_the_move_in_view() {
    let code = Tab::at("pos=44551172").key("Home").output("open=share embed").replace("&amp;", "&");
    let mut frame = Tab::new();
    frame.app.embed();
    assert_eq!(frame.open(code.split('"').nth(1).unwrap()).position(), "pos=");
    assert_eq!(frame.act("seek=8").position(), "pos=44551172");
}

#[test]
fn moves_that_are_only_tried_are_not_called_the_whole_game() {
    let mut tab = Tab::at("pos=44&view=analysis");
    assert_eq!(tab.act("open=share").items("extents", "label")[0], "The whole game");
    assert_eq!(
        tab.act("close").click("1").act("open=share").items("extents", "label")[0],
        "This line of moves"
    );
}

fn comment<'a>(tab: &'a mut Tab, text: &str) -> &'a mut Tab {
    tab.send(Msg::Input(Control::new("comment", text)))
}

fn study_names(tab: &mut Tab) -> Vec<String> {
    let mut names = tab.act("open=learn tab=studies").items("studies", "name");
    tab.act("close");
    names.sort();
    names
}

#[test]
fn a_study_that_is_shared_again_replaces_the_friends_copy_unless_they_have_changed_it() {
    let mut author = Tab::at("study=1&pos=44&lines=1-3&title=Traps");
    let first = comment(&mut author, "Start here, slowly").link_to("study");
    let mut friend = Tab::at(&first);

    comment(&mut author, "Start here").act("node=3 prune");
    friend.open(&author.link_to("study")).says("note", "brought up to date");
    friend.says("comment-read", "Start here");
    assert_eq!(study_names(&mut friend), ["Traps"]);

    comment(&mut friend, "My note");
    let third = comment(author.act("node=0"), "Begin").link_to("study");
    friend.open(&third).says("note", "another study called “Traps”").open(&third).says("comment", "Begin");
    friend.open(&first).says("comment", "slowly");
    assert_eq!(study_names(&mut friend), ["Traps", "Traps (2)", "Traps (3)"]);
}

#[test]
fn a_later_file_of_a_study_is_not_taken_for_the_older_copy() {
    let mut author = Tab::at("study=1&pos=44&lines=1-3&title=Traps");
    let mut friend = Tab::new();
    friend.import("a", author.output("open=share export-game"));
    let later = author.act("close").wait(9000.0).act("node=3 prune").output("open=share export-game");
    assert_eq!(study_names(friend.import("b", later.clone()).import("c", later)), ["Traps", "Traps (2)"]);
}

/// Ann has begun a game by link with these controls, and Bo has opened her first move.
fn by_link(controls: &str) -> (Tab, Tab) {
    let mut ann = Tab::new();
    ann.act(&format!("open=new way=friends by-link=true {controls}")).click("4");
    let bo = Tab::at(&ann.shared_link());
    (ann, bo)
}

#[test]
fn by_link_each_sees_the_time_that_the_other_has_used() {
    let (mut ann, mut bo) = by_link("clock=3+0 start");
    ann.open(&bo.click("4").shared_link()).wait(20_000.0).click("1");
    bo.open(&ann.shared_link()).wait(5000.0).click("1");
    assert_eq!(bo.items("players", "time"), ["2:40", "2:55"]);
    assert_eq!(ann.open(&bo.shared_link()).items("players", "time"), ["2:40", "2:55"]);
}

#[test]
fn a_move_that_was_changed_replaces_the_friends_copy_and_the_older_link_stays_older() {
    let (mut ann, mut bo) = by_link("start");
    let older = ann.shared_link();
    bo.open(&ann.act("undo").click("3").shared_link()).says("note", "Red has taken back the last move");
    assert_eq!(bo.open(&older).says("status", "Your turn").memory.texts(), ["pos=3"]);
    assert_eq!(ann.open(&bo.click("5").shared_link()).memory.texts(), ["pos=35"]);
}

#[test]
fn whoever_was_given_the_wrong_side_can_change_it_before_moving() {
    let (_, bo) = by_link("start");
    assert!(!bo.hides("play-here") && !bo.hides("leave-seat"));
}

#[test]
fn a_position_that_is_opened_twice_is_saved_once() {
    let link = Tab::at("pos=4453").link_to("position");
    assert_eq!(Tab::at(&link).open("pos=1").open(&link).memory.texts(), ["pos=1", "pos=4453"]);
}
