//! What the coach may say where it knows who wins, but not how soon.

use super::*;
use crate::coach::analysis::Analysis;

const fn wins(moves: u16) -> Verdict {
    Verdict::Proven(Fate::Wins(moves))
}

const fn loses(moves: u16) -> Verdict {
    Verdict::Proven(Fate::Loses(moves))
}

#[test]
fn a_move_is_marked_worse_only_where_that_is_known_or_looks_so() {
    let wins_within = |moves| Verdict::Bounded(Fate::Wins(moves));
    let loses_within = |moves| Verdict::Bounded(Fate::Loses(moves));
    for (best, played, mark) in [
        (wins_within(6), wins_within(9), Mark::Fine),
        (wins_within(9), wins_within(9), Mark::Fine),
        (wins_within(6), wins(9), Mark::Slower),
        (wins(1), wins_within(9), Mark::Slower),
        (loses_within(10), loses_within(8), Mark::Fine),
        (loses_within(10), loses(8), Mark::Fine),
        (loses(10), loses_within(8), Mark::Sooner),
        (loses_within(10), loses(1), Mark::Sooner),
        (wins_within(9), loses_within(9), Mark::Lost),
        (Verdict::Estimated(-40), loses_within(10), Mark::Fine),
        (Verdict::Estimated(10), loses_within(10), Mark::Doubtful),
        (wins_within(10), Verdict::Estimated(40), Mark::Fine),
        (wins_within(10), Verdict::Estimated(0), Mark::Doubtful),
    ] {
        let entry =
            Reviewed { player: Player::First, played: (Move::drop(0), played), best: (Move::drop(1), best) };
        assert_eq!(entry.mark(), mark, "{played:?} where {best:?} was best");
    }
}

#[test]
fn the_best_column_is_marked_early_if_it_wins_at_once_and_never_by_a_bound_on_a_loss() {
    let is_best = |verdicts: [Verdict; 2], is_complete| {
        let verdicts = (0..).map(Move::drop).zip(verdicts).collect();
        Analysis { verdicts, is_complete, ..Analysis::default() }.is_best(Move::drop(0))
    };
    assert!(is_best([wins(2), Verdict::Estimated(50)], false));
    assert!(!is_best([wins(8), Verdict::Estimated(50)], false));
    assert!(is_best([loses(10), loses(9)], true));
    assert!(!is_best([Verdict::Bounded(Fate::Loses(10)), loses(9)], true));
}

/// Its clock stands still, so that every search is finished.
struct Patient;

impl Host for Patient {
    fn now(&self) -> f64 {
        0.0
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        Ok(())
    }

    fn book(&self, _: crate::solver::BookName) -> Option<std::sync::Arc<crate::solver::Book>> {
        None
    }
}

#[test]
fn given_time_a_bound_in_popout_becomes_the_exact_number_of_moves() {
    let game = game("v=popout&size=4x4&pos=12");
    let mut engine = Engine::default();
    let mut prover = engine.provers.choose(game.position()).unwrap();
    let mut found = std::collections::BTreeMap::new();
    let mut add = |step: Move, verdict| _ = found.insert(step.column, verdict);
    let drops = (0..4).map(Move::drop).collect();
    assert!(Blocking::run(async |_| prover.judge_moves(drops, 1.0, &Patient, &mut add).await));
    assert_eq!(found.into_values().collect::<Vec<_>>(), [loses(10); 4]);
}

#[test]
fn a_review_blames_no_move_for_a_loss_that_all_moves_share() {
    let game = game("v=popout&size=4x4&pos=123");
    let review = Blocking::run(async |_| Engine::default().review(&game, &Patient, &drop).await);
    let marks: Vec<Mark> = review.0.iter().map(Reviewed::mark).collect();
    assert_eq!(marks, [Mark::Best, Mark::Fine, Mark::Best], "{review:?}");
}
