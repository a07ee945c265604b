//! Under the board: who is there, how the last move is getting on, offers, and reactions.

use strum::VariantArray;

use super::trouble;
use crate::app::online::game::{OFFERS, OnlineGame, code_of};
use crate::app::online::{OnlineAction, OnlinePlay};
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::online::packed::Unreadable;
use crate::online::statement::{Act, Offer, Reaction};
use crate::words::{Text, say};

pub(super) fn view(view: &mut View, online_play: &OnlinePlay, now: f64) {
    let online = online_play.game_in_view();
    let trouble = match online_play.unreadable {
        Some(Unreadable::Newer) => say!("ticket-newer"),
        Some(Unreadable::Damaged) => say!("ticket-damaged"),
        None => online.map(trouble::of_game).into(),
    };
    let is_playing = online.is_some_and(|online| online.logs.own_seat().is_some());
    view.shown(Id::ByLinkInstead, trouble != Text::Nothing && (is_playing || online.is_none()));
    view.text(Id::OnlineTrouble, trouble);
    view.list(Id::Company, online.map(company).unwrap_or_default());
    view.text(Id::Delivery, online.and_then(|online| delivery(online, now)));
    view.shown(Id::InviteAgain, online.is_some_and(OnlineGame::is_inviting));
    view.shown(Id::MoveSeat, is_playing);
    view.shown(Id::GoToRematch, online.is_some_and(|online| !is_playing && online.is_rematch_agreed()));

    // No answer would get through, and the warning needs the room.
    let talking = online.filter(|online| trouble::of_relays(online).is_none());
    let open_offer = talking.and_then(OnlineGame::open_offer);
    let request = talking.and_then(|online| online.logs.open_request());
    view.text(Id::OfferText, talking.map(talk));
    view.shown(Id::OfferAnswers, open_offer.is_some() || request.is_some());
    if let Some(offer) = open_offer {
        view.does(Id::OfferAccept, OnlineAction::Agree(offer));
        view.does(Id::OfferDecline, OnlineAction::Decline(offer));
    } else if let Some(request) = request {
        view.does(Id::OfferAccept, OnlineAction::GiveSeat(code_of(request)));
        view.does(Id::OfferDecline, OnlineAction::RefuseSeat(code_of(request)));
    }
    for (button, offer) in [(Id::AskDraw, Offer::Draw), (Id::AskTakeback, Offer::Takeback)] {
        view.shown(button, is_playing);
        view.enabled(button, online.is_some_and(|online| online.is_open_for(offer)));
    }
    let claimed = online.filter(|online| online.can_claim());
    view.shown(Id::Claim, claimed.is_some());
    view.text(Id::Claim, claimed.map(claim));

    let can_react = is_playing && open_offer.is_none() && online.is_some_and(has_audience);
    let reactions = if can_react { Reaction::VARIANTS } else { &[] };
    view.list(Id::Reactions, reactions.iter().map(reaction_button));
    view.list(Id::Bubble, online.and_then(bubble));
}

fn has_audience(online: &OnlineGame) -> bool {
    online.empty_seats() < online.logs.others().count() && !online.is_cut_off() && !online.has_friend_left()
}

fn company(online: &OnlineGame) -> Vec<View> {
    if online.logs.own_request().is_some() {
        return Vec::new();
    }
    if online.logs.own_seat().is_none() {
        let mut item = View::of_text(say!("you-are-watching"));
        item.flag(Target::Item, "data-present", true);
        return vec![item];
    }
    if online.is_cut_off() {
        return Vec::new();
    }
    let mover = online.save.game.turn();
    let mut items = Vec::new();
    for seat in online.logs.others().filter(|&seat| online.logs.is_seated(seat)) {
        let name = online.name_of(seat);
        let is_present = online.company.is_present(seat);
        let mut item = View::of_text(if is_present {
            say!("is-here", name = name)
        } else if online.has_left(seat) {
            say!("is-gone", name = name)
        } else if mover.is_some_and(|mover| mover != seat && online.logs.terms.signer_for(mover) == seat) {
            say!("computer-waits", name = name)
        } else {
            say!("is-away", name = name)
        });
        item.flag(Target::Item, "data-present", is_present);
        items.push(item);
    }
    if online.is_inviting() {
        items.extend(turned_down(online).map(View::of_text));
        items.push(View::of_text(say!("waiting-for-friends", count = online.empty_seats())));
    }
    items
}

pub(super) fn turned_down(online: &OnlineGame) -> Option<Text> {
    let name = tidy_name(&online.logs.decliner()?.statement.presence.name);
    Some(if name.is_empty() {
        say!("friend-turned-down")
    } else {
        say!("turned-down", name = isolated(&name))
    })
}

/// How the last move is getting on, if it was made here. Before that, what the clock waits for.
fn delivery(online: &OnlineGame, now: f64) -> Option<Text> {
    let game = &online.save.game;
    let own = online.logs.own_seat()?;
    let ender = game.forfeit().map(|(loser, _)| loser);
    if online.logs.terms.is_timed && !online.state.have_met && game.turn().is_some() && online.is_posted() {
        return Some(say!("clock-waits"));
    }
    if online.is_friend_overdue(now) && !online.can_claim() {
        return Some(say!("claim-waits"));
    }
    if ender.is_some() && !online.is_posted() {
        return Some(say!("move-sending"));
    }
    if ender.is_some() || online.is_own_turn() || online.logs.terms.signer_for(*game.movers().last()?) != own
    {
        return None;
    }
    Some(if online.logs.delivered_moves() == game.moves().len() {
        say!("move-delivered")
    } else if online.is_posted() && game.is_same_line(&online.logs.replay.game) {
        say!("move-sent")
    } else {
        say!("move-sending")
    })
}

/// How an offer stands, unless nobody has made it or the player has declined it.
fn offer_words(online: &OnlineGame, offer: Offer) -> Option<Text> {
    let replay = &online.logs.replay;
    let own = online.logs.own_seat();
    let asker = replay.first_that(Act::Ask(offer))?;
    let key = offer.to_string();
    if let Some(decliner) = replay.first_that(Act::Decline(offer)) {
        if Some(decliner) == own {
            return None;
        }
        Some(say!("offer-declined", offer = key, name = online.name_of(decliner)))
    } else if replay.is_agreed(&online.logs.terms, offer) {
        Some(say!("rematch-has-begun"))
    } else if replay.seats_that(Act::Ask(offer)).any(|seat| Some(seat) == own) {
        Some(say!("offer-waits", offer = key))
    } else if own.is_some_and(|own| replay.has_spoken(own, offer)) {
        Some(say!("offer-waits-for-others"))
    } else {
        Some(say!("offer-made", offer = key, name = online.name_of(asker)))
    }
}

fn talk(online: &OnlineGame) -> Text {
    let own = online.logs.own_seat();
    if let Some(request) = online.logs.own_request() {
        return match online.logs.refuser() {
            Some(refuser) => say!("seat-refused", name = online.name_of(refuser)),
            None => say!("seat-asked-for", code = code_of(request)),
        };
    }
    let request = online.logs.open_request().map(|request| {
        let code = code_of(request);
        if Some(request.seat) == own {
            say!("own-seat-wanted", code = code)
        } else {
            say!("seat-wanted", name = online.name_of(request.seat), code = code)
        }
    });
    if online.has_friend_left() {
        return request.into();
    }
    let about = |offer| offer_words(online, offer);
    // The buttons answer one offer, so it stands alone.
    online.open_offer().and_then(about).or(request).or_else(|| OFFERS.into_iter().find_map(about)).into()
}

fn claim(online: &OnlineGame) -> Text {
    let game = &online.save.game;
    say!("claim", players = game.rules().players(), name = online.name_of(game.position().mover()))
}

fn emoji(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => "👋",
        Reaction::Nice => "👍",
        Reaction::Wow => "😮",
        Reaction::Oops => "🙈",
        Reaction::Thanks => "🤝",
    }
}

fn reaction_button(&reaction: &Reaction) -> View {
    let mut button = View::of_text(emoji(reaction).into());
    button.label(Target::Item, say!("reaction", reaction = reaction.to_string()));
    button.does(Target::Item, OnlineAction::React(reaction));
    button
}

fn bubble(online: &OnlineGame) -> Option<View> {
    let bubble = online.company.bubble?;
    let words = say!("reaction", reaction = bubble.reaction.to_string());
    let text =
        say!("reacts", emoji = emoji(bubble.reaction), name = online.name_of(bubble.seat), words = words);
    Some(View { number: bubble.since as u32, ..View::of_text(text) })
}
