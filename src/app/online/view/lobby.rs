//! The dialog for inviting, and for being invited.

use super::{panel, trouble};
use crate::app::context::Context;
use crate::app::online::game::OnlineGame;
use crate::app::online::lobby::{Lobby, chosen_relays};
use crate::app::online::visit::{Stage, Visit};
use crate::app::online::{OnlineAction, OnlinePlay, links};
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::picture::variant_picture;
use crate::app::page::qr_code::QrCode;
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::online::address::shortened;
use crate::online::packed::Unreadable;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, lobby: &Lobby, online_play: &OnlinePlay, cx: &Context) {
    let visit = online_play.visit.as_ref().and_then(|visit| visit.as_ref().ok());
    let online = if *lobby == Lobby::Links { online_play.game_in_view() } else { None };
    let moving = if *lobby == Lobby::Moving { online_play.game_in_view() } else { None };
    let problem = match (lobby, &online_play.visit) {
        (Lobby::Hosting(_), _) => chosen_relays(cx).and_then(Result::err),
        (_, Some(Err(Unreadable::Newer))) => Some(say!("invitation-newer")),
        (_, Some(Err(Unreadable::Damaged))) => Some(say!("invitation-damaged")),
        (_, Some(Ok(visit))) => trouble::of_relays(&visit.online),
        (Lobby::Moving, _) => moving.and_then(trouble::of_relays),
        _ => online
            .and_then(trouble::of_relays)
            .map(|cause| Text::sentences([cause, say!("link-works-anyway")])),
    };
    view.text(Id::LobbyProblem, problem);

    let inviting = online.filter(|online| online.is_inviting());
    let reinviting = online.filter(|online| online.only_friend().is_some());
    let invitation = inviting.or(reinviting).map(|online| links::invitation(&cx.address, online));
    let link = invitation.or(moving.map(|online| links::for_own_seat(&cx.address, online)));
    view.shown(Id::Invitation, link.is_some());
    if let Some(link) = link {
        view.shown(Id::SendInvitation, cx.has_share_sheet);
        if let Some(code) = QrCode::of(&link) {
            code.view(view, Id::InvitationCode, Id::InvitationCodePath);
        }
        view.value(Id::InvitationLink, &link);
        view.text(Id::LinkName, if moving.is_some() { say!("seat-link") } else { say!("invitation-link") });
    }
    view.text(Id::LobbyTerms, inviting.map(|online| terms(&online.save)));
    view.shown(Id::Watching, online.is_some());
    view.flag(Id::Watching, "open", online.is_some() && inviting.or(reinviting).is_none());
    if let Some(online) = online {
        view.value(Id::WatchLink, &links::for_watching(&cx.address, online));
    }
    view_visit(view, visit);
    view.shown(
        Id::NameField,
        visit.is_some_and(is_joining) || online.is_some_and(|online| online.logs.own_seat().is_some()),
    );
    view.text(Id::RelayPrivacy, online.or(visit.map(|visit| &visit.online)).map(privacy));
    let note = match visit.map(|visit| visit.stage) {
        Some(Stage::Looking { .. }) => Some(say!("joining")),
        Some(Stage::Choosing) if visit.is_some_and(is_joining) => Some(say!("seat-was-yours")),
        Some(Stage::Choosing) => Some(Text::sentences([say!("seats-are-taken"), say!("seat-was-yours")])),
        Some(Stage::Over) => Some(say!("invitation-is-over")),
        Some(Stage::Withdrawn) => Some(say!("invitation-withdrawn")),
        _ if moving.is_some() => Some(say!("move-seat-how")),
        _ if reinviting.is_some() => Some(say!("invitation-again")),
        _ => inviting.map(|online| {
            let send = say!("send-invitation", count = online.empty_seats());
            Text::sentences([send, panel::turned_down(online).unwrap_or(say!("host-may-leave"))])
        }),
    };
    view.text(Id::LobbyNote, note);
}

/// Whether the visitor may be about to take a free seat.
fn is_joining(visit: &Visit) -> bool {
    match visit.stage {
        Stage::Asking | Stage::Looking { .. } => visit.is_for_playing() && visit.colour.is_none(),
        Stage::Choosing => visit.online.logs.seat_to_take().is_some(),
        Stage::Withdrawn | Stage::Over | Stage::Entered => false,
    }
}

fn view_visit(view: &mut View, visit: Option<&Visit>) {
    let stage = visit.map(|visit| visit.stage);
    let is_joining = visit.is_some_and(is_joining);
    let is_only_watching = visit.is_some_and(|visit| !visit.is_for_playing());
    let moved_seat = visit.and_then(Visit::seat_in_link);
    view.shown(Id::Invited, visit.is_some());
    view.shown(Id::Join, is_joining || moved_seat.is_some());
    view.shown(Id::TurnDown, is_joining && stage == Some(Stage::Asking));
    view.shown(Id::JoinAsWatcher, is_only_watching || matches!(stage, Some(Stage::Choosing | Stage::Over)));
    view.flag(Id::JoinAsWatcher, "data-main", is_only_watching);
    view.shown(Id::TakenSeats, stage == Some(Stage::Choosing));
    let Some(visit) = visit else { return };
    let OnlineGame { save, state, .. } = &visit.online;
    let host = &save.participants[state.host];
    let heading = if let Some(seat) = moved_seat {
        say!("invited-to-move", name = save.participants.name(seat))
    } else if is_only_watching {
        say!("invited-to-watch", players = save.participants.versus())
    } else if host.name.is_empty() {
        say!("invited-by-friend")
    } else {
        say!("invited-by", name = host.name())
    };
    view.enabled(Id::Join, !matches!(visit.stage, Stage::Looking { .. }));
    view.text(Id::Join, if moved_seat.is_some() { say!("continue-here") } else { say!("join") });
    view.text(Id::InvitedBy, heading);
    view.text(Id::InvitedAbout, terms(save));
    view.list(Id::InvitedPicture, [variant_picture(save.game.rules().variant())]);
    view.list(Id::TakenSeats, visit.taken_seats().into_iter().map(|seat| seat_button(&visit.online, seat)));
}

fn seat_button(online: &OnlineGame, seat: Player) -> View {
    let participants = &online.save.participants;
    let given = tidy_name(online.name_given_for(seat).unwrap_or_default());
    let name = if given.is_empty() { participants.name(seat) } else { isolated(&given) };
    let mut button = View::default();
    paint(&mut button, Target::Item, participants, seat);
    button.does(Target::Item, OnlineAction::AskForSeat(participants[seat].colour));
    button.text(Slot::Name, say!("i-am", name = name));
    button
}

fn terms(save: &Save) -> Text {
    let rules = save.game.rules();
    let variant = words::game::variant(rules.variant());
    let key = rules.about().key;
    let mut sentences = vec![
        say!("terms-rules", variant = variant, size = rules.size().to_string(), players = rules.players()),
        say!("variant-summary", variant = key, connect = rules.connect()),
    ];
    if rules.switch() {
        sentences.push(say!("terms-option", option = say!("variant-option", variant = key)));
    }
    if save.participants.has_computer() {
        sentences.push(say!("terms-players", players = save.participants.versus()));
    }
    if let Some(clock) = save.clock {
        sentences.push(say!("terms-clock", minutes = clock.minutes));
        if clock.increment > 0 {
            sentences.push(say!("terms-increment", seconds = clock.increment));
        }
    }
    if let Some(timer) = save.timer {
        sentences.push(say!("terms-timer", seconds = timer.seconds));
    }
    Text::sentences(sentences)
}

fn privacy(online: &OnlineGame) -> Text {
    let relays = online.state.relays.iter().map(|relay| shortened(relay).to_owned().into());
    say!("what-relays-see", relays = Text::List(relays.collect()))
}
