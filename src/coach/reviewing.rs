//! Works out a review: by proofs as far back as they reach, and before that by estimates.

use fastrand::Rng;

use super::review::{Review, Reviewed};
use crate::ai::prover::Comparison;
use crate::ai::search::{Budget, Wanted};
use crate::ai::{Cancelled, Choice, Engine, Host, Level, Opponent, Verdict, exact};
use crate::game::{Game, Move, Position};

/// What a proof may take for one move: on the standard board, where a book has the position, and with pops.
const PROOF_MILLIS: [f64; 3] = [10_000.0, 1500.0, 60.0];
/// The same on other boards: in a review, and while analysis waits for it.
const REVIEWING_MILLIS: f64 = 900.0;
const ANALYSING_MILLIS: f64 = 300.0;
/// So many moves of a game get this long for a second look, before they are blamed by a guess.
const SECOND_LOOKS: usize = 3;
const SECOND_LOOK_MILLIS: f64 = 800.0;
/// The nodes that all estimates of one game share.
const ESTIMATE_NODES: u64 = 2_500_000;

/// A reviewed move, while the one before it is worked on.
struct Judged {
    entry: Reviewed,
    /// The most that another move is worth, where that may be more than the played one. The entry's `best` is no such
    /// limit: it is the played move if none is known to be better.
    others: Option<Verdict>,
}

impl Judged {
    /// What the position was worth to the mover.
    fn worth(&self) -> Verdict {
        let played = self.entry.played.1;
        self.others.filter(|others| others.rank() > played.rank()).unwrap_or(played)
    }
}

impl Engine {
    /// From the last move to the first, since each position's search helps the one before. It
    /// reports how many moves are done.
    pub async fn review(
        &mut self,
        game: &Game,
        host: &impl Host,
        report: &dyn Fn(u16),
    ) -> Result<Review, Cancelled> {
        let mut game = game.clone();
        let (count, mut entries) = (game.moves().len(), Vec::new());
        let mut later: Option<Judged> = None;
        let is_duel = game.rules().players() == 2;
        let mut second_looks = 0;
        let (mut is_within_reach, mut reported) = (true, host.now());
        for index in (0..count).rev() {
            game.seek(index);
            let (position, step) = (game.position(), game.moves()[index]);
            let proven =
                self.prove_move(position, step, is_within_reach.then_some(REVIEWING_MILLIS), host).await?;
            is_within_reach &= proven.is_enough;
            let nodes = ESTIMATE_NODES / count.max(20) as u64;
            let Some(mut judged) = self.complete(proven, position, step, nodes, host).await? else {
                continue;
            };
            if let Some(reply) =
                later.as_ref().filter(|reply| is_duel && reply.entry.player != position.mover())
            {
                judged.entry.learn_of_reply(reply.worth());
            }
            if judged.entry.rests_on_a_guess() && second_looks < SECOND_LOOKS {
                second_looks += 1;
                self.look_again(position, &mut judged, host).await?;
            }
            entries.push(judged.entry.clone());
            later = Some(judged);
            if host.now() > reported + 40.0 {
                reported = host.now();
                report((count - index) as u16);
                host.breathe().await?;
            }
        }
        entries.reverse();
        let mut review = Review(entries);
        if is_duel {
            review.pass_proofs_on();
        }
        Ok(review)
    }

    /// Asks the top level whether there really was a better move.
    async fn look_again(
        &mut self,
        position: &Position,
        Judged { entry, others }: &mut Judged,
        host: &impl Host,
    ) -> Result<(), Cancelled> {
        let choice =
            self.choose(position, Opponent::Level(Level::Unyielding), 0, SECOND_LOOK_MILLIS, host).await?;
        if let Some(Choice { step, verdict: Some(verdict), .. }) = choice {
            if step != entry.played.0 && verdict.rank() > entry.played.1.rank() {
                entry.best = (step, verdict);
            } else {
                entry.know_no_better();
            }
            *others = Some(verdict);
        }
        Ok(())
    }

    /// `other_millis` is `None` once a later position was too hard for the solver. It is then asked only about those in its book.
    async fn prove_move(
        &mut self,
        position: &Position,
        step: Move,
        other_millis: Option<f64>,
        host: &impl Host,
    ) -> Result<Comparison, Cancelled> {
        let [standard, booked, with_pops] = PROOF_MILLIS;
        let is_within_reach = other_millis.is_some();
        let Some(mut prover) = self.provers.choose(position) else { return Ok(Comparison::default()) };
        let millis = if !prover.is_exact() {
            with_pops
        } else if is_within_reach && exact::is_standard(position) {
            standard
        } else if prover.is_quick(host) || is_within_reach && exact::is_mastered(position) {
            booked
        } else if let Some(other) = other_millis {
            other
        } else {
            return Ok(Comparison::default());
        };
        prover.compare(step, host.now() + millis, host).await
    }

    /// Estimates what is not `proven`.
    async fn complete(
        &mut self,
        proven: Comparison,
        position: &Position,
        step: Move,
        nodes: u64,
        host: &impl Host,
    ) -> Result<Option<Judged>, Cancelled> {
        let Comparison { mut verdicts, is_enough, ceiling } = proven;
        let mut late_proof = None;
        if !is_enough {
            // The played move is first compared with the others by the same search.
            let is_best = ceiling.is_some() && verdicts[0].0 == step;
            late_proof = verdicts.extract_if(.., |entry| entry.0 == step && !is_best).next();
            for (other, estimate) in self.estimate_moves(position, nodes, host).await? {
                if verdicts.iter().all(|proof| proof.0 != other) {
                    verdicts.push((other, ceiling.map_or(estimate, |best| estimate.capped_by(best))));
                }
            }
        }
        let played = verdicts.iter().find(|entry| entry.0 == step);
        let best = verdicts.iter().min_by_key(|entry| -entry.1.rank());
        let Some((&played, &best)) = played.zip(best) else { return Ok(None) };
        let mut entry = Reviewed { player: position.mover(), played, best };
        if let Some((_, proof)) = late_proof {
            entry.learn(proof);
        }
        let others = verdicts.iter().filter(|other| other.0 != step).map(|other| other.1);
        Ok(Some(Judged { entry, others: others.max_by_key(|verdict| verdict.rank()) }))
    }

    /// The best first.
    async fn estimate_moves(
        &mut self,
        position: &Position,
        nodes: u64,
        host: &impl Host,
    ) -> Result<Vec<(Move, Verdict)>, Cancelled> {
        let budget = Budget { nodes, ..Level::Unyielding.budget() };
        let Some(mut thought) = self.search(position, budget, Wanted::EveryValue, &mut Rng::with_seed(0))
        else {
            return Ok(Vec::new());
        };
        thought.finish(f64::INFINITY, host).await?;
        Ok(thought.verdicts().collect())
    }

    /// The verdict on the move that led to `position`, as far as it is found in a moment.
    pub(super) async fn review_last(
        &mut self,
        position: &Position,
        step: Move,
        host: &impl Host,
    ) -> Result<Option<Reviewed>, Cancelled> {
        let mut before = position.clone();
        before.undo();
        let proven = self.prove_move(&before, step, Some(ANALYSING_MILLIS), host).await?;
        let judged = self.complete(proven, &before, step, ESTIMATE_NODES / 20, host).await?;
        Ok(judged.map(|judged| judged.entry))
    }
}
