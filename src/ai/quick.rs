//! The opponents that need no proof and no network. Nothing here leads to the solver, the guided search or a book, so
//! a program that uses only this is small.

use fastrand::Rng;

use super::search::{RootSearch, SearchTable, Wanted};
use super::{Cancelled, Choice, Host, Opponent, THINKING_MILLIS, beginner};
use crate::game::Position;

/// Its table is allocated when it is first used.
#[derive(Default)]
pub(crate) struct QuickEngine {
    pub(super) table: SearchTable,
}

impl QuickEngine {
    /// `None` if the game is over. An opponent that `needs_solver` plays by the general search alone here, and so less
    /// well.
    pub async fn choose(
        &mut self,
        position: &Position,
        opponent: Opponent,
        seed: u64,
        host: &impl Host,
    ) -> Result<Option<Choice>, Cancelled> {
        let start = host.now();
        // The budgets are in nodes. The clock only guards against a very slow device.
        let deadline = start + THINKING_MILLIS;
        let mut random = Rng::with_seed(seed);
        let choice = match opponent {
            Opponent::House(house) => {
                let (step, work) =
                    house.choose(&mut position.clone(), &mut random, &|| host.now() > deadline);
                step.map(|step| Choice::plain(step, None, work))
            }
            Opponent::Level(level) => {
                let budget = level.budget().suited_to(position);
                if let Some(attention) = level.attention(position.rules()) {
                    let step = beginner::choose(&mut position.clone(), attention, budget.taste, &mut random);
                    step.map(|step| Choice::plain(step, None, 1))
                } else if let Some(mut search) =
                    RootSearch::new(position, &mut self.table, None, budget, Wanted::BestMove, &mut random)
                {
                    search.finish(deadline, host).await?;
                    Some(Choice::of_search(&search))
                } else {
                    None
                }
            }
        };
        Ok(choice.map(|choice| Choice { millis: (host.now() - start) as f32, ..choice }))
    }
}
