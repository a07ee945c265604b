//! The form for a new game.

use strum::VariantArray;

use super::controls::{choice, paint, rules_form, seat_menu};
use super::picture::variant_picture;
use super::result::record_words;
use crate::ai::{Level, Opponent};
use crate::app::action::{NewGameAction, RulesAction, Way};
use crate::app::context::Context;
use crate::app::dialogs::new_game::NewGame;
use crate::app::element::{Id, Slot, Target};
use crate::app::participants::Controller;
use crate::app::profile::choices::Starter;
use crate::app::view::View;
use crate::game::{Player, VariantId};
use crate::notation::colour::Colour;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, form: &NewGame, cx: &Context) {
    let rules = form.rules.nearest_rules();
    let way = form.way();
    view.list(Id::Ways, [Way::Computer, Way::Friends, Way::Watch].map(|offered| way_card(offered, way)));
    view.shown(Id::LevelGroup, way != Way::Friends);
    view.shown(Id::LinkChoice, way == Way::Friends);
    view.shown(Id::Series, way == Way::Watch);
    view.shown(Id::Timing, way != Way::Watch);
    view.checked(Id::IsByLink, form.is_by_link);

    let level = form.level();
    let house = Opponent::all().skip(Level::ALL.len()).filter(|opponent| opponent.check(&rules).is_ok());
    view.list(Id::Levels, Level::ALL.map(|offered| opponent_card(Opponent::Level(offered), level)));
    view.list(Id::House, house.map(|offered| opponent_card(offered, level)));
    let about = level.map(|opponent| {
        Text::sentences([
            words::game::how_it_thinks(opponent),
            record_words(opponent, cx.profile.record(opponent)),
        ])
    });
    view.text(Id::LevelAbout, about);

    view.list(Id::Variants, VariantId::all().map(|variant| variant_card(variant, form)));
    rules_form(view, Id::NewRules, &form.rules);
    view.list(Id::Seats, rules.seats().map(|player| seat_row(form, player)));
    let cast = form.cast();
    let starters = rules.seats().map(|player| View::option(&Starter::Row(player), cast[player].full_name()));
    view.list(Id::Starter, starters.chain([View::option(&Starter::Toss, say!("starter-toss"))]));
    view.value(Id::Starter, &form.starter);
    view.value(Id::Games, &form.games);
    view.checked(Id::Timed, form.is_timed);
    view.shown(Id::Timer, form.is_timed);
    view.value(Id::Seconds, &form.seconds);
    view.value(Id::Timeout, &form.timeout);
}

fn way_card(way: Way, chosen: Way) -> View {
    let mut card = choice(NewGameAction::Way(way), say!("way", way = way.to_string()), way == chosen);
    card.attribute(Slot::Icon, "href", format!("#way-{way}"));
    card
}

fn opponent_card(opponent: Opponent, chosen: Option<Opponent>) -> View {
    let mut card =
        choice(NewGameAction::Level(opponent), words::game::opponent(opponent), chosen == Some(opponent));
    if matches!(opponent, Opponent::House(_)) {
        card.text(Slot::About, words::game::how_it_thinks(opponent));
    }
    card
}

fn variant_card(variant: VariantId, form: &NewGame) -> View {
    let is_chosen = variant == form.rules.variant;
    let connect = if is_chosen { form.rules.nearest_rules().connect() } else { variant.about().connect };
    let mut card = choice(RulesAction::Variant(variant), words::game::variant(variant), is_chosen);
    card.text(Slot::About, say!("variant-summary", variant = variant.about().key, connect = connect));
    card.list(Slot::Picture, [variant_picture(variant)]);
    card
}

fn seat_row(form: &NewGame, player: Player) -> View {
    let participant = &form.participants[player];
    let is_person = participant.controller == Controller::Here;
    let mut row = View::default();
    paint(&mut row, Target::Item, &form.participants, player);
    seat_menu(&mut row, player, participant.controller, &form.rules.nearest_rules());
    row.label(Slot::Seat, say!("seat-of", number = player.number()));
    row.label(Slot::Name, say!("name-of", number = player.number()));
    row.value(Slot::Name, &if is_person { participant.name.clone() } else { String::new() });
    row.editable(Slot::Name, is_person);
    row.label(Slot::Colour, say!("colour-of", number = player.number()));
    row.list(
        Slot::Colour,
        Colour::VARIANTS.iter().map(|colour| View::option(colour, words::game::colour(*colour))),
    );
    row.value(Slot::Colour, &participant.colour);
    row
}
