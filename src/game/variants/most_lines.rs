//! Most Lines: play until the board is full, and every line is a point.

use super::*;

pub(super) struct MostLines;

pub(super) const ABOUT: About = About {
    key: "lines",
    name: "Most Lines",
    picture: "b00000-b12000-b21200-baaaaa",
    suggested: &[Size::new(8, 8); 3],
    goal: Goal::MostLines,
    ..classic::ABOUT
};

impl Variant for MostLines {
    fn deal(&self, position: &mut Position) {
        position.state.points = Player::ALL.map(|player| position.lines().complete(player));
    }

    fn play(&self, position: &mut Position, step: Move) {
        let mover = position.mover();
        let cell = position.place(step.column, mover);
        let points = position.lines().complete(mover);
        if points > position.points(mover) {
            position.state.points[mover.index()] = points;
            position.note(Change::Scored(cell, mover));
        }
        position.end_turn();
    }

    fn exhausted(&self, position: &Position) -> Outcome {
        let most = position.state.points.into_iter().max();
        let mut leaders = position.rules().seats().filter(|&player| Some(position.points(player)) == most);
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => Outcome::Win(winner),
            _ => Outcome::Draw,
        }
    }
}
