//! Explanations of real mistakes: how many get one, and that each is true.

use super::*;
use crate::coach::making::proof::holds;
use crate::words;

fn confirm_plan(plan: &Plan, start: &Position, sample: &[Move]) {
    assert!(holds(&plan.rule, start, plan.finish.is_none()), "{plan:?}");
    for index in (1..sample.len()).step_by(2) {
        assert_eq!(plan.rule.choose(&after(start, &sample[..index])).unwrap().0, sample[index]);
    }
    let end = after(start, sample);
    let planner = start.next_player();
    assert_eq!(
        end.outcome(),
        Some(if plan.finish.is_some() { Outcome::Win(planner) } else { Outcome::Draw })
    );
    if let Some(finish) = &plan.finish {
        assert_eq!(end.last_cell(), Some(finish.cell));
        assert!(finish.line.cells.iter().all(|&cell| end.disc(cell) == Some(planner)));
    }
}

fn confirm(solver: &mut Solver, position: &Position, explanation: &Explanation) {
    let (&last, earlier) = explanation.moves.split_last().unwrap();
    let played = after(position, &explanation.moves[..1]);
    match explanation.slip {
        Some(Slip::Unblocked(win) | Slip::OtherThreat(win)) => {
            let cell = played.landing(win.column).unwrap();
            assert!(
                winning_cells(&passed(position)).contains(&cell) && winning_cells(&played).contains(&cell)
            );
        }
        Some(Slip::Underneath(cell)) => {
            assert!(cell.column == explanation.moves[0].column && winning_cells(&played).contains(&cell))
        }
        other => assert_eq!(other, None),
    }
    match &explanation.point {
        Some(Point::Plan(plan)) => {
            confirm_plan(plan, &after(position, &explanation.moves), &explanation.sequel)
        }
        Some(Point::Tactic(reason)) => {
            assert!(is_true(solver, &after(position, earlier), last, reason), "{explanation:?}")
        }
        None => assert!(after(position, &explanation.moves).outcome().is_some()),
    }
}

fn explanation_of(engine: &mut Engine, game: &Game, question: Question) -> Explanation {
    let before = game.up_to(question.ply.into());
    Blocking::run(async |host| engine.explain(before.position(), question, host).await).unwrap()
}

fn spelt(game: &Game, explanation: &Explanation) -> String {
    let names =
        Names { rules: game.rules(), of: &|player| ["Red", "Yellow"][player.index()].into(), you: None };
    english::spell(&words::explanation::describe(explanation, names))
}

/// The words for the last move of `text`.
pub(super) fn refutation(text: &str) -> String {
    let game = game(text);
    let question =
        Question { ply: game.cursor() as u16 - 1, step: game.last_move().unwrap().1, is_own: false };
    spelt(&game, &explanation_of(&mut Engine::default(), &game, question))
}

#[derive(Debug, Default)]
struct Shares {
    thrown_away: usize,
    explained: usize,
    slow_losses: usize,
    /// The plies from each of those to its plan, if that begins at least 8 plies before the end.
    distances: Vec<usize>,
    plans_confirmed: usize,
    millis: Vec<u128>,
}

/// Explains every move that throws away a result, in games of each pairing among Easy, Medium and Hard.
fn explain_games(seeds: std::ops::Range<u64>) -> Shares {
    const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
    let mut engine = Engine::default();
    let mut solver = Solver::new(1 << 24).unwrap().with_book();
    let mut shares = Shares::default();
    for seed in seeds {
        let game = level_game(&mut engine, [LEVELS[seed as usize % 3], LEVELS[seed as usize / 3 % 3]], seed);
        let review = Blocking::run(async |host| engine.review(&game, host).await);
        for (ply, entry) in review.0.iter().enumerate().filter(|(_, entry)| entry.mark().is_mistake()) {
            let [refutation, improvement] = [entry.refutation(ply), entry.improvement(ply)].map(|question| {
                let start = std::time::Instant::now();
                let explanation = explanation_of(&mut engine, &game, question.unwrap());
                shares.millis.push(start.elapsed().as_millis());
                confirm(&mut solver, game.up_to(ply).position(), &explanation);
                shares.plans_confirmed += usize::from(explanation.plan().is_some());
                explanation
            });
            shares.thrown_away += 1;
            shares.explained += usize::from(refutation.point.is_some() && improvement.point.is_some());
            if let Some(Fate::Loses(moves @ 7..)) = entry.played.1.fate() {
                shares.slow_losses += 1;
                let distance = refutation.moves.len() - 1;
                if refutation.plan().is_some() && distance + 8 < 2 * usize::from(moves) {
                    shares.distances.push(distance);
                }
            }
        }
    }
    shares.distances.sort();
    shares.millis.sort();
    shares
}

#[test]
fn every_mistake_is_explained_and_every_plan_beats_every_defence() {
    let shares = explain_games(0..9);
    assert_eq!(shares.explained, shares.thrown_away);
    assert!(shares.slow_losses > 10 && 10 * shares.distances.len() >= 8 * shares.slow_losses, "{shares:?}");
}

#[test]
fn the_slow_check_refutes_a_wrong_plan() {
    let rule = rule::Rule { even_columns: (0..7).collect(), ..rule::Rule::default() };
    assert!(!holds(&rule, game("4").position(), true));
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_explanations() {
    let Shares { thrown_away, explained, slow_losses, distances, plans_confirmed, millis } =
        explain_games(1000..1200);
    println!(
        "{explained} of {thrown_away} moves that throw away a result are explained, with the better move"
    );
    println!(
        "{} of {slow_losses} slow losses have an early plan, a median of {} plies on",
        distances.len(),
        distances[distances.len() / 2]
    );
    println!(
        "{plans_confirmed} plans hold; median {} ms, worst {} ms",
        millis[millis.len() / 2],
        millis[millis.len() - 1]
    );
}

#[test]
fn a_blunder_is_named_even_in_a_lost_position() {
    assert_eq!(refutation("1424247"), "It does not block Yellow's win in column 4.");
    let review = Blocking::run(async |host| Engine::default().review(&game("14242474"), host).await);
    assert!(review.0[6].hastens_loss());
}

#[test]
fn a_trap_is_told_as_a_tactic_and_a_quiet_mistake_as_a_plan() {
    assert!(refutation("4455").contains("which makes two threats at once"));
    let quiet = refutation("1");
    assert!(quiet.contains("Yellow beats every defence by") && quiet.contains("column"), "{quiet}");
}
