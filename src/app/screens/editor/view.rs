//! What the page shows of the editor.

use super::{Editor, EditorAction};
use crate::app::forms::paste;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::{choice, paint, seat_menu};
use crate::app::profile::draft::Draft;
use crate::app::screens::parts::panel::{self, Stress, Tools};
use crate::game::{Fault, Player, Setups, VariantId};
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, editor: &Editor) -> Tools {
    let Draft { rules, participants, .. } = &editor.draft;
    let turn = editor.draft.setup().turn;
    let is_faulty = !editor.faults.is_empty();
    let words = if is_faulty {
        words::game::faults(&editor.faults, &|player| participants[player].name())
    } else {
        say!("editor-ready", name = participants[turn].name())
    };
    panel::view_status(view, words, Text::Nothing, Stress::Plain);
    view.text(Id::Advice, Text::Nothing);
    view.enabled(Id::EditorPlay, !is_faulty);
    view.enabled(Id::Settle, editor.faults.iter().any(|fault| matches!(fault, Fault::Floating(_))));
    view.shown(Id::LastDraft, editor.older.is_some());

    let brush = |player: Player| {
        let mut item = choice(
            EditorAction::Brush(Some(player)),
            participants[player].name(),
            editor.brush == Some(player),
        );
        paint(&mut item, Target::Item, participants, player);
        item
    };
    let mut eraser = choice(EditorAction::Brush(None), say!("eraser"), editor.brush.is_none());
    eraser.style(Target::Item, "--disc", "transparent".into());
    eraser.attribute(Target::Item, "data-mark", "0");
    view.list(Id::Brushes, rules.seats().map(brush).chain([eraser]));
    view.list(Id::EditorTurn, rules.seats().map(|player| View::option(&player, participants[player].name())));
    view.value(Id::EditorTurn, &turn);
    let seat = |player: Player| {
        let mut row = View::default();
        row.text(Slot::Label, participants[player].name());
        seat_menu(&mut row, player, participants[player].controller, rules);
        row
    };
    view.list(Id::EditorSeats, rules.seats().map(seat));
    let variants = VariantId::all().filter(|variant| variant.about().setups != Setups::Never);
    view.list(
        Id::EditorVariant,
        variants.map(|variant| View::option(&variant, words::game::variant(variant))),
    );
    view.value(Id::EditorVariant, &editor.form.variant);
    editor.form.view(view, Id::EditorRules);
    paste::view(view, &editor.paste, &paste::IN_EDITOR);
    Tools {
        can_undo: !editor.undos.is_empty(),
        can_redo: !editor.redos.is_empty(),
        can_analyse: !is_faulty,
        is_faulty,
        ..Tools::default()
    }
}
