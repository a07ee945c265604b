//! The English catalogue outside a browser: for the command line, and for tests.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Blank, Catalogue, Text};

pub(super) const SOURCE: &str = include_str!("../../www/words/en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("this is a language")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(SOURCE.into()).expect("a test reads the catalogue");
    bundle.add_resource(resource).expect("a test finds ids that stand twice");
    bundle
});

pub(crate) struct English;

impl Catalogue for English {
    fn message(&self, id: &str, blanks: Vec<(&str, Blank)>) -> String {
        let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut arguments = FluentArgs::new();
        for (name, blank) in blanks {
            match blank {
                Blank::Number(number) => arguments.set(name, number),
                Blank::Words(words) => arguments.set(name, words),
            }
        }
        BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn language(&self) -> String {
        "en".into()
    }

    /// Only a browser has the calendar, and only the page shows dates.
    fn date(&self, seconds: u32) -> String {
        format!("@{seconds}")
    }
}

pub(crate) fn spell(text: &Text) -> String {
    text.spell(&English)
}
