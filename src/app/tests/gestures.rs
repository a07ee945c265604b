//! One gesture acts once, controls stay where they are, and messages reach the player.

use super::tab::Tab;
use crate::app::input::actions::ToolAction;
use crate::app::input::shortcut::{Key, Shortcut};
use crate::app::message::{Effect, Msg, Phase};
use crate::app::page::element::Id;
use crate::game::Cell;

#[test]
fn a_double_click_plays_once() {
    assert_eq!(Tab::at("pos=4").press("column=2", 1).wait(120.0).press("column=2", 2).position(), "pos=43");
}

#[test]
fn the_second_click_on_start_plays_no_disc() {
    assert_eq!(Tab::new().act("open=new start").wait(120.0).press("column=3", 2).position(), "pos=");
}

#[test]
fn undo_can_be_clicked_quickly() {
    assert_eq!(Tab::at("pos=445").press("undo", 1).wait(120.0).press("undo", 2).position(), "pos=4");
}

#[test]
fn a_second_enter_after_a_button_plays_no_disc() {
    let mut tab = Tab::new();
    assert_eq!(tab.act("open=new").press("start", 0).wait(150.0).press("column=3", 0).position(), "pos=");
    assert_eq!(tab.wait(900.0).press("column=3", 0).position(), "pos=4");
}

#[test]
fn pause_stays_between_the_games_of_a_series() {
    let mut tab = Tab::new();
    tab.act("open=new way=watch seat=1:easy seat=2:easy width=4 height=4 connect=3 games=2 start");
    while tab.hides("result") {
        tab.think();
    }
    assert!(!tab.hides("watch"));
    assert!(!tab.act("pause").wait(9000.0).hides("result"));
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
            assert!(layout.overview().is_none());
            assert!(((layout.cell * ratio).round() - layout.cell * ratio).abs() < 1e-6);
        }
    }
}

fn on_a_phone(link: &str) -> Tab {
    let mut tab = Tab::at(link);
    tab.send(Msg::Resize { width: 378.0, height: 300.0, ratio: 3.0 });
    tab
}

#[test]
fn the_tap_that_zooms_leaves_its_column_under_the_finger() {
    for column in 0..30 {
        let mut tab = on_a_phone("size=30x20");
        let (x, y) = tab.app.camera.layout.middle(column, 10.0);
        tab.touch(Phase::Down, x, y)
            .touch(Phase::Up, x, y)
            .act("column=0")
            .wait(1000.0)
            .says("note", "Zoomed in");
        assert_eq!((tab.app.camera.layout.column_at(x), tab.move_count()), (Some(column), 0));
    }
}

#[test]
fn a_big_board_pans_without_playing_and_follows_moves() {
    let mut tab = Tab::at("size=99x99");
    let zoomed = tab
        .touch(Phase::Down, 300.0, 300.0)
        .touch(Phase::Up, 300.0, 300.0)
        .act("column=50")
        .app
        .camera
        .layout;
    tab.touch(Phase::Down, 300.0, 300.0)
        .touch(Phase::Move, 380.0, 340.0)
        .touch(Phase::Up, 380.0, 340.0)
        .act("column=50");
    assert_eq!(
        (zoomed.cell, tab.move_count(), tab.app.camera.layout.board.x),
        (40.0, 0, zoomed.board.x + 80.0)
    );
    tab.touch(Phase::Down, 300.0, 300.0).touch(Phase::Up, 300.0, 300.0).act("column=50");
    assert_eq!((tab.move_count(), tab.app.camera.layout.visible().1.start), (1, 0));
}

#[test]
fn zoom_in_goes_to_the_last_move_and_the_map_does_not_hide_it() {
    let mut tab = on_a_phone(&format!("size=30x20&pos={}", ["1"; 19].join("-")));
    let layout = tab.act("zoom=in zoom=in zoom=in").app.camera.layout;
    let last = Cell::new(0, 18);
    let (x, y) = layout.middle(last.column, last.row.into());
    assert_eq!(layout.cell_at(x, y), Some(last));
    assert!(!layout.overview().unwrap().contains(x, y));
}

#[test]
fn the_wheel_zooms_by_how_far_it_has_turned() {
    let mut tab = on_a_phone("size=30x20");
    let before = tab.app.camera.layout.cell;
    for _ in 0..15 {
        tab.send(Msg::Wheel { x: 100.0, y: 100.0, delta: -1.0 });
    }
    assert!(tab.app.camera.layout.cell < before * 1.2);
    assert!(tab.send(Msg::Wheel { x: 100.0, y: 100.0, delta: -100.0 }).app.camera.layout.cell > before * 1.1);
}

#[test]
fn shortcuts_work_with_shift_caps_lock_and_other_keyboards() {
    let of = |key, code, is_command, is_shifted| Shortcut::of(Key { key, code, is_command, is_shifted });
    let tool = |action: ToolAction| Some(Shortcut::Do(action.into()));
    assert_eq!(of("z", "KeyZ", true, true), tool(ToolAction::Redo));
    assert_eq!(of("Z", "KeyZ", true, false), tool(ToolAction::Undo));
    assert_eq!(of("я", "KeyZ", true, false), tool(ToolAction::Undo));
    assert_eq!(of("р", "KeyH", false, false), tool(ToolAction::Hint));
    assert_eq!(of("z", "KeyW", true, false), tool(ToolAction::Undo));
    assert_eq!(of("'", "Digit4", false, false), Some(Shortcut::PlayColumn(3)));
    assert_eq!(of("r", "KeyR", true, false), None);
}

#[test]
fn a_repeated_refusal_is_a_new_element_and_so_is_announced_again() {
    let mut tab = Tab::at("pos=444444");
    let mut alerts =
        || tab.click("4").app.view().lists.into_iter().find(|list| list.0 == Id::Alert.into()).unwrap().1;
    let (first, second) = (alerts(), alerts());
    assert!(first.len() == 1 && second.len() == 1 && first[0].number != second[0].number);
}

#[test]
fn the_timer_gives_a_spoken_warning() {
    Tab::at("pos=&timer=30")
        .wait(19_000.0)
        .omits("clock-warning", "left")
        .wait(1000.0)
        .says("clock-warning", "10 seconds left");
}

#[test]
fn after_start_the_focus_goes_to_the_board() {
    assert!(Tab::new().act("open=new start").effects.contains(&Effect::FocusBoard));
}

#[test]
fn the_rules_tell_the_line_that_is_played_and_that_an_anvil_needs_room() {
    Tab::at("connect=5")
        .act("open=rules")
        .says("rules-text", "five discs")
        .act("variant=power")
        .says("rules-text", "room");
}

#[test]
fn enter_twice_on_delete_deletes_one_game() {
    let mut tab = Tab::at("pos=1");
    for (key, _) in tab.open("pos=2").act("open=saves").memory.games() {
        tab.press(&format!("delete={key}"), 0).wait(100.0);
    }
    assert_eq!(tab.memory.games().len(), 1);
}
