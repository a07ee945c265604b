//! Keeps the two workers on the job that the app wants, and restarts one that fails.

mod job;

pub(crate) use self::job::{Job, RequestId};
use crate::app::context::Context;
use crate::app::message::Effect;
use crate::worker::protocol::{Answer, Failure, FromWorker, Request, Task, ToWorker, WorkerKind};

/// How long a worker may be silent: while it loads, over a move, and over anything else.
const LOADING_MILLIS: f64 = 30_000.0;
const MOVE_MILLIS: f64 = 8_000.0;
const OTHER_MILLIS: f64 = 45_000.0;
/// The large worker gives its memory back after this long without work.
const IDLE_MILLIS: f64 = 180_000.0;
const MOST_RESTARTS: u8 = 2;

/// An answer that is still wanted.
pub(crate) struct Reply {
    pub id: RequestId,
    pub answer: Answer,
    pub is_final: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Absent,
    Starting,
    Ready,
    GivenUp(Failure),
}

struct Running {
    /// New each time that the job is sent, so that the answer to a cancelled try is not taken for this one's.
    sent_as: u32,
    id: RequestId,
    task: Task,
}

struct Worker {
    kind: WorkerKind,
    state: State,
    /// Whether there is work for it.
    is_needed: bool,
    running: Option<Running>,
    last_heard: f64,
    restarts: u8,
}

pub(crate) struct Workers {
    small: Worker,
    large: Worker,
}

impl Default for Workers {
    fn default() -> Workers {
        Workers { small: Worker::new(WorkerKind::Small), large: Worker::new(WorkerKind::Large) }
    }
}

impl Workers {
    /// Starts `wanted` unless it is running, and cancels what is no longer wanted.
    pub fn work_on(&mut self, wanted: Option<Job>, cx: &mut Context) {
        for worker in [&mut self.small, &mut self.large] {
            let job = wanted.as_ref().filter(|job| job.task.worker() == worker.kind);
            worker.work_on(job, cx);
        }
    }

    /// `None` for a message about the worker itself, or an answer that is no longer wanted.
    pub fn hear(&mut self, kind: WorkerKind, message: FromWorker, cx: &mut Context) -> Option<Reply> {
        match kind {
            WorkerKind::Small => self.small.hear(message, cx),
            WorkerKind::Large => self.large.hear(message, cx),
        }
    }

    /// Whether the page has what a first game needs, so that other work no longer delays that.
    pub fn has_started(&self) -> bool {
        matches!(self.small.state, State::Ready | State::GivenUp(_))
    }

    /// Why a worker that is needed is missing, once restarting it has not helped.
    pub fn failure(&self) -> Option<Failure> {
        [&self.small, &self.large].into_iter().filter(|worker| worker.is_needed).find_map(Worker::failure)
    }

    pub fn has_lost_the_coach(&self) -> bool {
        self.large.failure().is_some()
    }

    /// Gives the workers that have failed another try.
    pub fn wake(&mut self) {
        for worker in [&mut self.small, &mut self.large] {
            if worker.failure().is_some() {
                *worker = Worker::new(worker.kind);
            }
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        let due = [self.small.deadline(), self.large.deadline(), self.large.idle_deadline()];
        due.into_iter().flatten().reduce(f64::min)
    }
}

impl Worker {
    fn new(kind: WorkerKind) -> Worker {
        Worker { kind, state: State::Absent, is_needed: false, running: None, last_heard: 0.0, restarts: 0 }
    }

    fn work_on(&mut self, wanted: Option<&Job>, cx: &mut Context) {
        if self.deadline().is_some_and(|deadline| cx.moment.now >= deadline) {
            self.fail(Failure::Silent);
        }
        // The large one is downloaded only when there is work for it.
        self.is_needed = wanted.is_some() || self.kind == WorkerKind::Small;
        if !self.is_needed && self.idle_deadline().is_some_and(|deadline| cx.moment.now >= deadline) {
            self.state = State::Absent;
            cx.effects.push(Effect::StopWorker(self.kind));
        }
        if self.state == State::Absent && self.is_needed {
            self.state = State::Starting;
            self.last_heard = cx.moment.now;
            cx.effects.push(Effect::StartWorker(self.kind));
        }
        let running = self.running.as_ref().map(|running| (running.id, &running.task));
        if self.state != State::Ready || running == wanted.map(|job| (job.id, &job.task)) {
            return;
        }
        self.last_heard = cx.moment.now;
        let Some(job) = wanted else {
            self.running = None;
            cx.effects.push(Effect::Send(self.kind, ToWorker::Cancel));
            return;
        };
        let RequestId(sent_as) = RequestId::default();
        self.running = Some(Running { sent_as, id: job.id, task: job.task.clone() });
        let request = Request { id: sent_as, game: job.game_text(), task: job.task.clone() };
        cx.effects.push(Effect::Send(self.kind, ToWorker::Request(request)));
    }

    fn hear(&mut self, message: FromWorker, cx: &mut Context) -> Option<Reply> {
        match message {
            FromWorker::Loading => self.last_heard = cx.moment.now,
            FromWorker::Ready if self.state == State::Starting => {
                self.state = State::Ready;
                // The page has been drawn by now, and the player has seldom moved.
                if cx.profile.settings.has_sound {
                    cx.effects.push(Effect::OpenAudio);
                }
            }
            FromWorker::Ready => {}
            FromWorker::Failed(failure) => self.fail(failure),
            FromWorker::Reply { id, answer, is_final } => {
                let id = self.running.as_ref().filter(|running| running.sent_as == id)?.id;
                if answer == Answer::Failed {
                    self.fail(Failure::Broken);
                    return None;
                }
                self.last_heard = cx.moment.now;
                if is_final {
                    self.running = None;
                    self.restarts = 0;
                }
                return Some(Reply { id, answer, is_final });
            }
        }
        None
    }

    fn fail(&mut self, failure: Failure) {
        self.running = None;
        self.restarts = self.restarts.saturating_add(1);
        self.state = if self.restarts > MOST_RESTARTS { State::GivenUp(failure) } else { State::Absent };
    }

    fn failure(&self) -> Option<Failure> {
        if let State::GivenUp(failure) = self.state { Some(failure) } else { None }
    }

    fn idle_deadline(&self) -> Option<f64> {
        let is_idle = self.state == State::Ready && self.running.is_none();
        is_idle.then_some(self.last_heard + IDLE_MILLIS)
    }

    /// When it will have been silent for too long.
    fn deadline(&self) -> Option<f64> {
        let patience = match &self.running {
            _ if self.state == State::Starting => LOADING_MILLIS,
            Some(Running { task: Task::Move { .. }, .. }) => MOVE_MILLIS,
            Some(_) => OTHER_MILLIS,
            None => return None,
        };
        Some(self.last_heard + patience)
    }
}
