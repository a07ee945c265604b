//! Proves wins in PopOut.
//!
//! Positions can repeat there, so a draw on one path says nothing of a position. This search asks only
//! whether the attacker wins within so many moves. A quickest win repeats nothing, so the answer is the same
//! on any path, once the positions that the game has had twice count as draws.
//!
//! The attacker is allowed only a few pops, besides one that wins at once. That makes the tree small, and
//! a win is still a win. So a search that finds none proves nothing.

mod board;
#[cfg(test)]
mod tests;

pub(crate) use board::{Discs, PopOut};

use super::search::Paused;
use super::shape::{Bits, Layout, Shape, Standard};

const TABLE_BITS: u32 = 20;
/// The most moves of the attacker's that can be asked about.
pub(crate) const MOST_MOVES: u8 = 30;
/// A drop and a pop in each column of the widest board that fits.
const MOST_CHOICES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Drop(u8),
    Pop(u8),
}

/// What the attacker may still use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub moves: u8,
    pub pops: u8,
}

/// What is known of a position with the attacker to move, and with this many pops.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    pops: u8,
    /// The fewest moves known to be enough, or 0; and the most known not to be.
    enough: u8,
    too_few: u8,
}

#[derive(Default)]
pub(crate) struct Prover {
    table: Vec<Entry>,
    /// The rules and the drawn positions that the table is for. Each of those has whether the attacker is to move.
    rules: Option<PopOut>,
    drawn: Vec<(Discs, bool)>,
    /// By side and moves left: the choice that last worked.
    killers: [[u64; MOST_MOVES as usize + 1]; 2],
    pub nodes: u64,
    limit: u64,
}

/// A drop is known by its cell, and a pop by the spare bit over its column.
#[derive(Clone, Copy)]
struct Choice {
    rating: i32,
    mark: u64,
    after: Discs,
}

/// The best first.
struct Choices {
    all: [Choice; MOST_CHOICES],
    count: usize,
}

impl Choices {
    #[inline(always)]
    fn new() -> Choices {
        let none = Choice { rating: 0, mark: 0, after: Discs { mover: 0, waiter: 0 } };
        Choices { all: [none; MOST_CHOICES], count: 0 }
    }

    #[inline(always)]
    fn add(&mut self, choice: Choice) {
        let mut place = self.count;
        while place > 0 && self.all[place - 1].rating < choice.rating {
            self.all[place] = self.all[place - 1];
            place -= 1;
        }
        self.all[place] = choice;
        self.count += 1;
    }
}

impl Prover {
    /// `drawn` has the positions that would now stand for the third time.
    pub fn prepare(&mut self, rules: PopOut, drawn: Vec<(Discs, bool)>) {
        if self.rules != Some(rules) || self.drawn != drawn {
            self.table.clear();
            self.table.resize(1 << TABLE_BITS, Entry::default());
            self.rules = Some(rules);
            self.drawn = drawn;
        }
    }

    /// A move by which the mover wins within `allowance`. After a pause, the table shortens the next try.
    pub fn winning_step(
        &mut self,
        discs: Discs,
        allowance: Allowance,
        nodes: u64,
    ) -> Result<Option<Step>, Paused> {
        let rules = self.rules.ok_or(Paused)?;
        let layout = rules.layout;
        self.limit = self.nodes.saturating_add(nodes);
        let mark = if layout == *Standard.layout() {
            Attack { shape: Standard, rules, prover: self }.first_move(discs, allowance)?
        } else {
            Attack { shape: layout, rules, prover: self }.first_move(discs, allowance)?
        };
        Ok(mark.map(|mark| {
            let column = (mark.first_index() / layout.stride) as u8;
            if (mark & layout.cells).any() { Step::Drop(column) } else { Step::Pop(column) }
        }))
    }
}

struct Attack<'a, S> {
    shape: S,
    rules: PopOut,
    prover: &'a mut Prover,
}

impl<S: Shape<Bits = u64>> Attack<'_, S> {
    fn first_move(&mut self, discs: Discs, allowance: Allowance) -> Result<Option<u64>, Paused> {
        let layout = self.shape.layout();
        let drops = layout.threats(discs.mover, discs.occupied()) & layout.playable(discs.occupied());
        let mut pops = (discs.mover & layout.bottom).each();
        if drops.any() {
            Ok(Some(drops.first()))
        } else if let Some(bottom) =
            pops.find(|&bottom| self.rules.pop_wins(layout, discs.after_pop(layout, bottom)))
        {
            Ok(Some(bottom << layout.height))
        } else if allowance.moves > 1 {
            self.winning_choice(discs, allowance)
        } else {
            Ok(None)
        }
    }

    fn is_drawn(&self, discs: Discs, is_attackers_turn: bool) -> bool {
        self.prover.drawn.contains(&(discs, is_attackers_turn))
    }

    /// The attacker is to move, cannot win at once, and has two moves or more.
    fn wins(&mut self, discs: Discs, allowance: Allowance) -> Result<bool, Paused> {
        self.prover.nodes += 1;
        if allowance.moves == 2 {
            return Ok(self.winning_choice(discs, allowance)?.is_some());
        }
        let mut key = discs.mover | discs.occupied().plus(self.shape.layout().bottom);
        if self.prover.drawn.is_empty() {
            key = key.min(self.shape.mirror(key));
        }
        let slot = (key.plus(allowance.pops.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS))
            as usize;
        let mut entry = self.prover.table[slot];
        if (entry.key, entry.pops) != (key, allowance.pops) {
            entry = Entry { key, pops: allowance.pops, enough: 0, too_few: 0 };
        } else if (1..=allowance.moves).contains(&entry.enough) {
            return Ok(true);
        } else if entry.too_few >= allowance.moves {
            return Ok(false);
        }
        if self.prover.nodes > self.prover.limit {
            return Err(Paused);
        }
        let is_won = self.winning_choice(discs, allowance)?.is_some();
        if is_won {
            entry.enough = allowance.moves;
        } else {
            entry.too_few = allowance.moves;
        }
        self.prover.table[slot] = entry;
        Ok(is_won)
    }

    fn winning_choice(&mut self, discs: Discs, allowance: Allowance) -> Result<Option<u64>, Paused> {
        let choices = self.attacks(discs, allowance);
        for choice in &choices.all[..choices.count] {
            let is_pop = !(choice.mark & self.shape.layout().cells).any();
            let left = Allowance { moves: allowance.moves - 1, pops: allowance.pops - u8::from(is_pop) };
            if self.beats_every_defence(choice.after, left)? {
                self.prover.killers[0][usize::from(allowance.moves)] = choice.mark;
                return Ok(Some(choice.mark));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn attacks(&self, discs: Discs, allowance: Allowance) -> Choices {
        let layout = self.shape.layout();
        let occupied = discs.occupied();
        let playable = layout.playable(occupied);
        let dangers = layout.threats(discs.waiter, occupied);
        let threats = layout.threats(discs.mover, occupied);
        let killer = self.prover.killers[0][usize::from(allowance.moves)];
        let drops = if (playable & dangers).any() { playable & dangers } else { playable };
        let mut choices = Choices::new();
        for cell in (drops & !(dangers >> 1)).each() {
            let mut rating = 0;
            // With one move to follow, the defence is seen through at once, and the order matters little.
            if allowance.moves > 2 {
                let next = layout.playable(occupied | cell);
                let new = layout.threats(discs.mover | cell, occupied | cell) & !threats;
                rating = 40 * (new & !next).count() as i32 + 20 * (new & next).count() as i32;
                rating += 8 * lines_through(layout, discs.mover, discs.waiter, cell)[0]
                    + 8 * centrality(layout, cell);
                rating += 20 * i32::from(cell == killer) - 50 * i32::from((threats & next).any());
            }
            choices.add(Choice { rating, mark: cell, after: discs.after_drop(cell) });
        }
        for bottom in (discs.mover & layout.bottom).only_if(allowance.pops > 0).each() {
            let after = discs.after_pop(layout, bottom);
            if !layout.has_line(after.mover) {
                choices.add(Choice { rating: -100, mark: bottom << layout.height, after });
            }
        }
        choices
    }

    /// The defender is to move, and the attacker has `left` after that.
    fn beats_every_defence(&mut self, discs: Discs, left: Allowance) -> Result<bool, Paused> {
        let Some(choices) = self.defences(discs, left) else { return Ok(false) };
        for choice in &choices.all[..choices.count] {
            if !self.wins(choice.after, left)? {
                self.prover.killers[1][usize::from(left.moves)] = choice.mark;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The moves that do not lose at once. `None` if it is plain that the defender holds.
    #[inline(always)]
    fn defences(&self, discs: Discs, left: Allowance) -> Option<Choices> {
        let layout = self.shape.layout();
        let occupied = discs.occupied();
        let drops = layout.playable(occupied);
        let pops = discs.mover & layout.bottom;
        if !(drops | pops).any() || self.is_drawn(discs, false) {
            return None;
        }
        let dangers = layout.threats(discs.waiter, occupied);
        let killer = self.prover.killers[1][usize::from(left.moves)];
        let mut choices = Choices::new();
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
            choices.add(Choice { rating: rating + 30 * i32::from(cell == killer), mark: cell, after });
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
            choices.add(Choice { rating: 5 + 40 * i32::from(mark == killer), mark, after });
        }
        Some(choices)
    }
}

/// How many lines through `cell` have some of `discs` and none of `others`, and how many of those lack at most two.
#[inline(always)]
fn lines_through(layout: &Layout<u64>, discs: u64, others: u64, cell: u64) -> [i32; 2] {
    let mut counts = [0; 2];
    for step in layout.steps() {
        let open = layout.starts(layout.cells & !others, step) & layout.starts_of_one(cell, step);
        counts[0] += (open & layout.starts_of_one(discs, step)).count() as i32;
        counts[1] += (open & layout.starts_lacking_two(discs, step)).count() as i32;
    }
    counts
}

/// From 0 at the edge.
#[inline(always)]
fn centrality(layout: &Layout<u64>, cell: u64) -> i32 {
    let column = cell.first_index() / layout.stride;
    column.min(layout.width - 1 - column) as i32
}
