//! Keeps the worker on the job that the state wants, and restarts it when it fails.

use super::context::Context;
use super::message::Effect;
use crate::ai::Opponent;
use crate::ai::protocol::{Answer, FromWorker, Request, Task, ToWorker};

/// How long a worker may be silent: while it loads, over a move, and over anything else.
const PATIENCE_MILLIS: [f64; 3] = [30_000.0, 8_000.0, 45_000.0];
const MOST_RESTARTS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    Move(Opponent),
    Hint,
    Analysis,
    Review,
}

/// A question, with the stamp of the position that it is about. It is wanted until it is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Job(pub Want, pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Absent,
    Starting,
    Ready,
    GivenUp,
}

#[derive(Debug, Default)]
pub(crate) struct Thinker {
    state: State,
    /// The number of the request that is running, and its job.
    running: Option<(u32, Job)>,
    last_heard: f64,
    restarts: u8,
}

impl Thinker {
    /// Starts or cancels work. `game` gives the text of the game that `wanted` is about.
    pub fn reconcile(&mut self, wanted: Option<Job>, game: &dyn Fn() -> String, cx: &mut Context) {
        if self.deadline().is_some_and(|deadline| cx.moment.now >= deadline) {
            self.fail("it did not answer", cx);
        }
        if self.state == State::Absent {
            (self.state, self.last_heard) = (State::Starting, cx.moment.now);
            cx.effects.push(Effect::StartWorker);
        }
        if self.state != State::Ready || wanted == self.running.map(|running| running.1) {
            return;
        }
        self.running = wanted.map(|job| (cx.stamp(), job));
        self.last_heard = cx.moment.now;
        let message = self.running.map_or(ToWorker::Cancel, |(id, Job(want, _))| {
            let task = match want {
                Want::Move(opponent) => Task::Move {
                    opponent: opponent.key(),
                    seed: cx.random.u32(..),
                    details: cx.settings.shows_details,
                },
                Want::Hint => Task::Hint,
                Want::Analysis => Task::Analyse,
                Want::Review => Task::Review,
            };
            ToWorker::Request(Request { id, game: game(), task })
        });
        cx.effects.push(Effect::Send(message));
    }

    /// The answer in `message` and whether it is the last, unless it is to another request.
    pub fn hear(&mut self, message: FromWorker, cx: &mut Context) -> Option<(Answer, bool)> {
        match message {
            FromWorker::Ready if self.state == State::Starting => {
                self.state = State::Ready;
                // The page has been drawn by now, and the player has not yet moved.
                cx.effects.extend((!cx.settings.is_muted).then_some(Effect::OpenAudio));
            }
            FromWorker::Ready => {}
            FromWorker::Failed(cause) => self.fail(&cause, cx),
            FromWorker::Reply { id, .. } if self.running.is_none_or(|running| running.0 != id) => {}
            FromWorker::Reply { answer: Answer::Failed(cause), .. } => self.fail(&cause, cx),
            FromWorker::Reply { answer, is_final, .. } => {
                self.last_heard = cx.moment.now;
                if is_final {
                    (self.running, self.restarts) = (None, 0);
                }
                return Some((answer, is_final));
            }
        }
        None
    }

    fn fail(&mut self, cause: &str, cx: &mut Context) {
        self.running = None;
        self.restarts = self.restarts.saturating_add(1);
        self.state = if self.restarts > MOST_RESTARTS { State::GivenUp } else { State::Absent };
        if self.has_given_up() {
            cx.alert = format!(
                "The computer cannot think: {cause}. Your game is safe. Wake it, or reload the page."
            );
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.state == State::GivenUp
    }

    pub fn wake(&mut self) {
        *self = Thinker::default();
    }

    /// When the worker will have been silent for too long.
    pub fn deadline(&self) -> Option<f64> {
        let patience = match (self.state, self.running) {
            (State::Starting, _) => 0,
            (_, Some((_, Job(Want::Move(_), _)))) => 1,
            (_, running) => running.map(|_| 2)?,
        };
        Some(self.last_heard + PATIENCE_MILLIS[patience])
    }
}
