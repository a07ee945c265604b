//! What the mover must look out for. Whoever avoids all that it names does not lose within two moves.

use serde::{Deserialize, Serialize};

use super::marked::MarkedLine;
use super::tactic::{Pattern, Tactic};
use super::threats::{threatened_by, winning_moves};
use crate::ai::safety::{Reach, is_safe};
use crate::game::{Kind, Move, Player, Position};

/// More moves than these are not named: of one kind, and of two kinds together.
const MOST_OF_A_KIND: usize = 6;
const MOST_OF_TWO_KINDS: usize = 3;
const MOST_SAFE: usize = 3;
/// The moves that the look at the second turn may try. Only wide boards with long turns need more.
const MOST_WORK: usize = 8_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Danger {
    /// Who would win.
    pub player: Player,
    /// That player's wins that are on the board already.
    pub threats: Vec<Move>,
    /// Whether no move stops them all.
    pub is_unstoppable: bool,
    /// Where nothing is threatened: the moves that let that player win at once.
    pub traps: Vec<Move>,
    /// Whether that player is one move from two threats.
    pub has_double: bool,
    /// The moves that let that player win in two, where they are the only danger.
    pub slow_traps: Vec<Move>,
    /// Some moves that do not lose within two. It is empty if all that do are named above.
    pub safe: Vec<Move>,
    pub lines: Vec<MarkedLine>,
}

/// The mover's moves, by how soon they lose.
#[derive(Default)]
struct Sorted {
    at_once: Vec<Move>,
    in_two: Vec<Move>,
    safe: Vec<Move>,
}

impl Danger {
    /// `None` where the mover can simply win, or no move is worse than another.
    pub(super) fn of(position: &Position) -> Option<Danger> {
        let position = &mut position.clone();
        position.turn()?;
        if !winning_moves(position).is_empty() {
            return None;
        }
        let moves = Sorted::of(position);
        let (player, threats) = first_threats(position);
        let mut danger = Danger {
            player,
            lines: MarkedLine::of_wins(position, &threats[..threats.len().min(2)], player),
            threats,
            is_unstoppable: false,
            traps: Vec::new(),
            has_double: false,
            slow_traps: Vec::new(),
            safe: Vec::new(),
        };
        let is_all_named = if let Some(threat) = danger.threats.first() {
            danger.is_unstoppable = moves.safe.is_empty() && moves.in_two.is_empty();
            // Anyone would block that, so nothing more need be said if that is enough.
            let is_one_drop = danger.threats.len() == 1 && threat.kind == Kind::Drop;
            is_one_drop && moves.safe.contains(threat) && moves.in_two.is_empty()
        } else {
            danger.name_losing_moves(position, &moves)?
        };
        if !is_all_named {
            // Two warnings leave room for only one.
            let most = if danger.has_double && !danger.traps.is_empty() { 1 } else { MOST_SAFE };
            danger.safe = of_first_kind(&moves.safe, most);
        }
        Some(danger)
    }

    /// Whether it is one short sentence, which leaves room for another.
    pub fn is_brief(&self) -> bool {
        let named: Vec<&Move> = self.threats.iter().chain(&self.traps).chain(&self.slow_traps).collect();
        let is_short = named.len() <= 3 && named.iter().all(|step| step.kind == Kind::Drop);
        is_short && self.threats.len() <= 1 && !self.has_double && self.safe.is_empty()
    }

    /// Says whether all could be named, or `None` if there is nothing to warn of.
    fn name_losing_moves(&mut self, position: &mut Position, moves: &Sorted) -> Option<bool> {
        // If every move loses within two, only the quicker losses can be avoided.
        let in_two = if moves.safe.is_empty() { &[][..] } else { &moves.in_two };
        let can_last = !moves.safe.is_empty() || !moves.in_two.is_empty();
        if !can_last || moves.at_once.is_empty() && in_two.is_empty() {
            return None;
        }
        self.traps = nameable(&moves.at_once);
        if !in_two.is_empty() {
            let coming = position.as_turn_of(self.player, |unanswered| Tactic::find(unanswered, 1));
            if let Some(Tactic { pattern: Pattern::Double | Pattern::Stacked, lines, .. }) = coming {
                self.has_double = true;
                self.lines = lines;
                // The names of other moves are too long to go with this.
                self.traps.retain(|step| step.kind == Kind::Drop);
            } else if self.traps.is_empty() {
                self.slow_traps = nameable(in_two);
            }
        }
        Some(self.traps.len() == moves.at_once.len() && self.slow_traps.len() == in_two.len())
    }
}

/// Of three or four players, the first who threatens. If nobody does, the next player.
fn first_threats(position: &mut Position) -> (Player, Vec<Move>) {
    let mut player = position.next_player();
    while player != position.mover() {
        let threats = threatened_by(position, player);
        if !threats.is_empty() {
            return (player, threats);
        }
        player = player.next(position.rules().players());
    }
    (position.next_player(), Vec::new())
}

/// As many of `moves` as a short sentence can name.
fn nameable(moves: &[Move]) -> Vec<Move> {
    let mut kinds: Vec<Kind> = moves.iter().map(|step| step.kind).collect();
    kinds.dedup();
    if kinds.len() <= 2 && moves.len() <= MOST_OF_TWO_KINDS {
        moves.into()
    } else {
        of_first_kind(moves, MOST_OF_A_KIND)
    }
}

fn of_first_kind(moves: &[Move], most: usize) -> Vec<Move> {
    moves.iter().copied().filter(|step| step.kind == moves[0].kind).take(most).collect()
}

impl Sorted {
    fn of(position: &mut Position) -> Sorted {
        let mut sorted = Sorted::default();
        let mut search = SecondTurn { reach: Reach::affordable(position), work: 0 };
        let is_duel = position.rules().players() == 2;
        for step in position.legal_moves().collect::<Vec<Move>>() {
            if !is_safe(position, step, search.reach) {
                sorted.at_once.push(step);
            } else if is_duel && search.loses(position, step) {
                sorted.in_two.push(step);
            } else {
                sorted.safe.push(step);
            }
        }
        sorted
    }
}

/// A look at the other player's next two turns, of however many steps.
struct SecondTurn {
    reach: Reach,
    work: usize,
}

impl SecondTurn {
    /// Whether `step` loses within two, however its turn goes on.
    fn loses(&mut self, position: &mut Position, step: Move) -> bool {
        let mover = position.mover();
        position.after(step, |after| match after.outcome() {
            Some(outcome) => outcome.winner().is_some_and(|winner| winner != mover),
            None if after.mover() == mover => {
                self.moves(after).into_iter().all(|next| self.loses(after, next))
            }
            None => self.can_decide(after),
        })
    }

    /// Whether the mover has a turn that wins, or leaves the other player no safe one.
    fn can_decide(&mut self, position: &mut Position) -> bool {
        let mover = position.mover();
        for step in self.moves(position) {
            let decides = position.after(step, |after| match after.outcome() {
                Some(outcome) => outcome.winner() == Some(mover),
                None if self.work > MOST_WORK => false,
                None if after.mover() == mover => self.can_decide(after),
                None => !self.moves(after).into_iter().any(|answer| is_safe(after, answer, self.reach)),
            });
            if decides {
                return true;
            }
        }
        false
    }

    fn moves(&mut self, position: &Position) -> Vec<Move> {
        let moves: Vec<Move> = position.legal_moves().collect();
        // A turn of two steps has a second step to try in every column.
        let has_long_turns = self.reach == Reach::WholeTurn && !position.rules().about().has_only_drops();
        self.work += moves.len() * if has_long_turns { position.rules().size().width.into() } else { 1 };
        moves
    }
}
