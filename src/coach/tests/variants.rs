//! Hints and tactics under every kind of rules.

use super::explanations::refutation;
use super::*;
use crate::coach::analysis::Advice;
use crate::game::tests::{random_game, random_rules};
use crate::words::hints;

pub(super) fn first_hint(position: &Position, advice: &Advice) -> String {
    let names = Names { rules: position.rules(), of: &|player| format!("P{player}").into(), you: None };
    english::spell(&hints::first_step(advice, position.mover(), names))
}

pub(super) fn hint_for(text: &str) -> String {
    let game = game(text);
    let advice = Blocking::run(async |host| Engine::default().advise(game.position(), host).await).unwrap();
    first_hint(game.position(), &advice)
}

fn can_win_now(position: &Position) -> bool {
    position
        .legal_moves()
        .any(|step| after(position, &[step]).outcome() == Some(Outcome::Win(position.mover())))
}

#[test]
fn wherever_the_next_player_threatens_to_win_the_first_hint_says_so() {
    let mut random = Rng::with_seed(7);
    let mut engine = Engine { most_nodes: Some(300), ..Engine::default() };
    let mut counts = std::collections::BTreeMap::<&str, usize>::new();
    for _ in 0..400 {
        let rules = random_rules(&mut random);
        let played = random_game(rules, 400, &mut random);
        // Late, so that the solver is quick where it applies.
        for ply in (0..played.moves().len()).rev().take(6) {
            let position = played.up_to(ply).position().clone();
            let is_slow = solver_board(&position).is_ok() && position.empty_cells() > 26;
            if is_slow || !can_win_now(&passed(&position)) {
                continue;
            }
            let advice = Blocking::run(async |host| engine.advise(&position, host).await).unwrap();
            let hint = first_hint(&position, &advice);
            let danger = format!("P{} threatens to win", position.next_player());
            let is_won = matches!(advice.reason, Some(Reason::WinsNow | Reason::WinsThisTurn));
            assert!(
                hint.starts_with(&danger) || is_won,
                "{hint} at {ply} of {}",
                crate::notation::write(&played)
            );
            *counts.entry(rules.about().key).or_default() += usize::from(!is_won);
        }
    }
    println!("{counts:?}");
    assert_eq!(counts.values().filter(|&&count| count > 0).count(), 6, "{counts:?}");
}

#[test]
fn a_forced_block_is_not_called_waiting_and_two_threats_are_not_called_one() {
    for text in ["35333776442", "444435452", "v=popout&pos=147464", "size=40x20&pos=1-20-1-20-3-20"] {
        assert!(hint_for(text).contains("threatens to win"), "{text}: {}", hint_for(text));
    }
    assert_eq!(
        hint_for("33442"),
        "P1 threatens to win in two ways: column 1 and column 5. No move stops it for good."
    );
}

#[test]
fn tactics_are_named_in_the_variants() {
    assert!(refutation("v=popout&pos=4455").contains("makes two threats at once"));
    assert!(refutation("v=power&pos=1424247").contains("does not block Yellow's win in column 4"));
    assert_eq!(refutation("v=popout&board=0002000-2221000&turn=1&pos=p4"), "It completes Yellow’s line.");
    assert_eq!(
        hint_for("v=lines&size=4x4&pos=12121"),
        "P1 threatens to score in column 1. Ask again for the move."
    );
}

#[test]
fn facing_two_threats_the_advice_is_a_block_and_the_loss_is_proven_on_any_board() {
    for (text, blocks) in [("size=30x20&pos=15-15-16-16-17", [13, 17]), ("v=popout&pos=33445", [1, 5])] {
        let game = game(text);
        let advice =
            Blocking::run(async |host| Engine::default().advise(game.position(), host).await).unwrap();
        assert!(blocks.map(Move::drop).contains(&advice.step), "{advice:?}");
        assert_eq!(advice.verdict, Verdict::Proven(Fate::Loses(1)));
    }
    assert_eq!(refutation("334452"), "It blocks one threat, but Red has another: column 6.");
}
