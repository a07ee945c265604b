//! Works out a review: by proofs as far back as they reach, and before that by estimates.

use super::review::{Mark, Review, Reviewed};
use crate::ai::prover::Comparison;
use crate::ai::search::Wanted;
use crate::ai::{Cancelled, Choice, Engine, Host, Opponent, Verdict, exact};
use crate::game::{Game, Move, Position};

/// What a proof may take for one move: on the standard board, where a book has the position, and with pops.
const STANDARD_MILLIS: f64 = 10_000.0;
const BOOKED_MILLIS: f64 = 1500.0;
const WITH_POPS_MILLIS: f64 = 60.0;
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
        let (_, played) = self.entry.played;
        self.others.filter(|others| others.rank() > played.rank()).unwrap_or(played)
    }
}

/// A review that is being worked out: from the last move to the first, since each position's search helps the one before.
pub(super) struct Reviewing<'a> {
    game: &'a Game,
    /// At the move that was judged last.
    cursor: Game,
    /// The last move first.
    entries: Vec<Reviewed>,
    later: Option<Judged>,
    second_looks: usize,
    is_within_reach: bool,
}

impl<'a> Reviewing<'a> {
    pub fn new(game: &'a Game) -> Reviewing<'a> {
        let mut cursor = game.clone();
        cursor.seek(game.moves().len());
        Reviewing { game, cursor, entries: Vec::new(), later: None, second_looks: 0, is_within_reach: true }
    }

    /// Judges one more move, and says whether there was one.
    pub async fn go_back(&mut self, engine: &mut Engine, host: &impl Host) -> Result<bool, Cancelled> {
        let Some(index) = self.cursor.cursor().checked_sub(1) else { return Ok(false) };
        self.cursor.seek(index);
        let position = self.cursor.position();
        let step = self.game.moves()[index];
        let millis = self.is_within_reach.then_some(REVIEWING_MILLIS);
        let proven = engine.prove_move(position, step, millis, host).await?;
        self.is_within_reach &= proven.is_enough;
        let nodes = ESTIMATE_NODES / self.game.moves().len().max(20) as u64;
        let Some(mut judged) = engine.complete(proven, position, step, nodes, host).await? else {
            return Ok(false);
        };
        if self.is_duel()
            && let Some(reply) = &self.later
            && reply.entry.player != position.mover()
        {
            judged.entry.learn_of_reply(reply.worth());
        }
        if judged.entry.rests_on_a_guess() && self.second_looks < SECOND_LOOKS {
            self.second_looks += 1;
            engine.look_again(position, &mut judged, host).await?;
        }
        self.entries.push(judged.entry.clone());
        self.later = Some(judged);
        Ok(true)
    }

    fn is_duel(&self) -> bool {
        self.game.rules().players() == 2
    }

    pub fn moves_done(&self) -> usize {
        self.entries.len()
    }

    /// Whether the move that was just judged is the loser's last chance, and no earlier move can change that.
    pub fn has_proven_last_chance(&self) -> bool {
        let is_loss = self.entries.last().is_some_and(|entry| entry.mark() == Mark::Lost);
        is_loss && self.is_within_reach && self.so_far().last_chance(self.game) == Some(0)
    }

    /// Of the last moves of the game.
    pub fn so_far(&self) -> Review {
        let mut review = Review(self.entries.iter().rev().cloned().collect());
        if self.is_duel() {
            review.pass_proofs_on();
        }
        review
    }
}

impl Engine {
    pub async fn review(&mut self, game: &Game, host: &impl Host) -> Result<Review, Cancelled> {
        let mut reviewing = Reviewing::new(game);
        while reviewing.go_back(self, host).await? {
            host.breathe().await?;
        }
        Ok(reviewing.so_far())
    }

    /// Asks the top level whether there really was a better move.
    async fn look_again(
        &mut self,
        position: &Position,
        Judged { entry, others }: &mut Judged,
        host: &impl Host,
    ) -> Result<(), Cancelled> {
        let choice = self.choose(position, Opponent::TOP, 0, SECOND_LOOK_MILLIS, host).await?;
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
        let is_within_reach = other_millis.is_some();
        let Some(mut prover) = self.provers.choose(position) else { return Ok(Comparison::default()) };
        let millis = if !prover.is_exact() {
            WITH_POPS_MILLIS
        } else if is_within_reach && exact::is_standard(position) {
            STANDARD_MILLIS
        } else if prover.is_quick(host) || is_within_reach && exact::is_mastered(position) {
            BOOKED_MILLIS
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
            late_proof = verdicts.extract_if(.., |&mut (proven, _)| proven == step && !is_best).next();
            let Some(mut thought) = self.start_estimate(position, nodes, Wanted::EveryValue) else {
                return Ok(None);
            };
            thought.finish(f64::INFINITY, host).await?;
            for (other, estimate) in thought.verdicts() {
                if verdicts.iter().all(|&(proven, _)| proven != other) {
                    verdicts.push((other, ceiling.map_or(estimate, |best| estimate.capped_by(best))));
                }
            }
        }
        let Some(&played) = verdicts.iter().find(|&&(judged, _)| judged == step) else { return Ok(None) };
        let Some(&best) = verdicts.iter().min_by_key(|(_, verdict)| -verdict.rank()) else { return Ok(None) };
        let mut entry = Reviewed { player: position.mover(), played, best };
        if let Some((_, proof)) = late_proof {
            entry.learn(proof);
        }
        let others = verdicts.iter().filter(|&&(other, _)| other != step).map(|&(_, verdict)| verdict);
        Ok(Some(Judged { entry, others: others.max_by_key(|verdict| verdict.rank()) }))
    }

    /// The verdict on the move that led to `position`, as far as it is found in a moment.
    pub(super) async fn review_last(
        &mut self,
        position: &Position,
        step: Move,
        host: &impl Host,
    ) -> Result<Option<Reviewed>, Cancelled> {
        let before = position.before();
        let proven = self.prove_move(&before, step, Some(ANALYSING_MILLIS), host).await?;
        let judged = self.complete(proven, &before, step, ESTIMATE_NODES / 20, host).await?;
        Ok(judged.map(|judged| judged.entry))
    }
}
