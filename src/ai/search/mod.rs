//! The general search, for every variant and size: iterative deepening over the moves at the root.

mod budget;
mod eval;
mod features;
mod general;
mod order;
mod table;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod tuning;
pub(super) mod value;

use fastrand::Rng;

pub(crate) use self::budget::Budget;
use self::general::GeneralSearch;
pub(crate) use self::table::SearchTable;
use self::value::{DECIDED, INFINITE, ShouldStop, Stopped, WIN, Window};
use super::safety::sound_moves;
use super::{Cancelled, Fate, Host, Verdict};
use crate::game::{Goal, Move, Outcome, Position};

/// How long a search that only the clock limits works before it lets the host breathe.
const SLICE_MILLIS: f64 = 60.0;
/// The longest line of expected play.
const MOST_EXPECTED: usize = 24;

/// A search that values the root's moves in place of the general one. Only a program that makes one has its code.
pub(crate) trait Guide {
    /// The value of `step` at the root, which is `position`.
    fn root_move(
        &mut self,
        position: &mut Position,
        step: Move,
        depth: i32,
        window: Window,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped>;

    /// The move that it expects in `position`, which is `ply` plies from the root.
    fn expected_move(&self, position: &Position, ply: usize) -> Option<Move>;

    fn nodes(&self) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    BestMove,
    EveryValue,
}

#[derive(Clone, Copy, Debug)]
struct Candidate {
    step: Move,
    noise: i32,
    value: i32,
    /// If the move itself ends the game.
    outcome: Option<Outcome>,
}

impl Candidate {
    fn as_judged(&self) -> i32 {
        if self.value.abs() > DECIDED { self.value } else { self.value + self.noise }
    }
}

/// A search that can be taken deeper step by step.
pub(crate) struct RootSearch<'a> {
    search: GeneralSearch<'a>,
    guide: Option<&'a mut dyn Guide>,
    budget: Budget,
    wanted: Wanted,
    /// The best first. With `Wanted::BestMove` the others' values are only upper bounds.
    candidates: Vec<Candidate>,
    pub depth: i32,
}

impl<'a> RootSearch<'a> {
    /// `None` if the game is over.
    pub(super) fn new(
        position: &Position,
        table: &'a mut SearchTable,
        guide: Option<&'a mut dyn Guide>,
        budget: Budget,
        wanted: Wanted,
        random: &mut Rng,
    ) -> Option<RootSearch<'a>> {
        position.turn()?;
        let is_guided = guide.is_some();
        if !is_guided {
            table.start_search(budget.nodes);
        }
        let mut search = GeneralSearch::new(position.clone(), table, budget.follows_threats, random);
        let mut moves: Vec<Move> = position.legal_moves().collect();
        random.shuffle(&mut moves);
        if wanted == Wanted::BestMove {
            let is_in_focus = |step: &Move| is_guided || search.order.is_in_focus(step.column);
            moves.sort_by_key(|step| !is_in_focus(step));
            let in_focus = moves.iter().filter(|step| is_in_focus(step)).count();
            moves = sound_moves(&mut search.position, &moves, in_focus.max(1));
        }
        let mut candidates = Vec::new();
        for step in moves {
            let mut roll = || random.i32(-budget.noise..=budget.noise);
            let mut noise = (roll() + roll()) / 2;
            if let Some(taste) = budget.taste {
                noise += taste.bonus(&mut search.position, step);
            }
            let outcome = search.position.after(step, |after| after.outcome());
            candidates.push(Candidate { step, noise, value: 0, outcome });
        }
        Some(RootSearch { search, guide, budget, wanted, candidates, depth: 0 })
    }

    /// Deepens until the budget is spent or the host's clock reaches `deadline`.
    pub async fn finish(&mut self, deadline: f64, host: &impl Host) -> Result<(), Cancelled> {
        while self.deepen(deadline, host).await? {}
        Ok(())
    }

    /// Looks one turn further, and says whether it did.
    pub async fn deepen(&mut self, deadline: f64, host: &impl Host) -> Result<bool, Cancelled> {
        if self.is_settled() {
            return Ok(false);
        }
        let depth = self.depth + 1;
        let mut pause = host.now() + SLICE_MILLIS;
        let mut judged = self.candidates.clone();
        let mut index = 0;
        let mut best = 0;
        while let Some(&candidate) = judged.get(index) {
            let floor = match self.wanted {
                Wanted::BestMove if index > 0 => Some(judged[best].as_judged()),
                _ => None,
            };
            // A pause costs nodes, so a search that nodes limit takes none.
            let stop = if self.budget.nodes == u64::MAX { pause.min(deadline) } else { deadline };
            let most_nodes = if depth == 1 { u64::MAX } else { self.budget.nodes };
            let should_stop = |nodes| nodes > most_nodes || host.now() > stop;
            match self.judge(candidate, depth, floor, &should_stop) {
                Ok(value) => {
                    judged[index].value = value;
                    if judged[index].as_judged() > judged[best].as_judged() {
                        best = index;
                    }
                    index += 1;
                }
                Err(Stopped) if stop < deadline => {
                    host.breathe().await?;
                    pause = host.now() + SLICE_MILLIS;
                }
                Err(Stopped) => break,
            }
        }
        let is_complete = index == judged.len();
        // All that were judged lose, but one that there was no time for may not.
        if !is_complete && judged[best].value < -DECIDED {
            best = (0..judged.len()).rev().max_by_key(|&other| judged[other].as_judged()).unwrap_or(best);
        }
        if is_complete || self.wanted == Wanted::BestMove {
            judged[..=best].rotate_right(1);
            self.candidates = judged;
        }
        if is_complete {
            self.depth = depth;
            if self.wanted == Wanted::EveryValue {
                self.candidates.sort_by_key(|candidate| -candidate.value);
            }
        }
        Ok(is_complete)
    }

    /// The candidate's value; or, if it is not judged above `floor`, a bound that is not either.
    fn judge(
        &mut self,
        candidate: Candidate,
        depth: i32,
        floor: Option<i32>,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        let Some(floor) = floor else {
            return self.value_of(candidate.step, depth, Window::WHOLE, should_stop);
        };
        let alpha = if floor.abs() > DECIDED { floor } else { floor - candidate.noise };
        let value = self.value_of(candidate.step, depth, Window::just_above(alpha), should_stop)?;
        if value > alpha {
            self.value_of(candidate.step, depth, Window { alpha, beta: INFINITE }, should_stop)
        } else {
            Ok(value)
        }
    }

    fn value_of(
        &mut self,
        step: Move,
        depth: i32,
        window: Window,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        match &mut self.guide {
            Some(guide) => guide.root_move(&mut self.search.position, step, depth, window, should_stop),
            None => self.search.root_move(step, depth, window, should_stop),
        }
    }

    fn is_settled(&self) -> bool {
        let position = &self.search.position;
        let is_decided = |candidate: &Candidate| 2 * (WIN - candidate.value.abs()) < self.depth;
        // The guided search takes an unlikely move less deep than it says.
        let has_seen_the_end = self.guide.is_none()
            && position.rules().about().has_only_drops()
            && self.depth > position.empty_cells() as i32 + 2;
        if self.depth >= self.budget.depth || has_seen_the_end {
            return true;
        }
        match self.wanted {
            Wanted::BestMove => {
                self.candidates.len() == 1 && self.depth > 0 || is_decided(&self.candidates[0])
            }
            Wanted::EveryValue => self.candidates.iter().all(is_decided),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.guide.as_ref().map_or(self.search.nodes, |guide| guide.nodes())
    }

    /// The moves with their verdicts, the best first.
    pub fn verdicts(&self) -> impl Iterator<Item = (Move, Verdict)> {
        self.candidates.iter().map(|candidate| (candidate.step, self.verdict(candidate)))
    }

    pub fn best(&self) -> (Move, Verdict) {
        (self.candidates[0].step, self.verdict(&self.candidates[0]))
    }

    fn verdict(&self, candidate: &Candidate) -> Verdict {
        let Candidate { value, outcome, .. } = *candidate;
        let rules = self.search.position.rules();
        let moves = (WIN - value.abs()) as u16;
        // With more players, or with columns left out, only the end of the game itself is certain. A drop that
        // completes the other player's line is there whatever was left out.
        let loses_to_a_drop = rules.is_plain() && value == 1 - WIN;
        let sees_enough = self.guide.is_some() || self.search.order.sees_all() || loses_to_a_drop;
        let is_sound = rules.players() == 2 && sees_enough && rules.about().goal != Goal::MostLines;
        let fate = if value > 0 { Fate::Wins(moves) } else { Fate::Loses(moves) };
        // Past its depth it follows only drops, so it may see a win by those before a quicker one by other moves.
        let is_shallow = self.guide.is_none() && !rules.is_plain() && self.depth <= 2 * i32::from(moves);
        let wins_at_once = value == WIN - 1 && outcome.is_some();
        if outcome == Some(Outcome::Draw) {
            Verdict::Proven(Fate::Draws)
        } else if value.abs() <= DECIDED || !is_sound && !wins_at_once {
            Verdict::Estimated(eval::chances(rules, value))
        } else if is_shallow && moves > 2 {
            Verdict::Bounded(fate)
        } else {
            Verdict::at_most(fate)
        }
    }

    /// The play that the search expects, from the best move on.
    pub fn line(&self) -> Vec<Move> {
        let mut position = self.search.position.clone();
        let mut line = Vec::new();
        let mut next = Some(self.candidates[0].step);
        while let Some(step) = next
            && line.len() < MOST_EXPECTED
            && position.play(step).is_ok()
        {
            line.push(step);
            next = match &self.guide {
                Some(guide) => guide.expected_move(&position, line.len()),
                None => self.search.expected_move(&position),
            };
        }
        line
    }
}
