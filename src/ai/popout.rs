//! The bridge to the PopOut prover: which positions it takes, and ever longer wins to ask it for.

use std::collections::HashMap;

use super::exact::{bitboard, discs, double_line, to_move};
use super::{Cancelled, Fate, Host, Verdict};
use crate::bits::Repeated;
use crate::game::{Move, Position, Size};
use crate::solver::Paused;
use crate::solver::popout::{Allowance, MOST_MOVES, PopOut, PopOutProver, Problem};

const SLICE_NODES: u64 = 4000;
/// A search with one more pop is as large as one without it that is this many moves longer.
const MOVES_A_POP: u8 = 3;
const MOST_POPS: u8 = 2;
/// Up to this many moves a search costs next to nothing, so the quickest win is looked for with pops too.
const SHORT_WIN: u8 = 4;
/// On the standard board, where a pop that gives both a line wins, the first player needs this many moves.
const KNOWN_WIN: usize = 11;

fn rules(position: &Position) -> Option<PopOut> {
    PopOut::new(&bitboard(position)?, double_line(position.rules())?)
}

pub(crate) fn takes(position: &Position) -> bool {
    position.turn().is_some() && !position.is_near_move_limit() && rules(position).is_some()
}

/// The own turns among them are the present mover's.
pub(super) fn drawn(position: &Position) -> Vec<Repeated> {
    let mut earlier = position.clone();
    let mut times = HashMap::new();
    let mut drawn = Vec::new();
    loop {
        let count = times.entry(earlier.hash()).or_insert(0);
        *count += 1;
        if *count == 2 {
            drawn.push(Repeated { discs: discs(&earlier), is_own_turn: earlier.mover() == position.mover() });
        }
        if earlier.ply() == 0 {
            return drawn;
        }
        earlier.undo();
    }
}

/// The moves within which a win is looked for whatever the clock says, since one is known to be there.
fn promised_moves(position: &Position) -> usize {
    let rules = position.rules();
    let is_known = rules.switch() && rules.size() == Size::STANDARD && rules.connect() == 4;
    if is_known && position.ply().is_multiple_of(2) {
        KNOWN_WIN.saturating_sub(position.ply() / 2)
    } else {
        0
    }
}

/// The searches to try, each about as large as those before it together. Shorter wins come first, so that playing the
/// moves that they find always makes progress.
fn allowances() -> Vec<Allowance> {
    let mut all = short_allowances();
    for length in SHORT_WIN + 1..=MOST_MOVES {
        for pops in 0..=MOST_POPS.min((length - SHORT_WIN - 1) / MOVES_A_POP) {
            all.push(Allowance { moves: length - pops * MOVES_A_POP, pops });
        }
    }
    all
}

fn short_allowances() -> Vec<Allowance> {
    (1..=SHORT_WIN).map(complete).collect()
}

fn complete(moves: u8) -> Allowance {
    Allowance { moves, pops: Allowance::ANY_POPS }
}

/// `allowances`, and among them the complete searches that show how long a win really takes.
fn allowances_for_exact_lengths() -> Vec<Allowance> {
    let mut all = Vec::new();
    for allowance in allowances() {
        all.push(allowance);
        // A complete search is about as large as one without pops that is twice as long.
        if allowance.pops == 0 && allowance.moves.is_multiple_of(2) && allowance.moves / 2 + 1 > SHORT_WIN {
            all.push(complete(allowance.moves / 2 + 1));
        }
    }
    all
}

/// `too_few` moves are known not to be enough for either player.
fn verdict(fate: Fate, too_few: u8) -> Verdict {
    match fate {
        Fate::Wins(moves) | Fate::Loses(moves) if moves > u16::from(too_few) + 1 => Verdict::Bounded(fate),
        _ => Verdict::Proven(fate),
    }
}

/// The questions about one position.
struct Inquiry<'a> {
    prover: &'a mut PopOutProver,
    position: Position,
    rules: PopOut,
    drawn: Vec<Repeated>,
}

impl<'a> Inquiry<'a> {
    /// `None` unless the prover takes the position.
    fn new(prover: &'a mut PopOutProver, position: &Position) -> Option<Inquiry<'a>> {
        if !takes(position) {
            return None;
        }
        Some(Inquiry { prover, position: position.clone(), rules: rules(position)?, drawn: drawn(position) })
    }

    /// A move by which the mover wins within `allowance`, unless finding out takes more than about `nodes`.
    fn winning_move(&mut self, allowance: Allowance, nodes: u64) -> Result<Option<Move>, Paused> {
        let problem = Problem { rules: self.rules, discs: discs(&self.position), drawn: &self.drawn };
        Ok(self.prover.winning_step(problem, allowance, nodes)?.map(to_move))
    }

    /// The fate of `step`, if the game ends with it or one of the players then wins within `allowance`.
    fn fate_of(&mut self, step: Move, allowance: Allowance, nodes: u64) -> Result<Option<Fate>, Paused> {
        let mover = self.position.mover();
        let (outcome, after) = self.position.after(step, |after| (after.outcome(), discs(after)));
        if let Some(outcome) = outcome {
            return Ok(Some(Fate::of_last_move(outcome, mover)));
        }
        let mut turned = self.drawn.clone();
        for drawn in &mut turned {
            drawn.is_own_turn = !drawn.is_own_turn;
        }
        let problem = Problem { rules: self.rules, discs: after, drawn: &self.drawn };
        if self.prover.winning_step(Problem { drawn: &turned, ..problem }, allowance, nodes)?.is_some() {
            return Ok(Some(Fate::Loses(allowance.moves.into())));
        }

        let left = Allowance { moves: allowance.moves - 1, ..allowance };
        Ok(self.prover.loses(problem, left, nodes)?.then_some(Fate::Wins(allowance.moves.into())))
    }
}

/// Puts `question` slice by slice, until it has the answer or `deadline` has passed.
async fn ask<T>(
    deadline: f64,
    host: &impl Host,
    mut question: impl FnMut(u64) -> Result<T, Paused>,
) -> Result<Option<T>, Cancelled> {
    let mut nodes = SLICE_NODES;
    loop {
        match question(nodes) {
            Ok(answer) => return Ok(Some(answer)),
            Err(Paused) if host.now() >= deadline => return Ok(None),
            Err(Paused) => host.breathe().await?,
        }
        // The table may lose what a slice found, so each is a little longer.
        nodes += nodes / 64;
    }
}

/// A winning move, if one is proven by `deadline`.
pub(super) async fn prove_win(
    prover: &mut PopOutProver,
    position: &Position,
    deadline: f64,
    host: &impl Host,
) -> Result<Option<(Move, Verdict)>, Cancelled> {
    let Some(mut inquiry) = Inquiry::new(prover, position) else { return Ok(None) };
    let mut promised = short_allowances();
    for moves in SHORT_WIN + 1..=promised_moves(position) as u8 {
        promised.push(Allowance { moves, pops: 0 });
    }
    for (allowances, deadline) in [(promised, f64::INFINITY), (allowances(), deadline)] {
        for allowance in allowances {
            let question = |nodes| inquiry.winning_move(allowance, nodes);
            let Some(answer) = ask(deadline, host, question).await? else { return Ok(None) };
            if let Some(step) = answer {
                return Ok(Some((step, verdict(Fate::Wins(allowance.moves.into()), SHORT_WIN))));
            }
        }
    }
    Ok(None)
}

/// `Prover::judge_moves`. The moves take turns, so that one that cannot be proven does not hide the others.
pub(super) async fn judge_moves(
    prover: &mut PopOutProver,
    position: &Position,
    moves: Vec<Move>,
    deadline: f64,
    host: &impl Host,
    found: &mut impl FnMut(Move, Verdict),
) -> Result<bool, Cancelled> {
    let Some(mut inquiry) = Inquiry::new(prover, position) else { return Ok(false) };
    let mut open: Vec<(Move, Option<Fate>)> = moves.into_iter().map(|step| (step, None)).collect();
    let mut too_few = 0;
    for allowance in allowances_for_exact_lengths() {
        if allowance.is_complete() {
            too_few = allowance.moves;
        }
        for (step, mut known) in std::mem::take(&mut open) {
            let mut is_news = false;
            let may_learn = match known {
                None => true,
                Some(Fate::Wins(moves) | Fate::Loses(moves)) => u16::from(allowance.moves) < moves,
                Some(Fate::Draws) => false,
            };
            if may_learn {
                let question = |nodes| inquiry.fate_of(step, allowance, nodes);
                let Some(fate) = ask(deadline, host, question).await? else { return Ok(false) };
                is_news = fate.is_some();
                known = fate.or(known);
            }
            match known.map(|fate| verdict(fate, too_few)) {
                Some(proven @ Verdict::Proven(_)) => {
                    found(step, proven);
                    continue;
                }
                Some(bounded) if is_news => found(step, bounded),
                _ => {}
            }
            open.push((step, known));
        }
    }
    Ok(open.is_empty())
}
