//! A pasted text, with a preview of each way to read it.

use crate::app::board::paint_board;
use crate::app::cast::Cast;
use crate::app::view::{View, sentence};
use crate::game::{Rules, Setup};
use crate::notation::paste::{self, Readings};
use crate::notation::{Error, Fields, MAX_TEXT_BYTES};

#[derive(Default)]
pub(crate) struct Paste {
    text: String,
    found: Option<Result<Readings, Error>>,
}

/// What a reading's button leads to.
pub(crate) enum Pick {
    Game(Box<crate::game::Game>, Fields),
    /// A board with faults, for the editor.
    Draft(Rules, Setup),
}

impl Paste {
    /// Forms that do not name their rules are read by `rules`, or failing that as Classic.
    pub fn read(text: &str, rules: Rules) -> Paste {
        let read = || match paste::read(text, rules) {
            Err(error) if rules != Rules::default() => paste::read(text, Rules::default()).map_err(|_| error),
            found => found,
        };
        Paste {
            text: if text.len() <= MAX_TEXT_BYTES { text.into() } else { String::new() },
            found: (!text.trim().is_empty()).then(read),
        }
    }

    pub fn pick(&self, index: &str) -> Option<Pick> {
        match self.found.as_ref()? {
            Ok(found) => Some(Pick::Game(
                found.all().nth(index.parse().ok()?)?.game.clone().into(),
                found.fields.clone(),
            )),
            Err(error) => error.draft().map(|(rules, setup)| Pick::Draft(*rules, setup.clone())),
        }
    }

    /// The targets are the text box, the list of readings, and the place for a refusal.
    pub fn view(&self, view: &mut View, [text, list, problem]: [&'static str; 3]) {
        let item = |index: usize, board, rules: &Rules, words: String, button: &str| {
            let mut item = View::default();
            paint_board(&mut item, "picture", board, &Cast::people(rules));
            item.text("how", &words).sends("button", index).text("button", button).flag(
                "button",
                "data-main",
                index == 0,
            );
            item
        };
        let items: Vec<View> = match &self.found {
            Some(Ok(found)) => {
                let words = |index, how| format!("{} {how}.", if index == 0 { "Read as" } else { "Or as" });
                let readings = found.all().enumerate();
                readings
                    .map(|(index, one)| {
                        item(
                            index,
                            one.game.position().board(),
                            one.game.rules(),
                            words(index, &one.how),
                            if index == 0 { "Open" } else { "Use this instead" },
                        )
                    })
                    .collect()
            }
            Some(Err(error)) => error
                .draft()
                .iter()
                .map(|(rules, setup)| item(0, &setup.board, rules, String::new(), "Mend it in the editor"))
                .collect(),
            None => Vec::new(),
        };
        let refusal = self
            .found
            .as_ref()
            .and_then(|found| found.as_ref().err())
            .map_or(String::new(), |error| sentence(error));
        view.value(text, &self.text).list(list, items).text(problem, &refusal);
    }
}
