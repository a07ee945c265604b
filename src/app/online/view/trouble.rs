//! What keeps a game from getting through, in words.

use crate::app::online::game::OnlineGame;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::online::relay::Failure;
use crate::words::{Text, say};

/// A relay's own words.
pub(super) fn quoted(reason: &str) -> Text {
    isolated(&tidy_name(reason))
}

/// Why the relays are of no use just now, if they are not.
pub(super) fn of_relays(online: &OnlineGame) -> Option<Text> {
    if !online.is_cut_off() && !online.is_stuck() {
        return None;
    }
    let is_heard = online.reach.working_since.is_some();
    Some(match &online.reach.failure {
        Some(failure) if failure.is_about_date() => say!("clock-is-wrong"),
        Some(Failure::Refused(reason)) => say!("relays-refuse", reason = quoted(reason)),
        Some(Failure::Dropped | Failure::NotKept) if is_heard => say!("relays-drop"),
        _ => say!("no-relay-answers"),
    })
}

pub(super) fn of_game(online: &OnlineGame) -> Text {
    let own = online.logs.own_seat();
    if let Some(complaint) = online.logs.complaints.iter().find(|one| Some(one.seat) != own) {
        return say!(
            "seat-fault",
            fault = complaint.fault.to_string(),
            name = online.name_of(complaint.seat)
        );
    }
    if online.has_newer_friend {
        return say!("friend-is-newer");
    }
    if online.is_too_long {
        return say!("too-long-for-relays");
    }
    if let Some(friend) = online.mover_by_link() {
        return say!("came-by-link", name = online.name_of(friend));
    }
    let game = &online.logs.replay.game;
    if game.outcome().is_some() && online.is_posted() {
        return Text::Nothing;
    }
    let Some(cause) = of_relays(online) else { return Text::Nothing };
    let is_timed = online.logs.terms.is_timed && online.state.have_met && game.turn().is_some();
    let consequence = if own.is_none() {
        say!("may-have-gone-on")
    } else if is_timed && online.is_own_turn() {
        say!("move-anyway")
    } else if is_timed && !online.is_posted() {
        say!("move-counts-anyway")
    } else {
        say!("moves-are-kept")
    };
    Text::sentences([cause, consequence])
}
