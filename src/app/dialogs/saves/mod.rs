//! The list of saved games.

mod groups;
mod view;

use serde::{Deserialize, Serialize};

use self::groups::Group;
use crate::app::context::Context;
use crate::app::dialogs::dialog::Dialog;
use crate::app::forms::kept::latest_that_fit;
use crate::app::input::control::actions;
use crate::app::message::Effect;
use crate::app::online::farewells;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::backup::export_game;
use crate::app::profile::games::{StoredGame, new_key};
use crate::app::profile::ids::new_id;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::app::profile::save::{Origin, Save, Unreadable};
use crate::app::screens::play::{Play, StoredAt};
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::words::say;

/// Only the games in view are read, so that a long list opens as quickly as a short one.
const PAGE: usize = 20;

actions! {
    enum SavesAction {
        "continue" => Continue(key: String),
        "game-menu" => Menu(key: String),
        "rename" => Rename(key: String),
        "title" => Title(typed: String),
        "keep-title" => KeepTitle,
        "duplicate" => Duplicate(key: String),
        "export" => Export(key: String),
        "delete" => Delete(key: String),
        "delete-group" => DeleteGroup(group: Group),
        "restore" => Restore,
        "more" => More,
    }
}

pub(crate) struct Row {
    pub entry: StoredGame,
    pub save: Result<Save, Unreadable>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Saves {
    #[serde(skip)]
    pub rows: Vec<Row>,
    /// How many games there are, with those that have no row yet.
    #[serde(skip)]
    pub count: usize,
    more_pages: u16,
    /// Of the profile, when the rows were read.
    #[serde(skip)]
    revision: Option<u32>,
    pub naming: Option<Naming>,
    /// The key of the game whose menu is open.
    pub menu: Option<String>,
    /// Each group that has games, and how many.
    #[serde(skip)]
    pub groups: Vec<(Group, usize)>,
    /// The group whose button has been pressed once.
    pub doomed: Option<Group>,
    /// The games of each deletion, the latest last.
    #[serde(serialize_with = "latest_that_fit")]
    pub deleted: Vec<Vec<StoredGame>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Naming {
    key: String,
    pub title: String,
}

impl Saves {
    fn delete(&mut self, keys: &[String], screens: &mut Screens, cx: &mut Context) {
        let deleted = cx.profile.delete_games(keys);
        if deleted.iter().any(|entry| screens.play.stored_at.key.as_ref() == Some(&entry.key)) {
            screens.play.restart(cx);
            screens.close_study_of_play();
        }
        for entry in &deleted {
            farewells::keep_deleted(&entry.text, cx);
        }
        if !deleted.is_empty() {
            self.deleted.push(deleted);
        }
    }

    fn start_naming(&mut self, key: &str, cx: &mut Context) {
        if let Some((_, save)) = cx.profile.game(key) {
            self.naming = Some(Naming { key: key.into(), title: save.title });
            cx.effects.push(Effect::Focus(Id::SaveTitle));
        }
    }
}

impl Dialog for Saves {
    type Action = SavesAction;

    fn open(name: &str, screens: &mut Screens, cx: &mut Context) -> Option<Saves> {
        let mut saves = Saves::default();
        match name {
            "saves" => {}
            // To name the game in view.
            "name" => {
                screens.play.store(cx);
                saves.start_naming(screens.play.stored_at.key.as_ref()?, cx);
            }
            _ => return None,
        }
        Some(saves)
    }

    fn name(&self) -> &'static str {
        "saves"
    }

    fn view(&self, view: &mut View, cx: &Context) {
        view::view(view, self, cx.is_lasting);
    }

    fn act(&mut self, action: SavesAction, screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        let doomed = self.doomed.take();
        let menu = self.menu.take();
        match action {
            SavesAction::Continue(key) => {
                let (stored, save) = cx.profile.game(&key)?;
                screens.play = Play::new(save, StoredAt::of(&stored), cx);
                return Some(Command::CloseAll);
            }
            SavesAction::Delete(key)
                if cx.profile.game(&key).is_some_and(|(_, save)| save.is_under_way_online()) =>
            {
                cx.refuse(say!("resign-first"));
            }
            SavesAction::Delete(key) => self.delete(&[key], screens, cx),
            SavesAction::DeleteGroup(group) if doomed == Some(group) => {
                let keys = cx.profile.keys_where(|summary| group.has(summary, cx.moment.seconds()));
                self.delete(&keys, screens, cx);
                cx.effects.push(Effect::Focus(Id::Restore));
            }
            SavesAction::DeleteGroup(group) => self.doomed = Some(group),
            SavesAction::More => {
                self.more_pages = self.more_pages.saturating_add(1);
                self.revision = None;
            }
            SavesAction::Menu(key) if menu.as_ref() == Some(&key) => {}
            SavesAction::Menu(key) => self.menu = Some(key),
            SavesAction::Rename(key) => self.start_naming(&key, cx),
            SavesAction::Title(typed) => self.naming.as_mut()?.title = typed,
            SavesAction::KeepTitle => keep_title(self.naming.take()?, cx),
            SavesAction::Duplicate(key) => {
                duplicate(cx.profile.game(&key)?.1, cx);
                // The copy is the newest game, so it is at the top.
                cx.effects.push(Effect::Reveal(Id::SavesTools));
            }
            SavesAction::Restore => {
                let keys: Vec<String> =
                    self.deleted.pop()?.into_iter().map(|entry| restore(entry, cx)).collect();
                if let [key] = &keys[..] {
                    show_restored(key, screens, cx);
                }
            }
            SavesAction::Export(key) => {
                let text = export_game(&cx.profile.entry(&key)?.text, &*cx.catalogue);
                cx.effects.push(Effect::Download { name: "fourfall-game.txt", text });
            }
        }
        screens.play.notice_storage(cx);
        None
    }

    fn refresh(&mut self, _screens: &Screens, cx: &mut Context) -> bool {
        if self.revision == Some(cx.profile.revision) {
            return true;
        }
        self.revision = Some(cx.profile.revision);
        let keys = cx.profile.game_keys();
        self.count = keys.len();
        self.groups = Group::count_all(&cx.profile, cx.moment.seconds());
        let mut old = std::mem::take(&mut self.rows);
        for key in keys.into_iter().take((usize::from(self.more_pages) + 1) * PAGE) {
            let Some(entry) = cx.profile.entry(key) else { continue };
            self.rows.push(match old.iter().position(|row| row.entry == entry) {
                Some(index) => old.remove(index),
                None => Row { save: Save::parse(&entry.text), entry },
            });
        }
        true
    }
}

fn keep_title(Naming { key, title }: Naming, cx: &mut Context) {
    let Some((_, mut save)) = cx.profile.game(&key) else {
        cx.refuse(say!("game-is-gone"));
        return;
    };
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
        date: cx.moment.seconds(),
        title: tidy_name(&title.spell(&*cx.catalogue)),
        after: String::new(),
        score_before: None,
        ..original.another_try(new_id(&mut cx.random), Origin::Copy)
    };
    if cx.profile.put(&StoredGame { key: new_key(&mut cx.random), text: copy.to_text() }).is_ok() {
        cx.tell(say!("saved-as", title = isolated(&copy.title)));
    }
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

/// Deleting the game in view left its empty board. The game takes that place again.
fn show_restored(key: &str, screens: &mut Screens, cx: &mut Context) {
    let empty = &screens.play.save;
    if screens.play.stored_at.key.is_none()
        && screens.layers.is_empty()
        && let Some((stored, save)) = cx.profile.game(key)
        && save.participants == empty.participants
        && save.game.continues(&empty.game)
    {
        screens.play = Play::new(save, StoredAt::of(&stored), cx);
    }
}
