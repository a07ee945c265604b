//! The list of variants, in the order of the menus. Each file has an `ABOUT` and a `Variant`.

use super::variant::{About, Goal, Listed, Prompt, Setups, Switch, Variant};
use super::{Cell, Change, Illegal, Kind, Kinds, Move, Outcome, Player, Position, Restriction, Size};

macro_rules! variants {
    ($($file:ident::$variant:ident,)*) => {
        $(mod $file;)*
        pub(super) static ALL: &[Listed] = &[$(Listed { about: $file::ABOUT, referee: &$file::$variant }),*];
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
