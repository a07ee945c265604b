//! The lessons' claims, and the opening lines with their plans and reasons.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::coach::lesson::{Idea, Lesson, Step};
use crate::coach::making::claims::is_true;
use crate::coach::making::openings::answers::Answers;
use crate::coach::making::openings::learner;
use crate::coach::making::openings::replies::Replies;
use crate::coach::making::proof::holds;
use crate::coach::motive::{Deed, Motive, is_lost_at_once};
use crate::coach::repertoire::{Line, Opening, Sequel};
use crate::solver::plan::marks;

fn lines() -> Vec<Line> {
    Line::parse_all(include_str!("../../../www/openings.txt")).unwrap()
}

fn first_players_lines() -> Vec<Line> {
    Opening::First.lines(&lines()).cloned().collect()
}

fn proven<'a>(engine: &mut Engine, lines: impl IntoIterator<Item = &'a Line>) -> Option<Answers> {
    let mut answers = Answers::default();
    for line in lines {
        answers.add_proven(engine, line)?;
    }
    Some(answers)
}

#[test]
fn every_step_of_a_lesson_shows_what_its_words_say() {
    let mut engine = Engine::default();
    let mut ideas = Vec::new();
    for lesson in Lesson::parse_all(include_str!("../../../www/lessons.txt")).unwrap() {
        for step in &lesson.steps {
            assert!(is_true(&mut engine, step), "{step:?}");
            let Some(guide) = step.guide else { continue };
            let discs = step.exercise.game().unwrap().cursor();
            assert!(
                !guide.idea.is_about_rows() || guide.idea == Idea::WinIt || discs <= 21,
                "{step:?} is too full"
            );
            ideas.push(guide.idea);
        }
    }
    assert!(Idea::VARIANTS.iter().all(|idea| ideas.contains(idea)));
}

#[test]
fn a_step_with_the_wrong_idea_or_move_is_refused() {
    let mut engine = Engine::default();
    for wrong in [
        "3747 win2 stack 5 hand",
        "3747 win2 double 4 hand",
        "4144427456 keepwin spoil-threat 6 lines",
        "4144427456 keepwin choose-threat 6 lines",
        "4444 convert follow-up 4 hand",
        "4144427456 keepwin outrank 6 alone",
    ] {
        assert!(!is_true(&mut engine, &Step::parse(wrong).unwrap()), "{wrong}");
    }
}

#[test]
fn the_likeliest_lines_are_proven_cover_what_they_say_and_beat_bruno() {
    let lines = first_players_lines();
    let mut engine = Engine::default();
    let first = proven(&mut engine, &lines[..1]).unwrap();
    assert_eq!(Replies::default().gain(&mut engine, &Answers::default(), &first), lines[0].gain);
    let answers = proven(&mut engine, &lines[..24]).unwrap();
    let wins = |engine: &mut Engine, answers| {
        (0..20).filter(|&game| learner::wins(engine, answers, Level::Hard, game)).count()
    };
    assert!(wins(&mut engine, &answers) >= 16);
    assert!(wins(&mut engine, &Answers::default()) < 8);
}

#[test]
fn the_second_players_lines_are_proven_and_a_wrong_line_is_refused() {
    let mut engine = Engine::default();
    let answers = proven(&mut engine, lines().iter().filter(|line| line.first_ply() == 1));
    assert!(answers.unwrap().positions() > 20);
    for wrong in ["443", "444 plan", "44444333355 odd=1,2,3,4,5,6,7"] {
        assert!(proven(&mut engine, [&Line::parse(wrong).unwrap()]).is_none(), "{wrong}");
    }
    for damaged in ["444 odd=8", "444 odd=1&stars=17", "444 od=1", "444 plans"] {
        assert_eq!(Line::parse(damaged), None);
    }
}

#[test]
fn every_line_of_the_first_player_ends_in_a_plan_or_a_win_and_together_they_cover_all_of_quad() {
    let lines = first_players_lines();
    for line in &lines {
        let is_won = is_lost_at_once(line.game().unwrap().position());
        assert!(is_won != matches!(line.sequel, Sequel::Rule(_)), "{line}");
    }
    assert_eq!(lines.iter().map(|line| line.gain.quad).sum::<u16>(), 1000);
}

#[test]
fn what_the_first_release_taught_is_still_taught() {
    let mut boards = HashSet::new();
    for line in lines() {
        let game = line.game().unwrap();
        for ply in (line.first_ply() + 1..=game.cursor()).step_by(2) {
            boards.extend(
                [game.clone(), game.mirrored().unwrap()].map(|game| game.up_to(ply).position().hash()),
            );
        }
    }
    for line in Line::parse_all(include_str!("../../../tests/data/v1/openings.txt")).unwrap() {
        let game = line.game().unwrap();
        for ply in (line.first_ply() + 1..=game.cursor()).step_by(2) {
            assert!(boards.contains(&game.up_to(ply).position().hash()), "{line} at {ply}");
        }
    }
}

#[test]
fn a_plan_with_marks_is_found_needs_them_and_holds_in_the_mirror() {
    let line = first_players_lines().into_iter().find(|line| line.moves == "44444333363166466").unwrap();
    let Sequel::Rule(rule) = &line.sequel else { panic!("{line}") };
    let game = line.game().unwrap();
    assert!(holds(&rule.mirrored(7), game.mirrored().unwrap().position(), false));
    let unmarked = rule::Rule { stars: Vec::new(), barred: Vec::new(), ..rule.clone() };
    assert!(!holds(&unmarked, game.position(), false));

    let mut solver = Solver::new(1 << 24).unwrap();
    let found = marks::find(&mut solver, &solver_board(game.position()).unwrap()).unwrap();
    assert!(holds(&rule::Rule::of_marks(game.position(), &found), game.position(), false));
}

#[test]
fn every_move_to_learn_has_a_reason_that_the_board_bears_out() {
    let mut deeds = Vec::new();
    for line in first_players_lines() {
        let game = line.game().unwrap();
        for ply in (0..game.cursor()).step_by(2) {
            let before = game.up_to(ply).position().clone();
            let step = game.moves()[ply];
            let played = after(&before, &[step]);
            let cell = before.landing(step.column).unwrap();
            let Motive { deed, lines, cell: threat } = Motive::of(&before, step).unwrap();
            let is_threat =
                |position: &Position, player| position.threats(player).any(|own| Some(own) == threat);
            let is_borne_out = match deed {
                Deed::Finishes => {
                    played.legal_moves().all(|reply| !winning_cells(&after(&played, &[reply])).is_empty())
                }
                Deed::Blocks => winning_cells(&passed(&before)).contains(&cell),
                Deed::Waits => is_threat(&played, Player::First) && threat.unwrap().row.is_multiple_of(2),
                Deed::Forces => winning_cells(&passed(&played)) == [threat.unwrap()],
                Deed::Prevents => is_threat(&after(&passed(&before), &[step]), Player::Second),
                Deed::Middle => step.column == 3,
                Deed::Builds | Deed::BuildsForRow => lines[0].owner == Player::First,
                Deed::Cuts => lines[0].owner == Player::Second,
                Deed::KeepsRow => cell.row.is_multiple_of(2),
                Deed::TakesRow => !cell.row.is_multiple_of(2),
                Deed::Passes => cell.row == 0,
            };
            assert!(
                is_borne_out && lines.iter().all(|line| line.cells.contains(&cell)),
                "{deed:?} at {ply} of {line}"
            );
            deeds.push(deed);
        }
    }
    assert!(20 * deeds.iter().filter(|&&deed| deed == Deed::Passes).count() < deeds.len());
}

#[test]
fn quad_varies_among_its_longest_defences() {
    let mut engine = Engine::default();
    let position = game("44444").position().clone();
    let mut columns = HashSet::new();
    for seed in 0..40 {
        let quad = Opponent::TOP;
        let choice =
            Blocking::run(async |host| engine.choose(&position, quad, seed, 0.0, host).await).unwrap();
        assert_eq!(choice.verdict, Some(Verdict::Proven(Fate::Loses(18))));
        columns.insert(choice.step.column);
    }
    assert_eq!(columns.len(), 7);
}
