//! The record, scores and progress say what was really played.

use super::tab::{DAY, Tab};

/// Wins a game that has just begun against a computer who stays in the last column.
pub(super) fn win(tab: &mut Tab) -> &mut Tab {
    for _ in 0..3 {
        tab.click("1").computer_plays(7);
    }
    tab.click("1").says("status", "You win!")
}

/// Loses one by overlooking three in the last column.
pub(super) fn lose(tab: &mut Tab) -> &mut Tab {
    for column in ["1", "1", "1", "2"] {
        tab.click(column).computer_plays(7);
    }
    tab
}

#[test]
fn a_made_up_link_is_neither_a_win_nor_a_loss() {
    let mut tab = Tab::at("seats=human,unyielding&pos=414141");
    tab.click("4").omits("result-note", "1 won").says("result-note", "Quad did not play it here");
    tab.open("seats=human,hard&pos=7172736")
        .think()
        .says("status", "Bruno wins")
        .omits("result-note", "1 lost");
}

#[test]
fn one_game_finished_in_two_tabs_counts_once() {
    let mut first = Tab::at("seats=human,easy");
    for _ in 0..3 {
        first.click("1").computer_plays(7);
    }
    let mut second = Tab::on(&first.memory);
    first.click("1");
    second.hear_other_tabs().click("1").says("result-note", "1 won, 0 drawn");
    let mut third = Tab::on(&first.memory);
    third.act("open=new seat=2:easy").says("level-about", "1 won, 0 drawn");
}

#[test]
fn two_games_from_one_empty_board_both_count() {
    let mut first = Tab::at("seats=human,easy");
    let mut second = Tab::on(&first.memory);
    win(&mut first);
    win(second.hear_other_tabs()).says("result-note", "2 won");
}

#[test]
fn a_game_counts_unless_the_player_has_moved_for_the_opponent() {
    let mut tab = Tab::at("seats=human,easy");
    tab.click("1").computer_plays(7).act("analysis undo undo").click("171717").act("keep-trial");
    tab.says("note", "You have moved for Clover").click("1").omits("result-note", "won");

    tab.open("seats=human,easy").act("analysis").click("2").act("keep-trial").computer_plays(2);
    assert_eq!(rated_games(win(&mut tab).says("result-note", "1 won")), 0);
}

#[test]
fn a_second_try_that_ends_alike_in_two_tabs_has_ended_once() {
    let mut first = Tab::at("seats=human,easy");
    lose(&mut first).act("undo undo undo");
    first.click("1").computer_plays(7).click("1").computer_plays(6);
    let mut second = Tab::on(&first.memory);
    first.click("1").says("result-note", "1 won").omits("result-note", "already ended");
    second.moment.date += DAY;
    second.click("1").says("result-note", "1 won").omits("result-note", "already ended");
    first.reload().says("result-note", "1 won").omits("result-note", "already ended");
}

#[test]
fn a_win_with_help_is_marked_in_the_record() {
    let mut tab = Tab::at("seats=human,easy");
    tab.click("2").computer_plays(2).act("hint undo");
    win(&mut tab)
        .says("result-note", "1 hint. One move was taken back.")
        .says("result-note", "One of the wins had help");
}

#[test]
fn a_loss_stays_when_it_is_taken_back_and_a_win_after_it_earns_the_star_once() {
    let mut tab = Tab::at("seats=human,easy");
    let rating = lose(&mut tab).app.cx.profile.ladder_rating().now();
    for _ in 0..2 {
        assert_eq!(rated_games(tab.act("undo").click("1").says("result-note", "1 won, 0 drawn, 1 lost")), 1);
    }
    tab.act("undo").click("3").computer_plays(7).says("result-note", "already ended once");
    tab.says("result-note", "1 won, 0 drawn, 1 lost");
    assert_eq!(tab.app.cx.profile.ladder_rating().now(), rating);
}

#[test]
fn a_win_after_three_undos_earns_the_star_and_the_next_opponent() {
    let mut tab = Tab::new();
    for _ in 0..3 {
        tab.click("2").computer_plays(2);
    }
    win(tab.act("undo undo undo"))
        .says("result-note", "3 moves were taken back")
        .says("result-note", "1 won");
    tab.says("change-level-name", "Play Nib next");
}

#[test]
fn two_undos_are_told_as_two() {
    let mut tab = Tab::new();
    tab.click("2").computer_plays(2).click("2").computer_plays(2).act("undo undo");
    win(&mut tab).says("result-note", "2 moves were taken back");
}

#[test]
fn what_help_costs_is_said_before_it_is_taken_and_only_in_a_rated_game() {
    let mut tab = Tab::at("seats=human,medium");
    assert_eq!(tab.act("hint analysis analysis").text("stakes"), "");
    tab.click("2").computer_plays(2).says("stakes", "With Hint, Undo or Analysis");
    assert_eq!(tab.act("hint").text("stakes"), "");
    for link in ["pos=", "seats=human,random", "v=popout&seats=human,medium", "seats=human,easy"] {
        assert_eq!(Tab::at(link).click("1").text("stakes"), "", "{link}");
    }
    Tab::at("seats=human,easy&pos=44").says("stakes", "for practice");
    let mut tab = Tab::at("seats=human,medium");
    lose(&mut tab).act("undo undo").click("3").says("stakes", "second try");
}

#[test]
fn looking_at_a_study_the_explorer_or_share_is_no_help() {
    let mut tab = Tab::at("seats=human,easy");
    tab.click("2").computer_plays(2).open("study=1&pos=44&lines=1-3").act("leave open=learn explore leave");
    win(tab.act("open=share extent=puzzle close")).omits("result-note", "help");
    assert_eq!(rated_games(&tab), 1);
}

#[test]
fn the_score_follows_a_winning_move_that_was_taken_back() {
    let mut tab = Tab::at("names=Ann,Bo&pos=");
    tab.click("1212121").act("rematch").click("1212121").act("undo").click("72");
    tab.says("status", "Ann wins").says("tally", "Ann 2").says("tally", "Bo 0");
}

#[test]
fn a_backup_is_offered_after_ten_games_unless_storage_lasts() {
    let mut tab = Tab::new();
    for number in 1..=11 {
        assert_eq!(tab.open("pos=").click("1212121").hides("backup-offer"), number != 10);
    }
}

const ONE_MOVE: &str = "414141 win1 1 defence\n424242 win1 1 defence";

#[test]
fn todays_puzzle_stays_todays_when_it_is_solved_after_midnight() {
    let mut tab = Tab::new();
    tab.wait(DAY / 2.0 - 120_000.0).act("open=learn").load(ONE_MOVE).act("daily=easy").think();
    tab.wait(240_000.0).click("4").says("status", "Solved").act("open=puzzles");
    assert_eq!(tab.items("dailies", "about"), ["Not solved yet"; 2]);
    tab.says("daily-about", "You solved one yesterday");
}

#[test]
fn a_puzzle_that_was_failed_or_shown_adds_nothing_to_the_streak() {
    for slip in ["column=6", "hint hint"] {
        let mut tab = Tab::at("puzzle=1");
        tab.load(ONE_MOVE).think().act(slip).act("leave").open("puzzle=1").think().click("4");
        tab.says("status", "Solved").says("exercise-footnote", "Streak: 0");
    }
}

#[test]
fn a_lesson_is_done_only_when_each_step_was_solved() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("lesson=1 next").solve().act("next").solve();
    assert_eq!(tab.act("open=learn animal=6").items("stops", "about")[0], "3 steps");
    assert_eq!(tab.act("lesson=1").solve().act("open=learn animal=6").items("stops", "about")[0], "Done ✓");
}

#[test]
fn analysis_by_way_of_the_editor_is_help_too() {
    win(Tab::at("seats=human,easy").click("2").computer_plays(2).act("open=editor analysis").back().back())
        .says("result-note", "had help");
    let mut tab = Tab::at("puzzle=1");
    tab.load(ONE_MOVE)
        .act("open=editor")
        .open("puzzle=1")
        .think()
        .click("4")
        .says("exercise-footnote", "Streak: 0");
}

/// The record against Clover, and the rating with the number of its games.
fn rated_games(tab: &Tab) -> usize {
    tab.app.cx.profile.ladder_rating().steps.len()
}

/// The record against Clover, the rating, and how many games that comes from.
fn standing(tab: &mut Tab) -> (String, u16, usize) {
    let record = tab.act("open=new seat=2:easy").text("level-about");
    (record, tab.app.cx.profile.ladder_rating().now().shown(), rated_games(tab))
}

fn delete_all(tab: &mut Tab) -> &mut Tab {
    tab.act("open=saves delete-group=all delete-group=all");
    assert_eq!(tab.memory.games(), []);
    tab
}

#[test]
fn deleting_games_changes_no_result() {
    let mut tab = Tab::at("seats=human,easy");
    win(&mut tab).open("seats=human,easy");
    let key = lose(&mut tab).key_in_view();
    let before = standing(&mut tab);
    assert!(before.0.contains("1 won, 0 drawn, 1 lost"));
    assert_eq!(standing(tab.act(&format!("open=saves delete={key}"))), before);
    assert_eq!(standing(delete_all(&mut tab).reload()), before);
}

#[test]
fn the_results_of_two_devices_merge_without_doubles() {
    let mut phone = Tab::at("seats=human,easy");
    let mut laptop = Tab::at("seats=human,easy");
    win(&mut phone);
    lose(laptop.wait(DAY));
    for _ in 0..2 {
        laptop.import("a", phone.backup());
        phone.import("b", laptop.backup());
        delete_all(&mut phone);
    }
    assert_eq!(standing(&mut phone), standing(&mut laptop));
    assert!(standing(&mut phone).0.contains("1 won, 0 drawn, 1 lost"));
}

#[test]
fn a_game_that_ends_differently_on_two_devices_keeps_what_each_had_shown() {
    let mut phone = Tab::at("seats=human,easy");
    for _ in 0..3 {
        phone.click("1").computer_plays(7);
    }
    let mut laptop = Tab::new();
    laptop.import("a", phone.backup()).act("close").open(&phone.shared_link());
    phone.act("close");
    phone.act("resign resign");
    assert_eq!(rated_games(laptop.wait(60_000.0).click("1")), 1);
    let from_phone = phone.backup();
    phone.import("a", laptop.backup());
    laptop.import("a", from_phone);
    for tab in [phone, laptop] {
        let results = tab.app.cx.profile.results();
        assert_eq!(results.iter().filter(|dated| dated.rated_against().is_some()).count(), 2);
    }
}

#[test]
fn results_keep_their_order_whatever_the_date() {
    let after = |jump: f64| {
        let mut tab = Tab::at("seats=human,easy");
        lose(&mut tab).moment.date += jump * DAY;
        let note = win(tab.open("seats=human,easy")).says("change-level-name", "next").text("result-note");
        (note, standing(&mut tab))
    };
    assert_eq!(after(-400.0), after(1.0));
}

#[test]
fn after_a_long_absence_a_game_moves_the_rating_further() {
    let step_after = |days: f64| {
        let mut tab = Tab::new();
        for _ in 0..15 {
            lose(win(tab.open("seats=human,easy")).open("seats=human,easy"));
        }
        let before = standing(&mut tab);
        assert_eq!(standing(tab.wait(days * DAY).reload()), before);
        win(tab.open("seats=human,easy")).app.cx.profile.ladder_rating().latest_step().unwrap().change
    };
    assert!(step_after(180.0) > step_after(1.0) * 5 / 4);
}

#[test]
fn the_score_outlasts_a_restart_and_the_deletion_of_earlier_games() {
    let mut tab = Tab::at("names=Ann,Bo&pos=");
    tab.click("1212121").act("rematch").click("1212121").act("restart").says("tally", "Ann 1, Bo 1");
    delete_all(&mut tab).act("close").click("1212121").says("tally", "Ann 1, Bo 2");
}

#[test]
fn a_game_that_one_of_three_gave_up_is_no_draw() {
    let mut tab = Tab::at("players=3&size=8x6&pos=");
    tab.click("1231231231").act("rematch").click("4").act("resign resign").says("tally", "drawn 0");
    assert!(
        tab.act("rematch")
            .says("tally", "drawn 0")
            .act("open=saves")
            .items("saves", "state")
            .concat()
            .contains("Broken off")
    );
}

#[test]
fn an_ending_that_the_board_does_not_show_is_told() {
    for (link, words) in [
        ("v=popout&pos=12p1p212p1p2", "for the third time"),
        ("v=popout&board=0001000-1112000-2221200&turn=1&pos=p4", "the one who popped loses"),
        ("v=popout&both=win&board=0001000-1112000-2221200&turn=1&pos=p4", "the one who popped wins"),
        ("v=popout&board=0002000-2221000&turn=1&pos=p4", "the other player’s line"),
    ] {
        Tab::at(link).says("status", words);
    }
    assert_eq!(Tab::at("v=popout&pos=1212121").text("status"), "Red played column 1. Red wins!");
}

#[test]
fn a_name_that_ends_in_a_full_stop_gets_no_second() {
    assert_eq!(Tab::at("names=Zo%C3%AB%2C%20Jr.&seats=human,easy").text("status"), "Your turn, Zoë, Jr.");
}
