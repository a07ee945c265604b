//! Proves wins in PopOut.
//!
//! Positions can repeat there, so a draw on one path says nothing of a position. This search asks only
//! whether the attacker wins within so many moves. A quickest win repeats nothing, so the answer is the same
//! on any path, once the positions that the game has had twice count as draws.
//!
//! The attacker may be allowed only a few pops, besides one that wins at once. That makes the tree small, and
//! a win is still a win. But such a search proves nothing if it finds none.

mod attack;
mod table;
#[cfg(test)]
mod tests;

use self::attack::Attack;
use self::table::ProofTable;
use super::{Board, OutOfMemory, Paused};
use crate::bits::{Discs, DoubleLine, Layout, Repeated, Shape, Standard, Step};
use crate::net::{Family, Reader};

/// The most moves of the attacker's that can be asked about.
pub(crate) const MOST_MOVES: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PopOut {
    layout: Layout<u64>,
    double_line: DoubleLine,
}

impl PopOut {
    /// `None` unless `board` fits one word.
    pub fn new(board: &Board, double_line: DoubleLine) -> Option<PopOut> {
        Some(PopOut { layout: board.layout.narrowed()?, double_line })
    }
}

/// What the attacker may still use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub moves: u8,
    pub pops: u8,
}

impl Allowance {
    /// In place of a number of pops: as many as the attacker likes.
    pub const ANY_POPS: u8 = u8::MAX;

    /// Whether finding no win shows that there is none.
    pub fn is_complete(self) -> bool {
        self.pops == Allowance::ANY_POPS
    }

    fn after_move(self, is_pop: bool) -> Allowance {
        Allowance { moves: self.moves - 1, pops: self.pops - u8::from(is_pop && !self.is_complete()) }
    }
}

/// A position, and the game that it is in.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub rules: PopOut,
    pub discs: Discs,
    /// The own turns among them are the attacker's.
    pub drawn: &'a [Repeated],
}

#[derive(PartialEq, Eq)]
struct GameTerms {
    rules: PopOut,
    drawn: Vec<Repeated<u64>>,
}

pub(crate) struct PopOutProver {
    table: ProofTable,
    /// The rules and the drawn positions that the table has entries for. Their places here tell those entries apart.
    settings: Vec<GameTerms>,
    /// By moves left: the mark of the attack, and of the defence, that last worked.
    last_attacks: [u64; MOST_MOVES as usize + 1],
    last_defences: [u64; MOST_MOVES as usize + 1],
    reader: Option<Reader>,
    pub nodes: u64,
}

impl PopOutProver {
    pub fn new(table_bytes: usize) -> Result<PopOutProver, OutOfMemory> {
        Ok(PopOutProver {
            table: ProofTable::new(table_bytes)?,
            settings: Vec::new(),
            last_attacks: [0; _],
            last_defences: [0; _],
            reader: Family::Popout.net().map(Reader::new),
            nodes: 0,
        })
    }

    /// Forgets all that it has learnt.
    pub fn clear(&mut self) {
        if !self.settings.is_empty() {
            self.table.clear();
        }
        self.settings.clear();
        self.last_attacks.fill(0);
        self.last_defences.fill(0);
        self.reader = Family::Popout.net().map(Reader::new);
    }

    fn setting(&mut self, problem: &Problem) -> u8 {
        let mut drawn = Vec::new();
        for &Repeated { discs, is_own_turn } in problem.drawn {
            drawn.push(Repeated { discs: discs.narrowed(), is_own_turn });
        }
        let setting = GameTerms { rules: problem.rules, drawn };
        if let Some(known) = self.settings.iter().position(|known| *known == setting) {
            return known as u8;
        } else if self.settings.len() > u8::MAX.into() {
            self.clear();
        }
        self.settings.push(setting);
        (self.settings.len() - 1) as u8
    }

    /// A move by which the mover wins within `allowance`. After a pause, the table shortens the next try.
    pub fn winning_step(
        &mut self,
        problem: Problem,
        allowance: Allowance,
        nodes: u64,
    ) -> Result<Option<Step>, Paused> {
        let layout = problem.rules.layout;
        let discs = problem.discs.narrowed();
        let mark = if layout == *Standard.layout() {
            Attack::new(Standard, self, &problem, nodes).first_move(discs, allowance)?
        } else {
            Attack::new(layout, self, &problem, nodes).first_move(discs, allowance)?
        };
        Ok(mark.map(|mark| Step::of_mark(&layout, mark)))
    }

    /// Whether the player who waits wins within `allowance`, whatever the mover does.
    pub fn loses(&mut self, problem: Problem, allowance: Allowance, nodes: u64) -> Result<bool, Paused> {
        let layout = problem.rules.layout;
        let discs = problem.discs.narrowed();
        if allowance.moves == 0 {
            Ok(false)
        } else if layout == *Standard.layout() {
            Attack::new(Standard, self, &problem, nodes).beats_every_defence(discs, allowance)
        } else {
            Attack::new(layout, self, &problem, nodes).beats_every_defence(discs, allowance)
        }
    }
}
