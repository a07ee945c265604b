//! Lets the game decide: no disc floats, and the players have taken turns.

use super::grid::{Content, Grid};

/// Of each `Content`, as `Judgement` has them.
pub(super) type Costs = [f32; 3];

/// People also drop discs in for fun, so counts that differ by more than one are only unlikely.
const COST_OF_UNEVEN_COUNTS: f32 = 2.5;
/// A cell is doubtful if a board that differs in it costs less than this more.
const CLOSE: f32 = 5.0;

/// For each lead of the first colour over the second, the cheapest way to it. A lead of 0 is in the middle.
type Leads = Vec<f32>;

fn together(a: &Leads, b: &Leads) -> Leads {
    let mut sums = vec![f32::INFINITY; a.len() + b.len() - 1];
    for (first, a) in a.iter().enumerate() {
        for (sum, b) in sums[first..].iter_mut().zip(b) {
            *sum = sum.min(a + b);
        }
    }
    sums
}

fn column(costs: &Grid<Costs>, x: usize) -> Leads {
    let rows = costs.height();
    let mut leads = vec![f32::INFINITY; 2 * rows + 1];
    let mut discs = vec![0.0];
    for height in 0..=rows {
        let above: f32 = (0..rows - height).map(|y| costs.at(x, y)[Content::Empty as usize]).sum();
        for (lead, discs) in leads[rows - height..].iter_mut().zip(&discs) {
            *lead = lead.min(discs + above);
        }
        if height < rows {
            let [_, first, second] = *costs.at(x, rows - height - 1);
            discs = together(&discs, &vec![second, f32::INFINITY, first]);
        }
    }
    leads
}

/// The cheapest whole board, if column `x` were as `own`.
fn cheapest(own: &Leads, others: &Leads) -> f32 {
    let leads = together(own, others);
    let even = leads.len() / 2;
    let with_counts = |(lead, cost): (usize, &f32)| {
        cost + if lead.abs_diff(even) > 1 { COST_OF_UNEVEN_COUNTS } else { 0.0 }
    };
    leads.iter().enumerate().map(with_counts).fold(f32::INFINITY, f32::min)
}

pub(super) struct Likeliest {
    pub board: Grid<Content>,
    pub doubts: Grid<bool>,
    /// What it costs to believe it, over believing of each cell what is likeliest.
    pub strain: f32,
}

pub(super) fn likeliest(costs: &Grid<Costs>) -> Likeliest {
    let columns: Vec<Leads> = (0..costs.width).map(|x| column(costs, x)).collect();
    let mut board = costs.map(|_| Content::Empty);
    let mut doubts = costs.map(|_| false);
    let mut strain = 0.0;
    for x in 0..costs.width {
        let mut others = vec![0.0];
        for other in (0..costs.width).filter(|&other| other != x) {
            others = together(&others, &columns[other]);
        }
        for y in (0..costs.height()).rev() {
            let mut choices = Content::ALL.map(|content| {
                let mut forced = costs.clone();
                *forced.at_mut(x, y) = [f32::INFINITY; 3];
                forced.at_mut(x, y)[content as usize] = costs.at(x, y)[content as usize];
                (cheapest(&column(&forced, x), &others), content)
            });
            choices.sort_by(|a, b| a.0.total_cmp(&b.0));
            let [(cost, content), (next_cost, _), _] = choices;
            // Two boards may cost the same, and then each cell could follow another.
            let floats = y + 1 < costs.height() && *board.at(x, y + 1) == Content::Empty;
            let content = if floats { Content::Empty } else { content };
            let own = costs.at(x, y);
            let own_strain = own[content as usize] - own.iter().copied().fold(f32::INFINITY, f32::min);
            *board.at_mut(x, y) = content;
            *doubts.at_mut(x, y) = next_cost - cost < CLOSE || own_strain > CLOSE;
            strain += own_strain;
        }
    }
    Likeliest { board, doubts, strain }
}
