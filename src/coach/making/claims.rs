//! Proves what a lesson's words say about each of its steps.

use super::proof::{holds, is_sound, verdicts};
use crate::ai::{Engine, Fate, Verdict};
use crate::coach::Reason;
use crate::coach::exercise::Aim;
use crate::coach::lesson::{Guide, Idea, Step, is_idle, is_own_row};
use crate::coach::marked::{above, landing, new_threats};
use crate::coach::reason::prepared;
use crate::coach::rule::Rule;
use crate::game::{Cell, Move, Player, Position};

pub(crate) fn is_true(engine: &mut Engine, step: &Step) -> bool {
    is_sound(engine, &step.exercise)
        && step.guide.is_none_or(|guide| shows_its_idea(engine, step, guide) == Some(true))
}

fn shows_its_idea(engine: &mut Engine, step: &Step, guide: Guide) -> Option<bool> {
    let game = step.exercise.game().ok()?;
    let position = game.position();
    let aim = step.exercise.aim;
    let all = verdicts(engine, position)?;
    let (_, best) = all[0];
    let right: Vec<Move> =
        all.iter().filter(|&&(_, verdict)| aim.accepts(verdict, best)).map(|&(step, _)| step).collect();
    if !right.contains(&guide.step) {
        return Some(false);
    }
    let own = position.mover();
    let other = position.next_player();
    let all_right = |claim: &dyn Fn(Move) -> bool| right.iter().all(|&step| claim(step));
    let reason = |step| Reason::of(position, step, None);
    let is_under =
        |step, owner| landing(position, step).is_some_and(|cell| position.is_threat(above(cell), owner));
    let builds = |step| !own_row_threats(position, step, own).is_empty();
    let spoils = |step| !own_row_threats(position, step, other).is_empty();
    let follows_up = || {
        let rule = Rule::following_up(&position.before());
        let on_top = rule.choose(position).is_some_and(|(step, _)| step == guide.step);
        on_top && holds(&rule, &position.with_move(guide.step), false)
    };
    Some(match guide.idea {
        Idea::Four => aim == Aim::Win(1) && !position.has_ready_threat(other),
        Idea::WinFirst => aim == Aim::Win(1) && position.has_ready_threat(other),
        Idea::Block => {
            right.len() == 1 && position.has_ready_threat(other) && !position.has_ready_threat(own)
        }
        Idea::Double => all_right(&|step| matches!(reason(step), Some(Reason::Double(_)))),
        Idea::Stack => all_right(&|step| matches!(reason(step), Some(Reason::Stacked(_)))),
        Idea::Force => matches!(reason(guide.step), Some(Reason::Forced(_))),
        Idea::StopDouble => {
            let loses_in_two = all.iter().any(|&(_, verdict)| verdict == Verdict::Proven(Fate::Loses(2)));
            loses_in_two && new_threats(position, guide.step, other).len() == 2
        }
        Idea::LookAbove => position.legal_moves().all(|step| is_under(step, other) != right.contains(&step)),
        Idea::Middle => right == [Move::drop(3)] && best.leaning() > 0,
        Idea::Prepare => {
            matches!(aim, Aim::Win(_)) && all_right(&|step| prepared(&mut position.clone(), step).is_some())
        }
        Idea::Wait => {
            position.legal_moves().all(|step| is_under(step, own) != right.contains(&step)) && follows_up()
        }
        Idea::FollowUp => aim == Aim::Convert && follows_up(),
        Idea::BuildThreat => best.leaning() > 0 && all_right(&builds),
        Idea::ChooseThreat => {
            let is_idle =
                |step| new_threats(position, step, own).iter().any(|&(cell, _)| is_idle(position, cell));
            let has_wrong_one = position.legal_moves().any(|step| is_idle(step) && !right.contains(&step));
            best.leaning() > 0 && has_wrong_one && all_right(&builds)
        }
        Idea::LowerThreat => {
            let is_lower = |cell: &Cell| {
                position.threats(other).any(|high| high.column == cell.column && high.row > cell.row)
            };
            best.leaning() > 0 && all_right(&|step| own_row_threats(position, step, own).iter().any(is_lower))
        }
        Idea::SpoilThreat => all_right(&spoils),
        Idea::Outrank => {
            let made = own_row_threats(position, guide.step, own);
            let is_elsewhere =
                |cell: Cell| is_own_row(cell, other) && made.iter().all(|own| own.column != cell.column);
            own == Player::First
                && best.leaning() > 0
                && position.threats(other).any(is_elsewhere)
                && all_right(&builds)
        }
        Idea::Decide => all_right(&|step| builds(step) || spoils(step)),
        Idea::WinIt => aim == Aim::Convert,
    })
}

/// Those that `owner` would make from the cell of `step`, and that would wait on one of that player's own rows.
fn own_row_threats(position: &Position, step: Move, owner: Player) -> Vec<Cell> {
    let height = |column: u8| position.height(column) + u8::from(column == step.column);
    let mut cells: Vec<Cell> = new_threats(position, step, owner).into_iter().map(|(cell, _)| cell).collect();
    cells.retain(|&cell| is_own_row(cell, owner) && cell.row > height(cell.column));
    cells
}
