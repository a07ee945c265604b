//! What a player would miss after a reload, as one text: a line for the game, for each thing opened over
//! it, and for the camera. Each tab has its own, and a new tab starts from the one last looked at.

use super::context::Context;
use super::dialogs::Dialog;
use super::editor::Editor;
use super::learn::exercise::Exercise;
use super::message::Effect;
use super::moment::Moment;
use super::participants::Participants;
use super::play::{Play, StoredAt};
use super::profile::save::{Origin, Save};
use super::profile::storage::{GAMES, Storage, Store};
use super::screens::{Layer, Screens};
use super::state::App;
use super::study::analysis::Analysis;
use super::study::review::Review;
use super::study::walk::Walk;
use crate::app::context::Browser;
use crate::game::{Cell, Game, Rules};
use crate::notation::Fields;

const KEY: &str = "fourfall.session";
const HEADING: &str = "version=1";
/// The key of the game in view or, if that is not stored, its text. It is all that the first release kept,
/// and a tab or an installed copy of that release still reads it.
const CURRENT: &str = "fourfall.current";
/// No more than this many layers can be opened over each other.
const MOST_LAYERS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Line {
    Play,
    Analysis,
    Review,
    Walk,
    Exercise,
    Editor,
    Dialog,
    Board,
}

/// Whether a change to `key` is only another tab's noting where it is.
pub(crate) fn is_session_key(key: &str) -> bool {
    key == KEY || key == CURRENT
}

fn lines_in(store: &dyn Store) -> Option<Vec<(Line, Fields)>> {
    if let Some(text) = store.get(KEY)
        && text.lines().next() == Some(HEADING)
    {
        let read = |line: &str| {
            let (name, fields) = line.split_once(' ')?;
            Some((name.parse().ok()?, Fields::parse(fields).ok()?))
        };
        return Some(text.lines().filter_map(read).collect());
    }
    let current = store.get(CURRENT)?;
    let mut fields = Fields::default();
    fields.add(if current.starts_with(GAMES) { "key" } else { "game" }, current);
    Some(vec![(Line::Play, fields)])
}

impl App {
    /// Opens where the player left off, or on Classic against the usual computer.
    pub fn start(browser: Browser, moment: Moment) -> App {
        let storage = &browser.storage;
        let key_seed = browser.key_seed;
        let own = lines_in(&*storage.tab);
        let is_new_tab = own.is_none();
        let lines = own.or_else(|| lines_in(&*storage.device)).unwrap_or_default();
        let line = |wanted: Line| lines.iter().find(|line| line.0 == wanted).map(|line| &line.1);
        let mut cx = Context::new(browser, moment);
        let mut play =
            line(Line::Play).and_then(|fields| Play::restore(fields, &mut cx)).unwrap_or_else(|| {
                let save = Save::new(Game::new(Rules::default()), Participants::usual(), Origin::Here);
                Play::new(save, StoredAt::default(), &mut cx)
            });
        if is_new_tab {
            play.catch_up(&mut cx);
        }
        let layers = lines
            .iter()
            .filter_map(|(line, fields)| restore_layer(*line, fields, &mut cx))
            .take(MOST_LAYERS)
            .collect();
        let dialog = line(Line::Dialog).and_then(|fields| Dialog::restore(fields, &mut cx));
        let mut app = App::new(Screens { play, layers, is_embedded: false }, key_seed, cx);
        app.dialog = dialog;

        if matches!(app.dialog, Some(Dialog::Settings | Dialog::Online(_))) {
            app.cx.effects.push(Effect::FetchRelays);
        }
        if let Some(fields) = line(Line::Board) {
            app.camera.restore(fields);
            app.is_drawer_open = fields.is_on("drawer");
            if let [column, row] = fields.get_all("aim")[..]
                && app.aim.size.contains(Cell::new(column, row))
            {
                app.aim.cell = Cell::new(column, row);
            }
        }
        app
    }

    /// A store that refuses this is no trouble to report: the games themselves are stored apart.
    pub(super) fn remember(&mut self) {
        let play = &self.screens.play;
        let mut text = format!("{HEADING}\n{} {}\n", Line::Play, play.fields());
        for layer in &self.screens.layers {
            let (line, fields) = match layer {
                Layer::Analysis(analysis) => (Line::Analysis, analysis.fields()),
                Layer::Review(review) => (Line::Review, review.fields()),
                Layer::Walk(walk) => (Line::Walk, walk.fields()),
                Layer::Exercise(exercise) => (Line::Exercise, exercise.fields()),
                Layer::Editor(editor) => (Line::Editor, editor.fields()),
            };
            text += &format!("{line} {fields}\n");
        }
        let mut board = Fields::default();
        self.camera.write(&mut board);
        board.add_flag("drawer", self.is_drawer_open);
        board.add_all("aim", [self.aim.cell.column, self.aim.cell.row]);
        text += &format!("{} {board}\n", Line::Board);
        let for_new_tabs = text.len();
        if let Some(dialog) = &self.dialog {
            text += &format!("{} {}\n", Line::Dialog, dialog.fields());
        }
        if text == self.remembered {
            return;
        }
        let Storage { tab, device, .. } = &mut self.cx.profile.storage;
        let _ = tab.set(KEY, &text);
        if self.cx.is_visible {
            let _ = device.set(KEY, &text[..for_new_tabs]);
        }
        self.remembered = text;
    }
}

fn restore_layer(line: Line, fields: &Fields, cx: &mut Context) -> Option<Layer> {
    Some(match line {
        Line::Analysis => Layer::Analysis(Analysis::restore(fields, cx)?.into()),
        Line::Review => Layer::Review(Review::restore(fields)?.into()),
        Line::Walk => Layer::Walk(Walk::restore(fields, cx)?.into()),
        Line::Exercise => Layer::Exercise(Exercise::restore(fields, cx)?.into()),
        Line::Editor => Layer::Editor(Editor::restore(fields, cx)?.into()),
        Line::Play | Line::Dialog | Line::Board => return None,
    })
}
