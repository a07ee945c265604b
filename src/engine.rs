//! Solving positions, choosing moves and reviewing games.
//!
//! ```
//! use fourfall::engine::Engine;
//! use fourfall::game::{Game, Rules};
//!
//! // A whole game of PopOut between two of the computer's players.
//! let mut game = Game::new("v=popout&size=6x5".parse::<Rules>()?);
//! let players = ["hard".parse()?, "random".parse()?];
//! let mut engine = Engine::new();
//! while let Some(player) = game.position().turn() {
//!     let choice = engine.ask(players[player.index()], game.position(), 1)?;
//!     game.play(choice.step)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()).map(|winner| winner.index()), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::ai::exact::{self, Unsolvable};
use crate::ai::{self, Blocking, Stop, THINKING_MILLIS};
pub use crate::ai::{Fate, Verdict};
use crate::coach::review;
pub use crate::coach::review::Mark;
use crate::game::{Game, Move, Player, Position};
use crate::solver::{Board, Paused, Score, Solver};

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The position has no move.
    #[error("the game is over")]
    Over,
    /// See [`Engine::solve`].
    #[error(
        "scores need two players, nothing but drops, lines of three to six, and a board that fits the solver"
    )]
    Unsolvable,
    /// The name is not an opponent's.
    #[error(
        "there is no such opponent: use a key from rung1 to rung12, or one such as easy, random or minimax4"
    )]
    UnknownOpponent,
    /// Greedy and Chain only drop discs.
    #[error("this opponent cannot play this variant")]
    Unplayable,
    /// See [`Engine::stop_when`].
    #[error("the work was stopped")]
    Stopped,
}

/// One of the computer's players. It is parsed from its key, such as `rung3`, `hard` or `random`, and prints as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    inner: ai::Opponent,
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(key: &str) -> Result<Opponent, Error> {
        let inner = ai::Opponent::from_key(key).ok_or(Error::UnknownOpponent)?;
        Ok(Opponent { inner })
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.inner.key())
    }
}

/// A move that was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// What it is worth. Some opponents do not judge positions.
    pub verdict: Option<Verdict>,
    /// Whether it is proven that no move is better.
    pub is_proven: bool,
}

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who made it.
    pub player: Player,
    /// The move, and what it is worth to that player.
    pub played: (Move, Verdict),
    /// The best move there, and what that is worth.
    pub best: (Move, Verdict),
    /// How the two compare.
    pub mark: Mark,
}

/// What [`Engine::review`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// One for each move of the game.
    pub moves: Vec<ReviewedMove>,
    /// The index of the mistake that decided the game.
    pub turning_point: Option<usize>,
    /// In percent, in turn order. A player without a move has none.
    pub accuracy: Vec<Option<usize>>,
}

/// The memory that thinking needs, up to about 100 MB. Keep one for many questions: each makes the next quicker.
#[derive(Default)]
pub struct Engine {
    inner: ai::Engine,
    stop: Option<Stop>,
}

impl Engine {
    /// It allocates nothing until it is asked.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// From now on a question ends with [`Error::Stopped`] once `must_stop` says so, which is asked about every 10 ms.
    /// Only [`Engine::review`] always goes on to its end.
    ///
    /// ```
    /// use fourfall::engine::{Engine, Error};
    ///
    /// let mut engine = Engine::new();
    /// engine.stop_when(|| true);
    /// assert_eq!(engine.solve(fourfall::notation::read("size=9x7")?.position()), Err(Error::Stopped));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stop_when(&mut self, must_stop: impl Fn() -> bool + Send + Sync + 'static) {
        self.stop = Some(Arc::new(must_stop));
    }

    /// The exact score for the player to move: 0 for a draw, more for a quicker win, and less for a quicker loss.
    ///
    /// It takes Classic and Five in a Row for two, with lines of three to six, where width x (height + 1) is at most
    /// 128. There is no time limit, and an opening on a board larger than 7x6 can take days.
    ///
    /// ```
    /// let game = fourfall::notation::read("4455")?;
    /// assert_eq!(fourfall::engine::Engine::new().solve(game.position())?, 18);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, position: &Position) -> Result<Score, Error> {
        self.ask_solver(position, Solver::score)
    }

    /// The score of a drop into each column, for the player who makes it. A full column has none.
    ///
    /// ```
    /// let game = fourfall::notation::read("444444")?;
    /// let scores = fourfall::engine::Engine::new().scores(game.position())?;
    /// assert_eq!(scores, [Some(-1), Some(0), Some(1), None, Some(1), Some(0), Some(-1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scores(&mut self, position: &Position) -> Result<Vec<Option<Score>>, Error> {
        self.ask_solver(position, Solver::column_scores)
    }

    fn ask_solver<T>(
        &mut self,
        position: &Position,
        question: fn(&mut Solver, &Board) -> Result<T, Paused>,
    ) -> Result<T, Error> {
        let Some((solver, board)) = self.inner.provers.solver_for(position) else {
            let is_over = ai::solver_board(position) == Err(Unsolvable::Over);
            return Err(if is_over { Error::Over } else { Error::Unsolvable });
        };
        let answer = Blocking::run_until(self.stop.clone(), async |host| {
            exact::ask(solver, &board, f64::INFINITY, host, |solver| question(solver, &board)).await
        });
        answer.ok().flatten().ok_or(Error::Stopped)
    }

    /// The top level's move, in any variant. Where it cannot prove one, it thinks for a second and a half.
    ///
    /// ```
    /// use fourfall::engine::{Engine, Fate, Verdict};
    ///
    /// let choice = Engine::new().best_move(fourfall::notation::read("pos=")?.position())?;
    /// assert_eq!(choice.step.to_string(), "4");
    /// assert_eq!(choice.verdict, Some(Verdict::Proven(Fate::Wins(21))));
    /// assert!(choice.is_proven);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&mut self, position: &Position) -> Result<Choice, Error> {
        self.ask(Opponent { inner: ai::Opponent::TOP }, position, 0)
    }

    /// The move that `opponent` makes. `seed` and the position decide what it leaves to chance, so one seed will do for a game.
    ///
    /// ```
    /// let game = fourfall::notation::read("41414")?;
    /// let choice = fourfall::engine::Engine::new().ask("easy".parse()?, game.position(), 7)?;
    /// assert_eq!(choice.step.to_string(), "4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ask(&mut self, opponent: Opponent, position: &Position, seed: u64) -> Result<Choice, Error> {
        opponent.inner.check(position.rules()).or(Err(Error::Unplayable))?;
        let seed = seed ^ position.hash();
        let choice = Blocking::run_until(self.stop.clone(), async |host| {
            self.inner.choose(position, opponent.inner, seed, THINKING_MILLIS, host).await
        });
        let choice = choice.or(Err(Error::Stopped))?.ok_or(Error::Over)?;
        Ok(Choice { step: choice.step, verdict: choice.verdict, is_proven: choice.is_best })
    }

    /// Judges every move of `game`.
    ///
    /// ```
    /// use fourfall::engine::{Engine, Mark};
    ///
    /// let review = Engine::new().review(&fourfall::notation::read("4455673")?);
    /// assert_eq!(review.turning_point, Some(3));
    /// assert_eq!(review.moves[3].mark, Mark::Lost);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, game: &Game) -> Review {
        Review::of(&Blocking::run(async |host| self.inner.review(game, host).await), game)
    }

    /// A review that heeds [`Engine::stop_when`].
    pub(crate) fn review_unless_stopped(&mut self, game: &Game) -> Result<Review, Error> {
        let review = Blocking::run_until(self.stop.clone(), async |host| self.inner.review(game, host).await);
        Ok(Review::of(&review.or(Err(Error::Stopped))?, game))
    }

    /// Forgets earlier positions, so that the seed alone decides the next move.
    pub(crate) fn forget(&mut self) {
        self.inner.forget();
    }
}

impl Review {
    fn of(review: &review::Review, game: &Game) -> Review {
        let mut moves = Vec::new();
        for entry in &review.0 {
            moves.push(ReviewedMove {
                player: entry.player,
                played: entry.played,
                best: entry.best,
                mark: entry.mark(),
            });
        }
        let accuracy = game.rules().seats().map(|player| review.accuracy(player)).collect();
        Review { moves, turning_point: review.turning_point(), accuracy }
    }
}
