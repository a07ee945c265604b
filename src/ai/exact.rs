//! The one bridge to the solver: which positions it takes, and its scores as verdicts and moves.

use std::sync::Arc;

use fastrand::Rng;

use super::{Cancelled, Fate, Host, Verdict};
use crate::bits::{Discs, DoubleLine, Step};
use crate::game::{Goal, Kind, Move, Position, Rules, Size};
use crate::net::Family;
use crate::solver::{Board, Book, BookName, Paused, Score, Solver, win_with};

/// About 10 ms of work.
const SLICE_NODES: u64 = 30_000;
/// How much longer a question may take while its book is on the way.
const BOOK_MILLIS: f64 = 6000.0;
/// What choosing among equally good moves may cost.
const TRAP_NODES: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unsolvable {
    #[error("the solver plays only Classic, Five in a Row and PopOut, not {0}")]
    Variant(&'static str),
    #[error("the solver plays only games of two players")]
    Players,
    #[error("the solver plays only lines of three to six")]
    Connect,
    #[error("the board is too large for the solver: width x (height + 1) must be at most 128")]
    Size,
    #[error("the game is over")]
    Over,
}

pub(crate) fn solver_board(position: &Position) -> Result<Board, Unsolvable> {
    let rules = position.rules();
    if !rules.is_plain() {
        return Err(Unsolvable::Variant(rules.about().name));
    } else if rules.players() != 2 {
        return Err(Unsolvable::Players);
    } else if !Board::LENGTHS.contains(&rules.connect()) {
        return Err(Unsolvable::Connect);
    }
    let board = bitboard(position).ok_or(Unsolvable::Size)?;
    position.turn().ok_or(Unsolvable::Over)?;
    Ok(board)
}

/// The discs as the solver holds them, in any variant. `None` if the board or its lines do not fit.
pub(crate) fn bitboard(position: &Position) -> Option<Board> {
    let rules = position.rules();
    let mut board = Board::with_lines(rules.size().width, rules.size().height, rules.connect())?;
    for (cell, owner) in position.board().discs() {
        board = board.with_disc(cell.column, owner == position.mover());
    }
    Some(board)
}

/// The discs of a position that `bitboard` takes.
pub(super) fn discs(position: &Position) -> Discs {
    bitboard(position).map(|board| board.discs()).unwrap_or_default()
}

/// `None` unless these are PopOut's rules.
pub(crate) fn double_line(rules: &Rules) -> Option<DoubleLine> {
    let about = rules.about();
    let is_popout =
        about.goal == Goal::FirstLine && rules.has_pops() && !about.kinds.iter().any(Kind::is_special);
    if !is_popout {
        return None;
    }
    Some(if rules.switch() { DoubleLine::Wins } else { DoubleLine::Loses })
}

pub(crate) fn to_move(step: Step) -> Move {
    match step {
        Step::Drop(column) => Move::drop(column),
        Step::Pop(column) => Move::pop(column),
    }
}

/// Whether these are the standard rules, under which the book makes every proof quick.
pub(crate) fn is_standard(position: &Position) -> bool {
    let rules = position.rules();
    rules.is_plain_duel() && rules.connect() == 4 && rules.size() == Size::STANDARD
}

/// Whether the top level proves every move from the first: on any board of up to 42 open cells with lines
/// of four, and in Five in a Row with filled edges.
pub(crate) fn is_mastered(position: &Position) -> bool {
    let rules = position.rules();
    let is_small = rules.connect() == 4 && rules.size().area() <= Size::STANDARD.area();
    rules.is_plain_duel() && (is_small || rules.switch())
}

/// Whether thinking about this game may use a book or a network beyond those of the standard game.
pub(crate) fn has_downloads(position: &Position) -> bool {
    let rules = position.rules();
    let has_own_network = families(rules).iter().any(|family| !family.is_usual());
    let is_guided = rules.players() == 2 && has_own_network && bitboard(position).is_some();
    is_guided || is_mastered(position) && !is_standard(position)
}

/// The networks that thinking about such a game may use.
pub(crate) fn families(rules: &Rules) -> Vec<Family> {
    let length = rules.connect().into();
    if double_line(rules).is_some() {
        vec![Family::for_play(length, true)]
    } else if rules.is_plain_duel() {
        vec![Family::for_play(length, false), Family::for_order(length)]
    } else {
        Vec::new()
    }
}

/// The book that `position` belongs to, once it is there.
pub(crate) fn book(position: &Position, host: &impl Host) -> Option<Arc<Book>> {
    host.book(BookName::of(&solver_board(position).ok()?)?)
}

/// The books that are there, of those that may shorten a search of `board`.
pub(crate) fn books(board: &Board, host: &impl Host) -> impl Iterator<Item = Arc<Book>> {
    BookName::all_for(board).filter_map(|name| host.book(name))
}

pub(super) fn fate(board: &Board, score: Score) -> Fate {
    let moves = |empty| (win_with(empty) - score.abs() + 1) as u16;
    match score {
        1.. => Fate::Wins(moves(board.empty_cells())),
        0 => Fate::Draws,
        _ => Fate::Loses(moves(board.empty_cells() - 1)),
    }
}

pub(crate) fn verdict(board: &Board, score: Score) -> Verdict {
    Verdict::Proven(fate(board, score))
}

/// Puts a `question` about `board` to the solver, slice by slice, until it has the answer or `deadline` has passed.
/// The solver remembers its answers, so asking again from the start costs nothing.
pub(crate) async fn ask<T>(
    solver: &mut Solver,
    board: &Board,
    deadline: f64,
    host: &impl Host,
    mut question: impl FnMut(&mut Solver) -> Result<T, Paused>,
) -> Result<Option<T>, Cancelled> {
    loop {
        solver.set_books(books(board, host));
        let awaits_book = BookName::of(board).is_some() && host.awaits_book();
        let deadline = if awaits_book { deadline + BOOK_MILLIS } else { deadline };
        solver.allow(SLICE_NODES);
        match question(solver) {
            Ok(answer) => return Ok(Some(answer)),
            Err(Paused) if host.now() >= deadline => return Ok(None),
            Err(Paused) => host.breathe().await?,
        }
    }
}

/// The score of `column`, then the best score and a column that earns it.
pub(super) fn judge_column(
    solver: &mut Solver,
    board: &Board,
    column: u8,
) -> Result<(Score, (Score, u8)), Paused> {
    let played = solver.column_score(board, column)?;
    let has_better = solver.reaches(board, played + 1)?;
    let (score, best) = if has_better { solver.best_column(board)? } else { (played, column) };
    solver.assume(board, score);
    Ok((played, (score, best)))
}

/// Best play for both from `board` to the end of the game.
pub(crate) fn best_line(solver: &mut Solver, board: &Board) -> Result<Vec<Move>, Paused> {
    let mut line = Vec::new();
    let mut board = *board;
    while board.empty_cells() > 0 {
        let (score, mut column) = solver.best_column(&board)?;
        // Facing a win at once, a block is no better than any move, but it is what people expect.
        if score < 0 {
            column = board.forced_column().unwrap_or(column);
        }
        line.push(Move::drop(column));
        let Some(child) = board.after(column) else { break };
        solver.assume(&child, -score);
        board = child;
    }
    Ok(line)
}

/// Where the score is known only to be a win, a column that wins and the least that it scores.
pub(super) fn winning_column(solver: &mut Solver, board: &Board) -> Option<(Score, u8)> {
    let (least, _) = solver.bounds(board);
    if least <= 0 {
        return None;
    }
    // The column that proved it is in the table, so a short look at each is enough.
    for column in board.columns() {
        solver.allow(0);
        if solver.column_reaches(board, column, least) == Ok(true) {
            return Some((least, column));
        }
    }
    None
}

/// A strategy's own move. Another as good may be in the book only for the other seat's sake, and the replies to that are not.
fn own_column(book: &Book, board: &Board, score: Score) -> Option<u8> {
    let mut own = None;
    let mut most_replies = 0;
    for column in board.columns() {
        let Some(child) = board.after(column) else { continue };
        let replies = child.children().filter(|reply| book.score(reply).is_some()).count();
        if book.score(&child) == Some(-score) && (own.is_none() || replies > most_replies) {
            own = Some(column);
            most_replies = replies;
        }
    }
    own
}

/// Each is as likely as any other, so that one game learnt by heart does not win again and again.
pub(super) async fn any_longest_defence(
    solver: &mut Solver,
    board: &Board,
    score: Score,
    random: &mut Rng,
    host: &impl Host,
) -> Result<Option<u8>, Cancelled> {
    if let Some(block) = board.forced_column() {
        return Ok(Some(block));
    }
    let mut columns = board.columns();
    random.shuffle(&mut columns);
    for column in columns {
        let lasts = |solver: &mut Solver| solver.column_reaches(board, column, score);
        if ask(solver, board, f64::INFINITY, host, lasts).await? == Some(true) {
            return Ok(Some(column));
        }
    }
    Ok(None)
}

/// Of the columns that earn `score`, as `best` does, the one that leaves the other player most ways
/// to go wrong, as far as a little search can tell.
pub(super) fn trickiest_column(
    solver: &mut Solver,
    board: &Board,
    score: Score,
    best: u8,
    book: Option<&Book>,
    random: &mut Rng,
) -> u8 {
    solver.allow(TRAP_NODES);
    if let Some(book) = book
        && book.is_strategy()
        && book.score(board).is_some()
    {
        return own_column(book, board, score).unwrap_or(best);
    }
    let mut columns = board.columns();
    random.shuffle(&mut columns);
    columns.retain(|&column| column == best || solver.column_reaches(board, column, score) == Ok(true));
    if let [only] = columns[..] {
        return only;
    }
    solver.allow(TRAP_NODES);
    if score < 0
        && let Some(block) = board.forced_column()
        && columns.contains(&block)
    {
        return block;
    }
    // Where the other player wins, only a reply that lets the win slip is wrong.
    let enough = (-score).min(1);
    let traps = |&column: &u8| {
        let Some(child) = board.after(column) else { return usize::MAX };
        let is_wrong = |&reply: &u8| solver.column_reaches(&child, reply, enough) == Ok(false);
        child.columns().into_iter().filter(is_wrong).count()
    };
    columns.into_iter().max_by_key(traps).unwrap_or(best)
}
