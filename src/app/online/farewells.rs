//! Games that the player has deleted, and invitations that they have turned down. Each is kept out of sight until a
//! relay has the word of that, so that nobody waits for ever.

use super::game::OnlineGame;
use super::network::Network;
use crate::app::context::Context;
use crate::app::profile::participants::tidy_name;
use crate::app::profile::save::{Role, Save};

const FAREWELLS: &str = "fourfall.farewell.";
/// After so long without a relay, it is given up.
const PATIENCE_SECONDS: u64 = 7 * 86_400;

/// For the stored text of a game that has just been deleted.
pub(crate) fn keep_deleted(text: &str, cx: &mut Context) {
    // Playing every deleted game through would be slow.
    if text.contains("&ticket=")
        && let Ok(save) = Save::parse(text)
        && let Some(online) = &save.online
        && online.role != Role::Watcher
        && online.until > cx.moment.seconds()
    {
        keep(save, cx);
    }
}

pub(super) fn keep(mut save: Save, cx: &mut Context) {
    let Some(online) = &mut save.online else { return };
    online.until = cx.moment.seconds() + PATIENCE_SECONDS;
    let _ = cx.profile.storage.set(&format!("{FAREWELLS}{}", save.id), &save.to_text());
}

#[derive(Default)]
pub(super) struct Farewells {
    pub games: Vec<OnlineGame>,
    is_read: bool,
}

impl Farewells {
    /// While a deletion can still be undone, and after one has been added.
    pub fn put_off(&mut self) {
        *self = Farewells::default();
    }

    pub fn advance(&mut self, network: &Network, cx: &mut Context) {
        if !self.is_read {
            self.is_read = true;
            for (key, text) in cx.profile.storage.all_under(FAREWELLS) {
                match OnlineGame::of_stored(key.clone(), text, None) {
                    Ok(mut online) => {
                        if online.logs.own_seat().is_none() {
                            online.name = tidy_name(&cx.profile.settings.name);
                        }
                        self.games.push(online);
                    }
                    Err(_) => cx.profile.storage.remove(&key),
                }
            }
            self.games.sort_by_key(|online| online.logs.replay.game.outcome().is_some());
        }
        self.games.retain_mut(|online| {
            let is_expired = online.save.online.as_ref().is_none_or(|kept| kept.until < cx.moment.seconds());
            let is_back = cx.profile.keys_of(&online.save.id).iter().any(|key| has_seat(key, cx));
            let is_done = is_expired || is_back || online.leave(network, cx.moment);
            if is_done {
                cx.profile.storage.remove(&online.key);
            }
            !is_done
        });
    }
}

fn has_seat(key: &str, cx: &Context) -> bool {
    cx.profile.game(key).and_then(|(_, save)| save.online).is_some_and(|online| online.role != Role::Watcher)
}
