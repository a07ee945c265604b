//! Keeps the game in view stored, without overwriting moves that another tab has made.

use crate::app::context::Context;
use crate::app::profile::games::{StoredGame, new_key};
use crate::app::profile::ids::new_id;
use crate::app::profile::participants::Controller;
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::storage::{GAMES, digest};
use crate::words::say;

/// Where a game is stored. A game in which nothing has happened has no place yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct StoredAt {
    pub key: Option<String>,
    /// The digest of the text that this tab last wrote or opened there.
    pub(super) seen: u64,
    /// Whether the stored game has other moves by now, or is gone.
    pub is_behind: bool,
}

impl StoredAt {
    pub fn of(entry: &StoredGame) -> StoredAt {
        StoredAt { key: Some(entry.key.clone()), seen: digest(&entry.text), is_behind: false }
    }

    fn stored(&self, cx: &Context) -> Option<StoredGame> {
        cx.profile.entry(self.key.as_ref()?)
    }

    /// Whether `stored` is still the game in view, as this tab left it.
    fn is_own(&self, stored: &StoredGame) -> bool {
        !self.is_behind && digest(&stored.text) == self.seen
    }

    /// Whether the stored text has changed since this tab last had to do with it.
    pub fn is_stale(&self, cx: &Context) -> bool {
        self.stored(cx).is_some_and(|stored| digest(&stored.text) != self.seen)
    }

    /// Stores `save`, here or, if this place now holds other moves, in a new one.
    pub fn store(&mut self, save: &mut Save, cx: &mut Context) {
        if let Some(stored) = self.stored(cx)
            && !self.is_own(&stored)
        {
            let theirs = Save::parse(&stored.text).ok();
            if let Some(theirs) = &theirs {
                save.absorb_name(theirs);
            }
            match theirs {
                Some(theirs) if save.game.is_same_line(&theirs.game) => {
                    // The result, if there is one, bears the date of the tab that got here first.
                    save.date = theirs.date;
                    save.absorb(&theirs);
                }
                Some(theirs) if save.game.continues(&theirs.game) => save.absorb(&theirs),
                Some(theirs) if theirs.game.continues(&save.game) => {
                    self.is_behind = true;
                    return;
                }
                _ => {
                    self.key = Some(new_key(&mut cx.random));
                    cx.tell(say!("went-on-elsewhere"));
                }
            }
        }
        if save.date == 0 {
            save.date = cx.moment.seconds();
        }
        save.score_before = cx.profile.score_before(save);
        let key = self.key.take().unwrap_or_else(|| first_key(save, cx));
        cx.profile.note_result(save, cx.moment.seconds());
        let entry = StoredGame { key, text: save.to_text() };
        let removed = cx.profile.put_making_room(&entry);
        if removed > 0 {
            cx.warn(say!("games-pruned", count = removed));
        }
        *self = StoredAt::of(&entry);
    }

    /// After a change that is not to the moves. That is no reason to store a game anew, or to remove another.
    pub fn store_aside(&mut self, save: &Save, cx: &mut Context) {
        let Some(mut entry) = self.stored(cx) else { return };
        if self.is_own(&entry) {
            entry.text = save.to_text();
            *self = StoredAt::of(&entry);
        } else if let Ok(mut theirs) = Save::parse(&entry.text) {
            // Help counts in whichever tab it was had.
            theirs.help.hints = theirs.help.hints.max(save.help.hints);
            theirs.help.was_studied |= save.help.was_studied;
            entry.text = theirs.to_text();
        }
        let _ = cx.profile.put(&entry);
    }

    /// Compares `save` with what is stored now. It returns that, if a friend's move has made it the game to show.
    pub fn notice(&mut self, save: &mut Save, cx: &mut Context) -> Option<Save> {
        self.key.as_ref()?;
        let Some(stored) = self.stored(cx) else {
            self.is_behind = true;
            return None;
        };
        if self.is_own(&stored) {
            return None;
        }
        let Ok(mut theirs) = Save::parse(&stored.text) else {
            self.is_behind = true;
            return None;
        };
        if theirs.online.is_some() {
            // All tabs work on the stored game, so it never parts from the one in view.
            *self = StoredAt::of(&stored);
            let is_same = theirs.game.is_same_line(&save.game);
            theirs.game.seek(if is_same { save.game.cursor() } else { usize::MAX });
            return Some(theirs);
        }
        save.absorb_name(&theirs);
        let is_by_link = theirs.participants.has(Controller::Away);
        let is_later = theirs.game.continues(&save.game) || theirs.help.takebacks > save.help.takebacks;
        if theirs.game.is_same_line(&save.game) {
            *self = StoredAt::of(&stored);
            save.date = theirs.date;
            save.absorb(&theirs);
            if theirs.participants != save.participants {
                // The player has taken another side.
                return Some(Save { participants: theirs.participants, ..save.clone() });
            }
        } else if is_by_link && is_later {
            *self = StoredAt::of(&stored);
            theirs.game.seek(usize::MAX);
            return Some(theirs);
        } else if self.is_behind || is_later {
            self.is_behind = true;
        } else {
            // Two tabs wrote at once, and the other's text won.
            self.store(save, cx);
        }
        None
    }
}

/// A new game goes under its id. So two tabs that began from one empty board find out, and part.
fn first_key(save: &mut Save, cx: &mut Context) -> String {
    if cx.profile.entry(&format!("{GAMES}{}", save.id)).is_some() {
        if save.origin != Origin::Here || save.participants.has(Controller::Away) {
            return new_key(&mut cx.random);
        }
        save.id = new_id(&mut cx.random);
    }
    format!("{GAMES}{}", save.id)
}
