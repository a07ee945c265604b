//! The list of variants, in the order of the menus. Each file has an `ABOUT` and a `Variant`.

use super::variant::{About, Goal, Prompt, Setups, Switch, Variant};
use super::{Cell, Change, Illegal, Kind, Kinds, Move, Outcome, Player, Position, Restriction, Size};

macro_rules! variants {
    ($($file:ident::$variant:ident,)*) => {
        $(mod $file;)*
        pub(super) static ALL: &[(About, &dyn Variant)] = &[$(($file::ABOUT, &$file::$variant)),*];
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
