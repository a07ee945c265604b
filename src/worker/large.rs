//! The large worker: the top level and the coach.

use std::cell::Cell;
use std::sync::Arc;

use super::protocol::{Answer, Request, Task};
use crate::ai::{Cancelled, Engine, Host, Opponent, THINKING_MILLIS};
use crate::coach::analysis::Analysis;
use crate::coach::report::News;
use crate::solver::{Book, BookName};

const REASSURING_MILLIS: f64 = 2000.0;

/// A host that now and then says that the work goes on, so that the page does not give the worker up.
struct Reassuring<'a, H> {
    host: &'a H,
    report: &'a dyn Fn(Answer),
    due: Cell<f64>,
}

impl<H: Host> Host for Reassuring<'_, H> {
    fn now(&self) -> f64 {
        self.host.now()
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        if self.now() > self.due.get() {
            self.due.set(self.now() + REASSURING_MILLIS);
            (self.report)(Answer::StillThinking);
        }
        self.host.breathe().await
    }

    fn book(&self, name: BookName) -> Option<Arc<Book>> {
        self.host.book(name)
    }

    fn awaits_book(&self) -> bool {
        self.host.awaits_book()
    }
}

/// `report` passes on what is known before the last answer.
pub(crate) async fn answer(
    engine: &mut Engine,
    request: &Request,
    host: &impl Host,
    report: &dyn Fn(Answer),
) -> Result<Answer, Cancelled> {
    let Some(game) = request.game() else {
        return Ok(Answer::Failed);
    };
    let position = game.position();
    let host = &Reassuring { host, report, due: Cell::new(host.now() + REASSURING_MILLIS) };

    let report_analysis = |so_far: &Analysis| report(Answer::Analysis(so_far.clone().into()));
    let answer = match &request.task {
        Task::Move { opponent, seed, details } => {
            let Some(opponent) = Opponent::from_key(opponent) else { return Ok(Answer::Failed) };
            let mut choice = engine.choose(position, opponent, (*seed).into(), THINKING_MILLIS, host).await?;
            if *details && let Some(choice) = &mut choice {
                engine.add_details(position, choice, host).await?;
            }
            choice.map(Answer::Move)
        }
        Task::Guess => engine.guess(position, host).await?.map(Answer::Move),
        Task::Ponder => {
            engine.ponder(position, host).await?;
            Some(Answer::Pondered)
        }
        Task::Prepare => Some(Answer::Pondered),
        Task::Hint => engine.advise(position, host).await?.map(|advice| Answer::Hint(advice.into())),
        Task::Analyse => Some(Answer::Analysis(engine.analyse(&game, host, &report_analysis).await?.into())),
        Task::Judge => Some(Answer::Analysis(engine.judge(position, host, &report_analysis).await?.into())),
        Task::Explain(question) => engine
            .explain(position, *question, host)
            .await?
            .map(|explanation| Answer::Explanation(*question, explanation)),
        Task::Review => {
            let tell = |news| match news {
                News::Progress(moves) => report(Answer::Progress(moves)),
                News::Story(story) => report(Answer::Story(story)),
            };
            Some(Answer::Review(engine.report(&game, host, &tell).await?.into()))
        }
        Task::ReviewSummary { player, is_beginner } => {
            Some(Answer::ReviewSummary(engine.summarise(&game, *player, *is_beginner, host).await?))
        }
        Task::Explore => {
            let report_branches = |so_far: &[_]| report(Answer::Branches(so_far.into()));
            Some(Answer::Branches(engine.explore(position, host, &report_branches).await?))
        }
        Task::ReadPaste { .. } | Task::ReadFile(_) => None,
    };
    Ok(answer.unwrap_or(Answer::Failed))
}
