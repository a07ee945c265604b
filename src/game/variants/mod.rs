//! The list of variants, in the order of the menus.

use super::variant::{About, Goal, Setups, Switch, Variant};
use super::{Cell, Change, Illegal, Kind, Kinds, Move, Outcome, Player, Position, Size};

macro_rules! variants {
    ($($file:ident::$variant:ident,)*) => {
        $(mod $file;)*
        pub(super) static ALL: &[&dyn Variant] = &[$(&$file::$variant),*];
    };
}

variants! {
    classic::Classic,
    five::FiveInARow,
    popout::PopOut,
    pop10::PopTen,
    power::PowerUp,
    most_lines::MostLines,
}
