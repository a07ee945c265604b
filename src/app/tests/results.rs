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
    tab.click("4").omits("result-note", "1 won").says("result-note", "not played here from the start");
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
    third.act("open=new level=easy").says("level-about", "1 won, 0 drawn");
}

#[test]
fn two_games_from_one_empty_board_both_count() {
    let mut first = Tab::at("seats=human,easy");
    let mut second = Tab::on(&first.memory);
    win(&mut first);
    win(second.hear_other_tabs()).says("result-note", "2 won");
}

#[test]
fn a_game_that_went_on_from_analysis_says_why_it_does_not_count() {
    let mut tab = Tab::at("seats=human,easy");
    tab.click("1").computer_plays(7).act("analysis undo undo").click("171717").act("keep-trial").click("1");
    tab.says("result-note", "tried in analysis").omits("result-note", "won");
}

#[test]
fn a_win_with_help_is_marked_in_the_record() {
    let mut tab = Tab::at("seats=human,easy");
    tab.act("hint").click("2").computer_plays(2).act("undo");
    win(&mut tab)
        .says("result-note", "1 hint. One move was taken back.")
        .says("result-note", "One of the wins had help");
}

#[test]
fn a_loss_stays_in_the_record_when_its_last_move_is_taken_back() {
    let mut tab = Tab::at("seats=human,easy");
    lose(&mut tab)
        .act("undo")
        .click("1")
        .says("result-note", "an earlier move")
        .says("result-note", "0 won, 0 drawn, 1 lost");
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
    tab.wait(240_000.0).click("4").says("status", "Solved").act("open=learn");
    assert_eq!(tab.items("dailies", "about"), ["Not solved yet"; 2]);
    tab.says("daily-about", "You solved one yesterday");
}

#[test]
fn a_puzzle_that_was_failed_or_shown_adds_nothing_to_the_streak() {
    for slip in ["column=6", "solution"] {
        let mut tab = Tab::at("puzzle=1");
        tab.load(ONE_MOVE).think().act(slip).act("leave").open("puzzle=1").think().click("4");
        tab.says("status", "Solved").says("exercise-footnote", "Streak: 0");
    }
}

#[test]
fn a_lesson_is_done_only_when_each_step_was_solved() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("lesson=1 next").think().click("4").says("status", "Solved");
    assert_eq!(tab.act("open=lessons").items("lessons", "about")[1], "");
    assert_eq!(
        tab.act("lesson=1").think().click("4").act("open=lessons").items("lessons", "about")[1],
        "Done ✓"
    );
}

#[test]
fn analysis_by_way_of_the_editor_is_help_too() {
    win(Tab::at("seats=human,easy").act("open=editor analysis").back().back())
        .says("result-note", "had help");
    let mut tab = Tab::at("puzzle=1");
    tab.load(ONE_MOVE)
        .act("open=editor")
        .open("puzzle=1")
        .think()
        .click("4")
        .says("exercise-footnote", "Streak: 0");
}

#[test]
fn the_player_is_told_at_once_when_a_game_leaves_the_record() {
    let mut tab = Tab::at("seats=human,easy");
    let key = win(&mut tab).key_in_view();
    tab.act("undo").click("2").says("note", "will not count");
    tab.act(&format!("open=saves delete={key}")).says("dialog-note", "no longer counts");
}
