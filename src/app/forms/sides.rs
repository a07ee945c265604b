//! The two sides of a real game: their colours, and who plays against you.

use crate::app::input::control::{For, actions};
use crate::app::page::element::{Id, Slot};
use crate::app::page::view::View;
use crate::app::page::widgets::{colour_menu, seat_menu};
use crate::app::profile::participants::{Controller, Participants};
use crate::game::{Player, Rules};
use crate::notation::colour::Colour;
use crate::words::say;

actions! {
    enum SidesAction {
        "side-colour" => Colour(colour: For<Colour>),
        "side-seat" => Seat(seat: For<Controller>),
    }
}

pub(crate) fn change(participants: &mut Participants, rules: &Rules, action: SidesAction) {
    match action {
        SidesAction::Colour(For(player, colour)) => participants.recolour(player, colour),
        SidesAction::Seat(For(player, controller)) if !participants.is_here(player) => {
            participants[player].controller =
                controller.opponent().map_or(Controller::Opposite, Controller::Computer);
            participants.fit(rules, Controller::Opposite);
        }
        SidesAction::Seat(_) => {}
    }
}

pub(crate) fn view(view: &mut View, place: Id, participants: &Participants, rules: &Rules) {
    let you = participants.you().unwrap_or(Player::First);
    let side = |player: Player| {
        let mut row = View::default();
        row.text(Slot::Label, if player == you { say!("you") } else { say!("them") });
        colour_menu(&mut row, participants[player].colour);
        seat_menu(&mut row, player, participants[player].controller, rules);
        row.shown(Slot::Option, player != you);
        row
    };
    view.list(place, [side(you), side(you.next(2))]);
}
