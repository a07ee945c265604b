//! Keeps the worker on the job and the errand that the state wants, and restarts it when it fails.

use super::context::{Context, RequestId};
use super::message::Effect;
use crate::game::Game;
use crate::notation::text::{fields_up_to, never_empty};
use crate::worker::protocol::{Answer, Done, Errand, Failure, FromWorker, Request, Task, ToWorker};

/// How long a worker may be silent: while it loads, over a move, and over anything else.
const LOADING_MILLIS: f64 = 30_000.0;
const MOVE_MILLIS: f64 = 8_000.0;
const OTHER_MILLIS: f64 = 45_000.0;
const MOST_RESTARTS: u8 = 2;

/// A question about the first `moves` moves of `game`. It is wanted until it is answered.
pub(crate) struct Job<'a> {
    pub request_id: RequestId,
    pub task: Task,
    pub game: &'a Game,
    pub moves: usize,
}

impl Job<'_> {
    /// About the position in view.
    pub fn at_cursor(request_id: RequestId, task: Task, game: &Game) -> Job<'_> {
        Job { request_id, task, game, moves: game.cursor() }
    }
}

/// What the worker has said, for whoever holds the request_id.
pub(crate) enum Heard {
    Answer { request_id: RequestId, answer: Answer, is_final: bool },
    Done(RequestId, Done),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Absent,
    Starting,
    Ready,
    GivenUp(Failure),
}

#[derive(Debug)]
struct Running {
    request: u32,
    request_id: RequestId,
    task: Task,
}

#[derive(Debug, Default)]
pub(crate) struct Thinker {
    state: State,
    job: Option<Running>,
    errand: Option<RequestId>,
    last_heard: f64,
    restarts: u8,
}

impl Thinker {
    /// Starts a worker if there is none, or the one there is has been silent for too long.
    pub fn watch(&mut self, cx: &mut Context) {
        if self.deadline().is_some_and(|deadline| cx.moment.now >= deadline) {
            self.fail(Failure::Silent);
        }
        if self.state == State::Absent {
            self.state = State::Starting;
            self.last_heard = cx.moment.now;
            cx.effects.push(Effect::StartWorker);
        }
    }

    /// Starts `wanted` unless it is running, and cancels what is no longer wanted.
    pub fn work_on(&mut self, wanted: Option<Job>, cx: &mut Context) {
        let running = self.job.as_ref().map(|running| (running.request_id, &running.task));
        if self.state != State::Ready || running == wanted.as_ref().map(|job| (job.request_id, &job.task)) {
            return;
        }
        self.last_heard = cx.moment.now;
        let Some(Job { request_id, task, game, moves }) = wanted else {
            self.job = None;
            return cx.effects.push(Effect::Send(ToWorker::Cancel));
        };
        let RequestId(id) = cx.new_request();
        self.job = Some(Running { request: id, request_id, task: task.clone() });
        let game = never_empty(&fields_up_to(game, moves));
        cx.effects.push(Effect::Send(ToWorker::Request(Request { id, game, task })));
    }

    pub fn has_started(&self) -> bool {
        matches!(self.state, State::Ready | State::GivenUp(_))
    }

    pub fn is_free_for_errand(&self) -> bool {
        self.state == State::Ready && self.errand.is_none()
    }

    pub fn send_on(&mut self, request_id: RequestId, errand: Errand, cx: &mut Context) {
        self.errand = Some(request_id);
        self.last_heard = cx.moment.now;
        cx.effects.push(Effect::Send(ToWorker::Errand { id: request_id.0, errand }));
    }

    /// `None` for a message about the worker itself, or an answer that is no longer wanted.
    pub fn hear(&mut self, message: FromWorker, cx: &mut Context) -> Option<Heard> {
        match message {
            FromWorker::Ready if self.state == State::Starting => {
                self.state = State::Ready;
                // The page has been drawn by now, and the player has not yet moved.
                if !cx.profile.settings.is_muted {
                    cx.effects.push(Effect::OpenAudio);
                }
                None
            }
            FromWorker::Ready => None,
            FromWorker::Failed(failure) => {
                self.fail(failure);
                None
            }
            FromWorker::Done { id, result } => {
                let request_id = self.errand.take_if(|request_id| request_id.0 == id)?;
                self.last_heard = cx.moment.now;
                Some(Heard::Done(request_id, result))
            }
            FromWorker::Reply { id, answer, is_final } => {
                let request_id = self.job.as_ref().filter(|running| running.request == id)?.request_id;
                if answer == Answer::Failed {
                    self.fail(Failure::Broken);
                    return None;
                }
                self.last_heard = cx.moment.now;
                if is_final {
                    self.job = None;
                    self.restarts = 0;
                }
                Some(Heard::Answer { request_id, answer, is_final })
            }
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.job = None;
        self.errand = None;
        self.restarts = self.restarts.saturating_add(1);
        self.state = if self.restarts > MOST_RESTARTS { State::GivenUp(failure) } else { State::Absent };
    }

    /// Why there is no worker, once restarting it has not helped.
    pub fn failure(&self) -> Option<Failure> {
        if let State::GivenUp(failure) = self.state { Some(failure) } else { None }
    }

    pub fn wake(&mut self) {
        *self = Thinker::default();
    }

    /// When the worker will have been silent for too long.
    pub fn deadline(&self) -> Option<f64> {
        let patience = match &self.job {
            _ if self.state == State::Starting => LOADING_MILLIS,
            _ if self.errand.is_some() => OTHER_MILLIS,
            Some(Running { task: Task::Move { .. }, .. }) => MOVE_MILLIS,
            Some(_) => OTHER_MILLIS,
            None => return None,
        };
        Some(self.last_heard + patience)
    }
}
