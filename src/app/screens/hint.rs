//! A hint in steps: first the idea, then the move.

use crate::ai::coach::{Advice, Reason};
use crate::app::board::{Marker, Scene};
use crate::app::cast::Cast;
use crate::game::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Idea,
    Move,
}

impl Hint {
    pub fn next(self) -> Hint {
        if self == Hint::Unasked { Hint::Idea } else { Hint::Move }
    }

    pub fn words(self, advice: Option<&Advice>, position: &Position, cast: &Cast) -> String {
        cast.speak(position.rules(), &|names| match (self, advice) {
            (Hint::Unasked, _) => String::new(),
            (_, None) => "Thinking…".into(),
            (Hint::Idea, Some(advice)) => advice.idea(position.mover(), names) + " Ask again for the move.",
            (Hint::Move, Some(advice)) => advice.sentence(position.mover(), names),
        })
    }

    pub fn draw(self, advice: Option<&Advice>, position: &Position, scene: &mut Scene) {
        let Some(advice) = advice else { return };
        match (self, &advice.reason) {
            (Hint::Idea, Some(Reason::Blocks(cell) | Reason::Squeezes(cell))) => scene.add_notable(&[*cell]),
            (Hint::Move, Some(Reason::Forced(line))) => scene.add_line(position, line),
            (Hint::Move, reason) => {
                scene.add_ghost(position, advice.step);
                scene.add_notable(reason.as_ref().map_or(&[], Reason::cells));
                let cell = position.landing(advice.step.column).filter(|_| advice.step.kind.lands_on_top());
                scene
                    .markers
                    .push((cell.unwrap_or(crate::game::Cell::new(advice.step.column, 0)), Marker::Cursor));
            }
            _ => {}
        }
    }
}
