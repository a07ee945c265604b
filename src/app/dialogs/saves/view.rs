//! The list of saved games.

use super::groups::Group;
use super::{Row, Saves, SavesAction};
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::picture::board_picture;
use crate::app::page::view::View;
use crate::app::profile::participants::{Controller, isolated};
use crate::app::profile::save::Save;
use crate::game::Outcome;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, saves: &Saves, is_lasting: bool) {
    let hidden = saves.count.saturating_sub(saves.rows.len());
    view.list(Id::Saves, saves.rows.iter().map(|listed| row(listed, saves.menu.as_ref())));
    view.shown(Id::NoSaves, saves.count == 0);
    view.shown(Id::MoreSaves, hidden > 0);
    view.text(Id::MoreSaves, say!("show-more", count = hidden));
    view.shown(Id::Naming, saves.naming.is_some());
    view.value(Id::SaveTitle, &saves.naming.as_ref().map(|naming| naming.title.clone()).unwrap_or_default());
    view.shown(Id::Deleted, !saves.deleted.is_empty());
    view.text(Id::DeletedCount, say!("deleted", count = saves.deleted.iter().map(Vec::len).sum::<usize>()));
    view.shown(Id::DeleteMany, saves.count > 1 && !saves.groups.is_empty());
    let button = |&(group, count): &(Group, usize)| {
        let is_doomed = saves.doomed == Some(group);
        let mut button = View::of_text(if is_doomed {
            say!("delete-group-really", count = count)
        } else {
            say!("delete-group", group = group.to_string(), count = count)
        });
        button.does(Target::Item, SavesAction::DeleteGroup(group));
        button.flag(Target::Item, "data-danger", is_doomed);
        button
    };
    view.list(Id::Groups, saves.groups.iter().map(button));
    view.text(Id::Lasting, if is_lasting { say!("storage-lasting") } else { say!("storage-at-risk") });
    view.shown(Id::KeepStorage, !is_lasting);
}

fn row(Row { entry, save }: &Row, open_menu: Option<&String>) -> View {
    let mut row = View::default();
    let key = || entry.key.clone();
    row.does(Slot::Open, SavesAction::Continue(key()));
    let is_open = open_menu == Some(&entry.key);
    row.does(Slot::Button, SavesAction::Menu(key()));
    row.attribute(Slot::Button, "aria-expanded", is_open.to_string());
    row.shown(Slot::Menu, is_open);
    row.does(Slot::Rename, SavesAction::Rename(key()));
    row.does(Slot::Duplicate, SavesAction::Duplicate(key()));
    row.does(Slot::Export, SavesAction::Export(key()));
    row.does(Slot::Delete, SavesAction::Delete(key()));
    for button in [Slot::Open, Slot::Rename, Slot::Duplicate] {
        row.shown(button, save.is_ok());
    }
    match save {
        Ok(save) => describe(&mut row, save),
        Err(cause) => {
            row.list(Slot::Picture, []);
            row.text(Slot::Name, say!("save-unreadable"));
            row.text(Slot::About, cause.words());
            row.text(Slot::State, say!("save-kept"));
        }
    }
    row
}

fn describe(row: &mut View, save: &Save) {
    let Save { game, participants, .. } = save;
    let rules = game.rules();
    let variant = say!(
        "variant-sized",
        variant = words::game::variant(rules.variant()),
        size = rules.size().to_string()
    );
    let variant = if save.online.is_some() { say!("summary-online", summary = variant) } else { variant };
    if save.title.is_empty() {
        row.text(Slot::Name, participants.versus());
        row.text(Slot::About, variant);
    } else {
        row.text(Slot::Name, isolated(&save.title));
        row.text(Slot::About, say!("titled", title = participants.versus(), rest = variant));
    }
    let is_own_turn = participants.has(Controller::Away)
        && game.is_at_end()
        && game.turn().is_some_and(|mover| participants.is_here(mover));
    let is_asked = save.online.as_ref().is_some_and(|online| online.is_asked);
    row.flag(Slot::State, "data-turn", is_own_turn || is_asked);
    let result = match game.outcome() {
        _ if is_asked => say!("save-asked"),
        Some(Outcome::Win(winner)) => say!("save-won", name = participants.name(winner)),
        Some(Outcome::Draw) if game.is_broken_off() => say!("save-broken-off"),
        Some(Outcome::Draw) => say!("save-drawn"),
        None if is_own_turn => say!("save-your-turn"),
        None => say!("save-in-progress"),
    };
    let date = Text::Date(save.date.try_into().unwrap_or(u32::MAX));
    let state =
        say!("save-state", result = result, moves = game.moves().len(), hints = save.help.hints, date = date);
    row.text(Slot::State, state);
    row.text(Slot::Open, if game.outcome().is_some() { say!("open") } else { say!("continue") });
    row.list(Slot::Picture, [board_picture(game.position().board(), participants)]);
}
