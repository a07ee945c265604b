//! From a picture to a reading, step by step.

use super::cells::Judge;
use super::edges::{Found, USUAL_SIZE, settle};
use super::finder::Finder;
use super::geometry::{Perspective, Point, corners, point};
use super::grid::{Content, Grid};
use super::lattice::{Lattice, lattices};
use super::likeliest::{Likeliest, likeliest};
use super::pixels::{Picture, Pyramid};
use super::reading::Reading;
use super::{SIDES, sides};

/// A larger copy than this, in pixels, is searched only if the smaller ones show no board.
const QUICK_AREA: usize = 450_000;
const MOST_CANDIDATES: usize = 4;
/// Below this belief it is no board.
const LEAST_BELIEF: f32 = 0.6;
/// Below this belief, its size is doubtful.
const FIRM_BELIEF: f32 = 0.9;
/// Past this strain for each cell, its discs do not fall.
const MOST_STRAIN: f32 = 0.5;
/// Few pictures are turned, so that must be clear.
const MOST_DOUBTS_IF_TURNED: usize = 2;

pub(crate) struct Reader {
    finder: Finder,
    judge: Judge,
}

struct Candidate {
    found: Found,
    likeliest: Likeliest,
}

impl Candidate {
    fn is_board(&self) -> bool {
        let cells = self.found.cells.cells.len() as f32;
        // Most other games have a square grid, and without a disc nothing tells it from theirs.
        let is_any_grid = self.found.lattice.columns == self.found.lattice.rows && self.discs() == 0;
        !is_any_grid && self.found.belief() >= LEAST_BELIEF && self.likeliest.strain <= MOST_STRAIN * cells
    }

    fn count(&self, content: Content) -> usize {
        self.likeliest.board.cells.iter().filter(|&&cell| cell == content).count()
    }

    fn discs(&self) -> usize {
        self.count(Content::First) + self.count(Content::Second)
    }

    fn doubts(&self) -> usize {
        self.likeliest.doubts.cells.iter().filter(|&&is_doubtful| is_doubtful).count()
    }

    /// Upside down, empty cells can pass for discs. But those do not come in turn, and leave doubts.
    fn is_plainly_a_game(&self) -> bool {
        let is_even = self.count(Content::First).abs_diff(self.count(Content::Second)) <= 1;
        self.is_board() && is_even && 4 * self.doubts() < self.discs()
    }

    /// Of two boards in one picture, the larger and clearer is meant.
    fn prominence(&self) -> f32 {
        let Lattice { seen, columns, rows } = self.found.lattice;
        let width =
            seen.scale_at(point(columns as f32, rows as f32) * 0.5) * ((columns * rows) as f32).sqrt();
        let clearness = if self.found.are_edges_unsure { 0.4 } else { 1.0 };
        width * clearness * self.found.belief().powi(4)
    }
}

impl Reader {
    pub fn new() -> Reader {
        Reader { finder: Finder::new(), judge: Judge::new() }
    }

    pub fn read(&self, pyramid: &Pyramid) -> Option<Reading> {
        let first_quick = pyramid.levels.iter().filter(|level| level.pixels.len() > QUICK_AREA).count();
        for levels in [first_quick..pyramid.levels.len(), 0..first_quick] {
            let mut boards: Vec<Candidate> = Vec::new();
            for lattice in self.lattices(pyramid, levels) {
                // Once there is a board, a scrap of a lattice is not worth the time.
                if boards.is_empty() || lattice.columns.min(lattice.rows) >= *SIDES.start() {
                    boards.extend(self.right_way_up(pyramid, lattice).filter(Candidate::is_board));
                }
            }
            if let Some(board) = most_prominent(boards) {
                return Some(reading(pyramid, board));
            }
        }
        None
    }

    /// The player has put `outline` on the board's corners, as `Reading` has them. So there is a board, however faint.
    pub fn read_within(&self, pyramid: &Pyramid, outline: [Point; 4]) -> Option<Reading> {
        const SIDE: f32 = 256.0;
        const BORDER: f32 = 32.0;
        let outline = outline.map(|corner| from_shares(pyramid).of(corner));
        let square = corners(SIDE, SIDE).map(|corner| corner + point(BORDER, BORDER));
        let to_picture = Perspective::between(square, outline)?;
        let side = (SIDE + 2.0 * BORDER) as usize;
        let flat = Pyramid::new(pyramid.view(to_picture, side, side));
        let mut lattices = self.lattices(&flat, 0..flat.levels.len());
        for lattice in &mut lattices {
            lattice.seen = lattice.seen.then(to_picture);
        }
        let (columns, rows) = USUAL_SIZE;
        let seen = Perspective::between(corners(columns as f32, rows as f32), outline)?;
        lattices.push(Lattice { seen, columns, rows });
        let candidates = lattices.into_iter().filter_map(|lattice| self.right_way_up(pyramid, lattice));
        Some(reading(pyramid, most_prominent(candidates.collect())?))
    }

    /// The best supported ones of these levels, each place once, in the pixels of the whole picture.
    fn lattices(&self, pyramid: &Pyramid, levels: std::ops::Range<usize>) -> Vec<Lattice> {
        let mut all = Vec::new();
        for level in levels {
            for (mut lattice, support) in lattices(self.finder.votes(&pyramid.levels[level])) {
                lattice.seen = lattice.seen.then(Perspective::zoom((1 << level) as f32));
                all.push((lattice, support));
            }
        }
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut kept: Vec<Lattice> = Vec::new();
        for (lattice, _) in all {
            if kept.len() < MOST_CANDIDATES && !kept.iter().any(|kept| kept.includes(&lattice)) {
                kept.push(lattice);
            }
        }
        kept
    }

    /// A picture may lie on its side or its head. The judge then takes discs that hang in the air for something behind the holes.
    fn right_way_up(&self, pyramid: &Pyramid, mut lattice: Lattice) -> Option<Candidate> {
        let mut best = self.candidate(pyramid, lattice);
        let mut to_beat = 1;
        if let Some(upright) = best.as_ref().filter(|upright| upright.is_board()) {
            lattice = upright.found.lattice;
            to_beat += upright.discs();
        }
        if best.as_ref().is_some_and(Candidate::is_plainly_a_game)
            || lattice.columns.min(lattice.rows) < *SIDES.start()
        {
            return best;
        }
        for _ in 0..3 {
            lattice = lattice.turned();
            if let Some(turned) = self.candidate(pyramid, lattice)
                && turned.is_plainly_a_game()
                && turned.discs() > to_beat
                && turned.doubts() <= MOST_DOUBTS_IF_TURNED
            {
                to_beat = turned.discs();
                best = Some(turned);
            }
        }
        best
    }

    fn candidate(&self, pyramid: &Pyramid, lattice: Lattice) -> Option<Candidate> {
        let found = settle(&self.judge, pyramid, lattice)?;
        let likeliest = likeliest(&sides::costs(&found.cells));
        Some(Candidate { found, likeliest })
    }
}

fn most_prominent(candidates: Vec<Candidate>) -> Option<Candidate> {
    candidates.into_iter().max_by(|a, b| a.prominence().total_cmp(&b.prominence()))
}

fn reading(pyramid: &Pyramid, candidate: Candidate) -> Reading {
    let Candidate { found, likeliest: Likeliest { board, doubts, .. } } = candidate;
    let Lattice { seen, columns, rows } = found.lattice;
    let is_size_doubtful = found.are_edges_unsure || found.belief() < FIRM_BELIEF;
    let colours = [Content::First, Content::Second].map(|content| colour(pyramid, seen, &board, content));
    let in_shares = seen.then(from_shares(pyramid).inverse());
    let outline = corners(columns as f32, rows as f32).map(|corner| in_shares.of(corner));
    Reading { board, doubts, is_size_doubtful, colours, outline }
}

/// From shares of the picture's width and height to its pixels.
fn from_shares(pyramid: &Pyramid) -> Perspective {
    let whole = pyramid.whole();
    Perspective::flat(Point::default(), point(whole.width as f32, 0.0), point(0.0, whole.height as f32))
}

/// The board as if seen from the front, with enough around it to show a row that was missed.
pub(crate) fn flattened(pyramid: &Pyramid, reading: &Reading) -> Option<Picture> {
    const CELL: usize = 60;
    const MARGIN: usize = 24;
    let width = reading.board.width * CELL;
    let height = reading.board.height() * CELL;
    let inner =
        corners(width as f32, height as f32).map(|corner| corner + point(MARGIN as f32, MARGIN as f32));
    let seen = Perspective::between(inner, reading.outline)?.then(from_shares(pyramid));
    Some(pyramid.view(seen, width + 2 * MARGIN, height + 2 * MARGIN))
}

/// The median over its discs' faces, which glare and emblems do not shift.
fn colour(pyramid: &Pyramid, seen: Perspective, board: &Grid<Content>, content: Content) -> Option<[u8; 3]> {
    const FACE: usize = 6;
    let mut pixels = Vec::new();
    for (x, y, _) in board.places().filter(|(.., other)| **other == content) {
        let step = 0.5 / FACE as f32;
        let face =
            Perspective::flat(point(x as f32 + 0.25, y as f32 + 0.25), point(step, 0.0), point(0.0, step));
        pixels.extend(pyramid.view(face.then(seen), FACE, FACE).pixels);
    }
    let mut median = |part: usize| {
        pixels.sort_by_key(|pixel| pixel[part]);
        pixels.get(pixels.len() / 2).map(|pixel| pixel[part])
    };
    Some([median(0)?, median(1)?, median(2)?])
}
