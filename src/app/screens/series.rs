//! What follows a game: its result is counted, and the same players may play another.

use super::Play;
use crate::ai::{Level, Opponent};
use crate::app::cast::Cast;
use crate::app::context::Context;
use crate::app::message::Effect;
use crate::app::storage::{Record, Save};
use crate::game::{Outcome, Player};

/// A run of games between the same players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    /// How many games follow by themselves.
    pub games_left: u32,
    /// By seat in the present game.
    pub wins: Vec<u32>,
    pub draws: u32,
}

impl Play {
    pub(super) fn count(&mut self, outcome: Outcome, cx: &mut Context) {
        if std::mem::replace(&mut self.save.is_counted, true) {
            return;
        }
        let (cast, series) = (&self.save.cast, &mut self.series);
        series.wins.resize(cast.0.len(), 0);
        *outcome.winner().map_or(&mut series.draws, |winner| &mut series.wins[winner.index()]) += 1;
        if let ([first, second], None) = (&cast.0[..], self.save.game.setup())
            && let Some(opponent) = first.seat.xor(second.seat)
        {
            let person = if first.seat.is_none() { Player::First } else { Player::Second };
            self.record = Some((opponent, Record::add(&mut cx.storage, opponent, outcome, person)));
        }
        if cast.people_count() > 0 {
            cx.effects.push(Effect::AskForLastingStorage);
        }
    }

    pub(super) fn start_over(&mut self, cast: Cast, series: Series, cx: &mut Context) {
        let save = Save {
            timer: self.save.timer,
            side: self.save.side,
            ..Save::new(self.save.game.restarted(), cast)
        };
        *self = Play::new(save, None, cx);
        self.series = series;
        self.keep(cx);
    }

    /// The same players again, and the next of them starts.
    pub(super) fn rematch(&mut self, cx: &mut Context) {
        let (mut cast, mut series) = (self.save.cast.clone(), self.series.clone());
        series.games_left = series.games_left.saturating_sub(1);
        series.wins.resize(cast.0.len(), 0);
        if self.save.game.setup().is_none() {
            cast.0.rotate_left(1);
            series.wins.rotate_left(1);
        }
        self.start_over(cast, series, cx);
    }

    pub(super) fn suggestion(&self) -> Option<Level> {
        self.record.and_then(|(opponent, record)| record.suggestion(opponent))
    }

    pub(super) fn take_suggestion(&mut self, cx: &mut Context) {
        let (mut cast, level) = (self.save.cast.clone(), self.suggestion().map(Opponent::Level));
        cast.0.iter_mut().for_each(|member| member.seat = member.seat.and(level).or(member.seat));
        self.start_over(cast, Series::default(), cx);
    }
}
