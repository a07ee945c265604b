//! The search for a win: one move of the attacker's against every defence.

use super::table::Case;
use super::{Allowance, PopOutProver, Problem};
use crate::bits::{Bits, DoubleLine, Layout, Repeated, Shape, machine};
use crate::net::Stage;
use crate::solver::Paused;

/// A drop and a pop in each column of the widest board that fits.
const MOST_CHOICES: usize = 24;
/// The network orders the moves while the attacker has at least this many left.
const CONSULTED_MOVES: u8 = 5;
/// A rating from the network is this many times the logarithm of the odds.
const RATING_SCALE: f32 = 100.0;

type Discs = crate::bits::Discs<u64>;

#[derive(Clone, Copy)]
struct RatedMove {
    rating: i32,
    mark: u64,
    after: Discs,
}

/// The best first.
struct RatedMoves {
    all: [RatedMove; MOST_CHOICES],
    count: usize,
}

impl RatedMoves {
    #[inline(always)]
    fn new() -> RatedMoves {
        let none = RatedMove { rating: 0, mark: 0, after: Discs { mover: 0, waiter: 0 } };
        RatedMoves { all: [none; MOST_CHOICES], count: 0 }
    }

    #[inline(always)]
    fn add(&mut self, choice: RatedMove) {
        let mut place = self.count;
        while place > 0 && self.all[place - 1].rating < choice.rating {
            self.all[place] = self.all[place - 1];
            place -= 1;
        }
        self.all[place] = choice;
        self.count += 1;
    }
}

pub(super) struct Attack<'a, S> {
    shape: S,
    rules: DoubleLine,
    prover: &'a mut PopOutProver,
    setting: u8,
    /// The node count at which to pause.
    limit: u64,
}

impl<'a, S: Shape<Bits = u64>> Attack<'a, S> {
    pub fn new(shape: S, prover: &'a mut PopOutProver, problem: &Problem, nodes: u64) -> Attack<'a, S> {
        let setting = prover.setting(problem);
        let limit = prover.nodes.saturating_add(nodes);
        Attack { shape, rules: problem.rules.double_line, prover, setting, limit }
    }

    fn drawn(&self) -> &[Repeated<u64>] {
        &self.prover.settings[usize::from(self.setting)].drawn
    }

    pub fn first_move(&mut self, discs: Discs, allowance: Allowance) -> Result<Option<u64>, Paused> {
        let mark = self.rules.winning_mark(self.shape.layout(), discs);
        if mark.any() {
            Ok(Some(mark))
        } else if allowance.moves > 1 {
            self.winning_choice(discs, allowance)
        } else {
            Ok(None)
        }
    }

    fn is_drawn(&self, discs: Discs, is_attackers_turn: bool) -> bool {
        self.drawn().contains(&Repeated { discs, is_own_turn: is_attackers_turn })
    }

    /// The attacker is to move, cannot win at once, and has two moves or more.
    fn wins(&mut self, discs: Discs, allowance: Allowance) -> Result<bool, Paused> {
        self.prover.nodes += 1;
        if allowance.moves == 2 {
            return Ok(self.winning_choice(discs, allowance)?.is_some());
        }
        let mut key = discs.key(self.shape.layout());
        if self.drawn().is_empty() {
            key = key.min(self.shape.mirror(key));
        }
        let case = Case { key, setting: self.setting, pops: allowance.pops };
        let mut known = self.prover.table.get(case);
        if (1..=allowance.moves).contains(&known.enough) {
            return Ok(true);
        } else if known.too_few >= allowance.moves {
            return Ok(false);
        } else if self.prover.nodes > self.limit {
            return Err(Paused);
        }
        let before = self.prover.nodes;
        let is_won = self.winning_choice(discs, allowance)?.is_some();
        if is_won {
            known.enough = allowance.moves;
        } else {
            known.too_few = allowance.moves;
        }
        self.prover.table.put(case, known, self.prover.nodes - before);
        Ok(is_won)
    }

    /// Adds the network's opinion to the ratings, if there is a network.
    fn consult(&mut self, discs: Discs, choices: &mut RatedMoves) {
        let layout = self.shape.layout();
        let Some(reader) = &mut self.prover.reader else { return };
        reader.read(self.shape, discs, true, Stage::of_play((layout.cells ^ discs.occupied()).count()));
        let preferences = [reader.preference(false), reader.preference(true)];
        let choices = &mut choices.all[..choices.count];
        for choice in choices.iter_mut() {
            let preference = &preferences[usize::from(!(choice.mark & layout.cells).any())];
            choice.rating +=
                (reader.liking(preference, choice.mark.first_index() / layout.stride) * RATING_SCALE) as i32;
        }
        choices.sort_unstable_by_key(|choice| -choice.rating);
    }

    fn winning_choice(&mut self, discs: Discs, allowance: Allowance) -> Result<Option<u64>, Paused> {
        let mut choices = machine::at_best(
            #[inline(always)]
            || self.attacks(discs, allowance),
        );
        if allowance.moves >= CONSULTED_MOVES && choices.count > 1 {
            self.consult(discs, &mut choices);
        }
        for choice in &choices.all[..choices.count] {
            let is_pop = !(choice.mark & self.shape.layout().cells).any();
            if self.beats_every_defence(choice.after, allowance.after_move(is_pop))? {
                self.prover.last_attacks[usize::from(allowance.moves)] = choice.mark;
                return Ok(Some(choice.mark));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn attacks(&self, discs: Discs, allowance: Allowance) -> RatedMoves {
        let layout = self.shape.layout();
        let occupied = discs.occupied();
        let playable = layout.playable(occupied);
        let dangers = layout.threats(discs.waiter, occupied);
        let threats = layout.threats(discs.mover, occupied);
        let killer = self.prover.last_attacks[usize::from(allowance.moves)];
        let drops = if (playable & dangers).any() { playable & dangers } else { playable };
        let mut choices = RatedMoves::new();
        for cell in (drops & !(dangers >> 1)).each() {
            let mut rating = 0;
            // With one move to follow, the defence is seen through at once, and the order matters little.
            if allowance.moves > 2 {
                let next = layout.playable(occupied | cell);
                let new = layout.threats(discs.mover | cell, occupied | cell) & !threats;
                let [entered, _] = lines_through(layout, discs.mover, discs.waiter, cell);
                rating += 40 * (new & !next).count() as i32;
                rating += 20 * (new & next).count() as i32;
                rating += 8 * entered;
                rating += 8 * centrality(layout, cell);
                rating += 20 * i32::from(cell == killer);
                rating -= 50 * i32::from((threats & next).any());
            }
            choices.add(RatedMove { rating, mark: cell, after: discs.after_drop(cell) });
        }
        for bottom in (discs.mover & layout.bottom).only_if(allowance.pops > 0).each() {
            let after = discs.after_pop(layout, bottom);
            if !layout.has_line(after.mover) {
                choices.add(RatedMove { rating: -100, mark: bottom << layout.height, after });
            }
        }
        choices
    }

    /// The defender is to move, and the attacker has `left` after that.
    pub fn beats_every_defence(&mut self, discs: Discs, left: Allowance) -> Result<bool, Paused> {
        let defences = machine::at_best(
            #[inline(always)]
            || self.defences(discs, left),
        );
        let Some(mut choices) = defences else { return Ok(false) };
        if left.moves + 1 >= CONSULTED_MOVES && choices.count > 1 {
            self.consult(discs, &mut choices);
        }
        for choice in &choices.all[..choices.count] {
            if !self.wins(choice.after, left)? {
                self.prover.last_defences[usize::from(left.moves)] = choice.mark;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The moves that do not lose at once. `None` if it is plain that the defender holds.
    #[inline(always)]
    fn defences(&self, discs: Discs, left: Allowance) -> Option<RatedMoves> {
        let layout = self.shape.layout();
        let occupied = discs.occupied();
        let drops = layout.playable(occupied);
        let pops = discs.mover & layout.bottom;
        if !(drops | pops).any() || self.is_drawn(discs, false) {
            return None;
        }
        let dangers = layout.threats(discs.waiter, occupied);
        let killer = self.prover.last_defences[usize::from(left.moves)];
        let mut choices = RatedMoves::new();
        for cell in drops.each() {
            let after = discs.after_drop(cell);
            if self.is_drawn(after, true) {
                return None;
            } else if (dangers & layout.playable(occupied | cell)).any() || self.rules.can_win(layout, after)
            {
                continue;
            } else if left.moves == 1 {
                return None;
            }
            let [entered, advanced] = lines_through(layout, discs.waiter, discs.mover, cell);
            let threats = layout.threats(after.waiter, occupied | cell).count() as i32;
            let rating = 10 * entered + 20 * advanced + 25 * threats + 5 * centrality(layout, cell);
            choices.add(RatedMove { rating: rating + 30 * i32::from(cell == killer), mark: cell, after });
        }
        if self.rules.can_win(layout, discs) {
            return None;
        }
        for bottom in pops.each() {
            let after = discs.after_pop(layout, bottom);
            if layout.has_line(after.mover) {
                continue;
            } else if self.is_drawn(after, true) {
                return None;
            } else if self.rules.can_win(layout, after) {
                continue;
            } else if left.moves == 1 {
                return None;
            }
            let mark = bottom << layout.height;
            choices.add(RatedMove { rating: 5 + 40 * i32::from(mark == killer), mark, after });
        }
        Some(choices)
    }
}

/// How many lines through `cell` have some of `discs` and none of `others`, and how many of those lack at most two.
#[inline(always)]
fn lines_through(layout: &Layout<u64>, discs: u64, others: u64, cell: u64) -> [i32; 2] {
    let mut entered = 0;
    let mut advanced = 0;
    for step in layout.steps() {
        let open = layout.starts(layout.cells & !others, step) & layout.starts_of_one(cell, step);
        entered += (open & layout.starts_of_one(discs, step)).count() as i32;
        advanced += (open & layout.starts_lacking_two(discs, step)).count() as i32;
    }
    [entered, advanced]
}

/// From 0 at the edge.
#[inline(always)]
fn centrality(layout: &Layout<u64>, cell: u64) -> i32 {
    let column = cell.first_index() / layout.stride;
    column.min(layout.width - 1 - column) as i32
}
