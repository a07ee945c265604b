//! The coach's explanations: in a review, in analysis, and walked through on the board.

use super::tab::Tab;
use crate::app::board::scene::Marker;
use crate::app::screens::Layer;
use crate::app::screens::explanation::ExplanationScreen;
use crate::game::{Cell, Player};

/// Lost by the quiet third move.
const QUIET_LOSS: &str = "seats=human,hard&pos=5414445554714572772726165636";

fn settle(tab: &mut Tab) -> &mut Tab {
    while tab.request.is_some() {
        tab.think();
    }
    tab
}

fn review(link: &str) -> Tab {
    let mut tab = Tab::at(link);
    settle(tab.act("review"));
    tab
}

fn marked(tab: &Tab, marker: Marker) -> Vec<Cell> {
    let markers = tab.app.scene(f64::MAX).markers;
    markers.into_iter().filter(|mark| mark.1 == marker).map(|mark| mark.0).collect()
}

fn explanation(tab: &Tab) -> &ExplanationScreen {
    let Some(Layer::Explanation(explanation)) = tab.app.screens.layers.last() else {
        panic!("no explanation is open")
    };
    explanation
}

fn is_over(tab: &Tab) -> bool {
    explanation(tab).game.turn().is_none()
}

#[test]
fn a_review_opens_on_its_first_moment_and_next_goes_through_them_in_order() {
    let mut tab = review(QUIET_LOSS);
    tab.says("outlook", "Move 1 by Red: gave away the win")
        .says("moment", "1 of 3")
        .says("reason", "holds the draw");
    tab.act("next-moment")
        .says("outlook", "Move 3 by Red: lost the game")
        .says("reason", "Bruno beats every defence");
    assert_eq!(marked(&tab, Marker::Mistake), [Cell::new(0, 0)]);
    assert_eq!(marked(&tab, Marker::Better), [Cell::new(3, 1)]);
    assert_eq!(marked(&tab, Marker::Step(Player::Second, 1)), [Cell::new(3, 1)]);
    tab.act("next-moment").says("outlook", "Move 25").says("reason", "stacks two threats");
    settle(tab.reload()).says("moment", "3 of 3").act("next-moment").says("moment", "1 of 3");
}

#[test]
fn a_beginner_gets_short_words_and_a_tip_unless_the_setting_says_otherwise() {
    let mut tab = review("seats=human,rung1&pos=14242474");
    tab.act("seek=7").says("tip", "three in a line").act("seek=1");
    settle(&mut tab).omits("reason", "every defence").says("reason", "has to play just under it");
    tab.act("wording=full").says("reason", "every defence");
}

#[test]
fn a_term_opens_its_lesson_and_leaving_that_returns_to_the_review() {
    let mut tab = review("pos=4455673");
    tab.act("seek=4").says("terms", "Double threats").act("term=double-threats").load_library();
    tab.says("exercise-title", "Double threats").act("next").says("exercise-title", "2 of 3");
    tab.act("leave").says("outlook", "Move 4");
}

#[test]
fn a_line_runs_to_its_plan_and_then_to_the_end() {
    let mut tab = review(QUIET_LOSS);
    tab.act("seek=3 show-why run-line");
    for _ in 0..30 {
        tab.wait(1200.0);
    }
    tab.says("advice", "The plan begins").says("plan-rule", "Win if you can");
    assert!(
        marked(&tab, Marker::Claim(Player::Second)).len() > 10 && marked(&tab, Marker::Decisive).len() == 1
    );
    tab.key("End").says("status", "Bruno wins");
    assert_eq!(tab.back().position(), "pos=541");
}

#[test]
fn the_plan_wins_when_it_is_played_out_from_either_side() {
    let mut tab = review(QUIET_LOSS);
    tab.act("seek=3 show-why play-out=1");
    while !is_over(&tab) {
        let column = explanation(&tab).game.position().legal_moves().last().unwrap().column + 1;
        tab.click(&column.to_string()).wait(1000.0);
        assert!(tab.request.is_none());
    }
    tab.says("status", "Bruno wins").act("play-out=2");
    while !is_over(&tab) {
        let advice = tab.think().act("hint").text("advice");
        tab.click(&advice.replace(|sign: char| !sign.is_ascii_digit(), "")).wait(600.0);
    }
    tab.says("status", "You win");
    assert_eq!(tab.memory.texts(), ["pos=5414445554714572772726165636"]);
}

#[test]
fn leaving_the_plan_is_said_and_can_be_taken_back() {
    let mut tab = review(QUIET_LOSS);
    tab.act("seek=3 show-why play-out=2").think();
    let other = if explanation(&tab).planned().unwrap().0.column == 6 { "6" } else { "7" };
    tab.click(other).says("advice", "leaves the plan").think().act("undo").says("advice", "Follow the plan");
}

#[test]
fn in_analysis_a_tap_on_a_losing_column_says_why_it_loses() {
    let mut tab = Tab::at("pos=54&view=analysis");
    settle(tab.click("1"))
        .says("reason", "Column 1 by Red: lost the game. ")
        .says("reason", "beats every defence");
    tab.says("better", "take that cell first: column 4")
        .act("show-why")
        .says("outlook", "What follows column 1");
    assert_eq!(tab.back().back().position(), "pos=54");
}

#[test]
fn a_second_try_does_not_accept_the_move_from_the_game() {
    let mut tab = review("pos=4455673&seats=easy,human");
    tab.act("seek=4 retry")
        .think()
        .click("5")
        .says("status", "Not that one")
        .says("advice", "the move from the game");
}

#[test]
fn a_win_that_is_too_slow_does_not_read_like_the_answer() {
    let mut tab = Tab::at("puzzle=1");
    tab.load("3227336232 win3 1 defence")
        .think()
        .click("4")
        .says("advice", "Your move wins too")
        .omits("advice", "Column");
}

#[test]
fn a_review_says_when_the_clock_decided() {
    review("pos=44&end=time").says("review-summary", "Red ran out of time. On the board: Red wins in 20.");
}

#[test]
fn a_game_that_was_lost_early_has_its_finish_told_too() {
    let mut tab = review("seats=human,hard&pos=445644463233234335555511111177");
    tab.act("next-moment").says("outlook", "the finish");
}

#[test]
fn a_beginner_is_shown_the_trap_and_not_the_opening() {
    review("pos=3344526&seats=rung1,human").says("outlook", "Move 4").says("moment", "1 of 1");
}

#[test]
fn a_screen_reader_hears_the_marks_in_a_cell() {
    let mut tab = Tab::at("pos=11223");
    tab.act("threats=true").key("ArrowUp").says("reading", "Column 4, row 1: empty, Red’s threat");
}
