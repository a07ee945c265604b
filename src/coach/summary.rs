//! What is kept of a finished game for one player: how well they played, and what they should try again.

use serde::{Deserialize, Serialize};

use super::exercise::{Aim, PLAIN};
use super::review::{Review, Reviewed};
use super::topic::Topic;
use crate::ai::{Cancelled, Engine, Fate, Host, exact};
use crate::game::{Game, Outcome, Player};

const MOST_LAPSES: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReviewSummary {
    /// In percent.
    pub accuracy: u8,
    pub mistakes: Vec<Mistake>,
    /// The idea that a lost game was lost to.
    pub cause: Option<Topic>,
}

/// A proven mistake, as an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub ply: u16,
    pub aim: Aim,
}

fn aim_for(entry: &Reviewed, is_beginner: bool) -> Option<Aim> {
    let (_, played) = entry.played;
    let (_, best) = entry.best;
    let aim = match (played.fate()?, best.fate()?) {
        (_, Fate::Wins(moves)) if entry.is_mainly_a_missed_win() => Aim::Win(moves),
        (Fate::Loses(_), Fate::Loses(_)) => Aim::Defend,
        (Fate::Loses(..=PLAIN), _) if is_beginner => Aim::Defend,
        (_, Fate::Wins(_)) => Aim::KeepWin,
        _ => Aim::Keep,
    };
    (!aim.accepts(played, best)).then_some(aim)
}

impl Review {
    /// The mistakes that are easiest to see come first. A beginner gets no others.
    fn mistakes(&self, player: Player, is_beginner: bool) -> Vec<Mistake> {
        let mut plies: Vec<usize> = (0..self.0.len()).collect();
        plies.sort_by_key(|&ply| self.0[ply].depth());
        let mut mistakes: Vec<Mistake> = Vec::new();
        for ply in plies {
            let entry = &self.0[ply];
            // To overlook the same move again is the same mistake.
            let is_new =
                mistakes.iter().all(|mistake| self.0[usize::from(mistake.ply)].best.0 != entry.best.0);
            let is_fair = entry.depth() <= PLAIN || !is_beginner;
            if entry.player == player
                && entry.is_notable()
                && is_new
                && is_fair
                && let Some(aim) = aim_for(entry, is_beginner)
            {
                mistakes.push(Mistake { ply: ply as u16, aim });
            }
        }
        mistakes.truncate(MOST_LAPSES);
        mistakes
    }
}

impl Engine {
    pub async fn summarise(
        &mut self,
        game: &Game,
        player: Player,
        is_beginner: bool,
        host: &impl Host,
    ) -> Result<ReviewSummary, Cancelled> {
        let review = self.review(game, host, &drop).await?;
        // On other boards a deep proof might not be found again while the player waits.
        let mistakes = review.mistakes(player, is_beginner || !exact::is_standard(game.position()));
        let mut cause = None;
        let is_lost = game.outcome().and_then(Outcome::winner).is_some_and(|winner| winner != player);
        // A beginner learns more from a block that was missed in a lost game than from what lost it.
        let is_costly = |entry: &Reviewed| {
            entry.player == player && (entry.mark().is_mistake() || is_beginner && entry.hastens_loss())
        };
        if is_lost && let Some(ply) = review.0.iter().rposition(is_costly) {
            let entry = &review.0[ply];
            let question =
                if entry.is_mainly_a_missed_win() { entry.improvement(ply) } else { entry.refutation(ply) };
            if let Some(question) = question
                && let Some(explanation) = self.explain(game.up_to(ply).position(), question, host).await?
            {
                cause = explanation.topics().first().copied();
            }
        }
        Ok(ReviewSummary { accuracy: review.accuracy(player).unwrap_or(100) as u8, mistakes, cause })
    }
}
