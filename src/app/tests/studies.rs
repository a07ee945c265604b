//! Side lines, studies, and positions that are sent as puzzles.

use fastrand::Rng;

use super::tab::Tab;
use crate::app::input::control::Control;
use crate::app::message::Msg;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::studies::Study;
use crate::game::Tree;
use crate::game::tests::{random_game, random_rules};
use crate::notation;

const COMMENTS: [&str; 6] =
    ["Best.", "a, b & c=d #e 100% +1", "two\nlines\r\n", " 李-é🙂 ", "<b>\u{202e}", "3-4,5-6."];

fn studies(tab: &Tab) -> Vec<Study> {
    tab.app
        .cx
        .profile
        .studies()
        .iter()
        .map(|entry| Study { source: None, ..Study::parse(&entry.1).unwrap() })
        .collect()
}

fn random_study(random: &mut Rng) -> Study {
    let mut main = random_game(random_rules(random), random.usize(..30), random);
    if random.u8(..8) == 0 {
        main = notation::read("board=0002211&turn=2&pos=4").unwrap();
    }
    let mut tree = Tree::of(&main);
    for _ in 0..random.usize(..25) {
        let node = random.usize(..tree.nodes().len());
        let mut line = tree.game_through(node);
        match random.u8(..8) {
            0 if node > 0 => tree.remove(node),
            1 => tree.promote(line.moves()),
            2 | 3 => tree.set_comment(node, random.choice(COMMENTS).unwrap().into()),
            _ => {
                for _ in 0..random.usize(1..6) {
                    if let Some(step) = random.choice(line.position().legal_moves().collect::<Vec<_>>()) {
                        line.play(step).unwrap();
                    }
                }
                tree.add(line.moves());
            }
        }
    }
    let participants = Participants::new(main.rules().seats().map(|_| Controller::Here));
    Study::new(random.choice(COMMENTS).unwrap(), &participants, tree)
}

#[test]
fn a_study_survives_text_link_paste_save_file_and_backup() {
    let mut side_lines = 0;
    for seed in 0..150 {
        let study = [random_study(&mut Rng::with_seed(seed))];
        side_lines += study[0].tree.lines().len() - 1;
        let text = study[0].to_text(1);
        assert_eq!(Study::parse(&text).unwrap(), study[0], "{text}");
        assert_eq!(notation::read(&text).unwrap().moves(), study[0].tree.game_through(0).moves(), "{text}");

        let mut tab = Tab::at(&text);
        assert_eq!(studies(tab.reload()), study, "{text}");
        let link = tab.link_to("study");
        assert_eq!(studies(Tab::at(&link).open(&link)), study, "{link}");
        assert_eq!(studies(Tab::new().paste(&link).act("pick=0")), study, "{link}");
        let key = tab.app.cx.profile.studies().remove(0).0;
        for file in [tab.output(&format!("open=learn tab=studies export-study={key}")), tab.backup()] {
            assert_eq!(
                studies(Tab::new().import("a.txt", file.clone()).import("b.txt", file)),
                study,
                "{text}"
            );
        }
    }
    assert!(side_lines > 300);
}

#[test]
fn side_lines_stay_in_an_analysis_and_are_saved_with_comments() {
    let mut tab = Tab::at("pos=4453&view=analysis");
    tab.act("undo").click("66").act("undo undo undo").click("3");
    assert_eq!(tab.items("moves", "move").concat(), "4453366");
    assert_eq!(tab.reload().items("moves", "move").len(), 7);
    tab.act("keep-study study-title=Mine").send(Msg::Input(Control::new("comment", "Too slow")));
    assert_eq!(tab.act("promote").items("moves", "move").concat(), "4435366");
    assert_eq!(
        tab.act("node=4 prune").says("prune", "Really delete 4 moves?").items("moves", "move").len(),
        7
    );
    assert_eq!(tab.act("prune").items("moves", "about"), ["", "", "Too slow"]);
    assert_eq!(Tab::on(&tab.memory).act("open=learn tab=studies").items("studies", "name"), ["Mine"]);
    assert_eq!(tab.memory.texts(), ["pos=4453"]);
}

#[test]
fn a_study_that_has_grown_replaces_its_older_copy_and_an_empty_one_is_made_once() {
    let mut tab = Tab::new();
    tab.act("open=learn new-study open=learn new-study").click("44");
    let older = tab.backup();
    let newer = tab.act("close undo").click("3").backup();
    assert_eq!(studies(&tab).len(), 1);
    assert_eq!(
        studies(Tab::new().import("a", older.clone()).import("b", newer).import("a", older)),
        studies(&tab)
    );
}

#[test]
fn in_a_study_the_verdicts_can_be_switched_off() {
    let mut tab = Tab::at("study=1&pos=44&lines=1-3");
    assert_eq!(tab.settle().act("analysis redo").reload().settle().items("columns", "")[3], "Column 4");
    assert!(tab.act("analysis").settle().items("columns", "")[3].contains("loses"));
    assert!(tab.items("moves", "button")[0].contains("best"));
    assert!(!tab.act("analysis").items("moves", "button")[0].contains("best"));
}

#[test]
fn two_tabs_of_one_study_keep_each_others_lines() {
    let mut first = Tab::at("study=1&pos=44&lines=1-3");
    let mut second = Tab::on(&first.memory);
    second.open("study=1&pos=44&lines=1-3").click("1");
    assert_eq!(first.hear_other_tabs().click("2").items("moves", "move").concat(), "41243");
    assert_eq!(studies(&first).len(), 1);
}

#[test]
fn a_damaged_or_newer_study_is_refused_and_old_texts_mean_what_they_did() {
    for (link, cause) in [
        ("study=1&pos=44&lines=5-3", "do not fit"),
        ("study=1&pos=44&lines=1-4", "do not fit"),
        ("study=1&pos=44&notes=3-Hm", "do not fit"),
        ("study=2&pos=44&lines=1-3", "newer version"),
    ] {
        assert!(studies(Tab::at(link).says("alert", cause)).is_empty());
    }
    for link in ["pos=44&lines=1-3&notes=x", "pos=44&study=1", "pos=44&study=maths&notes=x"] {
        assert_eq!(Tab::at(link).memory.texts(), ["pos=44"]);
    }
}

#[test]
fn a_position_sent_as_a_puzzle_is_proven_before_it_is_set() {
    let mut sender = Tab::at("pos=3344");
    let link = sender.act("open=share extent=puzzle").think().says("puzzle-about", "win in 2").text("link");
    let mut friend = Tab::at(&link);
    assert_eq!(friend.says("status", "Proving").click("1").position(), "pos=3344");
    friend.think().says("status", "win in 2").solve();
    Tab::at("pos=33445&view=puzzle").think().says("status", "Yellow loses whatever the move");
    Tab::at("pos=1212121&view=puzzle").says("alert", "a game that is over");
}

#[test]
fn a_link_that_is_opened_again_finds_its_study_with_the_moves_tried_since() {
    let link = "study=1&pos=44&notes=1-Good";
    let mut tab = Tab::at(link);
    tab.click("3").act("leave").open(link).says("comment-read", "Good");
    assert_eq!(studies(&tab).len(), 1);
    tab.send(Msg::Input(Control::new("comment", &"a".repeat(1001)))).says("alert", "the rest was left out");
}

#[test]
fn tried_moves_outlast_the_analysis_and_come_back_with_it() {
    let mut tab = Tab::at("pos=44&view=analysis");
    assert!(studies(tab.act("undo redo analysis").omits("note", "tried")).is_empty());
    tab.act("analysis undo")
        .click("35")
        .act("analysis")
        .says("note", "The moves that you tried are in Learn");
    assert_eq!(tab.reload().click("1").act("analysis").items("moves", "move").concat(), "44351");
    tab.click("7").act("open=new start open=learn tab=studies");
    assert_eq!(tab.items("studies", "name"), ["Analysis: Red v Yellow"]);
    assert_eq!(studies(&tab)[0].tree.nodes().len(), 7);
}

#[test]
fn tried_moves_that_become_the_game_or_a_study_leave_no_copy() {
    let mut tab = Tab::at("pos=44&view=analysis");
    assert!(studies(tab.click("35").act("keep-trial").omits("note", "tried")).is_empty());
    assert_eq!(
        studies(tab.act("analysis").click("1").act("keep-study leave").omits("note", "tried")).len(),
        1
    );
}

#[test]
fn a_long_list_of_studies_is_shown_page_by_page() {
    let file: String = (0..25).map(|number| format!("study=1&pos=44&lines=1-3&title=S{number}\n")).collect();
    let mut tab = Tab::new();
    assert_eq!(tab.act("open=learn tab=studies").import("a", file).items("studies", "name").len(), 20);
    assert_eq!(tab.act("more").items("studies", "name").len(), 25);
}
