//! The discs' colours as links, saves and chats write them.

use strum::VariantArray;

/// It prints as its frozen key. The first four are the usual ones, in turn order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Colour {
    Red,
    Yellow,
    Green,
    Purple,
    Orange,
    Blue,
    Pink,
    Brown,
    Black,
    White,
}

impl Colour {
    /// All but black are light enough to stand out on the blue frame.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Colour::Red => [255, 82, 76],
            Colour::Yellow => [255, 210, 46],
            Colour::Green => [61, 214, 122],
            Colour::Purple => [200, 155, 255],
            Colour::Orange => [255, 150, 46],
            Colour::Blue => [110, 210, 255],
            Colour::Pink => [255, 150, 200],
            Colour::Brown => [205, 160, 115],
            Colour::Black => [62, 68, 82],
            Colour::White => [244, 242, 236],
        }
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.rgb();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub fn emoji(self) -> char {
        match self {
            Colour::Red => '🔴',
            Colour::Yellow => '🟡',
            Colour::Green => '🟢',
            Colour::Purple => '🟣',
            Colour::Orange => '🟠',
            Colour::Blue => '🔵',
            Colour::Pink => '🩷',
            Colour::Brown => '🟤',
            // The circles stand for empty cells.
            Colour::Black => '🖤',
            Colour::White => '🤍',
        }
    }

    /// For what is written on a disc.
    pub fn ink(self) -> &'static str {
        if self == Colour::Black { "#fff" } else { "#10162e" }
    }

    /// The colour that a symbol of a pasted grid shows or names, if that makes it a disc. Black and white are more often empty cells.
    pub fn of_symbol(symbol: &str) -> Option<Colour> {
        Colour::of_disc(symbol).filter(|colour| ![Colour::Black, Colour::White].contains(colour))
    }

    /// The colour of a symbol that is known to be a disc.
    pub fn of_disc(symbol: &str) -> Option<Colour> {
        let is_shown = |colour: &&Colour| {
            let others = match colour {
                Colour::Red => "r 🟥 ❤",
                Colour::Yellow => "y 🟨 💛",
                Colour::Green => "g 🟩 💚",
                Colour::Purple => "🟪 💜",
                Colour::Orange => "🟧 🧡",
                Colour::Blue => "🟦 💙 🩵",
                Colour::Pink => "💗",
                Colour::Brown => "🟫 🤎",
                Colour::Black => "⚫ ⬛",
                Colour::White => "⚪ ⬜",
            };
            let is_named = symbol.split([':', '_']).any(|word| word == <&str>::from(**colour));
            symbol.starts_with(colour.emoji()) || is_named || others.split(' ').any(|other| other == symbol)
        };
        Colour::VARIANTS.iter().find(is_shown).copied()
    }
}

/// A colour for each of `players`: the one wished for, unless it is taken, or else the first that is free.
pub(crate) fn assign(wishes: &[Option<Colour>], players: u8) -> Vec<Colour> {
    let mut colours = Vec::new();
    for index in 0..usize::from(players) {
        let wish = wishes.get(index).copied().flatten().filter(|wish| !colours.contains(wish));
        let is_free = |colour: &Colour| !colours.contains(colour) && !wishes.contains(&Some(*colour));
        let colour = wish.or_else(|| Colour::VARIANTS.iter().copied().find(is_free));
        colours.extend(colour);
    }
    colours
}

/// The players' colours, where `symbols` stood for their discs in a pasted grid.
pub(crate) fn of_symbols(symbols: &[String], players: u8) -> Vec<Colour> {
    let wishes: Vec<Option<Colour>> = symbols.iter().map(|symbol| Colour::of_disc(symbol)).collect();
    assign(&wishes, players)
}
