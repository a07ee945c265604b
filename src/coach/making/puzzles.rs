//! Finds puzzles in games between the levels.

use fastrand::Rng;

use super::move_of;
use super::proof::{solver, verdicts, wins_within};
use crate::ai::arena::{opening, play_out};
use crate::ai::{Engine, Fate, Level, Opponent, THINKING_MILLIS, exact};
use crate::coach::Reason;
use crate::coach::exercise::{Aim, Exercise, GRADES, Puzzle, Theme};
use crate::game::{Game, Kind, Position};
use crate::notation::{self, moves_text};

/// Earlier positions are the opening's.
const FIRST_PLY: usize = 10;
/// In a puzzle to save the game, every other move loses within this many.
const LONGEST_LOSS: u16 = 8;
/// The same in the collection `Defence`.
const PLAIN_LOSS: u16 = 3;
const LONGEST_VARIANT_WIN: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Collection {
    /// Wins in 2 to 8, and only moves that save the game
    Tactics,
    /// A win or a block that is there to be seen
    OneMove,
    /// Only moves that stop a short win
    Defence,
    /// The only winning or saving move, within the first ten
    Opening,
    /// Wins in PopOut that begin with a pop
    Popout,
    /// Wins in Five in a Row with filled edges
    Five,
}

/// The same for a position and its mirror image.
pub(crate) fn key(exercise: &Exercise) -> Option<u128> {
    Some(exact::bitboard(exercise.game().ok()?.position())?.key())
}

/// The puzzles in one seeded game, the latest first.
pub(crate) fn puzzles_in_game(engine: &mut Engine, collection: Collection, seed: u64) -> Vec<Puzzle> {
    let mut random = Rng::with_seed(seed);
    let seats = [(); 2].map(|()| Opponent::Level(Level::NAMED[random.usize(1..=3)]));
    let rules = match collection {
        Collection::Popout => "v=popout",
        Collection::Five => "v=five&edges=filled",
        _ => "pos=",
    };
    let mut game = opening(&notation::read(rules).expect("these are rules"), 2, seed);
    play_out(engine, &mut game, &seats, seed, THINKING_MILLIS);
    let end = game.moves().len();
    let plies = match collection {
        Collection::Opening => 3..FIRST_PLY.min(end),
        Collection::Tactics => FIRST_PLY..end,
        Collection::OneMove | Collection::Defence => FIRST_PLY..end.min(30),
        Collection::Popout | Collection::Five => end.saturating_sub(14)..end,
    };
    let mut puzzles = Vec::new();
    for ply in plies.rev() {
        let game = game.up_to(ply);
        let position = game.position();
        let found = match collection {
            Collection::Tactics => tactic(engine, position),
            Collection::OneMove => one_move(engine, position),
            Collection::Defence => plain_defence(engine, position),
            Collection::Opening => only_move(engine, position),
            Collection::Popout => variant_win(position, Theme::PopOut),
            Collection::Five => variant_win(position, Theme::Five),
        };
        if let Some(Found { aim, grade, theme }) = found {
            let exercise = Exercise { moves: text_of(&game), aim };
            puzzles.push(Puzzle { exercise, grade, theme, rating: None });
        }
    }
    puzzles
}

fn text_of(game: &Game) -> String {
    if exact::is_standard(game.position()) { moves_text(game.moves(), 7) } else { notation::write(game) }
}

struct Found {
    aim: Aim,
    grade: u8,
    theme: Theme,
}

fn tactic(engine: &mut Engine, position: &Position) -> Option<Found> {
    let (_, board) = solver(engine, position)?;
    if board.forced_column().is_some() || board.columns().len() < 4 {
        return None;
    }
    let verdicts = verdicts(engine, position)?;
    let (solver, _) = solver(engine, position)?;
    let (step, best) = verdicts[0];
    let (tempting, second) = verdicts[1];
    let (aim, length, reason) = match (best.fate()?, second.fate()?) {
        (Fate::Wins(moves @ 2..=8), _) if verdicts[2].1 != best => {
            let line = exact::best_line(solver, &board).ok()?;
            (Aim::Win(moves), moves, Reason::of(position, line[0], Some(&line)))
        }
        (Fate::Wins(_) | Fate::Draws, Fate::Loses(moves @ 2..=LONGEST_LOSS)) => {
            let punishment = exact::best_line(solver, &board.after(tempting.column)?).ok()?;
            let after = position.with_move(tempting);
            let reason = Reason::of(&after, punishment[0], Some(&punishment))?;
            if matches!(reason, Reason::Blocks(_)) {
                return None;
            }
            (Aim::Save, moves, Some(reason))
        }
        _ => return None,
    };
    let theme = match reason {
        None | Some(Reason::Blocks(_) | Reason::Defends | Reason::Scores | Reason::Denies(_)) => {
            Theme::DeepPlan
        }
        Some(_) if aim == Aim::Save => Theme::Defence,
        Some(Reason::Double(_)) => Theme::DoubleThreat,
        Some(Reason::Stacked(_)) => Theme::StackedThreats,
        Some(Reason::WinsNow | Reason::WinsThisTurn | Reason::Forced(_)) => Theme::ForcedSequence,
        Some(Reason::Prepares(_)) => Theme::QuietMove,
        Some(Reason::Squeezes(_)) => Theme::OddAndEven,
    };
    // Longer is harder, and so is a move that is quiet, or that a natural player would not choose.
    let natural = move_of(engine, Level::Moderate, position, 0)?;
    let is_quiet = !matches!(theme, Theme::DoubleThreat | Theme::StackedThreats | Theme::ForcedSequence);
    let points = usize::from(length) - 2 + usize::from(is_quiet) + usize::from(natural != step);
    let grade = [1, 1, 2, 3, 3, 4, 4].get(points).copied().unwrap_or(GRADES);
    Some(Found { aim, grade, theme })
}

fn one_move(engine: &mut Engine, position: &Position) -> Option<Found> {
    if position.legal_moves().count() < 4 {
        return None;
    }
    let aim = if position.has_ready_threat(position.mover()) {
        Aim::Win(1)
    } else if position.has_ready_threat(position.next_player())
        && verdicts(engine, position)?[0].1.leaning() >= 0
    {
        Aim::Save
    } else {
        return None;
    };
    Some(Found { aim, grade: 1, theme: Theme::OneMove })
}

fn plain_defence(engine: &mut Engine, position: &Position) -> Option<Found> {
    let found = tactic(engine, position).filter(|found| found.theme == Theme::Defence)?;
    let (_, second_best) = verdicts(engine, position)?[1];
    second_best.loses_within(PLAIN_LOSS).then_some(found)
}

fn only_move(engine: &mut Engine, position: &Position) -> Option<Found> {
    let (_, board) = solver(engine, position)?;
    if board.forced_column().is_some() || !wins_within(&mut position.clone(), 2).is_empty() {
        return None;
    }
    let verdicts = verdicts(engine, position)?;
    let (step, best) = verdicts[0];
    if best.leaning() == verdicts[1].1.leaning() {
        return None;
    }
    let misses = |level| usize::from(move_of(engine, level, position, 0) != Some(step));
    let missed: usize = [Level::Moderate, Level::Medium, Level::Hard].map(misses).iter().sum();
    let aim = if best.leaning() > 0 { Aim::KeepWin } else { Aim::Save };
    Some(Found { aim, grade: 2 + missed as u8, theme: Theme::Opening })
}

fn variant_win(position: &Position, theme: Theme) -> Option<Found> {
    let mut position = position.clone();
    for moves in 1..=LONGEST_VARIANT_WIN {
        let only = match wins_within(&mut position, moves)[..] {
            [] => continue,
            [only] => only,
            _ => return None,
        };
        let fits_theme = if theme == Theme::PopOut { only.kind == Kind::Pop } else { moves > 1 };
        return fits_theme.then_some(Found { aim: Aim::Win(moves), grade: moves as u8, theme });
    }
    None
}
