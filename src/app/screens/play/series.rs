//! The game that follows this one.

use super::standing::score;
use super::{Mode, Pace, Play, StoredAt};
use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::profile::choices::Choices;
use crate::app::profile::participants::Controller;
use crate::app::profile::save::Save;
use crate::app::profile::storage::Part;
use crate::words::say;

/// A first game against `opponent`, whom New game offers from now on.
fn against(save: &Save, opponent: Opponent, cx: &mut Context) -> Save {
    let mut choices = Choices::read(&cx.profile.storage.part(Part::Choices));
    choices.play_against(opponent);
    cx.profile.storage.set_part(Part::Choices, &choices.fields());
    let mut next = Save { after: String::new(), score_before: None, ..save.restarted() };
    for participant in next.participants.iter_mut() {
        if participant.controller.opponent().is_some() {
            participant.controller = Controller::Computer(opponent);
        }
    }
    if let Some(you) = next.participants.you() {
        next.participants.start_with(you);
    }
    next
}

impl Play {
    /// The same players and rules in a new game.
    fn start_over(&mut self, save: Save, cx: &mut Context) {
        self.stop_clock(cx);
        let mode = self.mode;
        let next = Play::new(save, StoredAt::default(), cx);
        cx.empty_board(&self.save, &next.save);
        *self = next;
        if let Mode::Watching { pace, games_left } = mode {
            let pace = if pace == Pace::OneStep { Pace::OneStep } else { Pace::Running };
            self.mode = Mode::Watching { pace, games_left };
        }
    }

    /// The game that follows this one takes the score along.
    fn with_score(&self, next: Save, cx: &Context) -> Save {
        Save { score_before: Some(score(&self.save, &cx.profile)), ..next }
    }

    pub fn restart(&mut self, cx: &mut Context) {
        let is_stored = self.stored_at.key.as_ref().is_some_and(|key| cx.profile.entry(key).is_some());
        let is_kept = is_stored && !self.game().moves().is_empty();
        let is_in_score = !self.save.after.is_empty() && self.game().outcome().is_some();
        let mut next =
            if is_in_score { self.with_score(self.save.next_in_series(), cx) } else { self.save.restarted() };
        if self.mode == Mode::Online {
            next.participants.seat_here(&self.save.participants.colours());
        }
        self.start_over(next, cx);
        if is_kept {
            cx.tell(say!("restarted"));
        }
    }

    pub fn begun_rematch(&self, cx: &mut Context) -> Option<Play> {
        let keys = cx.profile.keys_of(&self.save.rematch().id);
        let (entry, begun) = cx.profile.game(keys.first()?)?;
        Some(Play::new(begun, StoredAt::of(&entry), cx))
    }

    /// Online it only goes to one that all have agreed to.
    pub fn rematch(&mut self, cx: &mut Context) {
        // A friend's rematch takes its score from the stored game.
        self.store(cx);
        // With friends away, it may be under way already.
        if let Some(begun) = self.begun_rematch(cx) {
            *self = begun;
            return;
        }
        if self.mode == Mode::Online {
            return;
        }
        self.start_over(self.with_score(self.save.rematch(), cx), cx);
        if let Mode::Watching { games_left, .. } = &mut self.mode {
            *games_left = games_left.saturating_sub(1);
        }
    }

    pub fn take_suggestion(&mut self, cx: &mut Context) {
        if let Some(level) = self.standing.suggestion {
            self.start_over(against(&self.save, Opponent::Level(level), cx), cx);
        }
    }
}
