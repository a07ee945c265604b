//! A hint names every danger, in few words.

use std::collections::BTreeMap;

use super::variants::{first_hint, hint_for};
use super::*;
use crate::coach::analysis::Advice;
use crate::game::{Kind, VariantId};
use crate::words::hints;

/// Whether `player` must lose before the other has had more than `turns` turns, by the referee alone.
fn is_lost(position: &mut Position, player: Player, turns: u8) -> bool {
    let Some(mover) = position.turn() else {
        return position.outcome().and_then(Outcome::winner).is_some_and(|winner| winner != player);
    };
    let mut moves = position.legal_moves().collect::<Vec<_>>().into_iter();
    if mover == player {
        return turns > 0 && moves.all(|step| position.after(step, |after| is_lost(after, player, turns)));
    }
    moves.any(|step| {
        position.after(step, |after| {
            is_lost(after, player, if after.turn() == Some(mover) { turns } else { turns - 1 })
        })
    })
}

/// The moves that are left to a player who heeds all of the warning.
fn heeding(position: &Position, danger: &Danger) -> Vec<Move> {
    if !danger.safe.is_empty() {
        danger.safe.clone()
    } else if !danger.threats.is_empty() {
        danger.threats.clone()
    } else {
        let is_named = |step: &Move| danger.traps.contains(step) || danger.slow_traps.contains(step);
        position.legal_moves().filter(|step| !is_named(step)).collect()
    }
}

/// It takes no win that it can put off, so that games of every variant have many positions with dangers.
fn careful_game(rules: Rules, random: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    while game.turn().is_some() && game.moves().len() < 300 {
        let mut moves: Vec<Move> = game.position().legal_moves().collect();
        random.shuffle(&mut moves);
        // Special discs are kept for longer than chance would have it.
        if random.u8(..8) > 0 {
            moves.sort_by_key(|step| step.kind.is_special());
        }
        let goes_on = |&step: &Move| after(game.position(), &[step]).turn().is_some();
        game.play(moves.iter().copied().find(goes_on).unwrap_or(moves[0])).unwrap();
    }
    game
}

#[derive(Debug, Default)]
struct Count {
    positions: usize,
    most_words: usize,
}

/// Holds the hints of about `wanted` positions of each variant, in which some moves lose within two and some do not.
fn confirm_warnings(wanted: usize) -> BTreeMap<String, Count> {
    let mut random = Rng::with_seed(28);
    let mut counts = BTreeMap::<String, Count>::new();
    for variant in VariantId::all() {
        for is_on in [false, true].into_iter().take(if variant.about().switch.is_some() { 2 } else { 1 }) {
            let rules = Rules::standard(variant).with_switch(is_on);
            let count = counts.entry(format!("{} {is_on}", variant.about().key)).or_default();
            while count.positions < wanted {
                let game = careful_game(rules, &mut random);
                let mut position = game.position().clone();
                for ply in (0..game.moves().len()).rev().take(40) {
                    position.undo();
                    if let Some(words) =
                        confirm_warning(&mut position, &crate::notation::write(&game.up_to(ply)))
                    {
                        count.positions += 1;
                        count.most_words = count.most_words.max(words);
                    }
                }
            }
        }
    }
    counts
}

/// The hint's number of words, if the position has a danger that can be avoided.
fn confirm_warning(position: &mut Position, text: &str) -> Option<usize> {
    let player = position.mover();
    if !super::super::threats::winning_moves(position).is_empty() {
        return None;
    }
    let moves: Vec<Move> = position.legal_moves().collect();
    let mut lost_within = |turns| {
        Vec::from_iter(
            moves.iter().copied().filter(|&step| position.after(step, |after| is_lost(after, player, turns))),
        )
    };
    let losing = lost_within(2);
    let at_once = lost_within(1);
    if losing.is_empty() || losing.len() == moves.len() {
        return None;
    }
    let safe = *moves.iter().find(|step| !losing.contains(step))?;
    let mut advice = Advice::new(position, Verdict::Estimated(0), vec![safe], false)?;
    advice.complete(position);
    let danger = advice.danger.as_ref().unwrap_or_else(|| panic!("no warning at {text}"));
    let left = heeding(position, danger);
    assert!(
        !left.is_empty() && left.iter().all(|step| moves.contains(step) && !losing.contains(step)),
        "{text}: {danger:?}"
    );
    assert!(danger.traps.iter().all(|step| at_once.contains(step)), "{text}");
    assert!(danger.slow_traps.iter().all(|step| losing.contains(step)), "{text}");
    if danger.threats.is_empty() {
        let is_named =
            |step: &Move| step.kind != Kind::Drop || danger.traps.contains(step) || danger.traps.len() == 6;
        assert!(at_once.iter().all(is_named), "{text}");
    }
    let names = Names { rules: position.rules(), of: &|player| format!("P{player}").into(), you: None };
    let steps = [first_hint(position, &advice), english::spell(&hints::second_step(&advice, player, names))];
    let longest = steps.iter().max_by_key(|step| step.split(' ').count())?;
    let words = longest.split(' ').count();
    assert!(words <= 25, "{text}: {longest}");
    Some(words)
}

#[test]
fn whoever_heeds_the_first_hint_does_not_lose_within_two_in_any_variant() {
    assert_eq!(confirm_warnings(25).len(), 10);
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_warnings() {
    println!("warnings confirmed: {:#?}", confirm_warnings(200));
}

#[test]
fn every_column_that_loses_at_once_is_named() {
    assert!(hint_for("624544446757662").starts_with("Careful: column 3 or 7 lets P1 win."));
}

#[test]
fn a_double_threat_is_named_a_move_before_it_is_made() {
    for (text, safe) in [("445", "3 or 6"), ("v=popout&pos=445", "3 or 6"), ("v=five&pos=44556", "3 or 7")] {
        assert_eq!(hint_for(text), format!("P1 is one move from a double threat. Safe: column {safe}."));
    }
}

#[test]
fn the_hinted_move_comes_with_its_reason() {
    for (text, reason) in
        [("445", "stops P1’s double threat"), ("pos=", "lies on the most lines"), ("4444433", " line")]
    {
        let game = game(text);
        let advice =
            Blocking::run(async |host| Engine::default().advise(game.position(), host).await).unwrap();
        let names = Names { rules: game.rules(), of: &|player| format!("P{player}").into(), you: None };
        let said = english::spell(&hints::second_step(&advice, game.position().mover(), names));
        assert!(said.contains(reason), "{said}");
    }
}
