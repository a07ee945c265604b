//! All that the page shows of a reviewed game.

use serde::{Deserialize, Serialize};

use super::flaw::Flaw;
use super::review::Review;
use super::reviewing::Reviewing;
use super::story::Story;
use crate::ai::{Cancelled, Engine, Host};
use crate::game::Game;

/// In a long game, only the latest mistakes are put into words.
const MOST_FLAWS: usize = 40;
const REPORTING_MILLIS: f64 = 40.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub review: Review,
    pub story: Story,
    /// By the index of the move.
    pub flaws: Vec<(usize, Flaw)>,
}

/// What is known before the whole report is.
pub(crate) enum News {
    /// This many moves are done.
    Progress(u16),
    Story(Box<Story>),
}

impl Engine {
    /// The opening takes longest to prove, so the story is told as soon as the last chance has been found.
    pub async fn report(
        &mut self,
        game: &Game,
        host: &impl Host,
        tell: &dyn Fn(News),
    ) -> Result<Report, Cancelled> {
        let mut reviewing = Reviewing::new(game);
        let mut story = None;
        let mut told_at = host.now();
        while reviewing.go_back(self, host).await? {
            if story.is_none() && reviewing.has_proven_last_chance() {
                let early = self.story(game, &reviewing.so_far(), host).await?;
                tell(News::Story(early.clone().into()));
                story = Some(early);
            }
            if host.now() > told_at + REPORTING_MILLIS {
                told_at = host.now();
                tell(News::Progress(reviewing.moves_done() as u16));
                host.breathe().await?;
            }
        }
        let review = reviewing.so_far();
        let story = match story {
            Some(story) => story,
            None => {
                let late = self.story(game, &review, host).await?;
                tell(News::Story(late.clone().into()));
                late
            }
        };
        let mut flaws = Vec::new();
        let notable = review.0.iter().enumerate().rev().filter(|(_, entry)| entry.is_notable());
        for (index, entry) in notable.take(MOST_FLAWS) {
            host.breathe().await?;
            flaws.push((index, self.flaw_in(game, index, entry, host).await?));
        }
        Ok(Report { review, story, flaws })
    }
}
