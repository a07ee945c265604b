//! The messages between the page and its worker.

use serde::{Deserialize, Serialize};

use crate::ai::Choice;
use crate::coach::analysis::{Advice, Analysis};
use crate::coach::explorer::Branch;
use crate::coach::review::Review;
use crate::coach::summary::ReviewSummary;
use crate::coach::{Explanation, Question};
use crate::game::Player;
use crate::words::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum ToWorker {
    /// It cancels the request before it.
    Request(Request),
    Cancel,
    /// It is done at once, between two slices of any request.
    Errand {
        id: u32,
        errand: Errand,
    },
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
    Done {
        id: u32,
        result: Done,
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
    /// Game text. The task is about the position after its last move.
    pub game: String,
    pub task: Task,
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
    /// A score found from nothing, for the benchmark.
    Solve,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Choice),
    /// The task is taking long, but goes on.
    StillThinking,
    Pondered,
    Hint(Advice),
    Analysis(Analysis),
    /// This many moves of a review are done.
    Progress(u16),
    Review(Review),
    ReviewSummary(ReviewSummary),
    Branches(Vec<Branch>),
    Explanation(Question, Explanation),
    Solved {
        score: i32,
        millis: f32,
    },
    /// The request made no sense.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Errand {
    /// A text that does not name its rules is read by `rules`, which is game text.
    ReadPaste {
        text: String,
        rules: String,
    },
    /// A file, or what is left of one without the lines that Fourfall wrote.
    ReadFile {
        text: String,
    },
    MakeCode {
        link: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Done {
    Paste(Preview),
    File(Vec<FileLine>),
    Code(Code),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Preview {
    /// Game text, and how it was read; the usual reading first. After a refusal, a board to be mended.
    pub readings: Vec<(String, Text)>,
    pub refusal: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileLine {
    /// From 1.
    pub number: u32,
    /// Game text, or why the line is no game.
    pub game: Result<String, Text>,
}

/// A QR code: the squares on each side, and the dark ones as an SVG path. Without squares, there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Code {
    pub side: i32,
    pub path: String,
}
