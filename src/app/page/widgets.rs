//! Controls that several screens and dialogs have.

use strum::VariantArray;

use super::element::{Slot, Target};
use super::view::View;
use crate::ai::Opponent;
use crate::app::input::control::Control;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::record::Record;
use crate::game::{Player, Rules};
use crate::notation::colour::Colour;
use crate::words::{self, Text, say};

/// Styles `target` as one of `player`'s discs.
pub(crate) fn paint(view: &mut View, target: impl Into<Target>, participants: &Participants, player: Player) {
    let target = target.into();
    view.style(target, "--disc", participants[player].colour.css());
    view.style(target, "--on-disc", participants[player].colour.ink().into());
    view.attribute(target, "data-mark", (participants.mark(player) + 1).to_string());
}

/// Nothing before the first game.
pub(crate) fn record_words(opponent: Opponent, record: Record) -> Text {
    if record.games() == 0 {
        return Text::Nothing;
    }
    let Record { wins, draws, losses, helped_wins, .. } = record;
    Text::sentences([
        say!(
            "record",
            opponent = words::game::opponent(opponent),
            wins = wins,
            draws = draws,
            losses = losses
        ),
        (helped_wins > 0).then(|| say!("record-helped", count = helped_wins)).into(),
    ])
}

/// One of a group of radio buttons.
pub(crate) fn choice(action: impl Into<Control>, label: Text, is_chosen: bool) -> View {
    let mut item = View::default();
    item.does(Slot::Input, action);
    item.checked(Slot::Input, is_chosen);
    item.text(Slot::Label, label);
    item
}

/// Fills a row that has a `<select>` of the colours.
pub(crate) fn colour_menu(row: &mut View, chosen: Colour) {
    row.list(
        Slot::Colour,
        Colour::VARIANTS.iter().map(|colour| View::option(colour, words::discs::colour(*colour))),
    );
    row.value(Slot::Colour, &chosen);
}

/// Fills a row that has a `<select>` of all who can take `player`'s seat.
pub(crate) fn seat_menu(row: &mut View, player: Player, controller: Controller, rules: &Rules) {
    let mut levels = Vec::new();
    let mut others = Vec::new();
    for opponent in Opponent::all().filter(|opponent| opponent.check(rules).is_ok()) {
        let name = words::game::opponent(opponent);
        match opponent {
            Opponent::Level(level) => {
                let label = say!("rung-option", rung = level.rung(), name = name, key = level.key());
                levels.push(View::option(&opponent, label));
            }
            Opponent::House(_) => others.push(View::option(&opponent, name)),
        }
    }
    row.attribute(Target::Item, "data-player", player.to_string());
    row.list(Slot::Levels, levels);
    row.list(Slot::House, others);
    row.value(Slot::Seat, &controller);
}
