//! What the page's controls do. A control's `name` is its action.

use super::App;
use super::dialogs::{Dialog, Learn, Library, NewGame, Paste, Pick, Saves, Share};
use super::message::Effect;
use super::screens::{Drill, Editor, Play, Screen, Source};
use super::storage::{SPEEDS, Save};
use crate::ai::coach::{Aim, move_phrase};
use crate::game::{Game, VariantId};

impl App {
    pub(super) fn act(&mut self, action: &str, value: &str) {
        if self.change_setting(action, value) || self.act_on_board(action, value) {
            return;
        }
        match action {
            "open" => self.open(value),
            "close" => self.dialog = None,
            "leave" => self.show_screen(Screen::Play),
            "wake" => self.thinker.wake(),
            _ if self.dialog.is_some() => self.act_in_dialog(action, value),
            _ => self.act_on_screen(action, value),
        }
    }

    fn change_setting(&mut self, action: &str, value: &str) -> bool {
        let (settings, is_on) = (&mut self.cx.settings, value == "true");
        match action {
            "theme" => settings.theme = value.into(),
            "sound" => settings.is_muted = !is_on,
            "threats" => settings.shows_threats = is_on,
            "details" => settings.shows_details = is_on,
            "speed" => settings.speed = value.parse().unwrap_or(0).min(SPEEDS.len() - 1),
            _ => return false,
        }
        settings.store(&mut self.cx.storage);
        true
    }

    fn open(&mut self, page: &str) {
        self.dialog = match page {
            "new" => Some(Dialog::NewGame(NewGame::open(&self.cx))),
            "saves" | "name" => {
                let mut saves = Saves::open(&self.cx);
                self.play
                    .key()
                    .filter(|_| page == "name")
                    .into_iter()
                    .for_each(|key| saves.name(key, &self.cx));
                Some(Dialog::Saves(saves))
            }
            "share" => self.share().map(Dialog::Share),
            "learn" => {
                self.want_library();
                Some(Dialog::Learn(Learn::open(&self.cx)))
            }
            "rules" => Some(Dialog::Rules(self.rules().variant())),
            "paste" => Some(Dialog::Paste(Paste::default())),
            "settings" => Some(Dialog::Settings),
            _ => {
                self.editor();
                None
            }
        };
    }

    /// The editor, opened if it was not.
    fn editor(&mut self) -> Option<(&mut Editor, &mut super::Context)> {
        self.dialog = None;
        if let Some(game) = self.game().cloned() {
            let editor = Editor::open(&game, &mut self.cx);
            self.show_screen(Screen::Editor(editor.into()));
        }
        if let Screen::Editor(editor) = &mut self.screen { Some((editor, &mut self.cx)) } else { None }
    }

    fn share(&self) -> Option<Share> {
        let unsaved = |game: Game| Save::new(game, super::Cast::people(self.rules()));
        let (save, whole) = match &self.screen {
            Screen::Play => {
                (self.play.study.trial.clone().map_or_else(|| self.play.save.clone(), unsaved), None)
            }
            Screen::Editor(editor) => (Save::new(editor.game()?, editor.cast.clone()), None),
            Screen::Drill(drill) => {
                let puzzle = if let Source::Puzzle { index, .. } = drill.source {
                    Some(format!("puzzle={}", index + 1))
                } else {
                    None
                };
                (unsaved(drill.game.clone()), puzzle)
            }
        };
        Some(Share::new(&self.address, save, whole))
    }

    fn act_in_dialog(&mut self, action: &str, value: &str) {
        let (rules, cx) = (*self.rules(), &mut self.cx);
        match (&mut self.dialog, action) {
            (Some(Dialog::NewGame(form)), "start") => match form.start(cx) {
                Ok(play) => self.switch_to(play),
                Err(problem) => cx.alert = problem,
            },
            (Some(Dialog::NewGame(form)), _) => form.act(action, value),
            (Some(Dialog::Saves(saves)), _) => {
                saves.act(action, value, &mut self.play, cx).into_iter().for_each(|play| self.switch_to(play))
            }
            (Some(Dialog::Share(share)), _) => share.act(action, value, cx),
            (Some(Dialog::Rules(variant)), "variant") => {
                *variant = VariantId::from_key(value).unwrap_or_default()
            }
            (Some(Dialog::Paste(paste)), "text") => *paste = Paste::read(value, rules),
            (Some(Dialog::Paste(paste)), "pick") => {
                paste.pick(value).into_iter().for_each(|pick| self.take_pasted(pick))
            }
            (Some(Dialog::Learn(_)), _) => {
                self.puzzle_theme = if action == "puzzle-theme" { value.into() } else { String::new() };
                let drill = self.library.as_ref().and_then(|library| library.pick(action, value, cx));
                drill.into_iter().for_each(|drill| self.show_screen(Screen::Drill(drill.into())));
            }
            _ => {}
        }
    }

    fn take_pasted(&mut self, pick: Pick) {
        match pick {
            Pick::Draft(rules, setup) => {
                self.editor().into_iter().for_each(|(editor, cx)| editor.load(rules, setup.clone(), cx))
            }
            // A grid is a position to go on editing; moves are a game, whose past would be lost.
            Pick::Game(game, _) if self.game().is_none() && game.moves().is_empty() => {
                self.editor().into_iter().for_each(|(editor, cx)| editor.load_game(&game, cx));
            }
            Pick::Game(game, fields) => {
                self.open_game(*game, &fields).unwrap_or_else(|error| self.cx.refuse(&error))
            }
        }
    }

    fn act_on_screen(&mut self, action: &str, value: &str) {
        let cx = &mut self.cx;
        match (&mut self.screen, action) {
            (Screen::Play, "retry") => self.retry(self.play.mistakes()),
            (Screen::Play, _) => self.play.act(action, value, cx),
            (Screen::Drill(drill), "next") => match drill.source.clone() {
                Source::Mistake { later } => self.retry(later),
                source => match self
                    .library
                    .as_ref()
                    .and_then(|library| library.after(&source, &self.puzzle_theme, cx))
                {
                    Some(next) => {
                        **drill = next;
                        // On the button, which now says Skip, the next Enter would pass the puzzle by.
                        cx.effects.push(Effect::FocusColumn(self.aim.cell.column));
                    }
                    None => self.open("learn"),
                },
            },
            (Screen::Drill(drill), "analysis") if matches!(drill.source, Source::Mistake { .. }) => {
                self.play.explore(drill.game.clone(), cx);
                self.show_screen(Screen::Play);
            }
            (Screen::Drill(drill), "analysis") => {
                drill.act("solution", cx);
                let save = Save::new(drill.game.clone(), super::Cast::people(drill.game.rules()));
                self.begin(save, true);
            }
            (Screen::Drill(drill), _) => drill.act(action, cx),
            (Screen::Editor(editor), "play" | "analysis") => {
                let Some(game) = editor.game() else { return };
                let cast =
                    if action == "play" { editor.cast.clone() } else { super::Cast::people(game.rules()) };
                self.begin(Save::new(game, cast), action == "analysis");
            }
            (Screen::Editor(editor), "from-game") => editor.load_game(self.play.game(), cx),
            (Screen::Editor(editor), "text") => editor.paste = Paste::read(value, *editor.rules()),
            (Screen::Editor(editor), "pick") => std::mem::take(&mut editor.paste)
                .pick(value)
                .into_iter()
                .for_each(|pick| self.take_pasted(pick)),
            (Screen::Editor(editor), _) => editor.act(action, value, cx),
        }
    }

    fn begin(&mut self, save: Save, is_analysing: bool) {
        let mut play = Play::new(save, None, &mut self.cx);
        play.study.is_analysing = is_analysing;
        self.switch_to(play);
    }

    /// Puts the player before the first of `mistakes`, or back in the review when none is left.
    fn retry(&mut self, mistakes: Vec<usize>) {
        let save = &self.play.save;
        let Some((&index, later)) =
            mistakes.split_first().filter(|(index, _)| **index < save.game.moves().len())
        else {
            return self.show_screen(Screen::Play);
        };
        let heading = (
            format!("A second try at move {}", index + 1),
            format!(
                "In the game, {} was played. Find something better.",
                move_phrase(save.game.moves()[index])
            ),
        );
        let drill = Drill::new(
            Source::Mistake { later: later.into() },
            save.game.up_to(index),
            save.cast.clone(),
            Aim::Keep,
            heading,
            String::new(),
            &mut self.cx,
        );
        self.show_screen(Screen::Drill(drill.into()));
    }

    pub(super) fn want_library(&mut self) {
        if self.library.is_none() {
            self.cx.effects.push(Effect::FetchLibrary);
        }
    }

    pub(super) fn receive_library(&mut self, library: Option<Library>) {
        self.library = library.or(self.library.take());
        let awaited = self.awaited_puzzle.take();
        let Some(library) = &self.library else {
            return self.cx.refuse(&"the puzzles could not be loaded. Check the connection and try again");
        };
        match awaited.map(|index| library.puzzle(index, false, &mut self.cx)) {
            Some(Some(drill)) => self.show_screen(Screen::Drill(drill.into())),
            Some(None) => self.cx.refuse(&"this link is to a puzzle that does not exist"),
            None => {}
        }
    }
}
