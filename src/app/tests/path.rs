//! The path from the first lesson to Quad, and winning a won game.

use super::results::{lose, win};
use super::tab::{Memory, Tab};
use crate::app::board::scene::Marker;
use crate::app::page::element::Id;
use crate::app::page::view::Property;
use crate::app::screens::exercise::Stage;
use crate::game::{Cell, Player};

fn next_step(tab: &mut Tab) -> String {
    tab.act("open=learn").items("next-step", "label").concat()
}

/// Presses the one button that Learn offers as the next step.
fn take_next_step(tab: &mut Tab) -> &mut Tab {
    let view = tab.act("open=learn").app.view();
    let (_, buttons) = view.lists.iter().find(|(target, _)| *target == Id::NextStep.into()).unwrap();
    let attribute = |wanted| {
        buttons[0].patches.iter().find_map(|(_, property)| match property {
            Property::Attribute(name, value) if *name == wanted => Some(value.clone()),
            _ => None,
        })
    };
    tab.act(&format!("{}={}", attribute("name").unwrap(), attribute("value").unwrap()))
}

fn finish_lesson(tab: &mut Tab) -> &mut Tab {
    while tab.app.dialog.is_none() {
        tab.solve().act("next");
    }
    tab
}

fn newcomer() -> Tab {
    let mut tab = Tab::new();
    tab.act("open=learn").load_library();
    tab
}

fn pointed(tab: &Tab) -> Option<Cell> {
    tab.app.scene(tab.moment.now).pointed
}

#[test]
fn the_next_step_alone_leads_through_every_chapter_to_quads_lines() {
    let mut tab = newcomer();
    let mut steps = Vec::new();
    while !next_step(&mut tab).starts_with("The winning lines") {
        steps.push(next_step(&mut tab));
        if take_next_step(&mut tab).app.screens.layers.is_empty() {
            if tab.app.screens.play.save.participants.you() == Some(Player::Second) {
                tab.computer_plays(5);
            }
            win(&mut tab).says("prize-words", "hat").says("change-level-name", "On to");
        } else {
            finish_lesson(&mut tab);
        }
    }
    assert_eq!(steps[..4], ["Four in a line", "A game against Pip", "Win and block", "A game against Nib"]);
    assert_eq!(steps.len(), 11 + 12);
    tab.says("hat-count", "11 of 12");
}

#[test]
fn a_child_is_shown_the_move_at_first_and_again_after_a_slip() {
    let mut tab = newcomer();
    assert_eq!(pointed(take_next_step(&mut tab)), Some(Cell::new(3, 0)));
    assert!(tab.hides("exercise-next") && tab.app.scene(0.0).marked_lines.len() == 1);
    tab.solve().act("next").solve().act("next");
    assert_eq!(pointed(&tab), None);
    let markers = tab.settle().click("7").settle().app.scene(f64::MAX).markers;
    assert!(markers.contains(&(Cell::new(6, 2), Marker::Mistake)));
    assert_eq!(pointed(&tab), Some(Cell::new(2, 0)));
    tab.click("3").says("status", "Solved");

    // A wrong move that makes three in a line must not be marked as the way on.
    let markers = tab.act("open=learn lesson=0").settle().click("5").settle().app.scene(f64::MAX).markers;
    assert!(markers.iter().all(|&(_, marker)| marker != Marker::Threat(Player::First)), "{markers:?}");
}

#[test]
fn back_from_a_lesson_leads_to_its_chapter_and_a_finished_lesson_to_the_next_of_it() {
    let mut tab = newcomer();
    assert_eq!(tab.act("lesson=1 leave").says("animal-name", "Biscuit").app.depth(), 1);
    tab.act("lesson=1 next next next").says("exercise-title", "Quiet moves · 1 of 2");
    tab.act("open=learn lesson=14 leave").says("hat-count", "0 of 12");
    assert!(tab.act("challenge=1").reload().hides("welcome"));
}

#[test]
fn a_lesson_lets_another_winning_move_leave_its_plan() {
    let mut tab = newcomer();
    tab.act("lesson=9 next").settle().click("6").settle();
    assert!(tab.exercise().wanted().is_none() && tab.solve().exercise().is_clean);
}

#[test]
fn the_test_places_a_player_after_the_last_chapter_that_was_solved() {
    let mut tab = newcomer();
    tab.act("placement").solve().act("next").solve().act("next").act("hint").solve().act("next");
    assert_eq!(next_step(&mut tab), "Forced sequences");
    assert_eq!(tab.act("open=new").items("ladder", "label")[4], "Next");
    assert_eq!(next_step(finish_lesson(tab.act("open=learn placement"))), "Playing second");

    let mut tab = newcomer();
    assert_eq!(next_step(tab.act("placement next")), "Four in a line");
}

#[test]
fn wins_and_lessons_of_the_first_release_place_a_player() {
    let store = "fourfall.record version=1&medium=1,0,2,1\nfourfall.progress version=1&lessons=1,13";
    let mut tab = Tab::on(&Memory::of(store));
    tab.act("open=learn").load_library();
    assert_eq!(next_step(&mut tab), "Building a threat");
    assert_eq!(tab.act("animal=10").items("stops", "about")[0], "Done ✓");
}

#[test]
fn whoever_keeps_losing_is_offered_the_next_lesson_and_then_the_game_again() {
    let mut tab = newcomer();
    finish_lesson(take_next_step(&mut tab));
    for _ in 0..3 {
        assert_eq!(next_step(&mut tab), "A game against Pip");
        lose(take_next_step(&mut tab));
    }
    assert_eq!(next_step(&mut tab), "Win and block");
    assert_eq!(next_step(finish_lesson(take_next_step(&mut tab))), "A game against Pip");
}

#[test]
fn a_hat_is_won_once_and_worn_in_games_from_then_on() {
    let drawings =
        |tab: &Tab| format!("{:?}", tab.app.view().lists.iter().find(|list| list.0 == Id::Players.into()));
    let mut tab = Tab::at("seats=human,rung1");
    win(&mut tab).says("prize-words", "You have won Pip’s hat!");
    assert!(tab.items("players", "role")[1].contains("Peep!"));
    assert!(drawings(&tab).contains("#disc") && drawings(&tab).contains("#hat-rung1"));
    assert!(win(tab.open("seats=human,rung1")).hides("prize"));
    win(tab.open("seats=human,rung2")).act("open=learn tab=hats face=tiger close");
    assert!(drawings(&tab).contains("#tiger") && drawings(&tab).contains("#hat-rung2"));
    assert!(drawings(tab.act("hat=1").reload()).contains("#hat-rung1"));
    assert!(!drawings(tab.act("hat=12")).contains("#hat-rung12"));
}

#[test]
fn a_won_position_is_practised_from_near_its_end_back_to_itself() {
    let mut tab = Tab::at("pos=4244444717&view=analysis");
    tab.settle().act("practise");
    let mut starts = Vec::new();
    while starts.last() != Some(&10) {
        starts.push(tab.settle().exercise().game.cursor());
        tab.reload()
            .solve()
            .says("status", "Red wins")
            .says("exercise-next-label", "Further back")
            .act("next");
    }
    assert_eq!(starts, [28, 26, 22, 18, 12, 10]);
    assert_eq!(tab.memory.texts(), ["pos=4244444717"]);
}

#[test]
fn it_stops_at_the_move_that_lets_the_win_go_and_says_why() {
    let mut tab = newcomer();
    tab.act("lesson=17").solve().act("next").settle().click("3").settle();
    tab.says("status", "That lets the win go").says("advice", "After column 3, Yellow can");
    tab.act("show-why").think().says("outlook", "Yellow’s plan").act("leave undo");
    // A slower win is as good.
    assert_eq!(tab.click("5").settle().exercise().stage, Stage::Asking);
}

#[test]
fn a_finished_game_is_practised_only_as_far_back_as_it_was_won() {
    let mut tab = Tab::at("pos=4455673&view=analysis");
    assert_eq!(tab.settle().act("practise").settle().position(), "pos=4455");
    tab.solve().act("next").solve().act("next").solve().says("exercise-next-label", "Done");

    let mut tab = Tab::at("pos=1213141&view=analysis");
    tab.settle().act("practise").settle().says("status", "no forced win").act("next");
    assert_eq!(tab.app.screens.top().name(), "analysis");
    assert!(Tab::at("pos=3&view=analysis").settle().hides("practise"));
}

#[test]
fn the_loser_to_move_practises_the_other_sides_win() {
    let mut tab = Tab::at("pos=42444447172&view=analysis");
    tab.settle().act("keep-study");
    let (key, _) = tab.app.cx.profile.studies().remove(0);
    tab.act(&format!("open=learn tab=studies practise-study={key}"))
        .settle()
        .says("exercise-task", "Best play");
    assert_eq!(tab.exercise().solver, Player::First);
    assert_eq!(tab.act("next").settle().exercise().game.cursor(), 12);
    assert_eq!(newcomer().act("won-game").solve().text("exercise-next-label"), "Further back");
}
