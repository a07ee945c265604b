//! What a copied board leads to: the real game that is being played, or a new one.

use crate::game::retrace::{Route, discs_not_in, games_at, route};
use crate::game::{Board, Cell, Fault, Game, Rules};

/// A board in which more of the game's discs are wrong than this is of another game.
const MOST_MENDED: usize = 2;
/// And so is one that has fewer right discs than this for each wrong one.
const RIGHT_FOR_EACH_MENDED: usize = 3;

pub(super) enum Outlook {
    Faulty(Vec<Fault>),
    Continues(Box<Continuation>),
    /// One game for each player who may be to move.
    Starts(Vec<Game>),
}

pub(super) struct Continuation {
    pub game: Game,
    /// How many more discs there are.
    pub added: usize,
    /// Where the game had a wrong disc.
    pub mended: Vec<Cell>,
    /// The indexes of the new moves, if they may have come in another order.
    pub guessed: Vec<usize>,
}

impl Default for Outlook {
    fn default() -> Outlook {
        Outlook::Starts(Vec::new())
    }
}

impl Outlook {
    /// `pasted` came with its moves. `played` is the real game that is under way.
    pub fn of(rules: Rules, board: &Board, pasted: Option<&Game>, played: Option<&Game>) -> Outlook {
        let pasted = pasted.filter(|pasted| pasted.position().board() == board);
        if let Some(continuation) = played.and_then(|played| continuation(played, board, pasted)) {
            return Outlook::Continues(continuation.into());
        }
        match pasted {
            Some(pasted) => Outlook::Starts(vec![pasted.clone()]),
            None => games_at(rules, board).map_or_else(Outlook::Faulty, Outlook::Starts),
        }
    }
}

/// Whether `board` has the discs of `known`, but for a wrong tap or two.
pub(super) fn is_same_game(known: &Board, board: &Board) -> bool {
    let wrong = discs_not_in(known, board).len();
    let right = known.discs().count() - wrong;
    known.size() == board.size() && wrong <= MOST_MENDED && right >= wrong * RIGHT_FOR_EACH_MENDED
}

/// It keeps as many of the moves that were played as it can.
fn continuation(played: &Game, board: &Board, pasted: Option<&Game>) -> Option<Continuation> {
    let known = played.position().board();
    if !is_same_game(known, board) {
        return None;
    }
    let mended = discs_not_in(known, board);
    let added = board.discs().count().saturating_sub(known.discs().count());
    let best_known = pasted.filter(|pasted| pasted.setup() == played.setup()).unwrap_or(played);
    for kept in (0..=played.moves().len()).rev() {
        let mut game = played.up_to(kept);
        let preferred = best_known.moves().get(kept..).unwrap_or_default();
        let Route::Found { moves, is_only_order } = route(game.position(), board, preferred) else {
            continue;
        };
        let mut guessed = Vec::new();
        for (offset, step) in moves.into_iter().enumerate() {
            game.play(step).ok()?;
            if preferred.get(offset) != Some(&step) {
                guessed.push(kept + offset);
            }
        }
        if is_only_order || guessed.len() <= mended.len() {
            guessed.clear();
        }
        return Some(Continuation { game, added, mended, guessed });
    }
    None
}
