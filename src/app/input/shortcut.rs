//! What the keys do, on any keyboard.

use super::actions::{BoardAction, PageAction, ToolAction, Zoom};
use super::control::Control;
use crate::game::Kind;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Do(Control),
    /// The left or the right arrow, which steps through a game or else aims.
    Arrow(i8),
    /// Moves the aim by columns.
    Across(i8),
    /// Reads the cell this many rows up.
    Up(i8),
    PlayAimed,
    PopAimed,
    PlayColumn(u8),
    ReadBoard,
    /// Stops reading cell by cell, or else closes the drawer or a screen that is stepped through.
    Dismiss,
}

/// A key press, as the browser describes it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Key<'a> {
    /// What it types.
    pub key: &'a str,
    /// Where it lies.
    pub code: &'a str,
    /// Ctrl, or Cmd.
    pub is_command: bool,
    pub is_shifted: bool,
}

impl Key<'_> {
    /// The Latin letter that it types or, in another script, the one that lies in its place.
    fn letter(&self) -> Option<char> {
        let mut typed = self.key.chars();
        let (Some(typed), None) = (typed.next(), typed.next()) else { return None };
        let letter = if typed.is_ascii() { typed } else { self.code.strip_prefix("Key")?.chars().next()? };
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
    }

    /// The digit that it types or, as on AZERTY, would type with Shift.
    fn digit(&self) -> Option<u8> {
        let in_place = if self.is_shifted { None } else { self.code.strip_prefix("Digit") };
        self.key.parse().ok().or_else(|| in_place?.parse().ok())
    }
}

impl Shortcut {
    pub fn of(key: Key) -> Option<Shortcut> {
        let act = |control: Control| Some(Shortcut::Do(control));
        let special = |kind| act(BoardAction::Special(kind).into());
        match key.letter() {
            Some('z') if key.is_shifted => return act(ToolAction::Redo.into()),
            Some('z') => return act(ToolAction::Undo.into()),
            Some('y') => return act(ToolAction::Redo.into()),
            _ if key.is_command => return None,
            Some('u') => return act(ToolAction::Undo.into()),
            Some('r') => return act(ToolAction::Redo.into()),
            Some('h') => return act(ToolAction::Hint.into()),
            Some('l') => return act(PageAction::Analysis.into()),
            Some('n') => return act(PageAction::Open("new".into()).into()),
            Some('a') => return special(Kind::Anvil),
            Some('w') => return special(Kind::Wall),
            Some('x') => return special(Kind::Double),
            Some('b') => return special(Kind::Bomb),
            Some('p') => return Some(Shortcut::PopAimed),
            Some('s') => return Some(Shortcut::ReadBoard),
            Some('e') => return act(Control::new("show-why", "")),
            Some('c') => return act(Control::new("next-brush", "")),
            _ => {}
        }
        if let Some(digit @ 0..=9) = key.digit() {
            // 0 is the tenth key of the row.
            return Some(Shortcut::PlayColumn((digit + 9) % 10));
        }
        match key.key {
            "ArrowLeft" if key.is_shifted => Some(Shortcut::Across(-1)),
            "ArrowRight" if key.is_shifted => Some(Shortcut::Across(1)),
            "ArrowLeft" => Some(Shortcut::Arrow(-1)),
            "ArrowRight" => Some(Shortcut::Arrow(1)),
            "Escape" => Some(Shortcut::Dismiss),
            "PageUp" => Some(Shortcut::Across(-10)),
            "PageDown" => Some(Shortcut::Across(10)),
            "ArrowUp" => Some(Shortcut::Up(1)),
            "ArrowDown" => Some(Shortcut::Up(-1)),
            "Enter" | " " => Some(Shortcut::PlayAimed),
            "," => act(ToolAction::Undo.into()),
            "." => act(ToolAction::Redo.into()),
            "Home" => act(ToolAction::Seek(0).into()),
            "End" => act(ToolAction::Seek(usize::MAX).into()),
            "?" => act(PageAction::Open("rules".into()).into()),
            "+" | "=" => act(BoardAction::Zoom(Zoom::In).into()),
            "-" => act(BoardAction::Zoom(Zoom::Out).into()),
            _ => None,
        }
    }

    /// Whether it plays a move, which a key that is held down must not do again and again.
    pub fn plays(&self) -> bool {
        matches!(self, Shortcut::PlayAimed | Shortcut::PopAimed | Shortcut::PlayColumn(_))
    }
}
