//! What the coach draws on the real board: lines and signs, and never a disc.

use super::hint::Hint;
use crate::app::board::scene::{Marker, Rows, Scene};
use crate::coach::analysis::{Advice, Purpose};
use crate::coach::flaw::{Cure, Flaw};
use crate::coach::marked::{MarkedLine, above, landing, place_of};
use crate::coach::rule::Rule;
use crate::coach::{Danger, Reason};
use crate::game::{Move, Player, Position};

/// `position` is the one after the move that has this reason.
pub(crate) fn reason(scene: &mut Scene, position: &Position, reason: &Reason) {
    let cells = match reason {
        Reason::Double(wins) => wins.iter().filter_map(|&win| landing(position, win)).collect(),
        Reason::Stacked(cells) => cells.to_vec(),
        Reason::Squeezes(cell) => {
            scene.rows = Some(Rows::like(*cell));
            vec![*cell]
        }
        _ => Vec::new(),
    };
    let Some(mover) = position.last_cell().and_then(|cell| position.disc(cell)) else { return };
    for cell in cells {
        scene.marked_lines.extend(MarkedLine::completed_at(position, cell, mover));
        scene.markers.push((cell, Marker::Decisive));
    }
}

pub(crate) fn advised(scene: &mut Scene, position: &Position, step: Move) {
    scene.markers.push((place_of(position, step), Marker::Better));
    scene.advised = Some(step);
}

/// The empty cells that `rule` speaks of. It would not take a dot just under a threat, so that is left out.
pub(crate) fn rule(scene: &mut Scene, position: &Position, rule: &Rule, player: Player) {
    let is_under_threat = |cell| position.rules().seats().any(|owner| position.is_threat(above(cell), owner));
    for cell in position.rules().size().cells().filter(|&cell| position.disc(cell).is_none()) {
        if rule.stars.contains(&cell) {
            scene.markers.push((cell, Marker::Decisive));
        } else if rule.barred.contains(&cell) {
            scene.markers.push((cell, Marker::Barred));
        } else if rule.claims(cell) && !is_under_threat(cell) {
            scene.markers.push((cell, Marker::Claim(player)));
        }
    }
}

/// The move, and what it does.
pub(crate) fn best_move(scene: &mut Scene, position: &Position, advice: &Advice) {
    advised(scene, position, advice.step);
    match (&advice.reason, &advice.purpose, &advice.danger) {
        (Some(Reason::Blocks(_)), _, Some(danger)) | (_, Some(Purpose::Prevents), Some(danger)) => {
            scene.marked_lines.extend_from_slice(&danger.lines);
        }
        (Some(found), _, _) if position.check(advice.step).is_ok() && advice.step.kind.lands_on_top() => {
            position.clone().after(advice.step, |after| reason(scene, after, found));
        }
        (_, Some(purpose @ Purpose::Changes(change)), _) => {
            scene.marked_lines.push(change.line.clone());
            scene.rows = purpose.threat().map(Rows::of);
        }
        _ => {}
    }
}

fn traps(scene: &mut Scene, position: &Position, danger: &Danger) {
    for &step in danger.traps.iter().chain(&danger.slow_traps) {
        scene.markers.push((place_of(position, step), Marker::Mistake));
    }
}

pub(crate) fn hint(scene: &mut Scene, hint: Hint, advice: Option<&Advice>, position: &Position) {
    let Some(advice) = advice else { return };
    match (hint, &advice.danger, &advice.reason, &advice.purpose) {
        (Hint::Move, danger, _, _) => {
            best_move(scene, position, advice);
            if let (Some(danger), None) = (danger, &advice.reason) {
                traps(scene, position, danger);
            }
        }
        (Hint::Idea, Some(danger), _, _) => {
            scene.marked_lines.extend_from_slice(&danger.lines);
            traps(scene, position, danger);
        }
        (Hint::Idea, _, Some(Reason::Squeezes(cell) | Reason::Denies(cell)), _) => {
            scene.markers.push((*cell, Marker::Decisive));
            scene.rows = Some(Rows::of(*cell));
        }
        (Hint::Idea, _, _, Some(Purpose::Changes(change))) => scene.marked_lines.push(change.line.clone()),
        _ => {}
    }
}

/// The bad move and what it allows. `before` is the position that it is played from.
pub(crate) fn harm(scene: &mut Scene, before: &Position, flaw: &Flaw) {
    scene.markers.retain(|&(_, marker)| marker != Marker::LastMove);
    scene.markers.push((place_of(before, flaw.played), Marker::Mistake));
    if flaw.marks_harm() {
        flaw_lines(scene, flaw);
    }
}

/// The same, with the better move and what that does.
pub(crate) fn flaw(scene: &mut Scene, before: &Position, flaw: &Flaw) {
    harm(scene, before, flaw);
    let better = place_of(before, flaw.better);
    scene.markers.push((better, Marker::Better));
    if matches!(flaw.cure, Cure::Middle | Cure::OpenLines(..)) {
        scene.lines.extend(before.lines().possible_through(better).map(|line| (line, false)));
    }
    if !flaw.marks_harm() {
        flaw_lines(scene, flaw);
    }
}

pub(crate) fn flaw_lines(scene: &mut Scene, flaw: &Flaw) {
    scene.marked_lines.extend_from_slice(&flaw.lines);
    scene.rows = flaw.threat.map(Rows::of);
}
