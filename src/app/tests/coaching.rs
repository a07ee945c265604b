//! The coach's explanations: in a review, in analysis, and walked through on the board.

use std::collections::HashSet;

use super::tab::Tab;
use crate::app::board::scene::Marker;
use crate::app::input::shortcut::{Key, Shortcut};
use crate::app::message::Msg;
use crate::app::screens::Layer;
use crate::app::screens::explanation::ExplanationScreen;
use crate::game::{Cell, Kind, Player};

/// Lost by the quiet third move.
const QUIET_LOSS: &str = "seats=human,hard&pos=5414445554714572772726165636";

fn review(link: &str) -> Tab {
    let mut tab = Tab::at(link);
    tab.act("review").settle();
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

fn imagined(tab: &Tab) -> usize {
    tab.app.scene(f64::MAX).markers.iter().filter(|mark| matches!(mark.1, Marker::Step(..))).count()
}

#[test]
fn a_review_opens_on_its_first_moment_and_next_goes_through_them_and_then_closes() {
    let mut tab = review(QUIET_LOSS);
    tab.says("outlook", "Your last chance")
        .says("moment", "Move 3")
        .says("reason", "Column 4 lies nearer the middle");
    assert_eq!(marked(&tab, Marker::Mistake), [Cell::new(0, 0)]);
    assert_eq!(marked(&tab, Marker::Better), [Cell::new(3, 1)]);
    tab.act("next-moment").says("outlook", "Bruno’s winning threat");
    tab.reload().settle().act("next-moment").says("outlook", "The end").says("next-moment", "Done");
    assert_eq!(tab.act("next-moment").app.depth(), 0);
}

#[test]
fn no_move_of_a_review_shows_an_imagined_disc_or_more_than_three_kinds_of_mark() {
    let mut tab = review("pos=44443555533343543151177717771166");
    for ply in 0..=32 {
        let scene = tab.act(&format!("seek={ply}")).app.scene(f64::MAX);
        let kinds: HashSet<_> = scene.markers.iter().map(|mark| std::mem::discriminant(&mark.1)).collect();
        assert!(
            kinds.len() + usize::from(!scene.marked_lines.is_empty()) <= 3 && scene.sprites.is_empty(),
            "{ply}"
        );
        assert_eq!(imagined(&tab), 0);
        let words = ["outlook", "moment", "reason"].map(|id| tab.text(id)).join(" ");
        assert!(words.split_whitespace().count() <= 25, "{words}");
        assert_eq!(tab.app.scene(f64::MAX).rows.is_some(), words.contains("row"), "{words}");
    }
}

#[test]
fn only_the_losers_last_chance_is_said_to_have_lost_the_game() {
    let names = review("pos=6343433357454").items("moves", "button");
    assert_eq!(Vec::from_iter(names.iter().filter(|name| name.contains("lost the game"))), [&names[7]]);
}

#[test]
fn a_child_who_has_lost_gets_one_thing_to_look_at_unless_the_setting_says_otherwise() {
    let mut tab = review("seats=human,rung1&pos=1415111316");
    tab.says("outlook", "Good try!")
        .says("reason", "Pip can make two threats at once")
        .says("next-moment", "Done");
    tab.act("wording=full").says("next-moment", "Next");
}

#[test]
fn any_move_that_meets_the_danger_that_a_child_was_shown_is_right() {
    let mut tab = review("pos=14731512&seats=human,rung5");
    tab.act("retry").think().click("2").says("status", "Column 2 deals with the danger. Solved!");
    assert_eq!(tab.text("exercise-task"), "");
}

#[test]
fn from_before_a_side_line_the_way_on_is_the_game() {
    let mut tab = Tab::at("pos=4455&view=analysis");
    tab.act("seek=1").click("11");
    assert_eq!(tab.key("ArrowLeft").key("ArrowRight").position(), "pos=411");
    assert_eq!(tab.key("ArrowLeft").key("ArrowLeft").key("ArrowRight").position(), "pos=44");
    assert_eq!(tab.key("Escape").app.depth(), 0);
}

#[test]
fn try_again_never_seats_the_player_as_the_opponent() {
    let mut tab = review("pos=6343433357454&seats=human,hard");
    assert_eq!(tab.says("outlook", "Bruno’s last chance").act("retry").app.depth(), 1);
}

#[test]
fn a_term_opens_its_lesson_and_leaving_that_returns_to_the_review() {
    let mut tab = review("pos=4455673");
    tab.act("seek=4").says("terms", "Double threats").act("term=double-threats").load_library();
    tab.says("lesson-text", "A threat is").solve().act("next").says("exercise-title", "2 of 5");
    tab.act("leave").says("moment", "Move 4");
}

#[test]
fn show_why_plays_the_line_disc_by_disc_up_to_its_plan() {
    let mut tab = review(QUIET_LOSS);
    assert_eq!(imagined(tab.act("seek=3 show-why")), 0);
    assert_eq!(imagined(tab.think()), 1);
    assert_eq!(imagined(tab.wait(1000.0)), 2);
    for _ in 0..30 {
        tab.wait(1000.0);
    }
    tab.says("reason", "Now Bruno beats every defence").omits("plan-rule", "Win if you can");
    assert!(marked(&tab, Marker::Claim(Player::Second)).len() > 10);
    assert_eq!(
        tab.app
            .scene(f64::MAX)
            .board
            .discs()
            .filter(|&(cell, _)| tab.app.scene(f64::MAX).disc(cell).is_some())
            .count(),
        3
    );
    tab.key("End").says("outlook", "Bruno wins");
    tab.act("play-out=2").says("plan-rule", "Win if you can");
    assert_eq!(tab.back().position(), "pos=541");
}

#[test]
fn the_arrows_and_the_wheel_step_through_a_review_and_shift_still_aims() {
    let mut tab = review("pos=4455673");
    assert_eq!(tab.key("ArrowLeft").key("ArrowLeft").key("ArrowRight").position(), "pos=445");
    for delta in [100.0, 30.0, 30.0, -10.0] {
        tab.send(Msg::Wheel { x: 9.0, y: 9.0, delta });
    }
    assert_eq!(tab.position(), "pos=44556");
    let shifted = Shortcut::of(Key { key: "ArrowLeft", is_shifted: true, ..Key::default() }).unwrap();
    assert_eq!(tab.send(Msg::Key(shifted)).key("Enter").position(), "pos=445563");
    // A screen reader's cursor goes over the cells until Escape.
    assert_eq!(tab.key("ArrowUp").key("ArrowLeft").says("reading", "Column 2").position(), "pos=445563");
    assert_eq!(tab.key("Escape").key("ArrowLeft").position(), "pos=44556");
}

#[test]
fn analysis_lists_side_lines_under_the_moves_that_they_replace_with_their_marks() {
    let mut tab = Tab::at("pos=4455&view=analysis");
    tab.settle().act("seek=1").click("1").settle().click("1").settle();
    assert_eq!(tab.items("moves", "move").concat(), "441155");
    let names = tab.items("moves", "button");
    assert!(names[3].starts_with("Move 3: 1, Red") && names[5].ends_with("a losing move"), "{names:?}");
    assert!(names[3].ends_with("a losing move") || names[3].ends_with("gave away the win"), "{names:?}");
    tab.says("accuracy", "Red");
}

#[test]
fn a_hinted_pop_is_marked() {
    let mut tab = Tab::at("v=popout&pos=6524777415655241772516647");
    tab.act("hint hint").settle().says("advice", "The pop in column");
    assert_eq!(tab.app.scene(f64::MAX).advised.map(|step| step.kind), Some(Kind::Pop));
    assert_eq!(marked(&tab, Marker::Better).len(), 1);
}

#[test]
fn the_plan_wins_when_it_is_played_out_from_either_side() {
    let mut tab = review(QUIET_LOSS);
    tab.act("seek=3 show-why").think().act("play-out=1");
    while !is_over(&tab) {
        let column = explanation(&tab).game.position().legal_moves().last().unwrap().column + 1;
        tab.click(&column.to_string()).wait(1000.0);
        assert!(tab.request.is_none());
    }
    tab.says("status", "Bruno wins").act("play-out=2");
    while !is_over(&tab) {
        let advice = tab.think().act("hint").text("reason");
        tab.click(&advice.replace(|sign: char| !sign.is_ascii_digit(), "")).wait(600.0);
    }
    tab.says("status", "You win");
    assert_eq!(tab.memory.texts(), ["pos=5414445554714572772726165636"]);
}

#[test]
fn leaving_the_plan_is_said_and_can_be_taken_back() {
    let mut tab = review(QUIET_LOSS);
    tab.act("seek=3 show-why").think().act("play-out=2").think();
    let other = if explanation(&tab).planned().unwrap().0.column == 6 { "6" } else { "7" };
    tab.click(other).says("reason", "leaves the plan").think().act("undo").says("reason", "Follow the plan");
}

#[test]
fn in_analysis_a_tap_on_a_losing_column_says_why_it_loses() {
    let mut tab = Tab::at("pos=54&view=analysis");
    tab.click("1")
        .settle()
        .says("outlook", "Red played column 1")
        .says("reason", "After column 1, Yellow can force a win.");
    tab.act("show-why").says("outlook", "What follows column 1");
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
    review("pos=44&end=time").says("reason", "Red ran out of time. On the board: Red wins in 20.");
}

#[test]
fn a_beginner_is_shown_the_trap_and_not_the_opening() {
    review("pos=3344526&seats=rung1,human").says("moment", "Move 4").says("next-moment", "Done");
}

#[test]
fn a_screen_reader_hears_the_marks_in_a_cell() {
    let mut tab = Tab::at("pos=11223");
    tab.act("threats=true").key("ArrowUp").says("reading", "Column 4, row 1: empty, Red’s threat");
}

#[test]
fn a_tap_on_the_reviews_tick_plays_the_better_move_for_the_player() {
    let mut tab = Tab::at("#pos=14142474&seats=human,rung4");
    tab.act("review").think().says("reason", "Column 4 would have blocked it");
    tab.click("4").think().says("status", "Solved");
    assert_eq!(tab.position(), "pos=1414244");
}

#[test]
fn the_end_of_a_lost_review_leads_to_its_mistakes_and_a_retry_asks_for_the_win() {
    let mut tab = Tab::at("#pos=444441323332&seats=human,unyielding");
    tab.act("review").think().says("accuracy", "Red").omits("accuracy", "Quad");
    tab.key("End").act("retry").think().says("exercise-title", "move 9");
    tab.says("status", "Find a move that wins");
}

#[test]
fn a_reply_that_would_lose_at_once_is_not_given_as_a_moves_harm() {
    // Move 9 forces column 6, so Quad has no time for column 2.
    let mut tab = Tab::at("#pos=4444473256333152&seats=human,unyielding");
    tab.act("review").think().act("seek=9").says("outlook", "gave away the win");
    tab.omits("reason", "can add to");
}

#[test]
fn a_screen_reader_hears_the_winning_line_and_steps_through_an_explanation_itself() {
    let mut tab = Tab::at("#pos=4455673&seats=human,human");
    tab.says("marked", "from column 3, row 1 to column 6, row 1");
    tab.key("ArrowUp").act("review").think().key("End").key("ArrowLeft");
    assert_eq!(tab.position(), "pos=445567");
    tab.act("seek=4 show-why").think().wait(5000.0);
    assert_eq!(tab.position(), "pos=4455");
}

#[test]
fn analysis_names_two_threats_that_no_move_can_stop() {
    Tab::at("#board=0022000-0011100&turn=2&view=analysis").think().says("reason", "in two ways");
}

#[test]
fn a_study_that_comes_with_a_question_opens_on_it_and_keeps_the_answer() {
    let mut tab = Tab::at("#study=1&pos=44553&notes=4-Where%20now,5-Two%20threats");
    tab.think().says("comment-read", "Where now");
    assert_eq!(tab.position(), "pos=4455");
    assert_eq!(tab.items("moves", "about").concat(), "");
    assert!(tab.app.screens.top().verdicts().is_none());
}
