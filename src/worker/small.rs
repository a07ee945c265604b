//! The small worker: it is quick to download, so that a gentle opponent answers soon.

use super::protocol::{Answer, Request, Task};
use super::reading;
use crate::ai::{Cancelled, Host, Opponent, QuickEngine};

pub(crate) async fn answer(
    engine: &mut QuickEngine,
    request: &Request,
    host: &impl Host,
    report: &dyn Fn(Answer),
) -> Result<Answer, Cancelled> {
    match &request.task {
        Task::ReadPaste { text, rules } => Ok(Answer::Paste(reading::preview(text, rules))),
        Task::ReadFile(text) => {
            Ok(Answer::File(reading::read_file(text, &|percent| report(Answer::Progress(percent)))))
        }
        Task::Move { opponent, seed, .. } => {
            let Some(game) = request.game() else { return Ok(Answer::Failed) };
            let Some(opponent) = Opponent::from_key(opponent) else { return Ok(Answer::Failed) };
            let choice = engine.choose(game.position(), opponent, (*seed).into(), host).await?;
            Ok(choice.map_or(Answer::Failed, Answer::Move))
        }
        _ => Ok(Answer::Failed),
    }
}
