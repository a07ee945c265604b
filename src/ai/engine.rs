//! Chooses a move for any opponent, with the solver where it can and else with the general search.

use fastrand::Rng;

use super::guided::Guides;
use super::prover::Provers;
use super::search::{Budget, RootSearch, Wanted};
use super::{Cancelled, Choice, Fate, Host, Level, Opponent, QuickEngine};
use crate::game::Position;

const GUESS_MILLIS: f64 = 200.0;
const DETAILS_MILLIS: f64 = 200.0;
/// Thinking in the person's time stops after this, to spare the battery.
const PONDERING_MILLIS: f64 = 5000.0;
/// On a wide board, details are given for only this many of the best moves.
const MOST_DETAILS: usize = 24;

/// The memory that thinking needs. Each part is allocated when it is first used.
#[derive(Default)]
pub(crate) struct Engine {
    pub provers: Provers,
    pub quick: QuickEngine,
    pub guides: Guides,
    /// A limit for Unyielding's general search besides the clock, which makes matches repeatable.
    pub most_nodes: Option<u64>,
}

impl Engine {
    /// Forgets earlier positions, so that a seed alone decides the next moves. It takes up new networks too.
    pub fn forget(&mut self) {
        self.provers.forget();
        self.guides.forget();
    }

    /// `None` if the game is over. Unyielding takes up to `millis`; the others' budgets are in nodes.
    pub async fn choose(
        &mut self,
        position: &Position,
        opponent: Opponent,
        seed: u64,
        millis: f64,
        host: &impl Host,
    ) -> Result<Option<Choice>, Cancelled> {
        if !opponent.needs_solver() {
            return self.quick.choose(position, opponent, seed, host).await;
        }
        let start = host.now();
        let mut random = Rng::with_seed(seed);
        let mut choice = self.prove(position, millis, &mut random, host).await?;
        if choice.is_none() {
            let deadline = (start + millis).max(host.now() + millis / 10.0);
            let budget = Budget { nodes: self.most_nodes.unwrap_or(u64::MAX), ..Level::Unyielding.budget() };
            choice = self.estimate(position, budget, deadline, &mut random, host).await?;
        }
        Ok(choice.map(|choice| Choice { millis: (host.now() - start) as f32, ..choice }))
    }

    /// A search that estimates: the guided one if `budget` allows it and it takes the position. `None` if the game is over.
    pub fn search(
        &mut self,
        position: &Position,
        budget: Budget,
        wanted: Wanted,
        random: &mut Rng,
    ) -> Option<RootSearch<'_>> {
        position.turn()?;
        let guide = if budget.is_guided { self.guides.start(position, budget.nodes) } else { None };
        RootSearch::new(position, &mut self.quick.table, guide, budget, wanted, random)
    }

    /// Unyielding's move without waiting for a proof.
    pub async fn guess(
        &mut self,
        position: &Position,
        host: &impl Host,
    ) -> Result<Option<Choice>, Cancelled> {
        let deadline = host.now() + GUESS_MILLIS;
        self.estimate(position, Level::Unyielding.budget(), deadline, &mut Rng::with_seed(0), host).await
    }

    pub async fn ponder(&mut self, position: &Position, host: &impl Host) -> Result<(), Cancelled> {
        match self.provers.choose(position) {
            Some(mut prover) => prover.ponder(host.now() + PONDERING_MILLIS, host).await,
            None => Ok(()),
        }
    }

    async fn prove(
        &mut self,
        position: &Position,
        millis: f64,
        random: &mut Rng,
        host: &impl Host,
    ) -> Result<Option<Choice>, Cancelled> {
        let Some(mut prover) = self.provers.choose(position) else { return Ok(None) };
        let share = prover.share_of_time();
        if share == 0.0 {
            return Ok(None);
        }
        let before = prover.nodes();
        let deadline = host.now() + share * millis.max(f64::MIN_POSITIVE);
        let Some(proof) = prover.best_move(deadline, random, host).await? else { return Ok(None) };
        let choice = Choice::plain(proof.step, Some(proof.verdict), prover.nodes() - before);
        Ok(Some(match proof.verdict.fate() {
            Some(Fate::Wins(moves)) if !proof.is_best => {
                Choice { depth: 2 * moves as u8 - 1, line: vec![proof.step], ..choice }
            }
            _ => Choice { is_best: true, ..choice },
        }))
    }

    async fn estimate(
        &mut self,
        position: &Position,
        budget: Budget,
        deadline: f64,
        random: &mut Rng,
        host: &impl Host,
    ) -> Result<Option<Choice>, Cancelled> {
        let Some(mut search) = self.search(position, budget, Wanted::BestMove, random) else {
            return Ok(None);
        };
        search.finish(deadline, host).await?;
        Ok(Some(Choice::of_search(&search)))
    }

    /// Adds to a level's choice each move's value, as far as they can be found in a moment.
    pub async fn add_details(
        &mut self,
        position: &Position,
        choice: &mut Choice,
        host: &impl Host,
    ) -> Result<(), Cancelled> {
        let deadline = host.now() + DETAILS_MILLIS;
        if choice.verdict.is_none() {
            return Ok(());
        }
        if choice.depth == 0
            && let Some(mut prover) = self.provers.choose(position)
        {
            let mut add = |step, verdict| choice.values.push((step, verdict));
            prover.judge_moves(position.legal_moves().collect(), deadline, host, &mut add).await?;
            choice.values.sort_by_key(|&(step, _)| step);
            let after = position.with_move(choice.step);
            choice.line = vec![choice.step];
            if let Some(mut prover) = self.provers.choose(&after) {
                choice.line.extend(prover.line(deadline, host).await?.unwrap_or_default());
            }
            return Ok(());
        }
        let budget = Budget { depth: choice.depth.into(), ..Level::Unyielding.budget() };
        if let Some(mut search) = self.search(position, budget, Wanted::EveryValue, &mut Rng::with_seed(0)) {
            search.finish(deadline, host).await?;
            choice.values = search.verdicts().take(MOST_DETAILS).collect();
            choice.values.sort_by_key(|&(step, _)| step);
        }
        Ok(())
    }
}
