//! A game that Python can play on, and the forms in which it may give one.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use super::refusal;
use crate::engine::Error;
use crate::game::{self, Board, Cell, Game, Illegal, Move, Outcome, Player, Rules};
use crate::notation::{self, Fields};
use crate::paste::{self, reading::How};

const FORMS: &str = "a game is game text such as \"4453\", a Position, or a board as rows of 0, 1 and 2";

/// An argument that is game text, a `Position` or a board.
pub(super) struct Given {
    pub game: Game,
}

impl Given {
    pub fn unfinished(&self) -> PyResult<&game::Position> {
        if self.game.turn().is_none() {
            return Err(refusal(Error::Over));
        }
        Ok(self.game.position())
    }
}

impl FromPyObject<'_, '_> for Given {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Given> {
        let game = if let Ok(position) = given.cast::<Position>() {
            position.try_borrow()?.game.clone()
        } else if let Ok(text) = given.cast::<PyString>() {
            read_text(text.to_str()?)?
        } else if let Ok(rows) = given.extract::<Vec<Vec<f64>>>() {
            read_rows(&as_digits(&rows)?)?
        } else {
            read_rows(&given.extract::<Vec<String>>().or(Err(PyTypeError::new_err(FORMS)))?)?
        };
        Ok(Given { game })
    }
}

fn read_text(text: &str) -> PyResult<Game> {
    if text.trim().is_empty() {
        return Ok(Game::new(Rules::default()));
    }
    let reading = paste::read(text, Rules::default()).map_err(refusal)?.usual;
    // The same program's next game may have no 0 in it, and would be misread in silence.
    if matches!(reading.how, How::Numbers { first_column: 0, .. } | How::Pairs { first_column: 0, .. }) {
        return Err(refusal("game text counts columns from 1, but these moves count from 0"));
    }
    if matches!(reading.how, How::Numbers { has_score: true, .. }) {
        return Err(refusal(
            "the last number could be a move or a solver's score: give only moves, without spaces",
        ));
    }
    Ok(reading.game)
}

fn as_digits(rows: &[Vec<f64>]) -> PyResult<Vec<String>> {
    let mut lines = Vec::new();
    for row in rows {
        if let Some(stray) = row.iter().find(|cell| ![0.0, 1.0, 2.0].contains(cell)) {
            return Err(refusal(format!(
                "a cell is 0 if it is empty, or else player 1 or 2, but not {stray}"
            )));
        }
        lines.push(row.iter().map(|&cell| char::from(b'0' + cell as u8)).collect::<String>());
    }
    Ok(lines)
}

fn read_rows(rows: &[String]) -> PyResult<Game> {
    if !rows.concat().bytes().all(|cell| cell.is_ascii_digit()) {
        return Err(refusal("a row is digits, such as \"0012000\""));
    }
    let width = rows.first().map_or(0, String::len);
    let text = format!("size={width}x{}&board={}", rows.len(), rows.join("-"));
    notation::read_game(&Fields::parse(&text).map_err(refusal)?).map_err(refusal)
}

/// By row from the top: 0 for an empty cell, else the player's number.
pub(super) fn cells(board: &Board) -> Vec<Vec<u8>> {
    let size = board.size();
    let mut rows = Vec::new();
    for row in (0..size.height).rev() {
        let cell = |column| board.get(Cell::new(column, row)).map_or(0, Player::number);
        rows.push((0..size.width).map(cell).collect());
    }
    rows
}

/// A game under any rules, which plays moves and takes them back. `str` gives its game text.
#[pyclass(module = "fourfall")]
pub(super) struct Position {
    game: Game,
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (game = None))]
    fn new(game: Option<Given>) -> Position {
        Position { game: game.map_or_else(|| Game::new(Rules::default()), |given| given.game) }
    }

    /// Plays a move as game text has it: "4" is a drop into the fourth column.
    fn play(&mut self, r#move: &Bound<PyAny>) -> PyResult<()> {
        let Ok(text) = r#move.cast::<PyString>() else {
            return Err(PyTypeError::new_err(
                "a move is text such as \"4\"; for a column's index from 0, use drop()",
            ));
        };
        let step = notation::read_move(text.to_str()?.trim(), &self.game).map_err(refusal)?;
        self.game.play(step).map_err(refusal)
    }

    /// Drops a disc into the column with this index, which counts from 0 as in `scores`.
    fn drop(&mut self, index: i64) -> PyResult<()> {
        let width = self.game.rules().size().width;
        let Some(column) = u8::try_from(index).ok().filter(|&column| column < width) else {
            return Err(refusal(format!("a column's index is from 0 to {}, and not {index}", width - 1)));
        };
        match self.game.play(Move::drop(column)) {
            Err(Illegal::ColumnFull(_)) => Err(refusal(format!("the column with index {index} is full"))),
            played => played.map_err(refusal),
        }
    }

    /// Takes the last move back, and returns it.
    fn undo(&mut self) -> PyResult<String> {
        let &last =
            self.game.moves().last().ok_or_else(|| PyIndexError::new_err("there is no move to undo"))?;
        self.game.seek(self.game.moves().len() - 1);
        self.game.truncate();
        Ok(last.to_string())
    }

    /// The moves so far.
    #[getter]
    fn moves(&self) -> Vec<String> {
        self.game.moves().iter().map(Move::to_string).collect()
    }

    /// The moves that can be played now.
    #[getter]
    fn legal(&self) -> Vec<String> {
        notation::legal_moves(&self.game)
    }

    /// The number of the player to move, or `None` once the game is over.
    #[getter]
    fn turn(&self) -> Option<u8> {
        self.game.turn().map(Player::number)
    }

    /// The winner's number or "draw", or `None` while the game goes on.
    #[getter]
    fn result(&self, py: Python) -> PyResult<Py<PyAny>> {
        match self.game.outcome() {
            Some(Outcome::Win(winner)) => winner.number().into_py_any(py),
            Some(Outcome::Draw) => "draw".into_py_any(py),
            None => Ok(py.None()),
        }
    }

    /// The rows from the top: 0 for an empty cell, else the player's number.
    #[getter]
    fn board(&self) -> Vec<Vec<u32>> {
        // A list of bytes would become `bytes`.
        let widen = |row: Vec<u8>| row.into_iter().map(u32::from).collect();
        cells(self.game.position().board()).into_iter().map(widen).collect()
    }

    fn __str__(&self) -> String {
        notation::write(&self.game)
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.__str__())
    }

    fn __eq__(&self, other: &Position) -> bool {
        self.__str__() == other.__str__()
    }

    /// For `copy`, `pickle` and `multiprocessing`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Position>(), (self.__str__(),))
    }
}
