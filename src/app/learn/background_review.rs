//! Has the worker review the player's finished games, when it has nothing else to do.

use std::collections::HashSet;

use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::participants::Participants;
use crate::app::profile::journal::{Event, JournalEntry};
use crate::app::profile::record::duel;
use crate::app::profile::save::Save;
use crate::app::workers::{Job, RequestId};
use crate::coach::rating::Rating;
use crate::coach::summary::ReviewSummary;
use crate::game::Player;
use crate::worker::protocol::Task;

/// Older games are left alone, so that a large import does not drain the battery.
const LATEST_GAMES: usize = 100;
/// Below this rating, a mistake that takes long to show teaches nothing.
const DEEP_MISTAKES_FROM: u16 = 900;
const MOST_CELLS: usize = 100;

struct Waiting {
    request_id: RequestId,
    fingerprint: u32,
    save: Save,
    player: Player,
    is_beginner: bool,
}

#[derive(Default)]
pub(crate) struct BackgroundReview {
    /// Of the profile, when its games were last looked through.
    revision: Option<u32>,
    next: Option<Waiting>,
    /// How many games are still to be reviewed.
    pub left: usize,
    /// Even if the journal would not take it, a game is reviewed once.
    finished: HashSet<u32>,
}

fn plays_as_a_beginner(rating: Rating, participants: &Participants) -> bool {
    let level = match duel(participants) {
        // While the rating is a guess, the opponent that was chosen says more.
        Some((_, Opponent::Level(level))) if rating.is_provisional() => level.rating().max(rating.shown()),
        _ => rating.shown(),
    };
    level < DEEP_MISTAKES_FROM || participants.suit_a_beginner()
}

impl BackgroundReview {
    pub fn refresh(&mut self, cx: &mut Context) {
        if self.revision.replace(cx.profile.revision) == Some(cx.profile.revision) {
            return;
        }
        let mut reviewed = self.finished.clone();
        for entry in cx.profile.journal() {
            if let Event::Reviewed { game, .. } = entry.event {
                reviewed.insert(game);
            }
        }
        let mut open = Vec::new();
        for (key, ending) in cx.profile.own_games().into_iter().rev().take(LATEST_GAMES) {
            if let Some(player) = ending.participants.you()
                && ending.rules.players() == 2
                && ending.rules.size().area() <= MOST_CELLS
                && !reviewed.contains(&ending.fingerprint)
                && let Some((_, save)) = cx.profile.game(key)
                && save.game.movers().contains(&player)
            {
                open.push((ending.fingerprint, save, player));
            }
        }
        self.left = open.len();
        let latest = open.into_iter().next();
        if latest.as_ref().map(|game| game.0) != self.next.as_ref().map(|next| next.fingerprint) {
            let rating = cx.profile.ladder_rating(None).unwrap_or_default().now();
            self.next = latest.map(|(fingerprint, save, player)| Waiting {
                is_beginner: plays_as_a_beginner(rating, &save.participants),
                request_id: RequestId::default(),
                fingerprint,
                save,
                player,
            });
        }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let Waiting { request_id, save, player, is_beginner, .. } = self.next.as_ref()?;
        let task = Task::ReviewSummary { player: *player, is_beginner: *is_beginner };
        Some(Job::after(*request_id, task, &save.game, save.game.moves().len()))
    }

    pub fn hear(&mut self, request_id: RequestId, summary: ReviewSummary, cx: &mut Context) {
        let Some(Waiting { fingerprint, save, .. }) = self.next.take_if(|next| next.request_id == request_id)
        else {
            return;
        };
        self.finished.insert(fingerprint);
        self.revision = None;
        cx.profile
            .note(&JournalEntry { at: save.date, event: Event::Reviewed { game: fingerprint, summary } });
    }
}
