//! The clock for a whole game, at one device.

use super::tab::Tab;
use crate::app::message::Msg;
use crate::app::profile::memory::Memory;

fn times(tab: &Tab) -> Vec<String> {
    tab.items("players", "time")
}

#[test]
fn first_turns_are_free_and_each_later_one_adds_the_increment() {
    let mut tab = Tab::new();
    tab.act("open=new clock=3+2 start-friends").wait(30_000.0).click("4").wait(30_000.0).click("4");
    assert_eq!(times(&tab), ["3:00", "3:00"]);
    tab.wait(10_000.0).click("1").wait(5000.0);
    assert_eq!(times(&tab), ["2:52", "2:55"]);
    assert_eq!(times(tab.reload()), ["2:52", "2:55"]);
    assert_eq!(times(tab.act("open=rules").wait(60_000.0).act("close")), ["2:52", "2:55"]);
}

#[test]
fn whoever_runs_out_loses_and_the_rematch_has_the_same_clock() {
    let mut tab = Tab::at("pos=&clock=1+0&timer=120");
    tab.click("44").wait(59_000.0).click("1").click("2").wait(1000.0);
    assert_eq!(tab.position(), "pos=4412&end=time");
    assert_eq!(times(&tab), ["0:00", "1:00"]);
    assert_eq!(times(tab.act("rematch")), ["1:00", "1:00"]);
}

#[test]
fn a_computer_has_no_clock() {
    assert_eq!(times(&Tab::at("clock=5%2B3&seats=human,easy")), ["5:00", ""]);
}

#[test]
fn a_clock_that_cannot_be_read_is_named() {
    for clock in ["0+2", "fast", "3+999"] {
        Tab::at(&format!("pos=&clock={clock}")).says("alert", "“clock” cannot be");
    }
}

#[test]
fn resigning_stops_the_clock_where_it_is() {
    let mut tab = Tab::at("pos=&clock=1+0");
    tab.click("44").wait(10_000.0).act("resign resign");
    assert_eq!(times(tab.reload()), ["0:50", "1:00"]);
}

#[test]
fn a_game_that_is_left_and_continued_keeps_the_time_that_its_turn_has_used() {
    let leave: [fn(&mut Tab) -> &mut Tab; 4] =
        [|tab| tab, |tab| tab.act("open=new start"), |tab| tab.act("restart"), |tab| tab.open("pos=1")];
    for leave in leave {
        let mut tab = Tab::at("pos=&clock=1+0");
        let key = tab.click("44").wait(20_000.0).key_in_view();
        assert_eq!(times(leave(&mut tab).act(&format!("open=saves continue={key}"))), ["0:40", "1:00"]);
    }
}

#[test]
fn a_tab_that_opens_in_the_background_leaves_a_timed_game_as_it_is_stored() {
    let mut tab = Tab::at("pos=&clock=1+0");
    tab.click("44").wait(20_000.0).send(Msg::Visible(false));
    let stored = tab.memory.games();
    let mut hidden = Tab::launch(&tab.memory, Memory::default(), tab.moment, false);
    hidden.wait(5000.0).send(Msg::Visible(false));
    assert_eq!(times(&hidden), ["0:40", "1:00"]);
    assert_eq!(tab.memory.games(), stored);
}
