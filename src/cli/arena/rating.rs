//! A contestant's rating on the ladder's scale.

use serde_json::json;

use super::match_game::Contestant;
use crate::ai::Opponent;
use crate::ai::arena::{Tally, rating_against};

/// Beyond this share of its games, a rating would measure a bot's faults and not its play.
const MOST_FORFEITS: f64 = 0.1;

/// A contestant's matches against the rungs.
#[derive(Clone, Default)]
pub(super) struct LadderResults {
    /// Each with the rung's rating.
    results: Vec<(f64, Tally)>,
    forfeits: u32,
}

#[derive(Debug, thiserror::Error)]
enum Unrated {
    #[error("it failed to move in too many games")]
    Failing,
    #[error("it lost every game; try lower rungs")]
    TooWeak,
    #[error("it won every game; try higher rungs")]
    TooStrong,
}

impl LadderResults {
    pub fn add(&mut self, against: &Contestant, tally: Tally, forfeits: u32) {
        if let Contestant::Computer(Opponent::Level(level)) = against {
            self.results.push((level.rating().into(), tally));
            self.forfeits += forfeits;
        }
    }

    fn rating(&self) -> Result<(f64, f64), Unrated> {
        let games: f64 = self.results.iter().map(|(_, tally)| tally.games()).sum();
        let points: f64 = self.results.iter().map(|(_, tally)| tally.points()).sum();
        if f64::from(self.forfeits) > MOST_FORFEITS * games {
            Err(Unrated::Failing)
        } else if points == 0.0 {
            Err(Unrated::TooWeak)
        } else if points == games {
            Err(Unrated::TooStrong)
        } else {
            Ok(rating_against(&self.results))
        }
    }

    /// `None` unless it has met a rung.
    pub fn describe(&self, contestant: &Contestant, is_json: bool) -> Option<String> {
        if self.results.is_empty() {
            return None;
        }
        let name = contestant.to_string();
        Some(match (self.rating(), is_json) {
            (Ok((elo, margin)), true) => {
                json!({ "name": name, "ladder_elo": elo, "margin": margin.round() }).to_string()
            }
            (Ok((elo, margin)), false) => {
                format!("On the ladder's scale {name} is rated {elo:.0} ± {margin:.0}")
            }
            (Err(why), true) => {
                json!({ "name": name, "ladder_elo": null, "reason": why.to_string() }).to_string()
            }
            (Err(why), false) => format!("{name} gets no rating: {why}"),
        })
    }
}
