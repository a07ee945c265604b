//! Something to be read, in no language yet.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::game::Kind;

type Word = Cow<'static, str>;

/// Making and comparing these is cheap. Only what has changed on the page is spelt out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Text {
    #[default]
    Nothing,
    /// The same in every language: a frozen key, notation, or what a user wrote.
    Plain(Word),
    Number(i32),
    /// A day, as seconds since 1970.
    Date(u32),
    /// A message of the catalogue, and what goes into its blanks.
    Message(Word, Vec<(Word, Text)>),
    List(Vec<Text>),
    Sentences(Vec<Text>),
}

/// A message of the catalogue: `say!("column-full", column = 4)`. A test holds each use against it.
macro_rules! say {
    ($id:literal $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::words::Text::message($id)$(.with(stringify!($blank), $value))*
    };
}
pub(crate) use say;

/// A number stays one, since it chooses among plurals.
pub(crate) enum Blank {
    Number(i32),
    Words(String),
}

/// One language.
pub(crate) trait Catalogue {
    fn message(&self, id: &str, blanks: Vec<(&str, Blank)>) -> String;
    /// Its tag, such as `en`.
    fn language(&self) -> String;
    fn date(&self, seconds: u32) -> String;
}

impl Text {
    /// Use `say!`, whose uses a test can find.
    #[inline(never)]
    pub fn message(id: &'static str) -> Text {
        Text::Message(id.into(), Vec::new())
    }

    /// Fills one more blank of a message.
    #[inline(never)]
    pub fn with(mut self, blank: &'static str, value: impl Into<Text>) -> Text {
        if let Text::Message(_, blanks) = &mut self {
            blanks.push((blank.into(), value.into()));
        }
        self
    }

    /// Whole sentences, one after another.
    pub fn sentences(parts: impl IntoIterator<Item = Text>) -> Text {
        let parts: Vec<Text> = parts.into_iter().filter(|part| *part != Text::Nothing).collect();
        if parts.is_empty() { Text::Nothing } else { Text::Sentences(parts) }
    }

    pub fn spell(&self, catalogue: &dyn Catalogue) -> String {
        let join = |parts: &[Text], between: Text| {
            let spelt: Vec<String> = parts.iter().map(|part| part.spell(catalogue)).collect();
            spelt.join(&between.spell(catalogue))
        };
        match self {
            Text::Nothing => String::new(),
            Text::Plain(words) => words.to_string(),
            Text::Number(number) => number.to_string(),
            Text::Date(seconds) => catalogue.date(*seconds),
            Text::List(items) => join(items, say!("between-items")),
            Text::Sentences(parts) => join(parts, say!("between-sentences")),
            Text::Message(id, blanks) => {
                let filled = blanks.iter().map(|(name, value)| (name.as_ref(), value.as_blank(catalogue)));
                let filled: Vec<_> = filled.collect();
                // A name such as "Zoë, Jr." brings its own full stop.
                let with_stop = filled.iter().find_map(|(_, blank)| match blank {
                    Blank::Words(words) if words.ends_with('.') => Some(words.clone()),
                    _ => None,
                });
                let spelt = catalogue.message(id, filled);
                match with_stop {
                    Some(words) => spelt.replace(&format!("{words}."), &words),
                    None => spelt,
                }
            }
        }
    }

    fn as_blank(&self, catalogue: &dyn Catalogue) -> Blank {
        match self {
            Text::Number(number) => Blank::Number(*number),
            other => Blank::Words(other.spell(catalogue)),
        }
    }
}

pub(crate) fn runs_right_to_left(words: &str) -> bool {
    words.chars().any(|letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'))
}

/// Sets words apart if they run right to left, so that they keep their order, and so does what is around them.
pub(crate) fn isolate(words: &str) -> String {
    let turns_text = |letter| matches!(letter, '\u{200e}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if runs_right_to_left(words) || words.chars().any(turns_text) {
        format!("\u{2068}{words}\u{2069}")
    } else {
        words.into()
    }
}

impl From<&'static str> for Text {
    fn from(key: &'static str) -> Text {
        Text::Plain(key.into())
    }
}

impl From<String> for Text {
    fn from(words: String) -> Text {
        Text::Plain(words.into())
    }
}

impl From<Kind> for Text {
    fn from(kind: Kind) -> Text {
        kind.key().into()
    }
}

impl From<Option<Text>> for Text {
    fn from(text: Option<Text>) -> Text {
        text.unwrap_or_default()
    }
}

macro_rules! from_counts {
    ($($count:ty),*) => {$(
        impl From<$count> for Text {
            fn from(count: $count) -> Text {
                Text::Number((count as u64).min(i32::MAX as u64) as i32)
            }
        }
    )*};
}
from_counts!(u8, u16, u32, usize);
