//! Finds where a board ends, and so its size.

use super::SIDES;
use super::cells::{Judge, Judgement, flatten};
use super::geometry::{Perspective, Sighting, middle_of, point};
use super::grid::Grid;
use super::lattice::Lattice;
use super::pixels::Pyramid;

/// Columns and rows.
type Size = (usize, usize);

pub(super) const USUAL_SIZE: Size = (7, 6);
/// Nearly all boards are of the usual size. The cells of a row are not judged independently, so this is more than the odds.
const COST_OF_UNUSUAL_SIZE: f32 = 10.0;
/// The finder has an opinion on the size too.
const COST_OF_OVERRULING_FINDER: f32 = 5.0;
/// No one cell counts for more than this, since a row can be misjudged as a whole.
const MOST_FOR_A_CELL: f32 = 6.0;
/// Another size or place that costs less than this more is not ruled out.
const CLOSE: f32 = 9.0;
/// So many cells around the lattice are looked at too.
const MARGIN: usize = 2;
const MOST_LOOKS: usize = 4;
/// If the cells' middles are less than this off on average, in cells, another look would show nothing new.
const SETTLED: f32 = 0.05;

/// A part of the cells that were judged.
#[derive(Clone, Copy, PartialEq)]
struct Area {
    left: usize,
    top: usize,
    columns: usize,
    rows: usize,
}

impl Area {
    fn of(self, judged: &Grid<Judgement>) -> Grid<Judgement> {
        Grid::from_fn(self.columns, self.rows, |x, y| *judged.at(self.left + x, self.top + y))
    }

    fn size(self) -> Size {
        (self.columns, self.rows)
    }

    fn cost(self, judged: &Grid<Judgement>, finders_size: Size) -> f32 {
        let mut cost = 0.0;
        if self.size() != USUAL_SIZE {
            cost += COST_OF_UNUSUAL_SIZE;
        }
        if self.size() != finders_size {
            cost += COST_OF_OVERRULING_FINDER;
        }
        for y in self.top..self.top + self.rows {
            for x in self.left..self.left + self.columns {
                cost += (judged.at(x, y).on - judged.at(x, y).off).clamp(-MOST_FOR_A_CELL, MOST_FOR_A_CELL);
            }
        }
        cost
    }
}

pub(super) struct Found {
    pub lattice: Lattice,
    pub cells: Grid<Judgement>,
    /// Whether it may have a row or a column more or less.
    pub are_edges_unsure: bool,
}

impl Found {
    /// The mean chance that its cells are a board's.
    pub fn belief(&self) -> f32 {
        self.cells.cells.iter().map(|cell| (-cell.on).exp()).sum::<f32>() / self.cells.cells.len() as f32
    }
}

/// Looks at the lattice and around it, corrects it, and looks again until it stays as it is. A board past the limit is none.
pub(super) fn settle(judge: &Judge, pyramid: &Pyramid, mut lattice: Lattice) -> Option<Found> {
    if lattice.columns.max(lattice.rows) > SIDES.end() + MARGIN {
        return None;
    }
    let finders_size = (lattice.columns, lattice.rows);
    // Where empty cells are faint, the finder sees only the discs, and those lie at the bottom.
    let columns = lattice.columns.max(USUAL_SIZE.0);
    let rows = lattice.rows.max(USUAL_SIZE.1);
    let growth = point(((columns - lattice.columns) / 2) as f32, (rows - lattice.rows) as f32);
    lattice = Lattice { seen: Perspective::shift(growth * -1.0).then(lattice.seen), columns, rows };
    for look in 1..=MOST_LOOKS {
        let window = Perspective::shift(point(-(MARGIN as f32), -(MARGIN as f32))).then(lattice.seen);
        let columns = lattice.columns.clamp(USUAL_SIZE.0, SIDES.end() + 1) + 2 * MARGIN;
        let rows = lattice.rows.clamp(USUAL_SIZE.1, SIDES.end() + 1) + 2 * MARGIN;
        let judged = judge.judge(&flatten(pyramid, window, columns, rows));
        let (area, lead) = likeliest_area(&judged, finders_size);
        let expected = Area { left: MARGIN, top: MARGIN, columns: lattice.columns, rows: lattice.rows };
        let cells = area.of(&judged);
        let seen = Perspective::shift(point(area.left as f32, area.top as f32)).then(window);
        lattice = Lattice { seen: refitted(seen, &cells)?, columns: area.columns, rows: area.rows };
        let shift =
            cells.cells.iter().map(|cell| cell.shift.length()).sum::<f32>() / cells.cells.len() as f32;
        let is_in_place = area == expected;
        let is_expected = area.size() == USUAL_SIZE || area.size() == finders_size && !may_be_usual(area);
        let are_edges_unsure = !is_in_place || lead < CLOSE || !is_expected;
        let found = Found { lattice, cells, are_edges_unsure };
        if (is_in_place && shift < SETTLED) || look == MOST_LOOKS || found.belief() < 0.1 {
            return (SIDES.contains(&area.columns) && SIDES.contains(&area.rows)).then_some(found);
        }
    }
    None
}

/// And by how much it leads the next.
fn likeliest_area(judged: &Grid<Judgement>, finders_size: Size) -> (Area, f32) {
    let least = *SIDES.start();
    let mut best = Area { left: 0, top: 0, columns: least, rows: least };
    let mut best_cost = f32::MAX;
    let mut next_cost = f32::MAX;
    for rows in least..=judged.height() {
        for columns in least..=judged.width {
            for top in 0..=judged.height() - rows {
                for left in 0..=judged.width - columns {
                    let area = Area { left, top, columns, rows };
                    let cost = area.cost(judged, finders_size);
                    next_cost = next_cost.min(cost.max(best_cost));
                    if cost < best_cost {
                        best = area;
                        best_cost = cost;
                    }
                }
            }
        }
    }
    (best, next_cost - best_cost)
}

fn refitted(seen: Perspective, cells: &Grid<Judgement>) -> Option<Perspective> {
    let mut sightings = Vec::new();
    for (x, y, cell) in cells.places() {
        let from = middle_of(x, y);
        sightings.push(Sighting { from, to: from + cell.shift, weight: 0.05 + (-cell.on).exp() });
    }
    Some(Perspective::fit(&sightings, 0.0)?.then(seen))
}

/// A part of a usual board may be out of the picture or behind a hand, and a program's buttons may pass for another row.
fn may_be_usual(area: Area) -> bool {
    let (columns, rows) = USUAL_SIZE;
    area.columns == columns || area.columns < columns && area.rows <= rows
}
