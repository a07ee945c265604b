//! A verdict on every move of a game.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Question;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
use super::exercise::PLAIN;
use crate::ai::prover::Comparison;
use crate::ai::search::{Budget, Thought, Wanted};
use crate::ai::{Cancelled, Choice, Engine, Fate, Host, Level, Opponent, Verdict, exact};
use crate::game::{Game, Move, Player, Position};

/// What a proof may take for one move: on the standard board, where a book has the position, and with pops.
const PROOF_MILLIS: [f64; 3] = [10_000.0, 1500.0, 60.0];
/// The same on other boards: in a review, and while analysis waits for it.
const REVIEWING_MILLIS: f64 = 900.0;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
const ANALYSING_MILLIS: f64 = 300.0;
/// So many moves of a game get this long for a second look, before they are blamed by a guess.
const SECOND_LOOKS: usize = 3;
const SECOND_LOOK_MILLIS: f64 = 800.0;
/// The nodes that all estimates of one game share.
const ESTIMATE_NODES: u64 = 2_500_000;
/// An estimate that falls by this much looks like a mistake.
const DOUBTFUL: i32 = 35;
/// A win or a loss in this many moves is there for anyone to see.
const QUICK: u16 = 3;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
const DEEP: u16 = 12;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
const MOST_MOMENTS: usize = 3;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// No move is better.
    Best,
    /// It wins, but more slowly.
    Slower,
    /// All moves lose, and this one sooner.
    Sooner,
    /// It turns a win into a draw.
    GaveAwayWin,
    /// It turns a win or a draw into a loss.
    Lost,
    /// By estimates, it looks about as good as any.
    Fine,
    /// By estimates, it looks like a mistake.
    Doubtful,
}

impl Mark {
    /// Whether it throws a result away, or seems to.
    pub fn is_mistake(self) -> bool {
        matches!(self, Mark::GaveAwayWin | Mark::Lost | Mark::Doubtful)
    }

    /// What a move with this mark adds to its player's accuracy, in percent.
    fn credit(self) -> usize {
        match self {
            Mark::Best | Mark::Fine => 100,
            Mark::Slower | Mark::Sooner => 75,
            Mark::GaveAwayWin | Mark::Doubtful => 25,
            Mark::Lost => 0,
        }
    }
}

/// Verdicts are for the player who made the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    pub player: Player,
    pub played: (Move, Verdict),
    pub best: (Move, Verdict),
}

impl Reviewed {
    pub fn mark(&self) -> Mark {
        let (played, best) = (self.played.1, self.best.1);
        // Where only bounds are known, one win or loss need not be the quicker.
        let is_quicker = |one: Verdict, other: Verdict| {
            one.moves().zip(other.moves()).is_some_and(|((_, most), (fewest, _))| most < fewest)
        };
        match (best.fate(), played.fate()) {
            _ if best == played && matches!(best, Verdict::Proven(_)) => Mark::Best,
            (Some(Fate::Wins(_)), Some(Fate::Wins(_))) if is_quicker(best, played) => Mark::Slower,
            (Some(Fate::Loses(_)), Some(Fate::Loses(_))) if is_quicker(played, best) => Mark::Sooner,
            (Some(Fate::Wins(_)), Some(Fate::Wins(_))) | (Some(Fate::Loses(_)), Some(Fate::Loses(_))) => {
                Mark::Fine
            }
            (Some(_), Some(Fate::Loses(_))) => Mark::Lost,
            (Some(_), Some(_)) => Mark::GaveAwayWin,
            (Some(Fate::Wins(..=QUICK)), None) | (None, Some(Fate::Loses(..=QUICK))) => Mark::Doubtful,
            // A move that seems to end the same way may only be harder to prove.
            (Some(Fate::Wins(_)), None) | (None, Some(Fate::Loses(_)))
                if best.leaning() == played.leaning() =>
            {
                Mark::Fine
            }
            _ if best.chances() - played.chances() >= DOUBTFUL => Mark::Doubtful,
            _ => Mark::Fine,
        }
    }

    /// Takes up a proof about the played move alone, which a longer look has found.
    fn learn(&mut self, proof: Verdict) {
        if !proof.is_sharper_than(self.played.1) {
            return;
        }
        // The other moves were not looked at as long. Unless one seemed clearly better, they may lose just as well.
        let has_no_better = self.best.1.fate().is_none() && !self.mark().is_mistake();
        self.played.1 = proof;
        if self.best.0 == self.played.0 || self.best.1.rank() < proof.rank() || has_no_better {
            self.best = self.played;
        }
    }

    /// Takes up what is proven of the other player's best reply.
    pub(super) fn learn_of_reply(&mut self, reply: Verdict) {
        if let Some(earlier) = reply.a_move_earlier() {
            self.learn(earlier);
        }
    }

    /// Whether it is blamed for a far loss that the better move is only guessed to avoid.
    fn rests_on_a_guess(&self) -> bool {
        let is_far_loss = matches!(self.played.1.fate(), Some(Fate::Loses(moves)) if moves > QUICK);
        is_far_loss && self.mark() == Mark::Doubtful
    }

    /// After the other player's move that is proven to win, every move loses.
    fn learn_of_move_before(&mut self, before: Verdict) {
        let Some(Fate::Wins(moves @ 2..)) = before.fate() else { return };
        let lost = Verdict::at_most(Fate::Loses(moves - 1));
        for (_, verdict) in [&mut self.played, &mut self.best] {
            if lost.is_sharper_than(*verdict) {
                *verdict = lost;
            }
        }
    }

    /// Whether it leaves the result as it was, but turns a long fight into a quick loss.
    pub fn hastens_loss(&self) -> bool {
        self.mark() == Mark::Sooner && matches!(self.played.1.fate(), Some(Fate::Loses(..=QUICK)))
    }

    fn misses_quick_win(&self) -> bool {
        self.mark() == Mark::Slower && matches!(self.best.1.fate(), Some(Fate::Wins(..=QUICK)))
    }

    /// Whether the win that it missed is quicker than any loss that it allows.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn is_mainly_a_missed_win(&self) -> bool {
        match (self.best.1.fate(), self.played.1.fate()) {
            (Some(Fate::Wins(won)), Some(Fate::Loses(lost))) => won <= QUICK && won <= lost,
            (Some(Fate::Wins(won)), _) => won <= QUICK,
            _ => false,
        }
    }

    /// Whether it leaves the other player no safe move.
    pub fn is_finishing(&self) -> bool {
        self.mark() == Mark::Best && self.played.1 == Verdict::Proven(Fate::Wins(2))
    }

    /// Whether there is something to learn from it.
    pub fn is_notable(&self) -> bool {
        self.mark().is_mistake() || self.hastens_loss() || self.misses_quick_win()
    }

    /// What to ask about the move, which is the game's at `ply`: how it is punished.
    pub fn refutation(&self, ply: usize) -> Option<Question> {
        let is_punished = self.mark().is_mistake() || self.hastens_loss();
        is_punished.then_some(Question { ply: ply as u16, step: self.played.0, is_own: false })
    }

    /// Why the better move works, unless that only loses more slowly; or why a finishing move does.
    pub fn improvement(&self, ply: usize) -> Option<Question> {
        let works = self.is_notable() && self.best.1.leaning() >= 0 || self.is_finishing();
        let step = if self.is_finishing() { self.played.0 } else { self.best.0 };
        works.then_some(Question { ply: ply as u16, step, is_own: true })
    }

    /// How far one had to look, in the winner's moves, to see what was wrong with it.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub(super) fn depth(&self) -> u16 {
        let moves = |verdict: Verdict| match verdict.fate() {
            Some(Fate::Wins(moves) | Fate::Loses(moves)) => moves,
            _ => DEEP,
        };
        moves(self.played.1).min(moves(self.best.1)).min(DEEP)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review(pub Vec<Reviewed>);

impl Review {
    /// Each move was judged before the one that led to it, and what is proven of that holds for it too.
    fn pass_proofs_on(&mut self) {
        for index in 1..self.0.len() {
            let Reviewed { player, played: (_, before), .. } = self.0[index - 1];
            if self.0[index].player != player {
                self.0[index].learn_of_move_before(before);
            }
        }
    }

    /// The index of the move from which every move is proven to win for one player, and that player.
    pub fn decided_from(&self) -> Option<(usize, Player)> {
        let wins = |entry: &Reviewed| matches!(entry.played.1.fate(), Some(Fate::Wins(_)));
        let loses = |entry: &Reviewed| matches!(entry.played.1.fate(), Some(Fate::Loses(_)));
        let winner = self.0.iter().rev().take(2).find(|entry| wins(entry))?.player;
        let is_decided = |entry: &&Reviewed| if entry.player == winner { wins(entry) } else { loses(entry) };
        let count = self.0.iter().rev().take_while(is_decided).count();
        (count > 2).then_some((self.0.len() - count, winner))
    }

    /// In percent. `None` for a player who has not moved.
    pub fn accuracy(&self, player: Player) -> Option<usize> {
        let credits: Vec<usize> =
            self.0.iter().filter(|entry| entry.player == player).map(|entry| entry.mark().credit()).collect();
        credits.iter().sum::<usize>().checked_div(credits.len())
    }

    /// The index of the last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.0.iter().rposition(|entry| entry.mark().is_mistake())
    }

    /// The indexes of the few moves that tell the game's story, in order. The reader's own count for more, and
    /// so do those that are easy to see: for a beginner, even more than the turning point.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn moments(&self, reader: Option<Player>, is_beginner: bool) -> Vec<usize> {
        let turning_point = self.turning_point();
        let weight = |index: usize| {
            let entry = &self.0[index];
            let mut weight = (DEEP - entry.depth()) * if is_beginner { 10 } else { 3 };
            weight += if entry.mark().is_mistake() { 40 } else { 0 };
            weight += if Some(entry.player) == reader { 35 } else { 0 };
            weight + if Some(index) == turning_point { 80 } else { 0 }
        };
        let mut left: Vec<usize> = (0..self.0.len()).filter(|&index| self.0[index].is_notable()).collect();
        // What a beginner could not have seen is left out, unless there is nothing else.
        let is_plain = |&index: &usize| self.0[index].depth() <= PLAIN;
        if is_beginner && left.iter().any(is_plain) {
            left.retain(is_plain);
        }
        let mut moments = Vec::new();
        while moments.len() < MOST_MOMENTS
            && let Some(&heaviest) = left.iter().max_by_key(|&&index| weight(index))
        {
            moments.insert(moments.partition_point(|&index| index < heaviest), heaviest);
            // To overlook the same move again is the same moment.
            let repeats = |index: usize| {
                self.0[index].player == self.0[heaviest].player
                    && self.0[index].best.0 == self.0[heaviest].best.0
                    && self.0[index].depth().max(self.0[heaviest].depth()) <= QUICK
            };
            left.retain(|&index| index != heaviest && (!repeats(index) || Some(index) == turning_point));
        }
        // A game that was decided early still needs its ending told.
        let is_told =
            |finish: usize| moments.last().is_some_and(|&last| last + 2 * usize::from(QUICK) > finish);
        if let Some(finish) = self.0.iter().rposition(Reviewed::is_finishing)
            && moments.len() < MOST_MOMENTS
            && !is_told(finish)
        {
            moments.push(finish);
        }
        moments
    }

    pub fn is_proven(&self) -> bool {
        self.0.iter().all(|entry| !matches!(entry.mark(), Mark::Fine | Mark::Doubtful))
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
        let (count, mut entries) = (game.moves().len(), Vec::<Reviewed>::new());
        let is_duel = game.rules().players() == 2;
        let mut second_looks = 0;
        let (mut is_within_reach, mut reported) = (true, host.now());
        for index in (0..count).rev() {
            game.seek(index);
            let (position, step) = (game.position(), game.moves()[index]);
            let proven =
                self.prove_move(position, step, is_within_reach.then_some(REVIEWING_MILLIS), host).await?;
            is_within_reach &= proven.is_enough;
            let entry =
                self.complete(proven, position, step, ESTIMATE_NODES / count.max(20) as u64, host).await?;
            let Some(mut entry) = entry else { continue };
            if let Some(reply) = entries.last().filter(|reply| is_duel && reply.player != entry.player) {
                entry.learn_of_reply(reply.best.1);
            }
            if entry.rests_on_a_guess() && second_looks < SECOND_LOOKS {
                second_looks += 1;
                self.look_again(position, &mut entry, host).await?;
            }
            entries.push(entry);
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
        entry: &mut Reviewed,
        host: &impl Host,
    ) -> Result<(), Cancelled> {
        let choice =
            self.choose(position, Opponent::Level(Level::Unyielding), 0, SECOND_LOOK_MILLIS, host).await?;
        if let Some(Choice { step, verdict: Some(verdict), .. }) = choice {
            let is_better = step != entry.played.0 && verdict.rank() > entry.played.1.rank();
            entry.best = if is_better { (step, verdict) } else { entry.played };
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
    ) -> Result<Option<Reviewed>, Cancelled> {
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
        Ok(Some(entry))
    }

    /// The best first.
    async fn estimate_moves(
        &mut self,
        position: &Position,
        nodes: u64,
        host: &impl Host,
    ) -> Result<Vec<(Move, Verdict)>, Cancelled> {
        let budget = Budget { nodes, ..Level::Unyielding.budget() };
        let Some(mut thought) =
            Thought::new(position, &mut self.table, budget, Wanted::EveryValue, &mut Rng::with_seed(0))
        else {
            return Ok(Vec::new());
        };
        thought.finish(f64::INFINITY, host).await?;
        Ok(thought.verdicts().collect())
    }

    /// The verdict on the move that led to `position`, as far as it is found in a moment.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub(super) async fn review_last(
        &mut self,
        position: &Position,
        step: Move,
        host: &impl Host,
    ) -> Result<Option<Reviewed>, Cancelled> {
        let mut before = position.clone();
        before.undo();
        let proven = self.prove_move(&before, step, Some(ANALYSING_MILLIS), host).await?;
        self.complete(proven, &before, step, ESTIMATE_NODES / 20, host).await
    }
}
