//! The dialog for sharing.

use super::controls::choice;
use crate::app::action::{Extent, ShareAction};
use crate::app::dialogs::share::{Share, Shared};
use crate::app::element::{Id, Target};
use crate::app::view::View;
use crate::words::say;
use crate::worker::protocol::Code;

/// The empty squares around a QR code.
const MARGIN: i32 = 4;

pub(super) fn view(view: &mut View, share: &Share) {
    let Some(Shared { save, puzzle, .. }) = &share.shared else { return };
    let whole = if puzzle.is_some() { say!("extent-puzzle") } else { say!("extent-game") };
    let extent = |extent: Extent, label| choice(ShareAction::Extent(extent), label, extent == share.extent);
    view.list(Id::Extents, [extent(Extent::Game, whole), extent(Extent::Position, say!("extent-position"))]);
    view.value(Id::Link, &share.link);
    let can_be_answered = !save.id.is_empty()
        && !save.participants.has_computer()
        && save.online.is_none()
        && save.game.outcome().is_none();
    view.shown(Id::ByLink, can_be_answered && share.extent == Extent::Game);
    view.shown(Id::Code, share.has_code());
    view_code(view, Id::Code, Id::CodePath, share.code.clone().unwrap_or_default());
}

pub(crate) fn view_code(view: &mut View, picture: impl Into<Target>, path: impl Into<Target>, code: Code) {
    view.attribute(picture, "viewBox", format!("-{MARGIN} -{MARGIN} {0} {0}", code.side + 2 * MARGIN));
    view.attribute(path, "d", code.path);
}
