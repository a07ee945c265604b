//! The dialog for sharing.

use super::links::Extent;
use super::{Share, ShareAction};
use crate::app::context::Context;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::page::widgets::choice;
use crate::app::screens::shared::Shared;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, share: &Share, cx: &Context) {
    let Some(shared @ Shared { save, puzzle, .. }) = &share.shared else { return };
    let extent = |extent: Extent| {
        let key = match extent {
            Extent::Game if puzzle.is_some() => "numbered".into(),
            Extent::Game if shared.is_tried => "line".into(),
            _ => extent.to_string(),
        };
        let label = say!("extent", extent = key);
        choice(ShareAction::Extent(extent), label, extent == share.extent)
    };
    view.list(Id::Extents, shared.extents().into_iter().map(extent));
    let name = save.participants.name(save.game.position().mover());
    let about = match share.aim {
        _ if share.extent != Extent::Puzzle => Text::Nothing,
        None => say!("judging"),
        Some(Ok(aim)) => Text::sentences([say!("friend-is-asked"), words::game::aim(aim, name)]),
        Some(Err(cause)) => say!("no-puzzle", cause = <&str>::from(cause), name = name),
    };
    view.shown(Id::PuzzleAbout, about != Text::Nothing);
    view.text(Id::PuzzleAbout, about);
    view.value(Id::Link, &share.link);
    view.shown(Id::Send, cx.has_share_sheet);
    let can_be_answered = !save.id.is_empty()
        && !save.participants.has_computer()
        && save.online.is_none()
        && save.game.outcome().is_none();
    view.shown(Id::ByLink, can_be_answered && share.extent == Extent::Game);
    let address = format!("data:image/svg+xml,{}", share.diagram.replace('%', "%25").replace('#', "%23"));
    view.attribute(Id::Diagram, "src", address);
    view.value(Id::Caption, &share.drawing.caption);
    view.checked(Id::MoveNumbers, share.drawing.has_move_numbers);
    view.checked(Id::Grey, share.drawing.is_black_and_white);
    view.shown(Id::Code, share.code.is_some());
    if let Some(code) = &share.code {
        code.view(view, Id::Code, Id::CodePath);
    }
}
