use super::*;
use crate::app::message::{Phase, Pointer};

#[test]
fn a_first_visit_is_one_click_from_a_disc_and_a_reply() {
    let mut tab = Tab::on(&Memory::default());
    tab.says("advice", "drop your disc").click("4").says("status", "Red played column 4");
    tab.click("4").think().says("status", "Your turn");
    assert_eq!((tab.list("moves").len(), tab.app.next_tick()), (2, None));
}

#[test]
fn a_late_reply_is_never_played() {
    for interruption in ["restart", "undo", "undo redo", "open=new start"] {
        let mut tab = Tab::on(&Memory::default());
        let request = tab.click("4").request.take().unwrap();
        let (reply, before) = (tab.reply_to(&request), tab.act(interruption).position());
        assert_eq!(tab.send(reply).wait(1000.0).position(), before, "{interruption}");
    }
}

#[test]
fn a_double_click_plays_once() {
    let mut tab = Tab::at("pos=4");
    for clicks in [1, 2] {
        tab.wait(120.0).send(Msg::Column { step: Move::drop(2), clicks });
    }
    assert_eq!(tab.position(), "pos=43");
}

#[test]
fn undo_goes_back_to_the_persons_own_turn() {
    let mut tab = Tab::at("pos=4453&seats=human,easy");
    assert_eq!(tab.act("undo").position(), "pos=44");
    assert_eq!(tab.act("undo undo").position(), "pos=");
    assert_eq!(tab.act("redo").position(), "pos=44");
    assert_eq!(tab.click("5").think().app.play.game().moves().len(), 4);
    tab.act("seek=1").click("1").says("alert", "computer’s move");
}

#[test]
fn refusals_say_why() {
    Tab::at("pos=444444").click("4").says("alert", "Column 4 is full");
    Tab::at("v=popout&pos=12")
        .send(Msg::Column { step: Move::pop(1), clicks: 1 })
        .says("alert", "That disc is Yellow’s");
    assert_eq!(Tab::at("v=popout&pos=12").click("3").position(), "v=popout&pos=123");
    let mut tab = Tab::at("pos=44");
    assert_eq!(
        tab.open("pos=4444444").says("alert", "move 7 cannot be played: column 4 is full").position(),
        "pos=44"
    );
    tab.act("open=new width=100 start").says("dialog-alert", "4 to 99");
}

#[test]
fn special_discs_are_picked_up_and_prompt_their_second_step() {
    let mut tab = Tab::at("v=power&discs=all&pos=12");
    tab.act("special=bomb")
        .click("3")
        .says("status", "Pop one of your opponent")
        .click("2")
        .says("alert", "under the board");
    tab.send(Msg::Key("2".into())).send(Msg::Key("a".into())).send(Msg::Key("1".into()));
    assert_eq!(tab.position(), "v=power&discs=all&pos=12b3p2a1");
}

#[test]
fn a_pass_is_played_by_itself() {
    let must_pass = |game: &crate::game::Game| {
        game.moves().iter().position(|&step| step == Move::PASS).map(|index| game.up_to(index))
    };
    let mut random = fastrand::Rng::with_seed(1);
    let rules = *crate::game::tests::game("v=pop10").rules();
    let game = std::iter::repeat_with(|| crate::game::tests::random_game(rules, 300, &mut random))
        .find_map(|game| must_pass(&game))
        .unwrap();
    Tab::at(&notation::write(&game)).wait(1000.0).says("status", "passed");
}

#[test]
fn the_timer_waits_for_dialogs_and_hidden_tabs() {
    let mut tab = Tab::at("pos=&timer=5&timeout=lose");
    tab.wait(3000.0)
        .act("open=rules")
        .wait(9000.0)
        .act("close")
        .send(Msg::Visible(false))
        .wait(9000.0)
        .send(Msg::Visible(true));
    tab.wait(1900.0)
        .says("status", "Red’s turn")
        .wait(200.0)
        .says("status", "Red ran out of time. Yellow wins");
    Tab::on(&tab.memory).says("status", "Yellow wins");
    assert_eq!(Tab::at("pos=&timer=5").wait(5000.0).says("note", "at random").list("moves").len(), 1);
}

#[test]
fn new_game_remembers_its_choices_and_keeps_colours_apart() {
    let mut tab = Tab::on(&Memory::default());
    tab.act("open=new way=friends players=3 name.2=Zoë colour.0=yellow starter=2 start")
        .says("status", "Zoë’s turn");
    let colours: Vec<_> = tab.app.cast().0.iter().map(|member| member.colour.name).collect();
    assert_eq!((colours, tab.position()), (vec!["Green", "Yellow", "Red"], "size=8x6&players=3".into()));
    Tab::on(&tab.memory)
        .act("open=new start")
        .says("status", "Zoë’s turn")
        .act("open=new starter=toss start")
        .says("note", "Coin toss");
}

#[test]
fn computers_can_be_paused_stepped_and_play_a_series() {
    let mut tab = Tab::on(&Memory::default());
    tab.act("open=new way=watch level=easy games=2 start").think().act("pause").think().think();
    assert_eq!(tab.list("moves").len(), 1);
    assert_eq!(tab.act("step").think().think().list("moves").len(), 2);
    tab.act("pause");
    (0..100).for_each(|_| _ = tab.think());
    let series = &tab.app.play.series;
    assert_eq!(
        (series.wins.iter().sum::<u32>() + series.draws, tab.memory.games().len(), tab.app.next_tick()),
        (2, 2, None)
    );
}

#[test]
fn three_wins_in_a_row_suggest_the_next_level() {
    let mut tab = Tab::on(&Memory::default());
    for _ in 0..3 {
        tab.open("pos=121212&seats=human,easy").click("1").act("undo redo");
    }
    tab.says("result-note", "3 won, 0 drawn, 0 lost").says("change-level", "Moderate").act("change-level");
    assert!(tab.shared_link().contains("seats=human,moderate"));
}

#[test]
fn a_newcomer_who_loses_is_offered_easy_at_once() {
    for (level, offer) in [("moderate", "Try Easy next"), ("medium", "")] {
        let mut tab = Tab::at(&format!("pos=121212&seats={level},human"));
        assert_eq!(tab.think().says("status", "Red wins").text("change-level"), offer);
    }
}

#[test]
fn cards_keep_their_places_in_a_rematch() {
    let mut tab = Tab::at("players=3&size=8x6&pos=123123123&names=Ann,Bo,Cy");
    let cards = tab.click("1").act("rematch").says("status", "Bo’s turn").list("players");
    let names: Vec<String> = cards.iter().map(|card| property(card, "name", &[Property::Text])).collect();
    assert_eq!(names, ["Ann", "Bo", "Cy"]);
}

#[test]
fn new_game_keeps_names_while_a_variant_has_fewer_seats() {
    let mut tab = Tab::on(&Memory::default());
    tab.act("open=new way=friends players=4 name.2=Cy name.3=Di variant=popout variant=classic players=3 players=4 start");
    assert!(tab.shared_link().contains("names=,,Cy,Di"));
}

#[test]
fn a_worker_that_fails_is_restarted_and_then_reported() {
    let mut tab = Tab::on(&Memory::default());
    tab.click("4").wait(9000.0).send(Msg::Worker(FromWorker::Ready)).think().says("status", "Your turn");
    tab.click("4");
    (0..3).for_each(|_| _ = tab.send(Msg::Worker(FromWorker::Failed("it broke down".into()))));
    tab.says("alert", "cannot think")
        .act("wake")
        .send(Msg::Worker(FromWorker::Ready))
        .think()
        .says("status", "Your turn");
    assert_eq!(tab.effects.iter().filter(|effect| **effect == Effect::StartWorker).count(), 5);
}

#[test]
fn the_whole_board_fits_any_stage_on_whole_pixels() {
    for text in ["pos=4", "v=popout", "size=99x99", "size=4x99", "size=99x4"] {
        for (width, height, ratio) in [(308.0, 300.0, 2.0), (560.0, 386.0, 3.0), (900.0, 1000.0, 1.25)] {
            let layout = Tab::at(text).send(Msg::Resize { width, height, ratio }).app.camera.layout;
            let board = layout.board;
            assert!(
                board.x >= 0.0 && board.x + board.width <= width && board.y + board.height <= height,
                "{text} {layout:?}"
            );
            assert!(
                layout.overview().is_none()
                    && ((layout.cell * ratio).round() - layout.cell * ratio).abs() < 1e-6
            );
        }
    }
}

#[test]
fn a_big_board_zooms_at_a_tap_pans_without_playing_and_follows_moves() {
    let mut tab = Tab::at("size=99x99");
    let touch = |tab: &mut Tab, path: &[(Phase, f64)]| {
        path.iter().for_each(|&(phase, x)| {
            _ = tab.send(Msg::Pointer(Pointer { phase, id: 1, x, y: 300.0, is_touch: true }))
        });
        tab.wait(700.0).send(Msg::Column { step: Move::drop(50), clicks: 1 });
        (tab.list("moves").len(), tab.app.camera.layout)
    };
    let (moves, zoomed) = touch(&mut tab, &[(Phase::Down, 300.0), (Phase::Up, 300.0)]);
    assert_eq!((moves, zoomed.cell), (0, 40.0));
    let (moves, panned) = touch(&mut tab, &[(Phase::Down, 300.0), (Phase::Move, 380.0), (Phase::Up, 380.0)]);
    assert_eq!((moves, panned.board.x), (0, zoomed.board.x + 80.0));
    let (moves, followed) = touch(&mut tab, &[(Phase::Down, 300.0), (Phase::Up, 300.0)]);
    assert_eq!((moves, followed.visible().1.start), (1, 0));
}

#[test]
fn the_board_can_be_read_cell_by_cell() {
    let mut tab = Tab::at("pos=445");
    for (key, words) in [
        ("ArrowUp", "Column 4, row 1: Red"),
        ("ArrowUp", "row 2: Yellow"),
        ("ArrowRight", "Column 5, row 2: empty"),
        ("s", "Column 3. Empty. Column 4. From the top: Yellow, Red. Column 5. From the top: Red. Column 6"),
    ] {
        tab.send(Msg::Key(key.into())).says("reading", words);
    }
}
