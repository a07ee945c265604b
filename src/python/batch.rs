//! Many positions at once, as NumPy arrays.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{RecvTimeoutError, channel};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyString};

use super::engines::{SIGNAL_PAUSE, with_engine};
use super::position::{Given, cells};
use super::refusal;
use crate::engine::{Engine, Error};
use crate::game::{Position, Size};
use crate::solver::Score;

/// So many games are held at a time.
const CHUNK: usize = 2000;

type Scores = Result<Vec<Option<Score>>, Error>;

/// Each column's exact score, as `float32` with a row for each game. A full column has NaN.
#[pyfunction]
#[pyo3(signature = (games, threads = None))]
pub(super) fn batch_scores<'py>(
    games: &Bound<'py, PyAny>,
    threads: Option<usize>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = games.py();
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads.unwrap_or(cores).min(cores);
    if threads == 0 {
        return Err(refusal("threads is 1 or more, or None for all cores"));
    }
    let mut bytes = Vec::new();
    let mut waiting = Vec::new();
    let mut done = 0;
    let mut score_waiting = |waiting: &mut Vec<Position>| {
        for scores in py.detach(|| on_threads(waiting, threads))? {
            for score in scores.map_err(|error| about_game(py, done, refusal(error)))? {
                bytes.extend(score.map_or(f32::NAN, |score| score as f32).to_ne_bytes());
            }
            done += 1;
        }
        waiting.clear();
        PyResult::Ok(())
    };
    let size = for_each(games, |index, game| {
        waiting.push(game.unfinished().map_err(|error| about_game(py, index, error))?.clone());
        if waiting.len() == CHUNK { score_waiting(&mut waiting) } else { Ok(()) }
    })?;
    score_waiting(&mut waiting)?;
    array(py, &bytes, "float32", &[size.width])
}

/// The boards as `int8`, by game, row from the top, and column: 0 for an empty cell, else the player's number.
#[pyfunction]
pub(super) fn batch_boards<'py>(games: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let mut bytes = Vec::new();
    let size = for_each(games, |_, game| {
        bytes.extend(cells(game.game.position().board()).concat());
        Ok(())
    })?;
    array(games.py(), &bytes, "int8", &[size.height, size.width])
}

/// Gives the size that all the games' boards have.
fn for_each(games: &Bound<PyAny>, mut take: impl FnMut(usize, Given) -> PyResult<()>) -> PyResult<Size> {
    let py = games.py();
    if games.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("a batch is a list of games, and not one text"));
    }
    let mut first_size = None;
    for (index, game) in games.try_iter()?.enumerate() {
        py.check_signals()?;
        let game: Given = game?.extract().map_err(|error| about_game(py, index, error))?;
        let size = game.game.rules().size();
        let first_size = *first_size.get_or_insert(size);
        if size != first_size {
            let cause = format!("its board is {size}, but the first is {first_size}");
            return Err(about_game(py, index, refusal(cause)));
        }
        take(index, game)?;
    }
    Ok(first_size.unwrap_or(Size::STANDARD))
}

fn about_game(py: Python, index: usize, error: PyErr) -> PyErr {
    PyErr::from_type(error.get_type(py), format!("games[{index}]: {}", error.value(py)))
}

/// The calling thread only waits, since it alone can hear Ctrl+C.
fn on_threads(positions: &[Position], threads: usize) -> PyResult<Vec<Scores>> {
    let next = AtomicUsize::new(0);
    let must_stop = Arc::new(AtomicBool::new(false));
    let mut all_scores = vec![Err(Error::Stopped); positions.len()];
    std::thread::scope(|scope| {
        let (sender, results) = channel();
        for _ in 0..threads.min(positions.len()) {
            let sender = sender.clone();
            let watched = Arc::clone(&must_stop);
            let work = |engine: &mut Engine| {
                let mut found = Vec::new();
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    match positions.get(index) {
                        Some(position) if !must_stop.load(Relaxed) => {
                            found.push((index, engine.scores(position)))
                        }
                        _ => return found,
                    }
                }
            };
            std::thread::Builder::new()
                .spawn_scoped(scope, move || sender.send(with_engine(move || watched.load(Relaxed), work)))?;
        }
        drop(sender);
        loop {
            match results.recv_timeout(SIGNAL_PAUSE) {
                Ok(found) => {
                    for (index, scores) in found {
                        all_scores[index] = scores;
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(all_scores),
                Err(RecvTimeoutError::Timeout) => {
                    if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                        must_stop.store(true, Relaxed);
                        return Err(error);
                    }
                }
            }
        }
    })
}

/// `shape` is that of one game's part.
fn array<'py>(py: Python<'py>, bytes: &[u8], kind: &str, shape: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    let mut whole_shape = vec![-1];
    whole_shape.extend(shape.iter().copied().map(i32::from));
    let flat = py.import("numpy")?.call_method1("frombuffer", (PyByteArray::new(py, bytes), kind))?;
    flat.call_method1("reshape", (whole_shape,))
}
