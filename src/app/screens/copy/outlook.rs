//! What a copied board leads to: the real game that is being played, or a new one.

use crate::game::retrace::{Route, discs_not_in, games_at, route};
use crate::game::{Board, Fault, Game, Rules};

/// A board in which more of the game's discs are wrong than this is of another game.
const MOST_MENDED: usize = 2;
/// And so is one that has fewer right discs than this for each wrong one.
const RIGHT_FOR_EACH_MENDED: usize = 2;

pub(super) enum Outlook {
    Faulty(Vec<Fault>),
    Continues(Continuation),
    /// One game for each player who may be to move.
    Starts(Vec<Game>),
}

pub(super) struct Continuation {
    pub game: Game,
    /// How many discs are new, and how many of the old ones were wrong.
    pub added: usize,
    pub mended: usize,
    pub is_order_guessed: bool,
}

impl Outlook {
    /// `pasted` came with its moves. `played` is the real game that is under way.
    pub fn of(rules: Rules, board: &Board, pasted: Option<&Game>, played: Option<&Game>) -> Outlook {
        let pasted = pasted.filter(|pasted| pasted.position().board() == board);
        if let Some(continuation) = played.and_then(|played| continuation(played, board, pasted)) {
            return Outlook::Continues(continuation);
        }
        match pasted {
            Some(pasted) => Outlook::Starts(vec![pasted.clone()]),
            None => games_at(rules, board).map_or_else(Outlook::Faulty, Outlook::Starts),
        }
    }
}

/// It keeps as many of the moves that were played as it can.
pub(super) fn continuation(played: &Game, board: &Board, pasted: Option<&Game>) -> Option<Continuation> {
    let known = played.position().board();
    let mended = discs_not_in(known, board).len();
    let right = known.discs().count() - mended;
    if mended > MOST_MENDED || right < (mended * RIGHT_FOR_EACH_MENDED).max(1) {
        return None;
    }
    let added = board.discs().count().saturating_sub(known.discs().count());
    let order = pasted.filter(|pasted| pasted.setup() == played.setup());
    for kept in (0..=played.moves().len()).rev() {
        let mut game = played.up_to(kept);
        let liked = order.unwrap_or(played).moves().get(kept..).unwrap_or_default();
        if let Route::Found(moves, is_only) = route(game.position(), board, liked) {
            let changed = moves.iter().zip(liked).filter(|(step, liked)| step != liked).count();
            let is_order_guessed =
                !is_only && (changed > mended || moves.len() > liked.len() + 2 || liked.is_empty());
            for step in moves {
                game.play(step).ok()?;
            }
            return Some(Continuation { game, added, mended, is_order_guessed });
        }
    }
    None
}
