//! The one owner of "is there a line": a tally of every possible line, updated disc by disc,
//! so that a move costs the same on any board.

use std::sync::Arc;

use super::{Cell, MAX_PLAYERS, Player, Size};

/// `length` cells side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    start: Cell,
    /// From one cell to the next.
    right: i8,
    up: i8,
    length: u8,
}

impl Line {
    fn at(self, offset: u8) -> Cell {
        let advance = |from: u8, step: i8| from.wrapping_add_signed(step * offset as i8);
        Cell::new(advance(self.start.column, self.right), advance(self.start.row, self.up))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |offset| self.at(offset))
    }

    pub fn ends(self) -> (Cell, Cell) {
        (self.start, self.at(self.length - 1))
    }
}

const ROW_BITS: u16 = 7;

fn code(cell: Cell) -> u16 {
    u16::from(cell.column) << ROW_BITS | u16::from(cell.row)
}

/// Which lines pass through which cell. Positions of one game share it.
#[derive(Debug)]
struct Geometry {
    size: Size,
    lines: Vec<Line>,
    /// Line numbers, cell after cell; `starts` says where each cell's begin.
    crossing: Vec<u16>,
    starts: Vec<u32>,
}

impl Geometry {
    fn new(size: Size, length: u8) -> Geometry {
        let mut lines = Vec::new();
        let mut starts = vec![0; size.area() + 1];
        for start in size.cells() {
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = Line { start, right, up, length };
                if size.contains(line.at(length - 1)) {
                    for cell in line.cells() {
                        starts[size.index(cell)] += 1;
                    }
                    lines.push(line);
                }
            }
        }
        for index in 1..starts.len() {
            starts[index] += starts[index - 1];
        }
        let mut crossing = vec![0; lines.len() * usize::from(length)];
        for (number, line) in lines.iter().enumerate() {
            for cell in line.cells() {
                let start = &mut starts[size.index(cell)];
                *start -= 1;
                crossing[*start as usize] = number as u16;
            }
        }
        Geometry { size, lines, crossing, starts }
    }

    fn through(&self, cell: Cell) -> &[u16] {
        let index = self.size.index(cell);
        &self.crossing[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

#[derive(Clone, Copy, Debug)]
struct LineTally {
    /// Four bits a player: how many of the line's cells each holds.
    counts: u16,
    /// The exclusive or of the empty cells' codes: with one cell left, that cell.
    empty: u16,
}

/// What `discs` discs of `player` add to a line's counts.
fn counts_of(player: Player, discs: usize) -> u16 {
    (discs as u16) << (player.index() * 4)
}

impl LineTally {
    /// The player who alone has entered the line, and with how many discs.
    fn holder(self) -> Option<(Player, usize)> {
        let index = self.counts.trailing_zeros() / 4;
        let discs = usize::from(self.counts) >> (index * 4);
        (1..16).contains(&discs).then_some((Player::ALL[index as usize % MAX_PLAYERS], discs))
    }
}

/// The cells at which one more disc completes a line.
#[derive(Clone, Debug)]
struct Threats {
    /// By cell code and player: how many lines a disc there would complete.
    lines: Vec<[u8; MAX_PLAYERS]>,
    /// By column and player: a bit for each row with a threat.
    rows: Vec<[u128; MAX_PLAYERS]>,
    /// A bit for each column with anyone's threat.
    columns: u128,
}

impl Threats {
    /// `tally` is that of a line which lacks one disc.
    #[inline(never)]
    fn adjust(&mut self, tally: LineTally, change: i8) {
        let code = tally.empty;
        let player = tally.counts.trailing_zeros() as usize / 4 % MAX_PLAYERS;
        let count = &mut self.lines[usize::from(code)][player];
        let before = *count;
        *count = before.wrapping_add_signed(change);
        if before == 0 || *count == 0 {
            let column = code >> ROW_BITS;
            let rows = &mut self.rows[usize::from(column)];
            rows[player] ^= 1 << (code % (1 << ROW_BITS));
            let any = rows.iter().any(|&rows| rows != 0);
            self.columns = self.columns & !(1 << column) | u128::from(any) << column;
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lines {
    length: usize,
    geometry: Arc<Geometry>,
    tallies: Vec<LineTally>,
    /// By `LineTally::counts`: how many lines have them. Only those of lines that were entered are right.
    by_counts: Vec<u16>,
    threats: Threats,
}

impl Lines {
    /// Only the first `players` players can have discs.
    pub(super) fn new(size: Size, length: u8, players: usize) -> Lines {
        let geometry = Geometry::new(size, length);
        let empty = |line: &Line| line.cells().fold(0, |codes, cell| codes ^ code(cell));
        let width = usize::from(size.width);
        Lines {
            length: length.into(),
            tallies: geometry.lines.iter().map(|line| LineTally { counts: 0, empty: empty(line) }).collect(),
            geometry: Arc::new(geometry),
            by_counts: vec![0; (usize::from(length) << ((players - 1) * 4)) + 1],
            threats: Threats {
                lines: vec![[0; MAX_PLAYERS]; width << ROW_BITS],
                rows: vec![[0; MAX_PLAYERS]; width],
                columns: 0,
            },
        }
    }

    /// Records that what is in `cell` has changed. A search spends most of its time here.
    pub(super) fn update(&mut self, cell: Cell, old: Option<Player>, new: Option<Player>) {
        let [left, entered] = [old, new].map(|disc| disc.map_or(0, |player| counts_of(player, 1)));
        let step = entered.wrapping_sub(left);
        // A disc that replaces another leaves the same cells empty.
        let code = if old.is_some() && new.is_some() { 0 } else { code(cell) };
        let lacking_one = Player::ALL.map(|player| counts_of(player, self.length - 1));
        let tallies = &mut self.tallies[..];
        let by_counts = &mut self.by_counts[..];
        for &line in self.geometry.through(cell) {
            let before = tallies[usize::from(line)];
            let after = LineTally { counts: before.counts.wrapping_add(step), empty: before.empty ^ code };
            tallies[usize::from(line)] = after;
            for (tally, change) in [(before, -1), (after, 1)] {
                let lines = &mut by_counts[usize::from(tally.counts)];
                *lines = lines.wrapping_add_signed(change.into());
                // Unlike `any`, this has no branches.
                if lacking_one.iter().fold(false, |is_threat, &counts| is_threat | (counts == tally.counts)) {
                    self.threats.adjust(tally, change);
                }
            }
        }
    }

    /// The lines in which `player` has exactly `discs` discs (1 or more) and nobody else has any.
    pub fn open(&self, player: Player, discs: usize) -> i32 {
        self.by_counts.get(usize::from(counts_of(player, discs))).map_or(0, |&lines| lines.into())
    }

    pub fn complete(&self, player: Player) -> u16 {
        self.open(player, self.length) as u16
    }

    /// How many lines a disc of `player` in the empty `cell` would complete.
    pub fn completed_by(&self, cell: Cell, player: Player) -> u8 {
        self.threats.lines[usize::from(code(cell))][player.index()]
    }

    /// A bit for each row of `column` where `player` would complete a line.
    pub fn threat_rows(&self, column: u8, player: Player) -> u128 {
        self.threats.rows[usize::from(column)][player.index()]
    }

    /// The columns in which anyone has a threat.
    pub fn threat_columns(&self) -> impl Iterator<Item = u8> + use<> {
        let mut columns = self.threats.columns;
        std::iter::from_fn(move || {
            let column = (columns != 0).then_some(columns.trailing_zeros() as u8)?;
            columns &= columns - 1;
            Some(column)
        })
    }

    /// The lines through `cell` that one player has entered: who, and with how many discs.
    pub fn open_through(&self, cell: Cell) -> impl Iterator<Item = (Player, usize)> {
        self.geometry.through(cell).iter().filter_map(|&line| self.tallies[usize::from(line)].holder())
    }

    /// The lines through `cell` in which `player` has a disc, and nobody else.
    pub fn begun_through(&self, cell: Cell, player: Player) -> impl Iterator<Item = Line> {
        self.through_where(cell, move |tally| tally.holder().is_some_and(|(holder, _)| holder == player))
    }

    /// The lines through `cell` that someone can still complete.
    pub fn possible_through(&self, cell: Cell) -> impl Iterator<Item = Line> {
        self.through_where(cell, |tally| tally.holder().is_some() || tally.counts == 0)
    }

    /// The lines that a disc of `player` in the empty `cell` would complete.
    pub fn completable_at(&self, cell: Cell, player: Player) -> impl Iterator<Item = Line> {
        self.through_where(cell, move |tally| tally.holder() == Some((player, self.length - 1)))
    }

    pub fn complete_through(&self, cell: Cell) -> impl Iterator<Item = Line> {
        self.through_where(cell, |tally| tally.holder().is_some_and(|(_, discs)| discs == self.length))
    }

    fn through_where(&self, cell: Cell, is_wanted: impl Fn(LineTally) -> bool) -> impl Iterator<Item = Line> {
        let numbers = self.geometry.through(cell).iter().map(|&number| usize::from(number));
        numbers
            .filter(move |&number| is_wanted(self.tallies[number]))
            .map(|number| self.geometry.lines[number])
    }

    /// Every complete line on the board. It looks at all lines, so it is not for a search.
    pub fn all_complete(&self) -> impl Iterator<Item = (Player, Line)> {
        self.tallies.iter().zip(&self.geometry.lines).filter_map(|(tally, &line)| {
            let (holder, discs) = tally.holder()?;
            (discs == self.length).then_some((holder, line))
        })
    }
}
