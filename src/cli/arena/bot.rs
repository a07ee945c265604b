//! Someone's own program as an opponent: it is sent a line for each move, and answers with one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::groups;
use crate::cli::show;
use crate::game::{Game, Move};
use crate::notation::{self, Excerpt, read_move};

/// No move is nearly as long.
const LONGEST_ANSWER: u64 = 1000;
/// For ending by itself, once its input has.
const GRACE: Duration = Duration::from_millis(200);

/// Why a bot has lost a game.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("it could not be started: {0}")]
    Unstarted(#[from] io::Error),
    #[error("it did not answer within {} s: it is too slow, or does not flush its output", .0.as_secs_f64())]
    Slow(Duration),
    #[error("it ended without an answer")]
    Ended,
    #[error("it answered {answer}, which is not a legal move in {game}: columns count from 1")]
    Nonsense { answer: Excerpt, game: String },
}

/// How long a bot may take, and how long it lives.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub a_move: Duration,
    /// Besides that, for its first move.
    pub to_start: Duration,
    /// Whether it goes on from one game to the next.
    pub keeps_running: bool,
}

pub(super) struct Bot {
    pub command: String,
    has_answered: bool,
    child: Child,
    questions: Sender<String>,
    answers: Receiver<String>,
}

fn shell(command: &str) -> Command {
    let (program, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut shell = Command::new(program);
    shell.args([flag, command]).stdin(Stdio::piped()).stdout(Stdio::piped());
    shell
}

impl Bot {
    pub fn start(command: &str) -> Result<Bot, Failure> {
        let mut child = groups::start(&mut shell(command))?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(Failure::Ended)?;
        let (questions, asked) = channel::<String>();
        let (answered, answers) = channel();
        let bot = Bot { command: command.into(), has_answered: false, child, questions, answers };
        // Both pipes can block for good, so a thread of their own waits for them.
        std::thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            for question in asked {
                // One that has ended may have answered first.
                let _ = input.write_all(question.as_bytes());
                let mut line = Vec::new();
                let length = output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line).unwrap_or(0);
                if length == 0 || answered.send(String::from_utf8_lossy(&line).into()).is_err() {
                    return;
                }
            }
        })?;
        Ok(bot)
    }

    pub fn ask(&mut self, game: &Game, terms: Terms) -> Result<Move, Failure> {
        let limit =
            if self.has_answered { terms.a_move } else { terms.a_move.saturating_add(terms.to_start) };
        self.questions.send(format!("{}\n", show::json(game))).or(Err(Failure::Ended))?;
        match self.answers.recv_timeout(limit) {
            Ok(line) => {
                self.has_answered = true;
                let answer = line.trim();
                // A move may come as a JSON string.
                read_move(answer.trim_matches('"'), game).map_err(|_| Failure::Nonsense {
                    answer: Excerpt::of(answer),
                    game: notation::write(game),
                })
            }
            Err(RecvTimeoutError::Timeout) => Err(Failure::Slow(limit)),
            Err(RecvTimeoutError::Disconnected) => Err(Failure::Ended),
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // Without questions, its thread closes its input.
        self.questions = channel().0;
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < GRACE {
            std::thread::sleep(Duration::from_millis(1));
        }
        groups::end(&self.child);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
