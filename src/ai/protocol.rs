//! The messages between the page and its worker, and how a request is answered.

use serde::{Deserialize, Serialize};

use super::coach::{Advice, Analysis, Review};
use super::{Cancelled, Choice, Engine, Host, Opponent, THINKING_MILLIS};
use crate::notation::{self, Fields};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// A move by the opponent with this key.
    Move {
        opponent: String,
        seed: u32,
        details: bool,
    },
    Hint,
    Analyse,
    Review,
    /// A score found from nothing, for the benchmark.
    Solve,
}

/// It stands alone: the worker keeps nothing of a game. A new request cancels the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub id: u32,
    /// Game text. The task is about the position after its last move.
    pub game: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Choice),
    Hint(Advice),
    Analysis(Analysis),
    /// This many moves of a review are done.
    Progress(u16),
    Review(Review),
    Solved {
        score: i32,
        millis: f32,
    },
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToWorker {
    Request(Request),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FromWorker {
    /// The worker speaks first, since a message sent before it has started is lost.
    Ready,
    Reply {
        id: u32,
        answer: Answer,
        is_final: bool,
    },
    Failed(String),
}

pub(crate) async fn answer(
    engine: &mut Engine,
    request: &Request,
    host: &impl Host,
) -> Result<Answer, Cancelled> {
    let game = match Fields::parse(&request.game).and_then(|fields| notation::read_game(&fields)) {
        Ok(game) => game,
        Err(error) => return Ok(Answer::Failed(error.to_string())),
    };
    let position = game.position();
    let answer = match &request.task {
        Task::Move { opponent, seed, details } => {
            let Some(opponent) = Opponent::from_key(opponent) else {
                return Ok(Answer::Failed("there is no such opponent".into()));
            };
            let mut choice = engine.choose(position, opponent, (*seed).into(), THINKING_MILLIS, host).await?;
            if let Some(choice) = choice.as_mut().filter(|_| *details) {
                engine.add_details(position, choice, host).await?;
            }
            choice.map(Answer::Move)
        }
        Task::Hint => engine.advise(position, host).await?.map(Answer::Hint),
        Task::Analyse => engine.analyse(position, host).await?.map(Answer::Analysis),
        Task::Review => Some(Answer::Review(engine.review(&game, host).await?)),
        Task::Solve => engine.solver_for(position).map(|(solver, board)| {
            solver.set_book(None);
            solver.clear();
            let start = host.now();
            Answer::Solved { score: solver.solve(&board), millis: (host.now() - start) as f32 }
        }),
    };
    Ok(answer.unwrap_or_else(|| Answer::Failed("there is no move to make".into())))
}
