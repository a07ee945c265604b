//! What the coach draws on the board.

use super::coach::MOST_NUMBERS;
use super::hint::Hint;
use crate::app::board::scene::{Marker, Scene};
use crate::coach::analysis::Advice;
use crate::coach::plan::Finish;
use crate::coach::{Danger, Explanation, Point, Reason};
use crate::game::{Cell, Move, Position};

/// Where `step` takes place.
fn cell_of(position: &Position, step: Move) -> Cell {
    let landing = if step.kind.lands_on_top() { position.landing(step.column) } else { None };
    landing.unwrap_or(Cell::new(step.column, 0))
}

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut after = position.clone();
    for &step in moves {
        if after.play(step).is_err() {
            break;
        }
    }
    after
}

/// `position` is the one after the move that has this reason.
fn reason(scene: &mut Scene, position: &Position, reason: &Reason) {
    match reason {
        Reason::Blocks(cell) | Reason::Squeezes(cell) | Reason::Denies(cell) => scene.add_notable(&[*cell]),
        Reason::Double(wins) => scene.add_notable(&wins.map(|win| cell_of(position, win))),
        Reason::Stacked(cells) => scene.add_notable(cells),
        _ => {}
    }
}

pub(crate) fn finish(scene: &mut Scene, finish: &Finish) {
    scene.markers.extend(finish.partners.iter().map(|&cell| (cell, Marker::Partner)));
    scene.markers.push((finish.cell, Marker::Decisive));
}

pub(crate) fn advised(scene: &mut Scene, position: &Position, step: Move) {
    scene.add_ghost(position, step);
    scene.markers.push((cell_of(position, step), Marker::Cursor));
}

pub(crate) fn hint(scene: &mut Scene, hint: Hint, advice: Option<&Advice>, position: &Position) {
    let Some(advice) = advice else { return };
    match (hint, &advice.danger, &advice.reason) {
        (Hint::Idea, Some(Danger::Threats { moves, .. }), _) => {
            scene.markers.extend(moves.iter().take(2).map(|&win| (cell_of(position, win), Marker::Notable)));
        }
        (Hint::Idea, Some(Danger::Trap(step)), None) => {
            scene.markers.push((cell_of(position, *step), Marker::Mistake))
        }
        (Hint::Idea, _, Some(Reason::Squeezes(cell) | Reason::Denies(cell))) => scene.add_notable(&[*cell]),
        (Hint::Move, _, Some(Reason::Forced(line))) => scene.add_line(position, line),
        (Hint::Move, _, found) => {
            advised(scene, position, advice.step);
            if let Some(found) = found {
                reason(scene, &after(position, &[advice.step]), found);
            }
        }
        _ => {}
    }
}

/// `played` of the explanation's moves are on the board already.
pub(crate) fn explanation(scene: &mut Scene, position: &Position, explanation: &Explanation, played: usize) {
    let mut line = explanation.moves.get(played..).unwrap_or_default().to_vec();
    match &explanation.point {
        Some(Point::Tactic(Reason::Forced(_))) => line.extend(&explanation.sequel),
        Some(Point::Tactic(found)) => reason(scene, &after(position, &line), found),
        Some(Point::Plan(plan)) => {
            if let Some(found) = &plan.finish {
                finish(scene, found);
            }
        }
        None => {}
    }
    line.truncate(MOST_NUMBERS);
    scene.add_line(position, &line);
}

/// Marks the last move as a mistake, and where the `better` one would have gone.
pub(crate) fn mistake(scene: &mut Scene, position: &Position, better: Move) {
    let mut before = position.clone();
    before.undo();
    scene.markers.push((cell_of(&before, better), Marker::Better));
    scene.markers.extend(position.last_cell().map(|cell| (cell, Marker::Mistake)));
}
