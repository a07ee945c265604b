//! What the controls do that are on every screen.

use super::control::{actions, values_by_key};
use crate::game::{Game, Kind};

actions! {
    enum PageAction {
        "open" => Open(name: String),
        "close" => Close,
        "leave" => Leave,
        "drawer" => Drawer,
        "wake" => Wake,
        "export-all" => ExportAll,
        "keep-storage" => KeepStorage,
        "analysis" => Analysis,
        "copy-board" => CopyBoard,
    }
}

actions! {
    enum BoardAction {
        "column" => Column(column: u8),
        "pop" => Pop(column: u8),
        "special" => Special(kind: Kind),
        "zoom" => Zoom(zoom: Zoom),
    }
}

actions! {
    enum ToolAction {
        "undo" => Undo,
        "redo" => Redo,
        "seek" => Seek(cursor: usize),
        "hint" => Hint,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Zoom {
    In,
    Out,
    Fit,
}

values_by_key!(Zoom);

impl BoardAction {
    pub fn is_move(&self) -> bool {
        matches!(self, BoardAction::Column(_) | BoardAction::Pop(_))
    }
}

impl ToolAction {
    /// Where it leads in a game that is gone through move by move.
    pub fn target(&self, game: &Game) -> Option<usize> {
        let target = match self {
            ToolAction::Undo => game.cursor().checked_sub(1)?,
            ToolAction::Redo => game.cursor() + 1,
            ToolAction::Seek(cursor) => *cursor,
            ToolAction::Hint => return None,
        };
        let target = target.min(game.moves().len());
        (target != game.cursor()).then_some(target)
    }
}
