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
    let review = Blocking::run(async |_| Engine::default().review(&game, &Patient).await);
    let marks: Vec<Mark> = review.0.iter().map(Reviewed::mark).collect();
    assert_eq!(marks, [Mark::Best, Mark::Fine, Mark::Best], "{review:?}");
    let names = Names { rules: game.rules(), of: &|player| format!("P{player}").into(), you: None };
    let summary = english::spell(&summary::summary(&review, &game, names));
    assert_eq!(summary, "No move looks like a clear mistake. From move 1 on, P2 had a proven win.");
}

#[test]
fn a_proof_of_the_played_move_alone_blames_it_only_if_another_seemed_clearly_better() {
    for (played, mark) in [(25, Mark::Fine), (-20, Mark::Doubtful)] {
        let played = (Move::drop(0), Verdict::Estimated(played));
        let mut entry =
            Reviewed { player: Player::First, played, best: (Move::drop(1), Verdict::Estimated(30)) };
        entry.learn_of_reply(wins(11));
        assert_eq!((entry.played.1.fate(), entry.mark()), (Some(Fate::Loses(11)), mark));
    }
}

fn hurried_analysis(text: &str) -> Analysis {
    let game = game(text);
    let host = Hurried(0.0.into());
    Blocking::run(async |books| Engine::default().analyse(&game, &WithBooks(&host, books), &|_| {}).await)
}

/// One host's clock and another's books.
struct WithBooks<'a>(&'a Hurried, &'a Blocking);

impl Host for WithBooks<'_> {
    fn now(&self) -> f64 {
        self.0.now()
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        Ok(())
    }

    fn book(&self, name: crate::solver::BookName) -> Option<std::sync::Arc<crate::solver::Book>> {
        self.1.book(name)
    }
}

#[test]
fn what_a_book_proves_comes_before_any_guess() {
    let drawn = hurried_analysis("v=five&edges=filled&pos=2");
    assert!(!drawn.is_proven());
    assert_eq!(drawn.advice.unwrap().verdict, Verdict::Proven(Fate::Draws));
    assert!(drawn.verdicts.iter().all(|entry| entry.1.rank() <= 0), "{:?}", drawn.verdicts);
    let won = hurried_analysis("size=10x4&pos=1");
    assert_eq!(won.advice.unwrap().verdict, wins(19));
    assert_eq!(hurried_analysis("size=8x5&pos=11").last.unwrap().best, (Move::drop(3), wins(20)));
}

#[test]
fn a_loss_is_not_called_proven_only_because_no_better_move_is_known() {
    // The loser's first moves look as good as any, and no short look can prove that all the others lose too.
    let game = game("v=popout&pos=4453344632332155224p355p44p5");
    let review = Blocking::run(async |_| Engine::default().review(&game, &Hurried(0.0.into())).await);
    assert_eq!(review.0[0].played.1.fate(), None);
    assert!(review.decided_from().is_some_and(|(index, winner)| index > 0 && winner == Player::First));
}

#[test]
fn a_long_loss_is_not_called_best_while_the_other_moves_are_only_estimated() {
    let played = (Move::drop(0), Verdict::Estimated(-40));
    let mut entry =
        Reviewed { player: Player::First, played, best: (Move::drop(1), Verdict::Estimated(-35)) };
    entry.learn(loses(8));
    assert_eq!((entry.played.1, entry.mark()), (loses(8), Mark::Fine));
}

#[test]
fn analysis_proves_the_win_that_a_hint_proves_however_short_its_time() {
    let analysis = hurried_analysis("v=popout&both=win");
    assert_eq!(analysis.verdict(Move::drop(3)), Some(Verdict::Bounded(Fate::Wins(11))));
    assert_eq!(analysis.advice.unwrap().step, Move::drop(3));
}

#[test]
fn a_loss_in_one_is_proven_on_a_board_too_wide_to_search_whole() {
    let position = crate::game::tests::position("size=14x9&pos=1-14-1-14-1");
    let analysis = Blocking::run(async |host| Engine::default().judge(&position, host, &|_| {}).await);
    let lost: Vec<u8> =
        (0..14).filter(|&column| analysis.verdict(Move::drop(column)) == Some(loses(1))).collect();
    assert_eq!(lost, Vec::from_iter(1..14));
}
