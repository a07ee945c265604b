//! The list of saved games.

use crate::app::board::paint_board;
use crate::app::cast::tidy_name;
use crate::app::context::Context;
use crate::app::message::Effect;
use crate::app::screens::Play;
use crate::app::storage::{Entry, Save, Unreadable, export};
use crate::app::view::{View, sentence};
use crate::game::Outcome;

/// Only the games in view are read, so that a long list opens as quickly as a short one.
const PAGE: usize = 20;

#[derive(Default)]
pub(crate) struct Saves {
    entries: Vec<Entry>,
    /// The rows of the first entries.
    rows: Vec<View>,
    pages: usize,
    /// The key of the game that is being named, and the name so far.
    naming: Option<(String, String)>,
    deleted: Option<Entry>,
}

/// A day counted from 1970, as "25 Dec 2026".
fn date_words(day: i64) -> String {
    // In years that start in March, the leap day comes last.
    let days = day + 719_468;
    let (era, of_era) = (days.div_euclid(146_097), days.rem_euclid(146_097));
    let year = (of_era - of_era / 1460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * year + year / 4 - year / 100);
    let month = (5 * of_year + 2) / 153;
    let name = &"MarAprMayJunJulAugSepOctNovDecJanFeb"[month as usize * 3..][..3];
    format!("{} {name} {}", of_year - (153 * month + 2) / 5 + 1, era * 400 + year + i64::from(month >= 10))
}

fn row(entry: &Entry, read: &Result<Save, Unreadable>, cx: &Context) -> View {
    let mut row = View::default();
    let (name, about, state) = match read {
        Ok(save) => {
            let (game, cast) = (&save.game, &save.cast);
            let players =
                game.rules().seats().map(|player| cast.full_name(player)).collect::<Vec<_>>().join(" v ");
            let state = match game.outcome() {
                Some(Outcome::Win(winner)) => format!("{} won", cast.name(winner)),
                Some(Outcome::Draw) => "Drawn".into(),
                None => "In progress".into(),
            };
            let date = date_words(cx.moment.day_of(save.date.min(1 << 37) as f64 * 1000.0));
            let variant = format!("{} {}", game.rules().about().name, game.rules().size());
            let hints = if save.hints > 0 { format!(" · hints: {}", save.hints) } else { String::new() };
            paint_board(&mut row, "picture", game.position().board(), cast);
            row.text("open", if game.outcome().is_some() { "Open" } else { "Continue" });
            let (name, about) = if save.title.is_empty() {
                (players, variant)
            } else {
                (save.title.clone(), format!("{players} · {variant}"))
            };
            (name, about, format!("{state} · moves: {}{hints} · {date}", game.moves().len()))
        }
        Err(cause) => {
            row.list("picture", []);
            (
                "This game cannot be opened".into(),
                sentence(cause),
                "It is kept as it is, and can be exported.".into(),
            )
        }
    };
    for button in ["open", "rename", "duplicate", "export", "delete"] {
        row.sends(button, &entry.key).shown(button, read.is_ok() || matches!(button, "export" | "delete"));
    }
    row.text("name", &name).text("about", &about).text("state", &state);
    row
}

impl Saves {
    pub fn open(cx: &Context) -> Saves {
        let mut saves = Saves { pages: 1, ..Saves::default() };
        saves.refresh(cx);
        saves
    }

    pub fn refresh(&mut self, cx: &Context) {
        self.entries = cx.storage.games();
        self.rows = self
            .entries
            .iter()
            .take(self.pages * PAGE)
            .map(|entry| row(entry, &Save::parse(&entry.text), cx))
            .collect();
    }

    /// Starts naming the game under `key`.
    pub fn name(&mut self, key: &str, cx: &Context) {
        let save = cx.storage.entry(key.into()).and_then(|entry| Save::parse(&entry.text).ok());
        self.naming = save.map(|save| (key.into(), save.title));
    }

    /// `key` is the value of a row's button. It returns the game to go on with, if one was opened.
    pub fn act(&mut self, action: &str, key: &str, play: &mut Play, cx: &mut Context) -> Option<Play> {
        let stored = |key: &str, cx: &Context| {
            cx.storage.entry(key.into()).and_then(|entry| Some((Save::parse(&entry.text).ok()?, entry)))
        };
        match action {
            "continue" => return stored(key, cx).map(|(save, entry)| Play::new(save, Some(entry), cx)),
            "more" => self.pages += 1,
            "rename" => self.name(key, cx),
            "title" => {
                self.naming.iter_mut().for_each(|naming| naming.1 = key.into());
                return None;
            }
            "keep-title" => {
                let (key, title) = self.naming.take()?;
                let (save, entry) = stored(&key, cx)?;
                let title = tidy_name(&title);
                if cx.storage.put(&Entry { text: Save { title: title.clone(), ..save }.to_text(), ..entry }) {
                    cx.note = if title.is_empty() {
                        "Saved without a name.".into()
                    } else {
                        format!("Saved as “{title}”.")
                    };
                }
                if play.key() == Some(&key) {
                    play.save.title = title;
                    play.keep(cx);
                }
                cx.effects.push(Effect::AskForLastingStorage);
            }
            "duplicate" => {
                let save = stored(key, cx)?.0;
                let title = tidy_name(&format!(
                    "Copy of {}",
                    if save.title.is_empty() { "a game" } else { &save.title }
                ));
                cx.storage.keep(
                    &mut Save { id: String::new(), title, date: (cx.moment.date / 1000.0) as u64, ..save },
                    &mut None,
                    &mut cx.random,
                );
            }
            "delete" => {
                self.deleted = cx.storage.entry(key.into());
                cx.storage.delete(key);
                if play.key() == Some(key) {
                    play.act("restart", "", cx);
                }
            }
            "restore" => self.deleted = self.deleted.take().filter(|entry| !cx.storage.put(entry)),
            "export" => cx.effects.push(Effect::Download {
                name: "fourfall-game.txt",
                text: export(&[cx.storage.entry(key.into())?]),
            }),
            "export-all" => cx
                .effects
                .push(Effect::Download { name: "fourfall-games.txt", text: export(&cx.storage.games()) }),
            _ => {}
        }
        self.refresh(cx);
        None
    }

    pub fn view(&self, view: &mut View) {
        view.list("saves", self.rows.clone())
            .shown("no-saves", self.entries.is_empty())
            .enabled("export-all", !self.entries.is_empty());
        let hidden = self.entries.len() - self.rows.len();
        view.shown("more-saves", hidden > 0).text("more-saves", &format!("Show more ({hidden})"));
        view.shown("naming", self.naming.is_some())
            .value("save-title", self.naming.as_ref().map_or("", |naming| &naming.1));
        view.shown("deleted", self.deleted.is_some());
    }
}

#[cfg(test)]
#[test]
fn dates_read_as_on_a_calendar() {
    assert_eq!([0, 19_782, 20_812].map(date_words), ["1 Jan 1970", "29 Feb 2024", "25 Dec 2026"]);
}
