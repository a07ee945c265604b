//! A review tells the game that was played. `scripts/bench story` checks each sentence of many more.

use super::*;
use crate::ai::exact;
use crate::coach::report::{News, Report};
use crate::coach::story::{Event, Moment};
use crate::coach::topic::Topic;
use crate::game::tests::{random_game, random_rules};
use crate::words::story;

/// Yellow makes its threat on move 14, and wins there on move 32.
const LONG_WAIT: &str = "44443555533343543151177717771166";

fn report_of(game: &Game) -> Report {
    Blocking::run(async |host| Engine::default().report(game, host, &drop).await)
}

fn spelt(moment: &Moment, game: &Game, you: Option<Player>) -> String {
    let names = Names {
        rules: game.rules(),
        of: &|player| ["Red", "Yellow", "Green", "Blue"][player.index()].into(),
        you,
    };
    let title = english::spell(&story::title(moment, false, names));
    format!("{}. {title}: {}", moment.ply, english::spell(&story::moment(moment, game, names)))
}

fn told(text: &str, you: Option<Player>) -> Vec<String> {
    let game = game(text);
    report_of(&game).story.moments(you).into_iter().map(|moment| spelt(moment, &game, you)).collect()
}

#[test]
fn a_story_names_the_last_chance_the_threat_that_won_and_the_end() {
    assert_eq!(
        told(LONG_WAIT, Some(Player::First)),
        [
            "11. Your last chance: After column 3, Yellow can play on top, and spoil the marked line. Column 4 would have been safe.",
            "14. Yellow’s winning threat: This move made a threat in column 6, row 2. On move 13, column 3 would have blocked this line.",
            "32. The end: You had no safe move left, and played under the threat. Even rows usually go to the second player.",
        ]
    );
}

#[test]
fn accuracy_does_not_flatter_a_player_who_was_lost_early() {
    let review = report_of(&game(LONG_WAIT)).review;
    assert_eq!([Player::First, Player::Second].map(|player| review.accuracy(player)), [Some(43), Some(87)]);
}

#[test]
fn slips_that_were_given_back_are_no_moments() {
    let Report { review, story, .. } = report_of(&game("6343433357454"));
    assert_eq!(review.0.iter().filter(|entry| entry.mark() == Mark::Lost).count(), 4);
    assert_eq!(Vec::from_iter((1..=13).filter(|&ply| story.is_last_chance(ply))), [8]);
    assert_eq!(story.moments(None)[0].ply, 8);
}

#[test]
fn a_loss_is_put_down_to_what_ended_the_game() {
    for (text, cause) in [
        ("1415111316", Topic::DoubleThreats),
        ("14142474", Topic::WinAndBlock),
        (LONG_WAIT, Topic::OddAndEven),
    ] {
        let summary = Blocking::run(async |host| {
            Engine::default().summarise(&game(text), Player::First, false, host).await
        });
        assert_eq!(summary.cause, Some(cause), "{text}");
    }
}

#[test]
fn a_win_that_was_there_to_be_seen_is_told() {
    let story = told("14141424", Some(Player::First));
    assert_eq!(story[1], "7. Your last chance: Column 1 would have won at once.");
    let slow = told("121213771", Some(Player::First));
    assert!(slow.contains(&"7. Your missed win: Column 1 would have won at once.".into()), "{slow:?}");
}

#[test]
fn a_game_that_was_given_up_says_how_it_stood() {
    assert_eq!(
        told("pos=44&end=time", None),
        ["2. The end: Red ran out of time. On the board: Red wins in 20."]
    );
}

#[test]
fn a_pop_that_completes_the_other_line_is_told_as_that() {
    let lost = told("v=popout&board=0002000-2221000&turn=1&pos=p4", None);
    assert_eq!(lost.last().unwrap(), "1. The end: That completed the other player’s line. Yellow wins!");
}

#[test]
fn the_story_comes_before_the_opening_has_been_proven_and_stays_the_same() {
    let early = std::cell::RefCell::new(None);
    let tell = |news| {
        if let News::Story(story) = news {
            early.replace(Some(*story));
        }
    };
    let game = game(LONG_WAIT);
    let mut engine = Engine::default();
    let review = Blocking::run(async |host| engine.report(&game, host, &tell).await).review;
    assert_eq!(early.take(), Some(Blocking::run(async |host| engine.story(&game, &review, host).await)));
}

/// The most words that a card of each of `count` random games has: its title, its move's number and its sentences.
fn confirm_stories(count: usize) -> usize {
    let mut random = Rng::with_seed(28);
    let mut engine = Engine { most_nodes: Some(300), ..Engine::default() };
    let mut most = 0;
    for _ in 0..count {
        let game = random_game(random_rules(&mut random), 60, &mut random);
        let host = Hurried(0.0.into());
        if game.outcome().is_none() || exact::is_standard(game.position()) {
            continue;
        }
        let story = Blocking::run(async |_| engine.report(&game, &host, &drop).await).story;
        let moments = story.moments(Some(Player::First));
        let text = crate::notation::write(&game);
        assert!(moments.len() <= 4 && moments.is_sorted_by_key(|moment| moment.ply), "{text}");
        assert!(matches!(moments.last().unwrap().event, Event::End(_)), "{text}");
        for moment in moments {
            let position = game.up_to(moment.ply).position().clone();
            if let Event::Threat(threat) = &moment.event {
                assert!(
                    threat.cell.is_none_or(|cell| position.threats(moment.player).any(|other| other == cell)),
                    "{text}"
                );
            }
            let said = spelt(moment, &game, Some(Player::First));
            most = most.max(said.split(' ').count() + 1);
            assert!(most <= 25, "{text}: {said}");
        }
    }
    most
}

#[test]
fn every_kind_of_game_has_a_short_story_in_order() {
    assert!(confirm_stories(40) > 20);
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_stories() {
    println!("most words in a moment, of 400 random games: {}", confirm_stories(400));
}
