//! Writes what has been signed or has arrived into the stored game, and tells the player what the board does not show.

use super::game::OnlineGame;
use crate::app::context::Context;
use crate::app::message::Sound;
use crate::app::profile::games::StoredGame;
use crate::app::profile::save::Save;
use crate::game::Forfeit;
use crate::words::{Text, say};

const CHIME_DELAY_MILLIS: f64 = 200.0;

/// Unless another tab has just changed the stored game.
pub(super) fn update(online: &OnlineGame, is_in_view: bool, cx: &mut Context) {
    let save = online.updated_save(cx.moment);
    let text = save.to_text();
    if text == online.stored {
        return;
    }
    if cx.profile.entry(&online.key).is_none_or(|stored| stored.text != online.stored) {
        cx.profile.notice(&online.key);
        return;
    }
    let _ = cx.profile.put(&StoredGame { key: online.key.clone(), text });
    if let Some(notice) = notice_of(online, &save, is_in_view) {
        cx.tell(notice);
    }
    let is_unseen_turn = is_new_turn(&online.save, &save) && !(is_in_view && cx.is_visible);
    if is_unseen_turn || is_new_question(&online.save, &save) {
        cx.sound(Sound::Point, CHIME_DELAY_MILLIS);
    }
}

fn is_new_turn(old: &Save, new: &Save) -> bool {
    let is_own_turn = |save: &Save| save.game.turn().is_some_and(|mover| save.participants.is_here(mover));
    is_own_turn(new) && !is_own_turn(old)
}

fn is_new_question(old: &Save, new: &Save) -> bool {
    let is_asked = |save: &Save| save.online.as_ref().is_some_and(|online| online.is_asked);
    is_asked(new) && !is_asked(old)
}

fn notice_of(online: &OnlineGame, new: &Save, is_in_view: bool) -> Option<Text> {
    let old = &online.save;
    let players = new.participants.versus();
    let had_seat = old.participants.you().is_some();
    let has_seat = new.participants.you().is_some();
    if had_seat && !has_seat {
        Some(if online.logs.has_seat_moved() { say!("seat-has-moved") } else { say!("seat-was-taken") })
    } else if has_seat && !had_seat && is_in_view {
        Some(say!("seat-is-here"))
    } else if let Some((loser, Forfeit::Silence)) = old.game.forfeit()
        && new.game.forfeit().is_none()
        && is_in_view
    {
        Some(say!("claim-has-failed", name = new.participants.name(loser)))
    } else if is_in_view {
        (new.help.takebacks > old.help.takebacks).then(|| say!("taken-back"))
    } else if is_new_question(old, new) {
        Some(say!("offer-elsewhere", players = players))
    } else if is_new_turn(old, new) {
        Some(say!("turn-elsewhere", players = players))
    } else {
        let has_ended = old.game.outcome().is_none() && new.game.outcome().is_some();
        has_ended.then(|| say!("ended-elsewhere", players = players))
    }
}
