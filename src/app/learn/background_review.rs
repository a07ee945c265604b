//! Has the worker review the player's finished games, when it has nothing else to do.

use std::collections::HashSet;

use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::profile::journal::{Event, JournalEntry};
use crate::app::profile::participants::Participants;
use crate::app::profile::save::Save;
use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::rating::Rating;
use crate::game::Player;
use crate::worker::protocol::{Answer, Task};

/// Older games are left alone, so that a large import does not drain the battery.
const LATEST_GAMES: usize = 100;
/// Below this rating, a mistake that takes long to show teaches nothing.
const DEEP_MISTAKES_FROM: u16 = 900;
const MOST_CELLS: usize = 100;

struct Unreviewed {
    fingerprint: u32,
    save: Save,
    player: Player,
}

struct Next {
    id: RequestId,
    game: Unreviewed,
    is_beginner: bool,
}

#[derive(Default)]
pub(crate) struct BackgroundReview {
    /// Of the profile, when its games were last looked through.
    revision: Option<u32>,
    next: Option<Next>,

    /// Even if the journal would not take it, a game is reviewed once.
    finished: HashSet<u32>,
}

fn plays_as_a_beginner(rating: Rating, participants: &Participants) -> bool {
    let level = match participants.duel() {
        // While the rating is a guess, the opponent that was chosen says more.
        Some((_, Opponent::Level(level))) if rating.is_provisional() => level.rating().max(rating.shown()),
        _ => rating.shown(),
    };
    level < DEEP_MISTAKES_FROM || participants.suit_a_beginner()
}

impl BackgroundReview {
    pub fn refresh(&mut self, cx: &mut Context) {
        if self.revision == Some(cx.profile.revision) {
            return;
        }
        self.revision = Some(cx.profile.revision);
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
                open.push(Unreviewed { fingerprint: ending.fingerprint, save, player });
            }
        }
        cx.games_to_review = open.len();
        let latest = open.into_iter().next();
        let under_review = self.next.as_ref().map(|next| next.game.fingerprint);
        if latest.as_ref().map(|game| game.fingerprint) != under_review {
            let rating = cx.profile.ladder_rating().now();
            self.next = latest.map(|game| Next {
                is_beginner: plays_as_a_beginner(rating, &game.save.participants),
                id: RequestId::default(),
                game,
            });
        }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let Next { id, game: Unreviewed { save, player, .. }, is_beginner } = self.next.as_ref()?;
        let task = Task::ReviewSummary { player: *player, is_beginner: *is_beginner };
        Some(Job::after(*id, task, &save.game, save.game.moves().len()))
    }

    pub fn hear(&mut self, reply: &Reply, cx: &mut Context) {
        let Answer::ReviewSummary(summary) = reply.answer.clone() else { return };
        let Some(next) = self.next.take_if(|next| next.id == reply.id) else { return };
        let Unreviewed { fingerprint, save, .. } = next.game;
        self.finished.insert(fingerprint);
        self.revision = None;
        let event = Event::Reviewed { game: fingerprint, summary };
        cx.profile.add_entries(&[JournalEntry::dated(save.date, event)]);
    }
}
