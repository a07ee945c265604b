//! The explorer and the trainer.

use super::results::lose;
use super::tab::{DAY, Memory, Tab, target, words_of};
use crate::app::board::scene::Marker;
use crate::app::page::element::{Slot, Target};
use crate::app::screens::exercise::Stage;
use crate::game::{Outcome, Player};

/// The cells of the explorer's row whose label starts so, if it has that row.
fn explored(tab: &Tab, label: &str) -> Vec<String> {
    let (_, rows) = tab.app.view().lists.into_iter().find(|list| list.0 == target("branches")).unwrap();
    let row = rows.into_iter().find(|row| words_of(row, Slot::Label.into()).unwrap().starts_with(label));
    let cells = row.map(|row| row.lists[0].1.clone()).unwrap_or_default();
    cells.iter().map(|cell| words_of(cell, Target::Item).unwrap()).collect()
}

#[test]
fn the_explorer_gives_each_moves_result_its_replies_and_the_players_own_games() {
    let mut tab = Tab::at("seats=human,rung1");
    lose(&mut tab).act("open=learn explore").settle();
    assert_eq!(tab.items("columns", "")[2..4], ["Column 3, draws", "Column 4, wins in 21, best"]);
    assert_eq!(explored(&tab, "Good replies")[2..4], ["4", ""]);
    assert_eq!(explored(&tab, "You won"), ["0–0–1", "", "", "", "", "", "0–0–1"]);
    assert_eq!(explored(tab.click("7").settle(), "You won"), ["0–0–1", "", "", "", "", "", ""]);
    assert_eq!(explored(tab.click("4").settle(), "You won"), [""; 0]);
}

#[test]
fn a_line_is_taught_with_reasons_played_out_by_its_plan_and_then_asked_from_memory() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("opening=first").settle();
    tab.says("advice", "Column 4 takes the middle, where most lines go through. No other move wins.");
    let line = tab.exercise().drill().unwrap().line.moves.clone();
    tab.play_course(line.len()).says("exercise-task", "the leftmost dot, column 7.").says("advice", "plan");
    assert!(has_dots(&tab) && tab.items("plan-rule", "").len() >= 4);
    tab.solve().says("status", "That is the whole line");
    assert_eq!(tab.app.screens.game().unwrap().outcome(), Some(Outcome::Win(Player::First)));

    tab.act("next").says("status", "Which move did you learn?").play_course(line.len());
    assert!(has_dots(&tab) && tab.text("advice").is_empty());
    tab.solve().says("exercise-text", "You know the win in 9% of games against Quad");
    assert!(tab.act("open=learn tab=openings").items("first-lines", "about")[0].contains("9%"));
}

fn has_dots(tab: &Tab) -> bool {
    tab.app.scene(tab.moment.now).markers.iter().any(|(_, marker)| matches!(marker, Marker::Claim(_)))
}

#[test]
fn a_line_comes_back_mirrored_before_any_new_one_and_its_plan_is_hidden_until_a_hint() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("opening=first").solve().act("next").solve();
    let line = tab.exercise().drill().unwrap().line.clone();
    tab.wait(DAY).act("open=learn opening=first").play_course(line.moves.len());
    let mirrored = tab.app.screens.game().unwrap().up_to(line.moves.len()).mirrored().unwrap();
    assert_eq!(mirrored.moves(), line.game().unwrap().moves());
    assert!(!has_dots(tab.says("exercise-task", "from memory")));
    assert!(has_dots(tab.act("hint").says("plan-rule", "rightmost")));
    tab.solve();
}

#[test]
fn a_move_that_leaves_the_line_or_the_plan_is_told_apart_from_one_that_throws_the_win_away() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("opening=first").click("3").settle();
    tab.says("status", "Not that one").act("undo");
    let mut said = Vec::new();
    while tab.settle().exercise().stage == Stage::Asking {
        let (wanted, _) = tab.exercise().wanted().unwrap();
        let position = tab.app.screens.game().unwrap().position();
        let other = position.legal_moves().find(|step| step.column != wanted.column && position.ply() > 8);
        if let Some(other) = other
            && tab.play(other).settle().exercise().stage == Stage::Wrong
        {
            said.push(tab.text("advice"));
            tab.act("undo");
        }
        tab.play(wanted);
    }
    assert!(said.iter().any(|words| words.contains("But the plan has another move")), "{said:?}");
    assert!(said.iter().any(|words| words.contains("Yellow can")), "{said:?}");
}

#[test]
fn a_line_of_the_first_release_still_comes_back_and_its_moves_are_not_taught_again() {
    let mut tab =
        Tab::on(&Memory::of("fourfall.journal.1 journal=1&day=1&entries=86400-try-l44444333314-1-&ok=1"));
    tab.act("open=puzzles").load_library().act("due").solve().says("exercise-text", "takes it on to the win");
    assert_eq!(tab.act("open=learn opening=first").says("advice", "Column").exercise().game.cursor(), 6);
}

#[test]
fn a_line_with_a_hint_does_not_count_and_is_asked_again() {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library().act("opening=first").says("exercise-title", "1 of 7").solve();
    tab.act("next hint").solve().says("status", "It counts once").omits("exercise-text", "%");
    tab.act("next")
        .says("status", "Which move did you learn?")
        .solve()
        .act("next")
        .says("exercise-title", "2 of 7");
}

#[test]
fn in_a_lost_position_only_the_trap_is_right_and_a_slip_of_the_opponent_is_told() {
    let mut tab = Tab::new();
    tab.act("open=learn")
        .load_library()
        .act("opening=second-4")
        .solve()
        .says("exercise-text", "Red has slipped");
    tab.act("next").settle().says("exercise-text", "Red can still win").click("1").settle();
    tab.says("status", "Not that one").says("advice", "Every move loses").act("undo").solve();
    assert!(tab.act("open=learn tab=openings").items("second-lines", "about")[0].starts_with("0 of"));
}

#[test]
fn the_explorer_has_a_game_at_its_winning_move() {
    let mut tab = Tab::at("seats=human,rung1");
    lose(&mut tab).act("open=learn explore").click("1717172");
    assert_eq!(explored(&tab, "You won"), ["", "", "", "", "", "", "0–0–1"]);
}

#[test]
fn skip_on_a_new_line_goes_on_to_teach_the_next() {
    let mut tab = Tab::new();
    let first =
        tab.act("open=learn").load_library().act("opening=first").exercise().drill().cloned().unwrap();
    tab.act("next").says("exercise-task", "A new line");
    assert_ne!(tab.exercise().drill().unwrap().line, first.line);
}
