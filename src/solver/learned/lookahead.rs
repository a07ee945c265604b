//! Alpha-beta on bitboards, for drops alone and for PopOut. The network values the leaves, orders the moves, and says
//! how deep each deserves to be searched.
//!
//! A node is called won or lost only by its moves, and never by an estimate, so such a verdict is certain.

use std::sync::Arc;

use super::memory::{Entry, Memory};
use super::net::{Family, Net, Reader, Stage};
use crate::solver::node::{Node, win_with};
use crate::solver::shape::{Bits, Fours, Layout, Shape};
use crate::solver::{Board, Discs, DoubleLine, Paused, Step, bounds};

/// A win is worth this, less the moves that the winner needs.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const DECIDED: i32 = 20_000;
const INFINITE: i32 = WIN + 1;
/// A value is this many times the logarithm of the odds.
pub(super) const VALUE_SCALE: f32 = 100.0;
const MOST_ESTIMATE: i32 = 3000;

/// Depths are in these parts of a ply.
const PLY: i32 = 16;
/// What the first move of a node costs in depth. Another costs more, and more again for each unit by which the network
/// likes it less than its favourite.
const FIRST_COST: i32 = 12;
const LATER_COST: i32 = 20;
const DISLIKE_COST: f32 = 8.0;
/// An estimate that is enough by this much, and more for each part of a ply that is left, is not searched further.
const MARGIN: i32 = 150;
const MARGIN_A_PART: i32 = 4;
const MOST_PLIES: i32 = 120;
const NODES_BETWEEN_CHECKS: u64 = 256;

/// The rules, and what the game so far adds to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setting {
    pub(super) layout: Layout<u128>,
    /// `None` without pops.
    pub(super) pops: Option<DoubleLine>,
    /// The positions that would now stand for the third time, each with whether the root's player is to move.
    drawn: Vec<(Discs, bool)>,
}

impl Setting {
    pub fn new(board: &Board, pops: Option<DoubleLine>, drawn: Vec<(Discs, bool)>) -> Setting {
        Setting { layout: board.layout, pops, drawn }
    }

    pub fn family(&self) -> Family {
        Family::for_play(self.layout.length, self.pops.is_some())
    }
}

pub(crate) struct Lookahead {
    setting: Setting,
    reader: Reader,
    memory: Memory,
    /// The hashes of the positions on the path, by ply.
    path: [u64; MOST_PLIES as usize + 1],
    /// The hashes of `Setting::drawn`.
    drawn: Vec<u64>,
    /// The moves of all nodes on the path: what each costs in depth, and the index of its mark.
    moves: Vec<(i32, u8)>,
    pub nodes: u64,
}

type ShouldStop<'a> = &'a dyn Fn(u64) -> bool;

/// It has the same bits wherever a board fits one word, and in the two words of a wider one.
#[inline(always)]
fn hash<B: Bits>(layout: &Layout<B>, discs: Discs<B>, is_other_turn: bool) -> u64 {
    let key: u128 = discs.key(layout).into();
    let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = mix(mix(key as u64) ^ mix(mix((key >> 64) as u64 + u64::from(is_other_turn) * 0x5bd1_e995)));
    hash ^ hash >> 29
}

impl Lookahead {
    pub fn new(setting: Setting, net: Arc<Net>, memory_bytes: usize) -> Lookahead {
        Lookahead {
            setting,
            reader: Reader::new(net),
            memory: Memory::new(memory_bytes),
            path: [0; MOST_PLIES as usize + 1],
            drawn: Vec::new(),
            moves: Vec::new(),
            nodes: 0,
        }
    }

    pub fn family(&self) -> Family {
        self.setting.family()
    }

    /// Readies it for a thought about `root`, of at most `most_nodes`.
    pub fn start(&mut self, setting: Setting, root: Discs, most_nodes: u64) {
        // With drawn positions, what it knows holds for one of the players only.
        self.memory.start_thought(most_nodes, setting == self.setting && setting.drawn.is_empty());
        self.setting = setting;
        self.drawn = self
            .setting
            .drawn
            .iter()
            .map(|&(discs, is_own)| self.hash_at(discs, i32::from(!is_own)))
            .collect();
        self.path[0] = self.hash_at(root, 0);
        self.nodes = 0;
    }

    fn hash_at(&self, discs: Discs, ply: i32) -> u64 {
        hash(&self.setting.layout, discs, self.tells_sides() && ply % 2 == 1)
    }

    /// Positions with the colours swapped play alike, unless one of them has been seen in the game.
    #[inline(always)]
    fn tells_sides(&self) -> bool {
        !self.setting.drawn.is_empty()
    }

    /// The value for its mover of a position `ply` plies from the root, in which the game is not over, searched about
    /// `depth` plies deep. A value outside the window is a bound.
    pub fn value(
        &mut self,
        discs: Discs,
        ply: i32,
        depth: i32,
        window: (i32, i32),
        should_stop: ShouldStop,
    ) -> Result<i32, Paused> {
        let layout = self.setting.layout;
        if self.winning_step(discs).is_some() {
            return Ok(win_at(ply));
        }
        self.moves.clear();
        let depth = depth * PLY;
        match layout.narrowed() {
            Some(narrow) if layout.length == 4 => Walk { shape: Fours(narrow), ahead: self, should_stop }
                .value(discs.narrowed(), ply, depth, window),
            None if layout.length == 4 => {
                Walk { shape: Fours(layout), ahead: self, should_stop }.value(discs, ply, depth, window)
            }
            _ => Walk { shape: layout, ahead: self, should_stop }.value(discs, ply, depth, window),
        }
    }

    fn winning_step(&self, discs: Discs) -> Option<Step> {
        let layout = &self.setting.layout;
        let mark = match self.setting.pops {
            Some(pops) => pops.winning_mark(layout, discs),
            None => discs.winning_drops(layout).first(),
        };
        mark.any().then(|| Step::of_mark(layout, mark))
    }

    /// The move that it found best in a position `ply` plies from the root, if it remembers or the move is forced.
    pub fn favourite(&self, discs: Discs, ply: i32) -> Option<Step> {
        let mark = self.favourite_mark(discs, ply);
        self.winning_step(discs).or(mark.map(|mark| Step::of_mark(&self.setting.layout, mark)))
    }

    pub(super) fn favourite_mark(&self, discs: Discs, ply: i32) -> Option<u128> {
        let safe = safe_marks(&self.setting.layout, self.setting.pops, discs);
        if safe.count() == 1 {
            return Some(safe);
        }
        self.memory.get(self.hash_at(discs, ply)).map(|entry| 1 << entry.best)
    }
}

/// The value of winning with the move at `ply`.
#[inline(always)]
fn win_at(ply: i32) -> i32 {
    WIN - ply / 2 - 1
}

/// The moves that neither lose nor let the other player win at once.
#[inline]
pub(super) fn safe_marks<B: Bits>(layout: &Layout<B>, pops: Option<DoubleLine>, discs: Discs<B>) -> B {
    let mut safe = Node::new(layout, discs.mover, discs.occupied()).safe_moves(layout);
    let Some(pops) = pops else { return safe };
    for cell in safe.each() {
        safe = safe ^ cell.only_if(pops.can_win(layout, discs.after_drop(cell)));
    }
    for bottom in (discs.mover & layout.bottom).each() {
        let after = discs.after_pop(layout, bottom);
        let is_safe = !layout.has_line(after.mover) && !pops.can_win(layout, after);
        safe = safe | (bottom << layout.height).only_if(is_safe);
    }
    safe
}

struct Walk<'a, S> {
    shape: S,
    ahead: &'a mut Lookahead,
    should_stop: ShouldStop<'a>,
}

impl<S: Shape> Walk<'_, S> {
    /// `Lookahead::value` for a mover who cannot win at once.
    fn value(
        &mut self,
        discs: Discs<S::Bits>,
        ply: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Paused> {
        self.ahead.nodes += 1;
        if self.ahead.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.should_stop)(self.ahead.nodes) {
            return Err(Paused);
        }
        let (shape, pops) = (self.shape, self.ahead.setting.pops);
        let layout = shape.layout();
        let hash = hash(layout, discs, self.ahead.tells_sides() && ply % 2 == 1);
        let can_move =
            discs.occupied() != layout.cells || pops.is_some() && (discs.mover & layout.bottom).any();
        if !can_move || ply >= MOST_PLIES || pops.is_some() && self.repeats(hash, ply) {
            return Ok(0);
        }
        let mut safe = safe_marks(layout, pops, discs);
        if self.ahead.tells_sides() {
            safe = safe | self.drawing_marks(discs, ply);
        }
        if !safe.any() {
            return Ok(-win_at(ply + 1));
        }
        let ceiling = if pops.is_some() { win_at(ply + 2) } else { ceiling(layout, discs, ply) };
        if ceiling <= alpha {
            return Ok(ceiling);
        } else if safe == safe.first() {
            let value = self.value(discs.after(layout, safe), ply + 1, depth, (-beta, -alpha))?;
            return Ok(ceiling.min(-value));
        }

        let known = self.ahead.memory.get(hash);
        if let Some(entry) = known {
            let (lower, upper) = (from_root(entry.lower.into(), ply), from_root(entry.upper.into(), ply));
            let is_deep = i32::from(entry.depth) >= depth;
            if lower >= beta && (is_deep || lower > DECIDED) || is_deep && lower == upper {
                return Ok(lower);
            } else if upper <= alpha && (is_deep || upper < -DECIDED) {
                return Ok(upper);
            }
        }
        let stage = Stage::of_play((layout.cells ^ discs.occupied()).count());
        let odds = self.ahead.reader.read(shape, discs, pops.is_some(), stage);
        let estimate = ((odds * VALUE_SCALE) as i32).clamp(-MOST_ESTIMATE, MOST_ESTIMATE).min(ceiling);
        let is_plainly_enough =
            beta.abs() < DECIDED && estimate - MARGIN - MARGIN_A_PART * depth >= beta && ply > 0;
        if depth <= 0 || is_plainly_enough {
            return Ok(estimate);
        }

        let start = self.ahead.moves.len();
        self.list(safe, known.map(|entry| entry.best));
        let (value, best) = self.best_of(start, discs, ply, depth, (alpha, beta))?;
        self.ahead.moves.truncate(start);
        let value = value.min(ceiling);
        let lower = if value > alpha { from_node(value, ply) } else { -INFINITE } as i16;
        let upper = if value < beta { from_node(value, ply) } else { INFINITE } as i16;
        self.ahead.memory.put(hash, Entry { lower, upper, depth: depth as i16, best });
        Ok(value)
    }

    /// Going round in a circle gains nothing, so it counts as a draw before the rules say so.
    #[inline(always)]
    fn repeats(&mut self, hash: u64, ply: i32) -> bool {
        let path = &mut self.ahead.path[..=ply as usize];
        path[ply as usize] = hash;
        path.iter().rev().step_by(2).skip(1).any(|&earlier| earlier == hash)
            || ply > 0 && self.ahead.drawn.contains(&hash)
    }

    /// The moves that repeat a position for the third time. They are safe even if the other player could then win.
    #[cold]
    fn drawing_marks(&self, discs: Discs<S::Bits>, ply: i32) -> S::Bits {
        let layout = self.shape.layout();
        let mut drawing = S::Bits::NONE;
        for mark in
            (layout.playable(discs.occupied()) | (discs.mover & layout.bottom) << layout.height).each()
        {
            let hash = hash(layout, discs.after(layout, mark), ply % 2 == 0);
            drawing = drawing | mark.only_if(self.ahead.drawn.contains(&hash));
        }
        drawing
    }

    /// Adds the `safe` moves of the position that the network has just read, the most promising first.
    #[inline]
    fn list(&mut self, safe: S::Bits, remembered: Option<u8>) {
        let layout = self.shape.layout();
        let Lookahead { reader, moves, .. } = &mut *self.ahead;
        let start = moves.len();
        for (is_pop, marks) in [(false, safe & layout.cells), (true, safe & !layout.cells)] {
            if marks.any() {
                let appetite = reader.appetite(is_pop);
                for index in marks.each().map(Bits::first_index) {
                    let cost = -reader.liking(&appetite, index / layout.stride) * DISLIKE_COST;
                    moves.push((cost as i32, index as u8));
                }
            }
        }
        let moves = &mut moves[start..];
        moves.sort_unstable();
        let least = moves[0].0;
        for (cost, _) in moves.iter_mut() {
            *cost += LATER_COST - least;
        }
        if let Some(place) = moves.iter().position(|&(_, index)| Some(index) == remembered) {
            moves[..=place].rotate_right(1);
        }
    }

    /// Tries the listed moves from `start` on: the first in full, and the others only as deep as they seem to deserve,
    /// unless they then look better.
    #[inline(always)]
    fn best_of(
        &mut self,
        start: usize,
        discs: Discs<S::Bits>,
        ply: i32,
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> Result<(i32, u8), Paused> {
        let mut best = (-INFINITE, 0);
        for place in start..self.ahead.moves.len() {
            let (cost, index) = self.ahead.moves[place];
            let child = discs.after(self.shape.layout(), S::Bits::ONE << index.into());
            let mut value = INFINITE;
            if place > start {
                value = -self.value(child, ply + 1, depth - cost, (-alpha - 1, -alpha))?;
            }
            if value > alpha {
                value = -self.value(child, ply + 1, depth - FIRST_COST, (-beta, -alpha))?;
            }
            if value > best.0 {
                best = (value, if value > alpha || place == start { index } else { best.1 });
            }
            alpha = alpha.max(value);
            if alpha >= beta {
                break;
            }
        }
        Ok(best)
    }
}

/// The most that the solver's bounds leave the mover.
#[inline]
fn ceiling<B: Bits>(layout: &Layout<B>, discs: Discs<B>, ply: i32) -> i32 {
    let node = Node::new(layout, discs.mover, discs.occupied());
    match bounds::ceiling(layout, &node) {
        1.. => win_at(ply + 2),
        0 => 0,
        score => -win_at(ply + 1) + win_with(node.empty - 1) + score,
    }
}

/// The memory counts the moves to a win from the node, and the search from the root.
#[inline(always)]
fn from_node(value: i32, ply: i32) -> i32 {
    value + moves_before(value, ply)
}

#[inline(always)]
fn from_root(value: i32, ply: i32) -> i32 {
    value - moves_before(value, ply)
}

/// The moves that the winner made before `ply`, with the sign of `value`.
#[inline(always)]
fn moves_before(value: i32, ply: i32) -> i32 {
    match value {
        _ if value.abs() <= DECIDED || value.abs() == INFINITE => 0,
        1.. => ply / 2,
        _ => -((ply + 1) / 2),
    }
}
