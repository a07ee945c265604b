//! A game from its first click to its end.

use super::tab::Tab;
use crate::app::message::Effect;
use crate::app::message::Msg;
use crate::game::tests::{game, random_game};
use crate::game::{Game, Move};
use crate::notation;
use crate::notation::colour::Colour;
use crate::worker::protocol::{Failure, FromWorker, WorkerKind};

#[test]
fn a_first_visit_is_one_click_from_a_disc_and_a_reply() {
    let mut tab = Tab::new();
    tab.says("advice", "drop your disc").click("4").says("status", "Red played column 4");
    tab.click("4").think().says("status", "Your turn");
    assert_eq!((tab.move_count(), tab.app.next_tick()), (2, None));
}

#[test]
fn a_late_reply_is_never_played() {
    for interruption in ["restart", "undo", "undo redo", "open=new start"] {
        let mut tab = Tab::new();
        let request = tab.click("4").request.take().unwrap();
        let reply = tab.reply_to(&request);
        let before = tab.act(interruption).position();
        assert_eq!(tab.send(reply).wait(1000.0).position(), before, "{interruption}");
    }
}

#[test]
fn undo_goes_back_to_the_persons_own_turn() {
    let mut tab = Tab::at("pos=4453&seats=human,easy");
    assert_eq!(tab.act("undo").position(), "pos=44");
    assert_eq!(tab.act("undo undo").position(), "pos=");
    assert_eq!(tab.act("redo").position(), "pos=44");
    assert_eq!(tab.click("5").think().move_count(), 4);
    tab.act("seek=1").click("1").says("alert", "computer’s move");
}

#[test]
fn refusals_say_why() {
    Tab::at("pos=444444").click("4").says("alert", "Column 4 is full");
    Tab::at("v=popout&pos=12").act("pop=1").says("alert", "That disc is Yellow’s");
    assert_eq!(Tab::at("v=popout&pos=12").click("3").position(), "v=popout&pos=123");
    let mut tab = Tab::at("pos=44");
    assert_eq!(
        tab.open("pos=4444444").says("alert", "Move 7 cannot be played: column 4 is full").position(),
        "pos=44"
    );
    tab.act("open=new width=100 start").says("dialog-alert", "4 to 99");
}

#[test]
fn special_discs_are_picked_up_and_prompt_their_second_step() {
    let mut tab = Tab::at("v=power&discs=all&pos=12");
    tab.act("special=bomb")
        .says("advice", "for the bomb")
        .click("3")
        .says("status", "Pop one of your opponent");
    tab.click("2").says("alert", "under the board").key("2").key("a").key("1");
    assert_eq!(tab.position(), "v=power&discs=all&pos=12b3p2a1");
}

pub(super) fn game_before_a_pass() -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    loop {
        let game = random_game(*game("v=pop10").rules(), 300, &mut random);
        if let Some(index) = game.moves().iter().position(|&step| step == Move::PASS) {
            return game.up_to(index);
        }
    }
}

#[test]
fn a_pass_is_played_by_itself() {
    Tab::at(&notation::write(&game_before_a_pass())).wait(1000.0).says("status", "passed");
}

#[test]
fn the_timer_waits_for_dialogs_and_hidden_tabs() {
    let mut tab = Tab::at("pos=&timer=5&timeout=lose");
    tab.wait(3000.0).act("open=rules").wait(9000.0).act("close");
    tab.send(Msg::Visible(false)).wait(9000.0).send(Msg::Visible(true));
    tab.wait(1900.0)
        .says("status", "Red’s turn")
        .wait(200.0)
        .says("status", "Red ran out of time. Yellow wins");
    Tab::on(&tab.memory).says("status", "Yellow wins");
    assert_eq!(Tab::at("pos=&timer=5").wait(5000.0).says("note", "at random").move_count(), 1);
}

#[test]
fn new_game_remembers_its_choices_and_keeps_colours_apart() {
    let mut tab = Tab::new();
    tab.act("open=new way=friends players=3 name=3:Zoë colour=1:yellow starter=2 start")
        .says("status", "Zoë’s turn");
    assert!(tab.shared_link().contains("colours=green,yellow,red&size=8x6&players=3"));
    let mut tab = Tab::on(&tab.memory);
    tab.act("open=new start")
        .says("status", "Zoë’s turn")
        .act("open=new starter=toss start")
        .says("note", "Coin toss");
}

#[test]
fn computers_can_be_paused_stepped_and_play_a_series() {
    let mut tab = Tab::new();
    assert_eq!(
        tab.act("open=new way=watch seat=1:easy seat=2:easy games=2 start")
            .think()
            .act("pause")
            .think()
            .think()
            .move_count(),
        1
    );
    assert_eq!(tab.act("step").think().think().move_count(), 2);
    tab.act("pause");
    for _ in 0..100 {
        tab.think();
    }
    let score = &tab.app.screens.play.standing.score;
    assert_eq!(
        (
            score.wins_of(Colour::Red) + score.wins_of(Colour::Yellow) + score.draws,
            tab.memory.games().len(),
            tab.app.next_tick()
        ),
        (2, 2, None)
    );
}

#[test]
fn cards_keep_their_places_in_a_rematch() {
    let mut tab = Tab::at("players=3&size=8x6&pos=123123123&names=Ann,Bo,Cy");
    assert_eq!(
        tab.click("1").act("rematch").says("status", "Bo’s turn").items("players", "name"),
        ["Ann", "Bo", "Cy"]
    );
}

#[test]
fn new_game_keeps_names_while_a_variant_has_fewer_seats() {
    let mut tab = Tab::new();
    tab.act("open=new way=friends players=4 name=3:Cy name=4:Di variant=popout variant=classic players=3 players=4 start");
    assert!(tab.shared_link().contains("names=,,Cy,Di"));
}

#[test]
fn the_large_worker_is_started_only_when_there_is_work_for_it() {
    let mut tab = Tab::new();
    assert_eq!(tab.click("4").think().click("4").think().move_count(), 4);
    assert_eq!(tab.workers_started, 1);
    assert_eq!(tab.act("hint").workers_started, 2);
}

#[test]
fn an_idle_large_worker_gives_its_memory_back_and_returns_when_it_is_needed() {
    let is_stopped = |tab: &Tab| tab.effects.iter().any(|effect| matches!(effect, Effect::StopWorker(_)));
    let mut tab = Tab::new();
    assert!(!is_stopped(tab.act("hint").think().wait(170_000.0)));
    assert!(is_stopped(tab.wait(20_000.0)));
    assert_eq!(tab.click("4").think().act("hint").workers_started, 3);
    assert!(tab.request.is_some());
}

#[test]
fn a_missing_coach_is_reported_only_while_it_is_wanted() {
    let mut tab = Tab::new();
    tab.act("hint");
    for _ in 0..3 {
        tab.send(Msg::Worker(WorkerKind::Large, FromWorker::Failed(Failure::NotLoaded)));
    }
    tab.says("alert", "cannot think").click("4").think().says("status", "Your turn").omits("alert", "think");
    tab.act("hint").says("alert", "cannot think").act("wake").think().omits("alert", "think");
}

#[test]
fn a_worker_that_fails_is_restarted_and_then_reported_until_it_is_woken() {
    let mut tab = Tab::new();
    tab.click("4").wait(9000.0).think().says("status", "Your turn");
    for _ in 0..3 {
        tab.send(Msg::Worker(WorkerKind::Small, FromWorker::Failed(Failure::Broken)));
    }
    tab.click("4").wait(9000.0).says("alert", "cannot think");
    tab.act("wake").think().says("status", "Your turn").omits("alert", "think");
    assert_eq!(tab.workers_started, 5);
}

#[test]
fn the_board_can_be_read_cell_by_cell() {
    let mut tab = Tab::at("pos=445");
    tab.key("ArrowUp")
        .says("reading", "Column 4, row 1: Red")
        .key("ArrowUp")
        .says("reading", "row 2: Yellow");
    tab.key("ArrowRight").says("reading", "Column 5, row 2: empty");
    tab.key("s").says(
        "reading",
        "Column 3. Empty. Column 4. From the top: Yellow, Red. Column 5. From the top: Red. Column 6",
    );
}

#[test]
fn a_size_that_was_typed_stays_when_another_variant_is_chosen() {
    let mut tab = Tab::new();
    tab.act("open=new width=9 variant=popout").says("start-about", "PopOut 9x6");
    tab.act("variant=pop10")
        .says("start-about", "Pop 10 7x6")
        .act("variant=five variant=classic")
        .says("start-about", "7x6");
}
