//! Starting a game, climbing the ladder, resigning, and the looks.

use super::results::{lose, win};
use super::tab::{Tab, target};
use crate::app::message::Msg;
use crate::app::page::view::Property;
use crate::words::english::spell;
use crate::words::say;
use crate::worker::protocol::{Answer, FromWorker, Task, WorkerKind};

/// The rungs, from 1, whose cards have this flag.
fn flagged(tab: &mut Tab, flag: &'static str) -> Vec<usize> {
    let view = tab.act("open=new").app.view();
    tab.act("close");
    let cards = &view.lists.iter().find(|list| list.0 == target("ladder")).unwrap().1;
    let has_flag =
        |rung: &usize| cards[rung - 1].patches.iter().any(|patch| patch.1 == Property::Flag(flag, true));
    (1..=cards.len()).filter(has_flag).collect()
}

#[test]
fn a_first_visit_meets_the_first_rung_and_any_other_is_two_presses_away() {
    let mut tab = Tab::new();
    assert_eq!(tab.items("players", "name"), ["Red", "Pip"]);
    assert_eq!(tab.act("open=new start-against=rung11").items("players", "name"), ["Red", "Rex"]);
    assert_eq!(tab.act("open=new start-friends").items("players", "name"), ["Red", "Yellow"]);
    assert!(tab.click("4").request.is_none());
}

#[test]
fn a_named_level_answers_to_its_rung_and_keeps_its_key() {
    assert!(Tab::at("seats=human,rung10").shared_link().contains("seats=human,hard"));
    assert!(Tab::at("seats=human,rung5").shared_link().contains("seats=human,rung5"));
    Tab::at("seats=human,rung13").says("alert", "rung13");
}

#[test]
fn beating_a_rung_marks_it_and_points_to_the_next() {
    let mut tab = Tab::new();
    assert_eq!(flagged(&mut tab, "data-next"), [1]);
    win(&mut tab).says("change-level-name", "Play Nib next");
    assert_eq!(flagged(&mut tab, "data-beaten"), [1]);
    assert_eq!(flagged(&mut tab, "data-next"), [2]);
}

#[test]
fn a_newcomer_who_keeps_winning_climbs_in_longer_steps_and_comes_down_after_a_loss() {
    let mut tab = Tab::new();
    for next in ["Nib", "Hop", "Mitten", "Ember"] {
        win(&mut tab).says("change-level-name", next).act("change-level");
    }
    lose(&mut tab).says("change-level-name", "Bamboo");
    assert!(tab.hides("comfort") && !lose(&mut Tab::new()).hides("comfort"));
}

#[test]
fn resigning_takes_two_presses_and_is_a_loss_that_links_and_reloads_keep() {
    let mut tab = Tab::at("seats=human,easy");
    tab.click("4").computer_plays(4).act("resign").says("status", "Your turn");
    tab.click("4").computer_plays(4).says("resign-label", "Resign").act("resign").wait(1000.0).act("resign");
    tab.reload().says("status", "Red resigned. Clover wins!").says("result-note", "1 lost");
    let link = tab.shared_link();
    assert!(link.contains("end=resign"));
    Tab::at(&link).says("status", "Red resigned. Clover wins!");
}

#[test]
fn nobody_resigns_for_the_computer() {
    let mut tab = Tab::at("seats=human,hard");
    tab.click("4").act("resign").wait(1000.0).act("resign").think().says("status", "Your turn");
}

#[test]
fn the_marks_can_be_turned_off_for_good() {
    let mut tab = Tab::at("pos=44");
    assert!(tab.app.scene(0.0).has_marks);
    tab.act("open=settings marks=false close");
    assert!(!Tab::on(&tab.memory).app.scene(0.0).has_marks);
}

#[test]
fn the_ladder_points_where_the_result_does() {
    let mut tab = Tab::new();
    win(&mut tab).act("change-level");
    win(&mut tab).act("change-level");
    win(&mut tab).says("change-level-name", "Mitten");
    assert_eq!(flagged(&mut tab, "data-next"), [5]);
}

#[test]
fn resigning_needs_a_move_and_any_other_press_calls_it_off() {
    let mut tab = Tab::new();
    tab.act("resign").wait(1000.0).act("resign").says("status", "Your turn");
    tab.click("4").computer_plays(4).act("resign hint resign").says("status", "Your turn");
}

#[test]
fn new_game_says_what_its_closed_options_hold_and_opens_them_when_one_is_wrong() {
    let mut tab = Tab::new();
    tab.act("open=new timed=true seconds=5 connect=3").says("start-about", "3 in a line · 5 s a move");
    assert!(tab.hides("options") && !tab.act("width=200 start-against=rung1").hides("options"));
}

#[test]
fn choosing_a_game_that_may_have_a_book_or_a_network_has_the_worker_fetch_it() {
    let task = |link: &str| Tab::at(link).request.map(|request| request.task);
    assert_eq!(task("size=8x5&seats=human,human"), Some(Task::Prepare));
    assert_eq!(task("v=five&edges=filled&seats=human,unyielding"), Some(Task::Ponder));
    assert_eq!(task("v=popout&seats=human,human"), Some(Task::Prepare));
    assert_eq!(task("v=five&seats=human,unyielding"), Some(Task::Prepare));
    assert_eq!(task("size=8x7&seats=human,unyielding"), None);
    assert_eq!(task("seats=human,easy"), None);
}

#[test]
fn the_top_rung_thinks_in_the_persons_time_and_guesses_only_when_told_to() {
    let mut tab = Tab::at("seats=human,unyielding");
    assert_eq!(tab.request.as_ref().unwrap().task, Task::Ponder);
    assert!(tab.think().request.is_none());
    let id = tab.click("4").request.as_ref().unwrap().id;
    assert!(tab.hides("move-now"));
    for _ in 0..10 {
        tab.wait(2000.0).send(Msg::Worker(
            WorkerKind::Large,
            FromWorker::Reply { id, answer: Answer::StillThinking, is_final: false },
        ));
    }
    tab.says("advice", "still proving").act("move-now").think().says("note", "a guess");
    assert_eq!(tab.move_count(), 2);
}

#[test]
fn a_face_means_one_game_against_that_face() {
    let mut tab = Tab::new();
    tab.act("open=new more-options way=friends players=3 clock=3+2 start open=new start-against=rung1");
    assert_eq!(tab.items("players", "name"), ["Red", "Pip"]);
    assert_eq!(tab.says("title", "7x6").items("players", "time"), ["", ""]);
}

#[test]
fn one_node_is_not_plural() {
    assert_eq!(
        spell(&say!("details-plain", name = "Pip", nodes = 1_u32, millis = 2_u32)),
        "Pip: 1 node, 2 ms"
    );
}
