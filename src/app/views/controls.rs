//! Controls that several screens and dialogs have.

use crate::ai::Opponent;
use crate::app::action::Action;
use crate::app::element::{Id, Slot, Target};
use crate::app::participants::{Controller, Participants};
use crate::app::rules_form::RulesForm;
use crate::app::view::View;
use crate::game::{Player, Rules};
use crate::words::{
    Text, say, {self},
};

/// Styles `target` as one of `player`'s discs.
pub(super) fn paint(view: &mut View, target: impl Into<Target>, participants: &Participants, player: Player) {
    let target = target.into();
    view.style(target, "--disc", participants[player].colour.css());
    view.attribute(target, "data-mark", (participants.mark(player) + 1).to_string());
}

/// One of a group of radio buttons.
pub(super) fn choice(action: impl Into<Action>, label: Text, is_chosen: bool) -> View {
    let mut item = View::default();
    item.does(Slot::Input, action);
    item.checked(Slot::Input, is_chosen);
    item.text(Slot::Label, label);
    item
}

/// Fills a row that has a `<select>` of all who can take `player`'s seat.
pub(super) fn seat_menu(row: &mut View, player: Player, controller: Controller, rules: &Rules) {
    let mut levels = Vec::new();
    let mut others = Vec::new();
    for opponent in Opponent::all().filter(|opponent| opponent.check(rules).is_ok()) {
        let group = if matches!(opponent, Opponent::Level(_)) { &mut levels } else { &mut others };
        let name = words::game::opponent(opponent);
        let label = match opponent {
            Opponent::Level(level) => {
                say!("rung-option", rung = level.rung(), name = name, key = level.key())
            }
            Opponent::House(_) => name,
        };
        group.push(View::option(&opponent, label));
    }
    row.attribute(Target::Item, "data-player", player.to_string());
    row.list(Slot::Levels, levels);
    row.list(Slot::House, others);
    row.value(Slot::Seat, &controller);
}

/// Fills the list `target` with one copy of the form.
pub(super) fn rules_form(view: &mut View, target: Id, form: &RulesForm) {
    let about = form.variant.about();
    let mut item = View::default();
    for (slot, typed) in
        [(Slot::Width, &form.width), (Slot::Height, &form.height), (Slot::Connect, &form.connect)]
    {
        item.value(slot, typed);
        item.editable(slot, !about.fixed);
    }
    item.value(Slot::Players, &form.players);
    item.editable(Slot::Players, about.max_players() > 2);
    item.shown(Slot::Option, about.switch.is_some());
    item.checked(Slot::Switch, form.switch);
    item.text(Slot::Label, about.switch.is_some().then(|| say!("variant-option", variant = about.key)));
    let variant = words::game::variant(form.variant);
    let limits = match about.max_players() {
        _ if about.fixed => say!("limits-fixed", variant = variant),
        2 => say!("limits-two", variant = variant),
        _ => Text::Nothing,
    };
    item.shown(Slot::Limits, limits != Text::Nothing);
    item.text(Slot::Limits, limits);
    item.text(Slot::Problem, form.rules().err().map(words::game::rules_error));
    view.list(target, [item]);
}
