//! Between an online game and its save.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::app::online::state::{Absence, OnlineState};
use crate::app::profile::participants::tidy_name;
use crate::app::profile::save::{Online, Origin, Role, Save};
use crate::game::{Forfeit, Player};
use crate::online::event::LIFETIME_SECONDS;
use crate::online::packed::Unreadable;

/// A game that is over and delivered is listened to for this long, in case of a rematch.
const LINGERING_SECONDS: u64 = 30 * 86_400;

fn read(text: &str) -> Result<(Save, OnlineState), Unreadable> {
    let mut save = Save::parse(text).or(Err(Unreadable::Damaged))?;
    save.game.seek(usize::MAX);
    let state = OnlineState::from_text(&save.online.as_ref().ok_or(Unreadable::Damaged)?.state)?;
    Ok((save, state))
}

impl OnlineGame {
    /// The game of the save `text`, which is `old` if that was for the same game.
    pub fn of_stored(
        key: String,
        text: String,
        mut old: Option<OnlineGame>,
    ) -> Result<OnlineGame, Unreadable> {
        if let Some(unchanged) = old.take_if(|old| old.stored == text) {
            return Ok(unchanged);
        }
        let (save, state) = read(&text)?;
        let mut online = match old {
            Some(mut old)
                if old.channel.tag == state.channel(&save).tag && old.state.own_keys == state.own_keys =>
            {
                old.save = save;
                old.state.has_begun_rematch |= state.has_begun_rematch;
                old.state.have_met |= state.have_met;
                old.state.events = state.events;
                old.read_state();
                old
            }
            _ => OnlineGame::new(save, state)?,
        };
        online.key = key;
        online.stored = text;

        Ok(online)
    }

    /// Whether the stored game has moves or an end that the logs lack, and that may yet come to it: this device's, or
    /// a friend's that came in a link.
    fn is_save_ahead(&self) -> bool {
        let replay = &self.logs.replay;
        // A claim is only ever copied from the logs, where it may since have failed.
        self.save.game.forfeit().is_none_or(|(_, how)| how != Forfeit::Silence)
            && self.save.help.takebacks == replay.takebacks
            && self.save.participants.you() == self.logs.own_seat()
            && self.save.game.continues(&replay.game)
            && !replay.game.continues(&self.save.game)
    }

    /// Whether the stored game is the one in the logs.
    pub(super) fn is_save_level(&self) -> bool {
        let replay = &self.logs.replay;
        self.save.game.is_same_line(&replay.game) && self.save.help.takebacks == replay.takebacks
    }

    /// Whose move the stored game has from a link alone. No later move can be signed before that one.
    pub fn mover_by_link(&self) -> Option<Player> {
        let mover = *self.save.game.movers().get(self.logs.replay.game.moves().len())?;
        let signer = self.logs.terms.signer_for(mover);
        (self.is_save_ahead() && Some(signer) != self.logs.own_seat()).then_some(signer)
    }

    /// Whether this device has anything to sign or to store.
    pub fn has_work(&self) -> bool {
        let is_behind = !self.is_save_ahead() && !self.save.game.is_same_line(&self.logs.replay.game);
        is_behind
            || self.logs.unsent().is_some() && !self.is_rematch_agreed()
            || self.unsigned_act().is_some()
            || self.clock.is_answer_owed
    }

    /// The save as it should now be stored.
    pub fn updated_save(&self, moment: Moment) -> Save {
        let replay = &self.logs.replay;
        let own = self.logs.own_seat();
        let mut save = self.save.clone();
        let mut since = None;
        if !self.is_save_ahead() {
            if !self.is_save_level() || save.date == 0 {
                save.game = replay.game.clone();
                save.help.takebacks = replay.takebacks;
                save.date = moment.seconds();
            }
            if save.clock.is_some() {
                save.spent = replay.spent.clone();
            }
            since = self.turn_date(moment);
        }
        self.seat_people(&mut save);
        let role = match own {
            Some(seat) if seat == self.state.host => Role::Host,
            Some(_) => Role::Guest,
            None => Role::Watcher,
        };
        let is_settled =
            replay.game.outcome().is_some() && self.logs.is_all_delivered() || self.is_rematch_agreed();
        let until = match role {
            Role::Watcher if self.logs.own_latest().is_none() => 0,
            _ if is_settled || role == Role::Watcher => save.date.saturating_add(LINGERING_SECONDS),
            _ => save.date.saturating_add(LIFETIME_SECONDS),
        };
        save.origin = if role == Role::Watcher { Origin::Elsewhere } else { Origin::Here };
        let is_clock_running = self.state.have_met && replay.game.turn().is_some();
        let state = OnlineState {
            events: self.logs.messages().map(|message| message.event.clone()).collect(),
            roster: self.logs.roster().to_vec(),
            later_keys: self.logs.later_keys().to_vec(),
            absence: if is_clock_running { self.attendance.absence } else { Absence::default() },
            ..self.state.clone()
        };
        let is_asked = self.open_offer().is_some() || self.logs.open_request().is_some();
        save.online = Some(Online { role, since, until, is_asked, state: state.to_text() });
        save
    }

    fn seat_people(&self, save: &mut Save) {
        let own = self.logs.own_seat();
        // A seat that has gone to someone else does not keep this device's name.
        if let Some(lost) = save.participants.you().filter(|&you| Some(you) != own) {
            save.participants[lost].name.clear();
        }
        for seat in self.logs.others() {
            let name = self.logs.held(seat).map(|held| tidy_name(&held.statement.presence.name));
            // A guest who gives no name keeps the one that the host has typed.
            if let Some(name) = name.filter(|name| !name.is_empty() || seat == self.state.host) {
                save.participants[seat].name = name;
            }
        }
        if let Some(own) = own {
            save.participants[own].name = self.name.clone();
        }
        let colour = own.map(|own| save.participants[own].colour);
        save.participants.seat_here(colour.as_slice());
    }
}
