//! The form for a new game.

use super::{NewGame, NewGameAction, Way};
use crate::ai::{Level, Opponent};
use crate::app::context::Context;
use crate::app::forms::rules::RulesAction;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::face::{Mood, face};
use crate::app::page::view::View;
use crate::app::page::widgets::{choice, colour_menu, paint, record_words, seat_menu};
use crate::app::profile::choices::Starter;
use crate::app::profile::clock::GameClock;
use crate::app::profile::participants::Controller;
use crate::app::profile::record::Records;
use crate::game::{Player, Rules, VariantId};
use crate::words::{self, Text, say};

/// Minutes, and seconds a move.
const CLOCKS: [(u8, u8); 6] = [(1, 0), (1, 2), (3, 2), (5, 3), (10, 5), (30, 20)];

pub(super) fn view(view: &mut View, form: &NewGame, cx: &Context) {
    let rules = form.rules.nearest_rules();
    let way = form.way();
    let ways = [Way::Computer, Way::Friends, Way::Online, Way::Watch];
    view.list(Id::Ways, ways.map(|offered| way_card(offered, way)));
    view.shown(Id::OnlineChoice, way == Way::Online);
    view.shown(Id::LinkChoice, way == Way::Friends);
    view.shown(Id::Series, way == Way::Watch);
    view.shown(Id::Timing, way != Way::Watch);
    view.checked(Id::IsByLink, form.is_by_link);

    view.shown(Id::Opponents, !form.shows_options);
    view.shown(Id::Options, form.shows_options);
    view.attribute(Id::MoreOptions, "aria-expanded", form.shows_options.to_string());
    let records = cx.profile.records();
    let level = form.level();
    let shows_ratings = !cx.profile.ladder_rating().settled_steps().is_empty();
    view.list(Id::Ladder, Level::ALL.iter().map(|&rung| rung_card(rung, level, &records, shows_ratings)));
    let about = level.map(|opponent| {
        Text::sentences([
            words::game::how_it_thinks(opponent),
            record_words(opponent, records.against(opponent)),
        ])
    });
    view.text(Id::LevelAbout, about);
    view.text(
        Id::VariantAbout,
        say!("variant-summary", variant = rules.about().key, connect = rules.connect()),
    );
    view.text(Id::StartAbout, summary(form));
    view.flag(Id::StartFriends, "data-last", way == Way::Friends);
    view.flag(Id::StartOnline, "data-last", way == Way::Online);

    view.list(Id::Variants, VariantId::all().map(|variant| variant_card(variant, form)));
    form.rules.view(view, Id::NewRules);
    view.list(Id::Seats, rules.seats().map(|player| seat_row(form, player)));
    let cast = form.cast();
    let starters = rules.seats().map(|player| View::option(&Starter::Row(player), cast[player].full_name()));
    view.list(Id::Starter, starters.chain([View::option(&Starter::Toss, say!("starter-toss"))]));
    view.value(Id::Starter, &form.starter);
    view.value(Id::Games, &form.games);
    let clocks = CLOCKS.map(|(minutes, increment)| {
        let label = say!("clock-option", minutes = minutes, increment = increment);
        View::option(&Some(GameClock { minutes, increment }), label)
    });
    view.list(Id::GameClock, [View::option(&None::<GameClock>, say!("no-clock"))].into_iter().chain(clocks));
    view.value(Id::GameClock, &form.clock);
    view.checked(Id::Timed, form.is_timed);
    view.shown(Id::Timer, form.is_timed);
    view.value(Id::Seconds, &form.seconds);
    view.value(Id::Timeout, &form.timeout);
}

/// All that Start would take over from the options.
fn summary(form: &NewGame) -> Text {
    let rules = form.rules.nearest_rules();
    let variant = words::game::variant(rules.variant());
    let size = rules.size().to_string();
    let game = if rules.connect() == Rules::standard(rules.variant()).connect() {
        say!("variant-sized", variant = variant, size = size)
    } else {
        say!("game-rules", variant = variant, size = size, connect = rules.connect())
    };
    let mut summary = say!("titled", title = form.cast().versus(), rest = game);
    let way = form.way();
    if form.is_timed && way != Way::Watch {
        summary = say!("summary-timed", summary = summary, seconds = form.seconds.clone());
    }
    if let Some(clock) = form.clock
        && way != Way::Watch
    {
        summary = say!("titled", title = summary, rest = clock.to_string());
    }
    if way == Way::Online {
        summary = say!("summary-online", summary = summary);
    } else if form.is_by_link && way == Way::Friends {
        summary = say!("summary-by-link", summary = summary);
    }
    summary
}

fn way_card(way: Way, chosen: Way) -> View {
    let mut card = choice(NewGameAction::Way(way), say!("way", way = way.to_string()), way == chosen);
    card.attribute(Slot::Icon, "href", format!("#way-{way}"));
    card
}

/// A press on it starts the game.
fn rung_card(level: Level, last_played: Option<Opponent>, records: &Records, shows_rating: bool) -> View {
    let opponent = Opponent::Level(level);
    let is_beaten = records.has_beaten(level);
    let is_next = records.next_to_beat() == Some(level);
    let mut card = View::default();
    card.does(Target::Item, NewGameAction::StartAgainst(opponent));
    card.list(Slot::Face, [face(opponent, if is_beaten { Mood::Happy } else { Mood::Calm })]);
    card.text(Slot::Name, words::game::opponent(opponent));
    card.text(Slot::About, words::game::motto(level));
    let record = records.against(opponent);
    let figure = match record.games() {
        0 => shows_rating.then(|| say!("rating", rating = level.rating().to_string())).into(),
        games => say!("rung-record", wins = record.wins, games = games),
    };
    card.text(Slot::Number, figure);
    card.style(Target::Item, "--rung", level.rung().to_string());
    card.flag(Target::Item, "data-beaten", is_beaten);
    card.flag(Target::Item, "data-next", is_next);
    card.text(Slot::Label, is_next.then(|| say!("next")));
    card.flag(Target::Item, "data-last", last_played == Some(opponent));
    let state = if is_beaten { Some(say!("rung-beaten")) } else { is_next.then(|| say!("rung-next")) };
    card.description(
        Target::Item,
        Text::sentences([say!("rung-of", rung = level.rung(), rungs = Level::ALL.len()), state.into()]),
    );
    card
}

fn variant_card(variant: VariantId, form: &NewGame) -> View {
    let mut card =
        choice(RulesAction::Variant(variant), words::game::variant(variant), variant == form.rules.variant);
    card.attribute(Slot::Icon, "href", format!("#variant-{}", variant.about().key));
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
    colour_menu(&mut row, participant.colour);
    row
}
