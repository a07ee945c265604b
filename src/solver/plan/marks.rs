//! Finds a winning rule that needs a few marked cells, on the standard board.
//!
//! There are too many such rules to list. So each defence that beats one is kept, and the rule is changed, one thing
//! at a time, until it repeats none of the answers that lost. Then it is tried against every defence again.

use fastrand::Rng;

use super::trial::{Cells, Options, Trial};
use super::{Planner, Rule, rules_by_simplicity};
use crate::bits::{Bits, Shape, Standard};
use crate::solver::node::Node;
use crate::solver::{Board, Solver};

const MOST_MARKS: u32 = 3;
/// How much is spent on one position, in nodes of a trial. A node of the solver counts as several.
const MOST_WORK: u64 = 6_000_000;
const WORK_A_SOLVER_NODE: u64 = 8;

/// Its cells are a column and a row, both from 0.
pub(crate) struct MarkedRule {
    pub rule: Rule,
    pub stars: Vec<(u8, u8)>,
    pub barred: Vec<(u8, u8)>,
}

/// A position in the tree of refutations, with the defender to move.
#[derive(Default)]
struct Refutations {
    /// Above 0 if the win is gone here. It grows whenever a rule comes here again, which pushes the search elsewhere.
    weight: u32,
    defences: Vec<Defence>,
}

struct Defence {
    cell: u64,
    options: Options<u64>,
    /// Each answer that has been refuted, and its place in the tree.
    answers: Vec<(u64, usize)>,
}

impl Defence {
    fn answer_of(&self, cells: &Cells<u64>) -> Option<usize> {
        let (answer, _) = cells.pick(&self.options);
        self.answers.iter().find(|&&(refuted, _)| refuted == answer).map(|&(_, place)| place)
    }
}

struct Search<'a> {
    solver: &'a mut Solver,
    planner: Planner,
    start: Node<u64>,
    tree: Vec<Refutations>,
    random: Rng,
    work: u64,
}

/// A rule that wins for the player who has just moved, and who must have a win.
pub(crate) fn find(solver: &mut Solver, board: &Board) -> Option<MarkedRule> {
    let following_up = *rules_by_simplicity(board).first()?;
    let mut cells = Cells::of(following_up, Standard.layout());
    let mut search = Search {
        solver,
        planner: Planner::new(false, u64::MAX),
        start: board.node.narrowed(),
        tree: vec![Refutations::default()],
        random: Rng::with_seed(0),
        work: 0,
    };
    while search.work < MOST_WORK {
        let mut losses = Vec::new();
        search.collect_losses(&cells, 0, 0, &mut losses);
        if let Some((place, choices)) = search.random.choice(losses) {
            search.tree[place].weight += 1;
            cells = search.best_change(cells, choices)?;
        } else if search.holds(cells) {
            return Some(stated(search.simplified(cells)));
        } else {
            search.keep_refutation(&cells);
        }
    }
    None
}

impl Search<'_> {
    fn holds(&mut self, cells: Cells<u64>) -> bool {
        let mut trial = Trial::new(&mut self.planner, Standard, cells, u64::MAX);
        let holds = trial.holds(&self.start).is_ok();
        self.work += u64::MAX - trial.nodes_left;
        holds
    }

    fn is_still_won(&mut self, node: &Node<u64>) -> bool {
        let board = Board { node: node.widened(), ..Board::standard() };
        let before = self.solver.nodes();
        self.solver.allow(u64::MAX);
        let is_won = self.solver.reaches(&board, 0) == Ok(false);
        self.work += WORK_A_SOLVER_NODE * (self.solver.nodes() - before);
        is_won
    }

    /// Of the trial that has just failed, up to the answer that let the win go.
    fn keep_refutation(&mut self, cells: &Cells<u64>) {
        let layout = Standard.layout();
        let mut line = Vec::new();
        let mut node = self.start;
        while node.empty > 1 {
            let column = self.planner.killers[node.empty as usize];
            let defence = layout.playable(node.occupied) & layout.column(column.into());
            let Some((child, options)) = Options::after(layout, &node, defence) else { break };
            let (answer, _) = cells.pick(&options);
            node = child.after(layout, answer);
            line.push((defence, options, answer, node));
        }
        while let [.., (_, _, _, before_last), _] = &line[..]
            && !self.is_still_won(before_last)
        {
            line.pop();
        }
        let mut place = 0;
        for (cell, options, answer, _) in line {
            place = self.place_after(place, Defence { cell, options, answers: Vec::new() }, answer);
        }
        self.tree[place].weight += 1;
    }

    /// It is added if it is new.
    fn place_after(&mut self, place: usize, defence: Defence, answer: u64) -> usize {
        let new_place = self.tree.len();
        let defences = &mut self.tree[place].defences;
        let index = match defences.iter().position(|known| known.cell == defence.cell) {
            Some(index) => index,
            None => {
                defences.push(defence);
                defences.len() - 1
            }
        };
        let answers = &mut defences[index].answers;
        if let Some(&(_, known)) = answers.iter().find(|&&(refuted, _)| refuted == answer) {
            return known;
        }
        answers.push((answer, new_place));
        self.tree.push(Refutations::default());
        new_place
    }

    /// Each refutation that the rule falls into, with the cells that it could choose from on the way.
    fn collect_losses(&self, cells: &Cells<u64>, place: usize, choices: u64, losses: &mut Vec<(usize, u64)>) {
        if self.tree[place].weight > 0 {
            losses.push((place, choices));
            return;
        }
        for defence in &self.tree[place].defences {
            if let Some(next) = defence.answer_of(cells) {
                let safe = defence.options.safe;
                self.collect_losses(cells, next, choices | safe.only_if(safe.count() > 1), losses);
            }
        }
    }

    /// Of the refutations that the rule falls into. It stops counting beyond `enough`.
    fn weight(&self, cells: &Cells<u64>, place: usize, enough: u32, work: &mut u64) -> u32 {
        let Refutations { weight, defences } = &self.tree[place];
        if *weight > 0 {
            return *weight;
        }
        let mut sum = 0;
        for defence in defences {
            *work += 1;
            if sum <= enough
                && let Some(next) = defence.answer_of(cells)
            {
                sum += self.weight(cells, next, enough - sum, work);
            }
        }
        sum
    }

    /// `None` if there was nothing to choose.
    fn best_change(&mut self, cells: Cells<u64>, choices: u64) -> Option<Cells<u64>> {
        let mut changes = changes(cells, choices);
        self.random.shuffle(&mut changes);
        let mut work = changes.len() as u64;
        let mut best = None;
        let mut least = (u32::MAX, 0);
        for changed in changes {
            let cost = (self.weight(&changed, 0, least.0, &mut work), marks(&changed).count());
            if changed != cells && cost < least {
                best = Some(changed);
                least = cost;
            }
        }
        self.work += work / 4;
        best
    }

    /// Without what it does not need, and on the odd rows wherever that will do.
    fn simplified(&mut self, mut cells: Cells<u64>) -> Cells<u64> {
        let layout = Standard.layout();
        let odd_rows = Cells::of(Rule { even_columns: 0, spare: None }, layout).claimed;
        for column in (0..layout.width).map(|column| layout.column(column)) {
            let on_odd_rows = Cells { claimed: cells.claimed & !column | odd_rows & column, ..cells };
            if on_odd_rows != cells && self.holds(on_odd_rows) {
                cells = on_odd_rows;
            }
        }
        for mark in marks(&cells).each() {
            if self.holds(unmarked(cells, mark)) {
                cells = unmarked(cells, mark);
            }
        }
        let without_spare = Cells { spare: 0, ..cells };
        if self.holds(without_spare) { without_spare } else { cells }
    }
}

fn marks(cells: &Cells<u64>) -> u64 {
    cells.stars | cells.barred
}

fn unmarked(cells: Cells<u64>, cell: u64) -> Cells<u64> {
    Cells { stars: cells.stars & !cell, barred: cells.barred & !cell, ..cells }
}

/// The rules that differ from `cells` in one thing that bears on `choices`.
fn changes(cells: Cells<u64>, choices: u64) -> Vec<Cells<u64>> {
    let layout = Standard.layout();
    let mut changes = Vec::new();
    for column in (0..layout.width).map(|column| layout.column(column)) {
        if (column & choices).any() {
            changes.push(Cells { claimed: cells.claimed ^ column, ..cells });
            changes.push(Cells { spare: column, ..cells });
        }
    }
    changes.extend((marks(&cells) & choices).each().map(|mark| unmarked(cells, mark)));
    let with_room = if marks(&cells).count() < MOST_MARKS {
        vec![cells]
    } else {
        marks(&cells).each().map(|mark| unmarked(cells, mark)).collect()
    };
    for roomy in with_room {
        for cell in choices.each() {
            let plain = unmarked(roomy, cell);
            changes.push(Cells { stars: plain.stars | cell, ..plain });
            changes.push(Cells { barred: plain.barred | cell, ..plain });
        }
    }
    changes
}

fn stated(cells: Cells<u64>) -> MarkedRule {
    let layout = Standard.layout();
    let place = |cell: u64| {
        let index = cell.first_index();
        ((index / layout.stride) as u8, (index % layout.stride) as u8)
    };
    let mut even_columns = 0;
    for (column, _) in (layout.bottom & !cells.claimed).each().map(place) {
        even_columns |= 1 << column;
    }
    let spare = cells.spare.each().next().map(|cell| place(cell).0);
    MarkedRule {
        rule: Rule { even_columns, spare },
        stars: cells.stars.each().map(place).collect(),
        barred: cells.barred.each().map(place).collect(),
    }
}
