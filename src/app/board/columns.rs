//! The buttons that lie over the columns and under them, with their names and verdicts.

use super::{Layout, SMALL_CELL};
use crate::ai::coach::Analysis;
use crate::ai::{Fate, Verdict};
use crate::app::cast::Cast;
use crate::app::view::View;
use crate::game::{Board, Cell, Kind, MAX_PLAYERS, Move, Player, Position};

/// A screen reader is told this many of a column's top discs.
const DISCS_READ: usize = 8;
const COLUMNS_READ: u8 = 11;

pub(crate) fn describe_cell(board: &Board, cell: Cell, cast: &Cast) -> String {
    format!(
        "Column {}, row {}: {}",
        cell.column + 1,
        cell.row + 1,
        board.get(cell).map_or("empty".into(), |owner| cast.name(owner))
    )
}

/// The columns around `middle`, which on usual boards are all of them.
pub(crate) fn describe_board(board: &Board, middle: u8, cast: &Cast) -> String {
    let (width, names) = (board.size().width, Player::ALL.map(|player| cast.name(player)));
    let first = middle.saturating_sub(COLUMNS_READ / 2).min(width.saturating_sub(COLUMNS_READ));
    let columns = first..width.min(first + COLUMNS_READ);
    let stacks =
        columns.map(|column| format!("Column {}. {}.", column + 1, describe_stack(board, column, &names)));
    stacks.collect::<Vec<_>>().join(" ")
}

fn describe_stack(board: &Board, column: u8, names: &[String; MAX_PLAYERS]) -> String {
    let discs = board.column(column).iter().rev().flatten().take(DISCS_READ);
    let names: Vec<&str> = discs.map(|owner| names[owner.index()].as_str()).collect();
    if names.is_empty() { "Empty".into() } else { format!("From the top: {}", names.join(", ")) }
}

/// Gives a button its name, and its badge a shape, a word and a number.
fn label(button: &mut View, name: String, step: Move, analysis: Option<&Analysis>) {
    let verdict = analysis.and_then(|analysis| analysis.verdict(step));
    let (shape, word, number) = match verdict {
        Some(Verdict::Proven(Fate::Wins(moves))) => ("win", "wins in", moves.to_string()),
        Some(Verdict::Proven(Fate::Draws)) => ("draw", "draws", "=".into()),
        Some(Verdict::Proven(Fate::Loses(moves))) => ("loss", "loses in", moves.to_string()),
        Some(guess) => (
            "guess",
            ["bad?", "even?", "good?"][(guess.leaning() + 1) as usize],
            format!("{:+}", guess.chances() / 10).replace("+0", "0"),
        ),
        None => ("", "", String::new()),
    };
    let is_best = analysis
        .is_some_and(|analysis| verdict.is_some() && analysis.is_complete && analysis.best() == verdict);
    let said = verdict
        .map_or(String::new(), |verdict| format!(", {verdict}{}", if is_best { ", best" } else { "" }));
    button.attribute("", "aria-label", &(name + &said)).attribute("", "data-verdict", shape).flag(
        "",
        "data-best",
        is_best,
    );
    button.text("word", word).text("number", &number).sends("", step.column);
}

/// `position` is `None` in the editor. `aim` is the move that the keyboard or the pointer is on.
pub(crate) fn view_columns(
    view: &mut View,
    layout: &Layout,
    board: &Board,
    cast: &Cast,
    position: Option<&Position>,
    aim: Move,
    analysis: Option<&Analysis>,
) {
    let Layout { window, rim, head, foot, cell, .. } = *layout;
    let lengths = [
        ("--left", window.x),
        ("--top", window.y - rim - head),
        ("--width", window.width),
        ("--height", window.height + 2.0 * rim),
        ("--head", head),
        ("--foot", foot),
        ("--cell", cell),
    ];
    // In hundredths, which spares the page the code that prints fractions.
    let pixels = |length: f64| format!("{}e-2px", (length * 100.0).round() as i32);
    for (name, length) in lengths {
        view.style("stage", name, &pixels(length));
    }
    // As a variable, this would have every button restyled at each step of a pan.
    for row in ["columns", "pops"] {
        view.style(row, "margin-left", &pixels(layout.board.x - window.x));
    }
    view.attribute(
        "stage",
        "data-detail",
        if cell < SMALL_CELL {
            "none"
        } else if cell < 40.0 {
            "some"
        } else {
            "all"
        },
    );
    let names = Player::ALL.map(|player| cast.name(player));
    let in_view = layout.visible().0;
    let can_move = |step| position.is_some_and(|position| position.check(step).is_ok());
    let column = |column: u8| {
        let (mut button, step) = (View::default(), Move { column, ..aim });
        let is_full = board.get(Cell::new(column, board.size().height - 1)).is_some();
        label(
            &mut button,
            format!("Column {}{}", column + 1, if is_full { ", full" } else { "" }),
            step,
            analysis,
        );
        let state = if is_full {
            "full"
        } else if can_move(step) {
            "open"
        } else {
            "shut"
        };
        button.attribute("", "data-state", state).attribute(
            "",
            "tabindex",
            if column == aim.column { "0" } else { "-1" },
        );
        button
            .attribute("", "aria-description", &describe_stack(board, column, &names))
            .flag("", "data-away", !in_view.contains(&column))
            .text("index", &(column + 1).to_string());
        button
    };
    view.list("columns", (0..board.size().width).map(column));

    let has_pops = position.is_some_and(|position| position.rules().has_pops());
    let pop = |column: u8| {
        let mut button = View::default();
        label(&mut button, format!("Pop {}", column + 1), Move::pop(column), analysis);
        button.text("index", &(column + 1).to_string());
        button.flag("", "data-ready", can_move(Move::pop(column))).attribute(
            "",
            "tabindex",
            if column == aim.column { "0" } else { "-1" },
        );
        button
    };
    view.flag("stage", "data-pops", has_pops)
        .list("pops", (0..board.size().width).filter(|_| has_pops).map(pop));
    let specials = position.map(Position::kinds).unwrap_or_default().iter().filter(|kind| kind.is_special());
    let special = |kind: Kind| {
        View::of(|button| {
            button
                .sends("", kind.name())
                .text("name", kind.name())
                .attribute("icon", "href", &format!("#{}", kind.name()))
                .pressed("", kind == aim.kind)
        })
    };
    view.list(
        "specials",
        specials.filter(|_| position.is_some_and(|position| cast.is_person(position.mover()))).map(special),
    );
}
