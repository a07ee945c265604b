//! Loads the courier when it is wanted, and tells it what has changed.

use super::context::Context;
use super::letters::{Scene, ToCourier};
use super::message::Effect;

const RETRY_MILLIS: f64 = 2000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    #[default]
    Absent,
    Loading,
    Failed {
        at: f64,
    },
    Ready,
}

#[derive(Debug, Default)]
pub(crate) struct Post {
    state: State,
    /// Since the last try that worked.
    pub has_failed: bool,
    /// The text of the host's file of relays, once it has come. It is empty if it could not be fetched.
    pub usual_relays: Option<String>,
    /// A press that waits for the courier to load.
    pub press: Option<String>,
    /// What the courier was last told: the scene, and the revision of the games.
    scene: Option<Scene>,
    revision: Option<u32>,
}

impl Post {
    pub fn is_ready(&self) -> bool {
        self.state == State::Ready
    }

    pub fn hear_of_loading(&mut self, has_worked: bool, now: f64) {
        self.state = if has_worked { State::Ready } else { State::Failed { at: now } };
        self.has_failed = !has_worked;
    }

    pub fn next_tick(&self) -> Option<f64> {
        if let State::Failed { at } = self.state { Some(at + RETRY_MILLIS) } else { None }
    }

    pub fn load(&mut self, is_wanted: bool, cx: &mut Context) {
        if self.next_tick().is_some_and(|due| cx.moment.now >= due) {
            self.state = State::Absent;
        }
        if self.state == State::Absent && is_wanted {
            self.state = State::Loading;
            cx.effects.push(Effect::LoadCourier);
        }
    }

    pub fn send(&mut self, scene: Scene, cx: &mut Context) {
        let is_other_game = self.scene.as_ref().is_none_or(|old| old.game != scene.game);
        if self.revision.replace(cx.profile.revision) != Some(cx.profile.revision) || is_other_game {
            let keys = scene.game.iter().chain(cx.profile.online_keys(cx.moment.seconds()));
            let games = keys.filter_map(|key| cx.profile.entry(key)).map(|entry| (entry.key, entry.text));
            cx.effects.push(Effect::Post(ToCourier::Games(games.collect())));
        }
        if self.scene.as_ref() != Some(&scene) {
            self.scene = Some(scene.clone());
            cx.effects.push(Effect::Post(ToCourier::Scene(scene)));
        }
        if let Some(command) = self.press.take() {
            cx.effects.push(Effect::Post(ToCourier::Press(command)));
        }
    }
}
