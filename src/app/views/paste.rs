//! A pasted text and the ways to read it.

use super::picture::board_picture;
use crate::app::action::PasteAction;
use crate::app::element::{Id, Slot};
use crate::app::paste::{Found, Paste};
use crate::app::view::View;
use crate::words::{Text, say};

pub(super) struct Place {
    text: Id,
    readings: Id,
    refusal: Id,
}

pub(super) const IN_DIALOG: Place =
    Place { text: Id::PasteText, readings: Id::PasteReadings, refusal: Id::PasteProblem };
pub(super) const IN_EDITOR: Place =
    Place { text: Id::EditorText, readings: Id::EditorReadings, refusal: Id::EditorProblem };

/// The picture does not show it, and a text may leave it open.
fn whose_turn(found: &Found) -> Text {
    let Found::Game(save, _) = found else { return Text::Nothing };
    save.game.turn().map(|turn| say!("turn-of", name = save.participants[turn].name())).into()
}

pub(super) fn view(view: &mut View, paste: &Paste, place: &Place) {
    let item = |(index, (found, how)): (usize, &(Found, Text))| {
        let (picture, button) = match found {
            Found::Faulty(draft) => (board_picture(&draft.board, &draft.participants), say!("paste-mend")),
            Found::Game(save, _) => {
                let button = if index == 0 { say!("open") } else { say!("paste-other") };
                (board_picture(save.game.position().board(), &save.participants), button)
            }
        };
        let mut item = View::default();
        item.list(Slot::Picture, [picture]);
        item.text(Slot::How, Text::sentences([how.clone(), whose_turn(found)]));
        item.does(Slot::Button, PasteAction::Pick(index));
        item.text(Slot::Button, button);
        item.flag(Slot::Button, "data-main", index == 0);
        item.enabled(Slot::Button, paste.is_current());
        item
    };
    view.value(place.text, &paste.text);
    view.list(place.readings, paste.readings.iter().enumerate().map(item));
    view.text(place.refusal, paste.refusal.clone());
}
