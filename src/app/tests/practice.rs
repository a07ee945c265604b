//! Mistakes and failed puzzles come back, and each day has its puzzles.

use fastrand::Rng;

use super::results::lose;
use super::tab::{DAY, Memory, PUZZLES, Tab};
use crate::app::learn::schedule::Schedule;
use crate::app::profile::journal::Card;
use crate::coach::exercise::Puzzle;
use crate::worker::protocol::Task;

const ONE_MOVE: &str = "313131 win1 1 defence 600\n424242 win1 1 defence 600\n515151 win1 1 defence 600";

fn due(tab: &Tab) -> Vec<Card> {
    let schedule = Schedule::of(&tab.app.cx.profile, tab.moment.seconds());
    schedule.due(tab.moment.seconds()).iter().map(|entry| entry.0.clone()).collect()
}

fn is_reviewing(tab: &Tab) -> bool {
    tab.request.as_ref().is_some_and(|request| matches!(request.task, Task::ReviewSummary { .. }))
}

#[test]
fn a_mistake_comes_back_explained_then_mirrored_and_then_after_longer() {
    let mut tab = Tab::at("seats=human,rung1");
    lose(&mut tab).settle().act("open=puzzles").load_library().says("due-about", "One exercise");
    assert_eq!(tab.act("due").says("exercise-title", "From your game").position(), "pos=171717");
    tab.solve().says("exercise-text", "In the game you chose column 2");
    assert!(tab.act("open=puzzles").hides("due"));

    assert_eq!(tab.wait(DAY).act("due").position(), "pos=717171");
    tab.solve().says("exercise-text", "On this mirrored board, your move from the game is column 6");
    assert!(due(tab.wait(5.0 * DAY)).is_empty());
    assert_eq!(due(tab.wait(DAY)).len(), 1);
}

#[test]
fn a_deleted_game_takes_its_exercises_along() {
    let mut tab = Tab::at("seats=human,rung1");
    let key = lose(&mut tab).settle().key_in_view();
    assert_eq!(due(&tab).len(), 1);
    assert!(due(tab.act(&format!("open=saves delete={key}"))).is_empty());
}

#[test]
fn a_failed_puzzle_comes_back_the_next_day_and_is_rated_only_once() {
    let mut tab = Tab::at("puzzle=1");
    tab.load(ONE_MOVE).think().click("7").settle();
    tab.act("undo").solve().omits("exercise-rating", "rating").open("puzzle=2").solve();
    assert!(due(&tab).is_empty());
    assert_eq!(due(tab.wait(DAY)), [Card::Puzzle(1)]);
    assert_eq!(tab.act("open=learn due").position(), "pos=575757");
    assert_eq!(tab.solve().app.cx.profile.puzzle_rating().steps.len(), 2);
}

#[test]
fn the_review_gives_way_to_a_game_and_goes_on_after_it() {
    let mut tab = Tab::at("seats=human,rung1");
    assert!(is_reviewing(lose(&mut tab)));
    tab.act("rematch");
    assert!(matches!(tab.request.as_ref().unwrap().task, Task::Move { .. }));
    for _ in 0..3 {
        assert!(!is_reviewing(tab.computer_plays(7)));
        assert!(!is_reviewing(tab.click("1")));
    }
    assert!(is_reviewing(tab.computer_plays(7)));
    tab.settle().act("open=learn tab=progress");
    assert!(tab.items("charts", "about")[2].contains("your last 2 games"));
    assert_eq!(tab.items("causes", "about"), ["2 games"]);
}

#[test]
fn each_day_has_an_easy_and_a_hard_puzzle_and_a_result_without_moves() {
    let puzzles = Puzzle::parse_all(PUZZLES).unwrap();
    let mut tab = Tab::new();
    tab.act("open=learn").load_library();
    for _ in 0..60 {
        for (tier, grades) in [("easy", 1..=1), ("hard", 3..=4)] {
            let title = tab.act(&format!("open=learn daily={tier}")).text("exercise-title");
            let number: usize = title.rsplit(' ').next().unwrap().parse().unwrap();
            assert!(grades.contains(&puzzles[number - 1].grade), "{title}");
        }
        tab.act("leave").wait(DAY);
    }
    tab.act("open=learn daily=easy").solve().wait(DAY).act("open=learn daily=easy hint").solve();
    let result = tab.output("open=learn share-daily");
    let lines: Vec<&str> = result.lines().skip(1).collect();
    assert_eq!(lines, ["Easy 💡🟢", "🔥 2 days in a row", "https://example.org/"]);
}

#[test]
fn neither_a_reload_nor_midnight_changes_what_is_due_or_a_streak() {
    let state = |tab: &Tab| {
        let progress = &tab.app.cx.profile.progress;
        (due(tab), progress.streak, progress.days_in_a_row(tab.moment.today()))
    };
    let mut midnights_with_both = 0;
    for seed in 0..4 {
        let mut random = Rng::with_seed(seed);
        let mut tab = Tab::new();
        for _ in 0..20 {
            // Not at 4 in the morning, which would be due at midnight by the clock.
            tab.wait((5.0 + 18.0 * random.f64()) * DAY / 24.0 - tab.moment.date % DAY + DAY);
            tab.act("open=learn").load(ONE_MOVE).act("daily=easy").solve();
            for control in random.choose_multiple(["rated", "due", "daily=easy"], 2) {
                if tab.act("open=learn").act(control).app.dialog.is_none() {
                    if random.bool() {
                        tab.act("hint");
                    }
                    if random.bool() {
                        tab.reload().load(ONE_MOVE);
                    }
                    tab.solve();
                }
            }
            let before = state(&tab);
            assert_eq!(state(tab.reload().settle()), before);
            let before = state(tab.wait(DAY - 1000.0 - tab.moment.date % DAY));
            let mut next_day = Tab::start(&tab.memory, Memory::default(), tab.moment);
            assert_eq!(state(next_day.wait(2000.0)), before);
            assert_eq!(state(next_day.reload()), before);
            midnights_with_both += usize::from(!before.0.is_empty() && before.2 > 0);
        }
    }
    assert!(midnights_with_both > 0);
}

#[test]
fn a_backup_carries_what_is_due_and_two_devices_merge() {
    let mut phone = Tab::at("seats=human,rung1");
    lose(&mut phone).settle();
    let mut desk = Tab::at("puzzle=1");
    desk.load(ONE_MOVE).act("hint").solve().wait(DAY);
    phone.wait(DAY);
    let from_phone = phone.backup();
    phone.import("desk.txt", desk.backup());
    desk.import("phone.txt", from_phone);
    assert_eq!(due(&phone).len(), 2);
    assert_eq!(due(&phone), due(&desk));
    assert_eq!(phone.app.cx.profile.journal(), desk.app.cx.profile.journal());
}

#[test]
fn the_page_accepts_the_solution_of_each_new_kind_of_puzzle() {
    let puzzles = Puzzle::parse_all(PUZZLES).unwrap();
    let mut tab = Tab::new();
    tab.act("open=learn").load_library();
    for number in (1261..=puzzles.len()).step_by(20) {
        tab.open(&format!("puzzle={number}")).solve();
    }
    assert_eq!(tab.app.cx.profile.progress.streak, 25);
}

#[test]
fn the_lessons_off_the_path_can_be_done() {
    let mut tab = Tab::new();
    tab.act("open=puzzles").load_library();
    for lesson in [10, 11, 13] {
        tab.act(&format!("lesson={lesson}"));
        while tab.app.dialog.is_none() {
            tab.solve().act("next");
        }
    }
    assert_eq!(tab.items("lessons", "about"), ["Done ✓"; 3]);
}

#[test]
fn a_newcomer_who_takes_on_a_strong_opponent_gets_the_deep_mistake_back() {
    let mut tab = Tab::at("seats=human,hard");
    for (own, reply) in [("4", 4), ("4", 4), ("3", 5), ("3", 3), ("5", 3), ("2", 1), ("6", 2)] {
        tab.click(own).computer_plays(reply);
    }
    tab.settle().act("open=learn").load_library();
    assert_eq!(due(&tab).len(), 2);
    tab.act("due").think().click("2").says("status", "can still win with perfect play");
}

#[test]
fn another_column_after_a_wrong_one_is_the_next_try() {
    let mut tab = Tab::at("puzzle=1");
    tab.load(ONE_MOVE)
        .think()
        .click("7")
        .says("status", "Not that one")
        .click("7")
        .says("note", "taken back");
    tab.click("6").click("3").says("status", "Solved");
}

#[test]
fn a_solved_defence_names_the_danger() {
    let mut tab = Tab::at("puzzle=745");
    tab.load_library().think().click("4").settle();
    tab.says("exercise-text", "After column 7, Yellow can stack two threats, with column 4.");
}

#[test]
fn a_board_that_is_its_own_mirror_image_is_not_called_mirrored() {
    let mut tab = Tab::at("seats=human,rung1");
    lose(&mut tab);
    let game = tab.app.cx.profile.own_games()[0].1.fingerprint;
    let page = format!("journal=1&day=1&entries=86400-review-{game}-50-0keep-,86401-try-m{game}x0-0-&ok=1");
    tab.import("a", page).act("open=learn").load_library().act("due");
    assert_eq!(tab.position(), "pos=");
    assert_eq!(tab.text("exercise-task"), "You went wrong here.");
}

#[test]
fn a_day_with_a_wrong_date_leaves_the_streak_and_what_is_due_as_they_were() {
    for jump in [7.0, -400.0] {
        let mut tab = Tab::on(&Memory::of("fourfall.progress version=1&day=20811&days=120"));
        tab.moment.date += jump * DAY;
        tab.act("open=learn").load(ONE_MOVE).act("daily=easy hint").solve();
        tab.moment.date -= jump * DAY;
        tab.reload().act("open=puzzles").load(ONE_MOVE).says("daily-about", "120 days in a row");
        assert_eq!(due(&tab).len(), 1);
        tab.act("daily=easy").solve().act("open=puzzles").says("daily-about", "121 days in a row");
        assert_eq!(tab.items("dailies", "about")[0], "Solved ✓");
        tab.wait(3.0 * DAY).says("daily-about", "Your longest streak was 121 days");
    }
}

#[test]
fn the_days_of_two_devices_make_one_streak() {
    let phone =
        Tab::on(&Memory::of("fourfall.progress version=1&day=20811&days=2&runs=20800-20805")).backup();
    let mut tab = Tab::on(&Memory::of("fourfall.progress version=1&day=20809&days=4"));
    tab.import("phone", phone).act("open=puzzles").load(ONE_MOVE).says("daily-about", "12 days in a row");
}

#[test]
fn a_hint_on_a_puzzle_that_was_tried_before_leaves_the_streak_of_new_ones() {
    let mut tab = Tab::at("puzzle=1");
    tab.load(ONE_MOVE).think().act("hint").open("puzzle=2").solve().says("exercise-footnote", "Streak: 1");
    tab.open("puzzle=1").think().act("hint").says("exercise-footnote", "Streak: 1");
}

#[test]
fn yesterdays_puzzle_is_no_longer_called_todays() {
    let mut tab = Tab::new();
    tab.act("open=learn").load(ONE_MOVE).act("daily=easy").says("exercise-title", "Today’s");
    tab.wait(DAY).omits("exercise-title", "Today’s");
}

#[test]
fn after_a_long_absence_a_puzzle_moves_the_rating_further() {
    let step_after = |days: f64| {
        let tries: Vec<String> =
            (0..60).map(|n| format!("{}-try-p9-{}-600", 20_812 * 86_400 + n, n % 2)).collect();
        let mut tab = Tab::on(&Memory::of(&format!(
            "fourfall.journal.20812 journal=1&day=20812&entries={}&ok=1",
            tries.join(",")
        )));
        tab.wait(days * DAY).open("puzzle=1").load(ONE_MOVE).solve();
        tab.reload().app.cx.profile.puzzle_rating().latest_step().unwrap().change
    };
    assert!(step_after(300.0) > step_after(1.0) * 3 / 2);
}
