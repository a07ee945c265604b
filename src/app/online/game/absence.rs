//! When the player was away. Only that much of a turn can have passed unseen through their own doing.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::app::online::state::Absence;

#[derive(Default)]
pub(super) struct Attendance {
    pub absence: Absence,
    /// When the player came back, until the relays have said what happened meanwhile.
    back_at: Option<f64>,
    last: Option<Moment>,
    was_visible: bool,
}

impl OnlineGame {
    pub(super) fn away_millis(&self, moment: Moment) -> f64 {
        let Absence { millis, left_at } = self.attendance.absence;
        millis as f64 + left_at.map_or(0.0, |date| (moment.date - date as f64).max(0.0))
    }

    /// Returns how long the device has just slept, where the steady clock may stand still.
    pub(super) fn follow_absence(&mut self, is_visible: bool, moment: Moment) -> f64 {
        let last = self.attendance.last.replace(moment);
        if last.is_none() {
            // A page that was killed has not said when.
            let last_seen = self.state.absence.left_at.or(Some(self.save.date.saturating_mul(1000)));
            self.attendance.absence = Absence { left_at: last_seen, ..self.state.absence };
        }
        let was_visible = std::mem::replace(&mut self.attendance.was_visible, is_visible);
        if is_visible && !was_visible {
            self.attendance.absence = Absence { millis: self.away_millis(moment) as u64, left_at: None };
            self.attendance.back_at = Some(moment.now);
        } else if was_visible && !is_visible {
            self.attendance.absence.left_at = Some(moment.date as u64);
        }
        let slept = last.map_or(0.0, |last| (moment.date - last.date) - (moment.now - last.now));
        if was_visible { 0.0 } else { slept }
    }

    /// Once the relays show that no move was waiting, the absence has cost nothing.
    pub(super) fn excuse_absence(&mut self) {
        let heard_at = self.reach.answered_at.and(self.reach.all_tried_at);
        if self.attendance.back_at.take_if(|back_at| heard_at >= Some(*back_at)).is_some() {
            self.forget_absence();
        }
    }

    pub(super) fn forget_absence(&mut self) {
        self.attendance.absence.millis = 0;
    }
}
