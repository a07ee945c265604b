//! The Python package. Its doc comments are what `help` shows, and `fourfall/_engine.pyi` has its types.

mod batch;
mod engines;
mod position;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use self::position::{Given, Position};
use crate::engine::{Opponent, ReviewedMove};
use crate::solver::Score;

#[pymodule(name = "_engine")]
mod module {
    #[pymodule_export]
    use super::batch::{batch_boards, batch_scores};
    #[pymodule_export]
    use super::{Position, best_move, opponent_move, review, score, scores};
}

fn refusal(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The exact score for the player to move: above 0 for a win, 0 for a draw, below 0 for a loss.
#[pyfunction]
fn score(py: Python, game: Given) -> PyResult<Score> {
    let position = game.unfinished()?;
    engines::ask(py, |engine| engine.solve(position))
}

/// The exact score of a drop into each column, from the left. A full column has `None`.
#[pyfunction]
fn scores(py: Python, game: Given) -> PyResult<Vec<Option<Score>>> {
    let position = game.unfinished()?;
    engines::ask(py, |engine| engine.scores(position))
}

/// The top opponent's move, in any variant.
#[pyfunction]
fn best_move(py: Python, game: Given) -> PyResult<String> {
    let position = game.unfinished()?;
    Ok(engines::ask(py, |engine| engine.best_move(position))?.step.to_string())
}

/// The move of an opponent such as "rung3", "hard" or "random". The same seed gives the same move.
#[pyfunction]
#[pyo3(signature = (game, opponent, seed = None))]
fn opponent_move(py: Python, game: Given, opponent: &str, seed: Option<u64>) -> PyResult<String> {
    let position = game.unfinished()?;
    let opponent: Opponent = opponent.parse().map_err(refusal)?;
    let must_repeat = seed.is_some();
    let seed = seed.map_or_else(getrandom::u64, Ok).map_err(|error| PyOSError::new_err(error.to_string()))?;
    let choice = engines::ask(py, |engine| {
        if must_repeat {
            engine.forget();
        }
        engine.ask(opponent, position, seed)
    })?;
    Ok(choice.step.to_string())
}

/// Judges every move of a game.
#[pyfunction]
fn review(py: Python<'_>, game: Given) -> PyResult<Bound<'_, PyDict>> {
    let review = engines::ask(py, |engine| engine.review_unless_stopped(&game.game))?;
    let mut moves = Vec::new();
    for reviewed in &review.moves {
        moves.push(reviewed_move(py, reviewed)?);
    }
    let fields = PyDict::new(py);
    fields.set_item("moves", moves)?;
    fields.set_item("accuracy", review.accuracy)?;
    fields.set_item("turning_point", review.turning_point.map(|index| index + 1))?;
    Ok(fields)
}

fn reviewed_move<'py>(py: Python<'py>, reviewed: &ReviewedMove) -> PyResult<Bound<'py, PyDict>> {
    let (played, verdict) = reviewed.played;
    let (best, best_verdict) = reviewed.best;
    let fields = PyDict::new(py);
    fields.set_item("move", played.to_string())?;
    fields.set_item("player", reviewed.player.number())?;
    fields.set_item("mark", reviewed.mark.key())?;
    fields.set_item("verdict", verdict.to_string())?;
    fields.set_item("best", best.to_string())?;
    fields.set_item("best_verdict", best_verdict.to_string())?;
    fields.set_item("proven", verdict.fate().is_some() && best_verdict.fate().is_some())?;
    Ok(fields)
}
