//! The messages between the page and its workers.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::ai::{Choice, Opponent};
use crate::coach::analysis::{Advice, Analysis};
use crate::coach::explorer::Branch;
use crate::coach::report::Report;
use crate::coach::story::Story;
use crate::coach::summary::ReviewSummary;
use crate::coach::{Explanation, Question};
use crate::game::{Game, Player};
use crate::notation::{self, Fields};
use crate::words::Text;

/// It prints as the name of its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum WorkerKind {
    /// It plays the opponents that need no proof and no network, and reads what people paste.
    #[strum(serialize = "worker")]
    Small,
    /// It has the solver, for the top level and the coach.
    #[strum(serialize = "solver")]
    Large,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToWorker {
    /// It cancels the request before it.
    Request(Request),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum FromWorker {
    /// Its program is still arriving. `www/worker-loader.js` says this, and gives up on a download that stalls.
    Loading,
    /// The worker speaks first, since a message sent before it has started is lost.
    Ready,
    Reply {
        id: u32,
        answer: Answer,
        is_final: bool,
    },
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Failure {
    /// The browser would not start it, or lacks what it needs.
    Unsupported,
    NotLoaded,
    Broken,
    Silent,
}

/// It stands alone: the worker keeps nothing of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub id: u32,
    /// Game text. The task is about the position after its last move. It is empty for a task of reading.
    pub game: String,
    pub task: Task,
}

impl Request {
    pub fn game(&self) -> Option<Game> {
        notation::read_game(&Fields::parse(&self.game).ok()?).ok()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// A move by the opponent with this key.
    Move {
        opponent: String,
        seed: u32,
        details: bool,
    },
    /// Unyielding's move at once, though it is not proven.
    Guess,
    /// Unyielding thinks during the other player's turn.
    Ponder,
    /// Nothing but to fetch the book for these rules.
    Prepare,
    Hint,
    Analyse,
    /// The verdicts alone, and soon.
    Judge,
    Explain(Question),
    Review,
    ReviewSummary {
        player: Player,
        is_beginner: bool,
    },
    Explore,
    /// A text that does not name its rules is read by `rules`, which is game text.
    ReadPaste {
        text: Rc<str>,
        rules: String,
    },
    /// A file, or what is left of one without the lines that Fourfall wrote.
    ReadFile(Rc<str>),
}

impl Task {
    pub fn worker(&self) -> WorkerKind {
        match self {
            Task::Move { opponent, details: false, .. }
                if Opponent::from_key(opponent).is_some_and(|opponent| !opponent.needs_solver()) =>
            {
                WorkerKind::Small
            }
            Task::ReadPaste { .. } | Task::ReadFile(_) => WorkerKind::Small,
            _ => WorkerKind::Large,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Choice),
    /// The task is taking long, but goes on.
    StillThinking,
    Pondered,
    Hint(Box<Advice>),
    Analysis(Box<Analysis>),
    /// This many moves of a review are done, or this many percent of a file.
    Progress(u16),
    /// It comes before the whole of a review.
    Story(Box<Story>),
    Review(Box<Report>),
    ReviewSummary(ReviewSummary),
    Branches(Vec<Branch>),
    Explanation(Question, Explanation),
    Paste(Preview),
    File(Vec<FileLine>),
    /// The request made no sense.
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Preview {
    /// The usual reading first. After a refusal, a board to be mended.
    pub readings: Vec<PastedGame>,
    pub refusal: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PastedGame {
    /// Game text.
    pub text: String,
    /// How it was read.
    pub how: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileLine {
    /// From 1.
    pub number: u32,
    /// Game text, or why the line is no game.
    pub game: Result<String, Text>,
}
