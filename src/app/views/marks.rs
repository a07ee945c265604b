//! What the coach draws on the board.

use super::analysis::{draws_explanation, question_in_view};
use super::coach::MOST_NUMBERS;
use crate::app::board::scene::{Marker, Scene};
use crate::app::hint::Hint;
use crate::app::learn::exercise::{Exercise, Stage};
use crate::app::study::analysis::Analysis;
use crate::app::study::review::Review;
use crate::app::study::walk::{Mode, Standing, Walk};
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

fn finish(scene: &mut Scene, finish: &Finish) {
    scene.markers.extend(finish.partners.iter().map(|&cell| (cell, Marker::Partner)));
    scene.markers.push((finish.cell, Marker::Decisive));
}

fn advised(scene: &mut Scene, position: &Position, step: Move) {
    scene.add_ghost(position, step);
    scene.markers.push((cell_of(position, step), Marker::Cursor));
}

pub(super) fn hint(scene: &mut Scene, hint: Hint, advice: Option<&Advice>, position: &Position) {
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
fn explanation(scene: &mut Scene, position: &Position, explanation: &Explanation, played: usize) {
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
fn mistake(scene: &mut Scene, position: &Position, better: Move) {
    let mut before = position.clone();
    before.undo();
    scene.markers.push((cell_of(&before, better), Marker::Better));
    scene.markers.extend(position.last_cell().map(|cell| (cell, Marker::Mistake)));
}

pub(super) fn exercise(scene: &mut Scene, exercise: &Exercise) {
    let position = exercise.game.position();
    hint(scene, exercise.turn.hint, exercise.advice(), position);
    if let Some(step) = exercise.shown_move() {
        advised(scene, position, step);
    }
    if let Some(refutation) = exercise.explanation().filter(|_explanation| exercise.stage == Stage::Wrong) {
        explanation(scene, position, refutation, 1);
    }
}

pub(super) fn review(scene: &mut Scene, review: &Review) {
    let position = review.game.position();
    if let Some(found) = review.punishment().and_then(|question| review.explanations.get(question)) {
        explanation(scene, position, found, 1);
    }
    if let Some(entry) = review.last_move().filter(|entry| entry.is_notable()) {
        mistake(scene, position, entry.best.0);
    }
}

pub(super) fn analysis(scene: &mut Scene, analysis: &Analysis, hovered: Option<Move>) {
    let Analysis { line, turn, .. } = analysis;
    let position = line.position();
    if turn.hint != Hint::Unasked {
        return hint(scene, turn.hint, turn.advice.as_ref(), position);
    }
    let Some(question) = question_in_view(analysis, hovered) else { return };
    if !draws_explanation(analysis, hovered) {
        return;
    }
    let played = line.cursor() - usize::from(question.ply);
    if let Some(found) = turn.explanations.get(question).filter(|found| found.is_proven()) {
        explanation(scene, position, found, played);
    }
    if let Some(last) = analysis.notable_last()
        && played > 0
    {
        mistake(scene, position, last.best.0);
    }
}

pub(super) fn walk(scene: &mut Scene, walk: &Walk) {
    let position = walk.game.position();
    let Some(found) = walk.explanation.as_ref() else { return };
    match (walk.standing(), walk.plan()) {
        _ if walk.game.turn().is_none() => {}
        (Standing::Following(_), Some(plan)) => {
            let claimed = position
                .rules()
                .size()
                .cells()
                .filter(|&cell| plan.claims(cell) && position.disc(cell).is_none());
            scene.markers.extend(claimed.map(|cell| (cell, Marker::Claim(found.player))));
            // Another defence may spoil that line, and lose to another.
            if let Some(end) = &plan.finish
                && end
                    .partners
                    .iter()
                    .chain([&end.cell])
                    .all(|&cell| position.disc(cell).is_none_or(|owner| owner == found.player))
            {
                finish(scene, end);
            }
        }
        (Standing::Outside, _)
            if !matches!(walk.mode, Mode::PlayingOut(_)) && walk.game.cursor() <= walk.point() =>
        {
            explanation(scene, position, found, walk.game.cursor() - walk.start());
        }
        _ => {}
    }
    match walk.planned() {
        Some((step, _)) if walk.turn.hint != Hint::Unasked => advised(scene, position, step),
        _ => hint(scene, walk.turn.hint, walk.turn.advice.as_ref(), position),
    }
}
