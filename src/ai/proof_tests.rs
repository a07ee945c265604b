//! What the general search, the guided one and the PopOut prover call proven, against a plain search on the referee's own positions.

use fastrand::Rng;

use super::search::{Budget, Wanted};
use super::*;
use crate::game::tests::{game, position};
use crate::game::{Game, Move, Outcome, Player, Position};

const NEAR_DRAWS: &str = include_str!("../../tests/data/pop10-near-draw.txt");

/// Whether a pop that is forced on the loser, and completes the winner's line, counts as a move of the winner's.
#[derive(Clone, Copy, PartialEq)]
enum Gift {
    Free,
    Counts,
}

/// Whether `player` wins with at most `moves` more moves of their own. `None` if `nodes` run out.
fn wins_within(
    position: &mut Position,
    player: Player,
    moves: u16,
    gift: Gift,
    nodes: &mut u32,
) -> Option<bool> {
    if let Some(outcome) = position.outcome() {
        return Some(outcome == Outcome::Win(player));
    }
    let is_own = position.mover() == player;
    if moves == 0 && (is_own || gift == Gift::Counts) {
        return Some(false);
    }
    for step in position.legal_moves().collect::<Vec<_>>() {
        *nodes = nodes.checked_sub(1)?;
        if position.after(step, |after| wins_within(after, player, moves - u16::from(is_own), gift, nodes))?
            == is_own
        {
            return Some(is_own);
        }
    }
    Some(!is_own)
}

fn is_true(position: &mut Position, step: Move, fate: Fate, gift: Gift) -> Option<bool> {
    let own = position.mover();
    let other = position.next_player();
    position.after(step, |after| match fate {
        Fate::Wins(moves) => wins_within(after, own, moves - 1, gift, &mut 200_000),
        Fate::Loses(moves) => wins_within(after, other, moves, gift, &mut 200_000),
        Fate::Draws => Some(after.outcome() == Some(Outcome::Draw)),
    })
}

/// Whether `fate` is true, and the win takes no fewer moves than `verdict` allows.
fn is_borne_out(position: &mut Position, step: Move, fate: Fate, verdict: Verdict) -> Option<bool> {
    let quicker = match (fate, verdict.moves()) {
        (Fate::Wins(_), Some((fewest @ 2.., _))) => Some(Fate::Wins(fewest - 1)),
        (Fate::Loses(_), Some((fewest @ 1.., _))) => Some(Fate::Loses(fewest - 1)),
        _ => None,
    };
    if let Some(quicker) = quicker
        && is_true(position, step, quicker, Gift::Counts)?
    {
        return Some(false);
    }
    is_true(position, step, fate, Gift::Free)
}

/// With an odd number of `nodes`, by the search that the lower levels use.
fn verdicts(engine: &mut Engine, position: &Position, wanted: Wanted, nodes: u64) -> Vec<(Move, Verdict)> {
    let budget = Budget { nodes, is_guided: nodes.is_multiple_of(2), ..Level::Unyielding.budget() };
    let mut search = engine.search(position, budget, wanted, &mut Rng::with_seed(nodes)).unwrap();
    Blocking::run(async |host| search.finish(f64::INFINITY, host).await);
    if wanted == Wanted::BestMove { vec![search.best()] } else { search.verdicts().collect() }
}

/// A game that avoids ending, and likes to go round in circles, so that it comes near each rule that draws.
fn dawdling_game(start: &Game, random: &mut Rng) -> Game {
    let mut game = start.clone();
    for _ in 0..400 {
        let mut position = game.position().clone();
        let mut moves: Vec<Move> = position.legal_moves().collect();
        random.shuffle(&mut moves);
        let is_stalling = game.cursor() > 90 || random.u8(..4) == 0;
        let earlier = game.cursor().checked_sub(4).map(|index| game.moves()[index]);
        let repeats = random.bool();
        let step = moves.into_iter().min_by_key(|&step| {
            let (ends, scores) =
                position.after(step, |after| (after.outcome().is_some(), after.last_move_scored()));
            (ends, scores && is_stalling, repeats && Some(step) != earlier)
        });
        let Some(step) = step else { break };
        game.play(step).unwrap();
    }
    game
}

const RULES: [&str; 14] = [
    "size=5x4",
    "connect=3&size=6x4",
    "v=five",
    "size=9x7",
    "size=6x4&players=3",
    "v=lines&size=5x4",
    "v=popout&size=13x4",
    "v=popout&size=4x4&connect=3",
    "v=popout&size=5x4",
    "v=popout&both=win&size=5x4",
    "v=pop10",
    "v=pop10&back=elsewhere",
    "v=power&size=5x4",
    "v=power&discs=all&size=5x4",
];
/// Under these, only a move that ends the game is ever called certain.
const RULES_WITH_FEW_CLAIMS: [&str; 2] = ["size=6x4&players=3", "v=lines&size=5x4"];

/// For each set of rules, how many claims were confirmed in its `positions`, and how many were too long to check.
fn confirm_claims(positions: impl Fn(&str) -> usize) -> Vec<(&'static str, usize, usize)> {
    let mut engine = Engine::default();
    let mut prover = crate::solver::popout::PopOutProver::new(1 << 20).unwrap();
    let mut random = Rng::with_seed(5);
    let mut counts = Vec::new();
    for text in RULES {
        let mut confirmed = 0;
        let mut too_long = 0;
        let mut played = game(text);
        for number in 0..positions(text) {
            if number % 4 == 0 {
                played = dawdling_game(&game(text), &mut random);
            }
            let ply = played.moves().len().saturating_sub(random.usize(1..=14));
            let mut position = played.up_to(ply).position().clone();
            let wanted = if random.bool() { Wanted::BestMove } else { Wanted::EveryValue };
            let mut claims = verdicts(&mut engine, &position, wanted, random.u64(200..6000));
            let proof =
                Blocking::run(async |host| popout::prove_win(&mut prover, &position, 0.0, host).await);
            claims.extend(proof);
            let mut add = |step, verdict| claims.push((step, verdict));
            let moves = position.legal_moves().collect();
            Blocking::run(async |host| {
                popout::judge_moves(&mut prover, &position, moves, 0.0, host, &mut add).await
            });
            for (step, verdict) in claims {
                match verdict.fate().map(|fate| is_borne_out(&mut position, step, fate, verdict)) {
                    Some(Some(true)) => confirmed += 1,
                    Some(Some(false)) => {
                        panic!("{step:?} {verdict:?} in {}", crate::notation::write(&played.up_to(ply)))
                    }
                    Some(None) => too_long += 1,
                    None => {}
                }
            }
        }
        counts.push((text, confirmed, too_long));
    }
    counts
}

#[test]
fn no_claim_is_false_in_any_variant() {
    let counts = confirm_claims(|rules| if RULES_WITH_FEW_CLAIMS.contains(&rules) { 3000 } else { 150 });
    for &(rules, confirmed, too_long) in &counts {
        assert!(confirmed > 50 && too_long * 20 < confirmed, "{rules}: {counts:?}");
    }
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_claims() {
    println!(
        "rules, claims confirmed, claims too long to check: {:?}",
        confirm_claims(|_| 100_000 / RULES.len())
    );
}

#[test]
fn a_draw_by_quiet_moves_is_not_called_a_loss() {
    let position = position(NEAR_DRAWS.lines().next().unwrap());
    let (_, verdict) = verdicts(&mut Engine::default(), &position, Wanted::BestMove, 20_000)[0];
    assert!(!matches!(verdict.fate(), Some(Fate::Loses(_))), "{verdict}");
}

#[test]
fn a_search_that_is_cut_short_does_not_keep_a_move_that_it_has_seen_lose() {
    let position = position(NEAR_DRAWS.lines().nth(1).unwrap());
    let mut engine = Engine::default();
    for nodes in (1..60).map(|step| step * 500) {
        let (_, verdict) = verdicts(&mut engine, &position, Wanted::BestMove, nodes)[0];
        assert!(!matches!(verdict.fate(), Some(Fate::Loses(_))), "{verdict} with {nodes} nodes");
    }
}

#[test]
fn a_win_that_rests_on_a_guess_is_never_called_proven() {
    // On a wide board some columns are left out of the search.
    let found =
        verdicts(&mut Engine::default(), &position("size=30x6&pos=15-15-16-16"), Wanted::EveryValue, 50_000);
    assert!(found[0].1.chances() > 90 && found.iter().all(|entry| entry.1.fate().is_none()), "{found:?}");
}

#[test]
fn a_short_win_that_needs_a_pop_is_preferred_to_a_longer_one_without() {
    let game = game("v=popout&pos=114344444667765p665775367");
    let top = Opponent::TOP;
    let choice =
        Blocking::run(async |host| Engine::default().choose(game.position(), top, 1, 100.0, host).await);
    assert_eq!(choice.unwrap().step, Move::pop(5));
}

#[test]
fn a_win_is_not_proven_by_replies_that_leave_a_column_out() {
    // After the last drop, four pops lose at once, and the one in column 6 wins.
    let position = position(include_str!("../../tests/data/popout-wide.txt").trim());
    for nodes in (201..6000).step_by(200) {
        let claims = verdicts(&mut Engine::default(), &position, Wanted::EveryValue, nodes);
        assert!(!claims.contains(&(Move::drop(1), Verdict::Proven(Fate::Wins(1)))), "{nodes}");
    }
}
