//! What is kept of a finished game for one player: how well they played, and what they should try again.

use serde::{Deserialize, Serialize};

use super::exercise::{Aim, PLAIN};
use super::review::{Review, Reviewed};
use super::story::Story;
use super::topic::Topic;
use crate::ai::{Cancelled, Engine, Fate, Host, exact};
use crate::game::{Game, Player};

const MOST_MISTAKES: usize = 2;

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

/// Those of the story, the plainest first. A beginner gets only those that show within a few moves.
fn mistakes(story: &Story, review: &Review, player: Player, is_beginner: bool) -> Vec<Mistake> {
    let mut plies = story.mistakes(player);
    plies.sort_by_key(|&ply| review.0[ply].depth());
    let mut mistakes: Vec<Mistake> = Vec::new();
    for ply in plies {
        let entry = &review.0[ply];
        // To overlook the same tactic again is the same mistake.
        let is_same = |mistake: &Mistake| review.0[usize::from(mistake.ply)].best.0 == entry.best.0;
        let is_new = entry.depth() > PLAIN || !mistakes.iter().any(is_same);
        let is_fair = entry.depth() <= PLAIN || !is_beginner;
        if is_new
            && is_fair
            && let Some(aim) = aim_for(entry, is_beginner)
        {
            mistakes.push(Mistake { ply: ply as u16, aim });
        }
    }
    mistakes.truncate(MOST_MISTAKES);
    mistakes
}

impl Engine {
    /// `game` is at its end.
    pub async fn summarise(
        &mut self,
        game: &Game,
        player: Player,
        is_beginner: bool,
        host: &impl Host,
    ) -> Result<ReviewSummary, Cancelled> {
        let review = self.review(game, host).await?;
        let story = self.story(game, &review, host).await?;
        // On other boards a deep proof might not be found again while the player waits.
        let keeps_it_plain = is_beginner || !exact::is_standard(game.position());
        Ok(ReviewSummary {
            accuracy: review.accuracy(player).unwrap_or(100) as u8,
            mistakes: mistakes(&story, &review, player, keeps_it_plain),
            cause: if story.has_lost(Some(player)) { story.cause() } else { None },
        })
    }
}
