//! Alpha-beta on bitboards, for drops alone and for PopOut. The network values the leaves, orders the moves, and says
//! how deep each deserves to be searched.
//!
//! A node is called won or lost only by its moves, and never by an estimate, so such a verdict is certain.

use std::sync::Arc;

use super::table::{GuidedEntry, GuidedTable};
use crate::ai::search::value::{DECIDED, INFINITE, ShouldStop, Stopped, WIN, Window, counts_moves};
use crate::bits::{Bits, Discs, DoubleLine, Fours, Layout, Repeated, Shape, Step};
use crate::net::{Family, Net, Reader, Stage};
use crate::solver::{Board, Node, bounds, win_with};

/// A value is this many times the logarithm of the odds.
pub(crate) const VALUE_SCALE: f32 = 100.0;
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
    layout: Layout<u128>,
    /// `None` without pops.
    pops: Option<DoubleLine>,
    /// The own turns among them are those of the root's player.
    drawn: Vec<Repeated>,
}

impl Setting {
    pub fn new(board: &Board, pops: Option<DoubleLine>, drawn: Vec<Repeated>) -> Setting {
        Setting { layout: board.layout, pops, drawn }
    }

    pub fn family(&self) -> Family {
        Family::for_play(self.layout.length, self.pops.is_some())
    }
}

pub(crate) struct GuidedSearch {
    setting: Setting,
    reader: Reader,
    table: GuidedTable,
    /// The hashes of the positions on the path, by ply.
    path: [u64; MOST_PLIES as usize + 1],
    /// The hashes of `Setting::drawn`.
    drawn: Vec<u64>,
    /// The moves of all nodes on the path.
    moves: Vec<ListedMove>,
    pub nodes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ListedMove {
    /// What it costs in depth.
    cost: i32,
    /// The index of its mark.
    index: u8,
}

/// It has the same bits wherever a board fits one word, and in the two words of a wider one.
#[inline(always)]
fn hash<B: Bits>(layout: &Layout<B>, discs: Discs<B>, is_other_turn: bool) -> u64 {
    let key: u128 = discs.key(layout).into();
    let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let hash = mix(mix(key as u64) ^ mix(mix((key >> 64) as u64 + u64::from(is_other_turn) * 0x5bd1_e995)));
    hash ^ hash >> 29
}

impl GuidedSearch {
    pub fn new(setting: Setting, net: Arc<Net>, table_bytes: usize) -> GuidedSearch {
        GuidedSearch {
            setting,
            reader: Reader::new(net),
            table: GuidedTable::new(table_bytes),
            path: [0; MOST_PLIES as usize + 1],
            drawn: Vec::new(),
            moves: Vec::new(),
            nodes: 0,
        }
    }

    pub fn family(&self) -> Family {
        self.setting.family()
    }

    /// Readies it for a search of `root`, of at most `most_nodes`.
    pub fn start(&mut self, setting: Setting, root: Discs, most_nodes: u64) {
        // With drawn positions, what it knows holds for one of the players only.
        self.table.start_search(most_nodes, setting == self.setting && setting.drawn.is_empty());
        self.setting = setting;
        let hash = |drawn: &Repeated| self.hash_at(drawn.discs, i32::from(!drawn.is_own_turn));
        self.drawn = self.setting.drawn.iter().map(hash).collect();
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
        window: Window,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        let layout = self.setting.layout;
        if self.winning_step(discs).is_some() {
            return Ok(win_at(ply));
        }
        self.moves.clear();
        let depth = depth * PLY;
        if layout.length != 4 {
            ShapedSearch { shape: layout, search: self, should_stop }.value(discs, ply, depth, window)
        } else if let Some(layout) = layout.narrowed() {
            let discs = discs.narrowed();
            ShapedSearch { shape: Fours { layout }, search: self, should_stop }
                .value(discs, ply, depth, window)
        } else {
            ShapedSearch { shape: Fours { layout }, search: self, should_stop }
                .value(discs, ply, depth, window)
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

    pub fn favourite_mark(&self, discs: Discs, ply: i32) -> Option<u128> {
        let safe = safe_marks(&self.setting.layout, self.setting.pops, discs);
        if safe.count() == 1 {
            return Some(safe);
        }
        self.table.get(self.hash_at(discs, ply)).map(|entry| 1 << entry.best)
    }
}

/// The value of winning with the move at `ply`.
#[inline(always)]
fn win_at(ply: i32) -> i32 {
    WIN - ply / 2 - 1
}

/// The moves that neither lose nor let the other player win at once.
#[inline]
pub(crate) fn safe_marks<S: Shape>(shape: &S, pops: Option<DoubleLine>, discs: Discs<S::Bits>) -> S::Bits {
    let layout = shape.layout();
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

/// The search, compiled for one shape of board.
struct ShapedSearch<'a, S> {
    shape: S,
    search: &'a mut GuidedSearch,
    should_stop: ShouldStop<'a>,
}

impl<S: Shape> ShapedSearch<'_, S> {
    /// `GuidedSearch::value` for a mover who cannot win at once.
    fn value(&mut self, discs: Discs<S::Bits>, ply: i32, depth: i32, window: Window) -> Result<i32, Stopped> {
        self.search.nodes += 1;
        if self.search.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.should_stop)(self.search.nodes) {
            return Err(Stopped);
        }
        let shape = self.shape;
        let pops = self.search.setting.pops;
        let layout = shape.layout();
        let hash = hash(layout, discs, self.search.tells_sides() && ply % 2 == 1);
        let can_move =
            discs.occupied() != layout.cells || pops.is_some() && (discs.mover & layout.bottom).any();
        if !can_move || ply >= MOST_PLIES || pops.is_some() && self.repeats(hash, ply) {
            return Ok(0);
        }
        let mut safe = safe_marks(&shape, pops, discs);
        if self.search.tells_sides() {
            safe = safe | self.drawing_marks(discs, ply);
        }
        if !safe.any() {
            return Ok(-win_at(ply + 1));
        }
        let ceiling = if pops.is_some() { win_at(ply + 2) } else { ceiling(&shape, discs, ply) };
        if ceiling <= window.alpha {
            return Ok(ceiling);
        } else if safe == safe.first() {
            let value = self.value(discs.after(layout, safe), ply + 1, depth, window.turned())?;
            return Ok(ceiling.min(-value));
        }

        let known = self.search.table.get(hash);
        if let Some(entry) = known {
            let lower = from_root(entry.lower.into(), ply);
            let upper = from_root(entry.upper.into(), ply);
            if let Some(value) = window.settled_by(lower, upper, i32::from(entry.depth) >= depth) {
                return Ok(value);
            }
        }
        let stage = Stage::of_play((layout.cells ^ discs.occupied()).count());
        let odds = self.search.reader.read(shape, discs, pops.is_some(), stage);
        let estimate = ((odds * VALUE_SCALE) as i32).clamp(-MOST_ESTIMATE, MOST_ESTIMATE).min(ceiling);
        let is_plainly_enough = window.beta.abs() < DECIDED
            && estimate - MARGIN - MARGIN_A_PART * depth >= window.beta
            && ply > 0;
        if depth <= 0 || is_plainly_enough {
            return Ok(estimate);
        }

        let start = self.search.moves.len();
        self.list(safe, known.map(|entry| entry.best));
        let (value, best) = self.best_of(start, discs, ply, depth, window)?;
        self.search.moves.truncate(start);
        let value = value.min(ceiling);
        let lower = if value > window.alpha { from_node(value, ply) } else { -INFINITE } as i16;
        let upper = if value < window.beta { from_node(value, ply) } else { INFINITE } as i16;
        self.search.table.put(hash, GuidedEntry { lower, upper, depth: depth as i16, best });
        Ok(value)
    }

    /// Going round in a circle gains nothing, so it counts as a draw before the rules say so.
    #[inline(always)]
    fn repeats(&mut self, hash: u64, ply: i32) -> bool {
        let path = &mut self.search.path[..=ply as usize];
        path[ply as usize] = hash;
        path.iter().rev().step_by(2).skip(1).any(|&earlier| earlier == hash)
            || ply > 0 && self.search.drawn.contains(&hash)
    }

    /// The moves that repeat a position for the third time. They are safe even if the other player could then win.
    #[cold]
    fn drawing_marks(&self, discs: Discs<S::Bits>, ply: i32) -> S::Bits {
        let layout = self.shape.layout();
        let mut drawing = S::Bits::NONE;
        let drops = layout.playable(discs.occupied());
        let pops = (discs.mover & layout.bottom) << layout.height;
        for mark in (drops | pops).each() {
            let hash = hash(layout, discs.after(layout, mark), ply % 2 == 0);
            drawing = drawing | mark.only_if(self.search.drawn.contains(&hash));
        }
        drawing
    }

    /// Adds the `safe` moves of the position that the network has just read, the most promising first.
    #[inline]
    fn list(&mut self, safe: S::Bits, remembered: Option<u8>) {
        let layout = self.shape.layout();
        let GuidedSearch { reader, moves, .. } = &mut *self.search;
        let start = moves.len();
        for (is_pop, marks) in [(false, safe & layout.cells), (true, safe & !layout.cells)] {
            if marks.any() {
                let preference = reader.preference(is_pop);
                for index in marks.each().map(Bits::first_index) {
                    let cost = -reader.liking(&preference, index / layout.stride) * DISLIKE_COST;
                    moves.push(ListedMove { cost: cost as i32, index: index as u8 });
                }
            }
        }
        let moves = &mut moves[start..];
        moves.sort_unstable();
        let least = moves[0].cost;
        for listed in moves.iter_mut() {
            listed.cost += LATER_COST - least;
        }
        if let Some(place) = moves.iter().position(|listed| Some(listed.index) == remembered) {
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
        mut window: Window,
    ) -> Result<(i32, u8), Stopped> {
        let mut best_value = -INFINITE;
        let mut best_index = 0;
        for place in start..self.search.moves.len() {
            let ListedMove { cost, index } = self.search.moves[place];
            let child = discs.after(self.shape.layout(), S::Bits::ONE << index.into());
            let mut value = INFINITE;
            if place > start {
                value =
                    -self.value(child, ply + 1, depth - cost, Window::just_above(window.alpha).turned())?;
            }
            if value > window.alpha {
                value = -self.value(child, ply + 1, depth - FIRST_COST, window.turned())?;
            }
            if value > best_value {
                best_value = value;
                if value > window.alpha || place == start {
                    best_index = index;
                }
            }
            window.alpha = window.alpha.max(value);
            if window.alpha >= window.beta {
                break;
            }
        }
        Ok((best_value, best_index))
    }
}

/// The most that the solver's bounds leave the mover.
#[inline]
fn ceiling<S: Shape>(shape: &S, discs: Discs<S::Bits>, ply: i32) -> i32 {
    let layout = shape.layout();
    let node = Node::new(layout, discs.mover, discs.occupied());
    match bounds::ceiling(layout, &node) {
        1.. => win_at(ply + 2),
        0 => 0,
        score => -win_at(ply + 1) + win_with(node.empty - 1) + score,
    }
}

/// The table counts the moves to a win from the node, and the search from the root.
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
        _ if !counts_moves(value) => 0,
        1.. => ply / 2,
        _ => -((ply + 1) / 2),
    }
}
