//! The list of saved games.

use crate::app::action::SavesAction;
use crate::app::context::Context;
use crate::app::element::Id;
use crate::app::message::Effect;
use crate::app::participants::{isolated, tidy_name};
use crate::app::profile::backup::export_game;
use crate::app::profile::games::{StoredGame, new_key};
use crate::app::profile::ids::new_id;
use crate::app::profile::record::duel;
use crate::app::profile::save::{Origin, Save, Unreadable};
use crate::notation::Fields;
use crate::words::say;

/// Only the games in view are read, so that a long list opens as quickly as a short one.
const PAGE: usize = 20;
/// A reload keeps no more of the deleted games than fit in this.
const KEPT_BYTES: usize = 60_000;

pub(crate) struct Row {
    pub entry: StoredGame,
    pub save: Result<Save, Unreadable>,
}

#[derive(Default)]
pub(crate) struct Saves {
    pub rows: Vec<Row>,
    /// How many games there are, with those that have no row yet.
    pub count: usize,
    more_pages: usize,
    /// Of the profile, when the rows were read.
    revision: Option<u32>,
    pub naming: Option<Naming>,
    /// The latest last.
    pub deleted: Vec<StoredGame>,
}

pub(crate) struct Naming {
    key: String,
    pub title: String,
}

/// What the rest of the page has to do about a press in the list.
pub(crate) enum Command {
    Open(StoredGame, Box<Save>),
    Deleted(String),
    Restored(String),
    /// A stored game may have changed.
    Changed,
}

impl Saves {
    pub fn refresh(&mut self, cx: &Context) {
        if self.revision.replace(cx.profile.revision) == Some(cx.profile.revision) {
            return;
        }
        let keys = cx.profile.game_keys();
        self.count = keys.len();
        let mut old = std::mem::take(&mut self.rows);
        for key in keys.into_iter().take((self.more_pages + 1) * PAGE) {
            let Some(entry) = cx.profile.entry(key) else { continue };
            self.rows.push(match old.iter().position(|row| row.entry == entry) {
                Some(index) => old.remove(index),
                None => Row { save: Save::parse(&entry.text), entry },
            });
        }
    }

    pub fn start_naming(&mut self, key: &str, cx: &mut Context) {
        if let Some((_, save)) = cx.profile.game(key) {
            self.naming = Some(Naming { key: key.into(), title: save.title });
            cx.effects.push(Effect::Focus(Id::SaveTitle));
        }
    }

    pub fn act(&mut self, action: SavesAction, cx: &mut Context) -> Option<Command> {
        match action {
            SavesAction::Continue(key) => {
                let (entry, save) = cx.profile.game(&key)?;
                return Some(Command::Open(entry, save.into()));
            }
            SavesAction::Delete(key)
                if cx.profile.game(&key).is_some_and(|(_, save)| save.online_resigner().is_some()) =>
            {
                cx.refuse(say!("resign-first"))
            }
            SavesAction::Delete(key) => {
                self.deleted.push(cx.profile.entry(&key)?);
                if cx.profile.counts(&key)
                    && cx.profile.game(&key).is_some_and(|(_, save)| duel(&save.participants).is_some())
                {
                    cx.tell(say!("deleted-from-record"));
                }
                cx.profile.delete(&key);
                return Some(Command::Deleted(key));
            }
            SavesAction::More => {
                self.more_pages += 1;
                self.revision = None;
            }
            SavesAction::Rename(key) => self.start_naming(&key, cx),
            SavesAction::Title(typed) => self.naming.as_mut()?.title = typed,
            SavesAction::KeepTitle => keep_title(self.naming.take()?, cx),
            SavesAction::Duplicate(key) => duplicate(cx.profile.game(&key)?.1, cx),
            SavesAction::Restore => return Some(Command::Restored(restore(self.deleted.pop()?, cx))),
            SavesAction::Export(key) => {
                let text = export_game(&cx.profile.entry(&key)?.text, &*cx.catalogue);
                cx.effects.push(Effect::Download { name: "fourfall-game.txt", text });
            }
        }
        Some(Command::Changed)
    }

    pub fn write(&self, fields: &mut Fields) {
        fields.add("more", self.more_pages);
        if let Some(Naming { key, title }) = &self.naming {
            fields.add_all("naming", [key, title]);
        }
        let mut bytes = 0;
        let latest = self.deleted.iter().rev().take_while(|entry| {
            bytes += entry.text.len();
            bytes <= KEPT_BYTES
        });
        fields.add_all("deleted", latest.flat_map(|entry| [&entry.key, &entry.text]));
    }

    pub fn restore(fields: &Fields) -> Saves {
        let mut saves =
            Saves { more_pages: fields.number::<u16>("more").unwrap_or(0).into(), ..Saves::default() };
        if let Ok([key, title]) = <[String; 2]>::try_from(fields.get_all("naming")) {
            saves.naming = Some(Naming { key, title });
        }
        for [key, text] in fields.get_all::<String>("deleted").as_chunks().0.iter().rev() {
            saves.deleted.push(StoredGame { key: key.clone(), text: text.clone() });
        }
        saves
    }
}

fn keep_title(Naming { key, title }: Naming, cx: &mut Context) {
    let Some((_, mut save)) = cx.profile.game(&key) else { return cx.refuse(say!("game-is-gone")) };
    save.rename(&title, cx.moment.seconds());
    if cx.profile.put(&StoredGame { key, text: save.to_text() }).is_ok() {
        cx.tell(if save.title.is_empty() {
            say!("saved-unnamed")
        } else {
            say!("saved-as", title = isolated(&save.title))
        });
    }
    cx.effects.push(Effect::AskForLastingStorage { is_told: false });
}

fn duplicate(original: Save, cx: &mut Context) {
    let title = if original.title.is_empty() {
        say!("copy-of-unnamed")
    } else {
        say!("copy-of", title = original.title.clone())
    };
    let copy = Save {
        id: new_id(&mut cx.random),
        date: cx.moment.seconds(),
        title: tidy_name(&title.spell(&*cx.catalogue)),
        origin: Origin::Copy,
        after: String::new(),
        online: None,
        ..original
    };
    let _ = cx.profile.put(&StoredGame { key: new_key(&mut cx.random), text: copy.to_text() });
}

/// Another tab may have gone on with the game meanwhile, and stored it again. So this returns the key.
fn restore(mut entry: StoredGame, cx: &mut Context) -> String {
    match cx.profile.entry(&entry.key) {
        Some(stored) if stored == entry => return entry.key,
        Some(_) => entry.key = new_key(&mut cx.random),
        None => {}
    }
    let _ = cx.profile.put(&entry);
    entry.key
}
