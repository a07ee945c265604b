//! Under the board: who is there, how the last move is getting on, offers, and reactions.

use strum::VariantArray;

use crate::app::online::game::{OFFERS, OnlineGame};
use crate::app::online::{OnlineAction, OnlinePlay};
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::online::packed::Unreadable;
use crate::online::statement::{Act, Offer, Reaction};
use crate::words::{Text, say};

/// A relay's own words.
pub(super) fn quoted(reason: &str) -> Text {
    isolated(&tidy_name(reason))
}

pub(super) fn view(view: &mut View, online_play: &OnlinePlay) {
    let online = online_play.game_in_view();
    let trouble = match online_play.unreadable {
        Some(Unreadable::Newer) => say!("ticket-newer"),
        Some(Unreadable::Damaged) => say!("ticket-damaged"),
        None => online.map(trouble).into(),
    };
    let is_playing = online.is_some_and(|online| online.logs.own_seat().is_some());
    view.shown(Id::ByLinkInstead, trouble != Text::Nothing && (is_playing || online.is_none()));
    view.text(Id::OnlineTrouble, trouble);
    view.list(Id::Company, online.map(company).unwrap_or_default());
    view.text(Id::Delivery, online.and_then(delivery));
    view.shown(Id::InviteAgain, online.is_some_and(|online| is_playing && online.empty_seats() > 0));
    view.shown(Id::GoToRematch, online.is_some_and(|online| !is_playing && online.is_rematch_agreed()));

    let open_offer = online.and_then(OnlineGame::open_offer);
    view.text(Id::OfferText, online.map(talk));
    view.shown(Id::OfferAnswers, open_offer.is_some());
    if let Some(offer) = open_offer {
        view.does(Id::OfferAccept, OnlineAction::Agree(offer));
        view.does(Id::OfferDecline, OnlineAction::Decline(offer));
    }
    for (button, offer) in [(Id::AskDraw, Offer::Draw), (Id::AskTakeback, Offer::Takeback)] {
        view.shown(button, is_playing);
        view.enabled(button, online.is_some_and(|online| online.is_open_for(offer)));
    }
    let claimed = online.filter(|online| online.can_claim());
    view.shown(Id::Claim, claimed.is_some());
    view.text(Id::Claim, claimed.map(claim));

    let has_audience =
        online.is_some_and(|online| is_playing && online.empty_seats() < online.logs.others().count());
    let can_react = has_audience && open_offer.is_none() && online.is_some_and(|online| !online.is_cut_off);
    view.list(
        Id::Reactions,
        if can_react { Reaction::VARIANTS.iter().map(reaction_button).collect() } else { Vec::new() },
    );
    view.list(Id::Bubble, online.and_then(bubble));
}

fn trouble(online: &OnlineGame) -> Text {
    if let Some(complaint) =
        online.logs.complaints.iter().find(|one| Some(one.seat) != online.logs.own_seat())
    {
        say!("seat-fault", fault = complaint.fault.to_string(), name = online.name_of(complaint.seat))
    } else if online.has_newer_friend {
        say!("friend-is-newer")
    } else if online.is_too_long {
        say!("too-long-for-relays")
    } else if let Some(friend) = online.mover_by_link() {
        say!("came-by-link", name = online.name_of(friend))
    } else if !online.is_cut_off || online.logs.replay.game.outcome().is_some() && online.is_posted() {
        Text::Nothing
    } else if let Some(reason) = &online.reach.refusal {
        say!("relays-refuse", reason = quoted(reason))
    } else if online.logs.terms.is_timed && online.state.have_met && !online.is_posted() {
        say!("no-relay-in-time")
    } else if online.logs.own_seat().is_some() {
        say!("no-relay-answers")
    } else {
        say!("no-relay-for-watching")
    }
}

fn company(online: &OnlineGame) -> Vec<View> {
    if online.logs.own_seat().is_none() {
        let mut item = View::of_text(say!("you-are-watching"));
        item.flag(Target::Item, "data-present", true);
        return vec![item];
    } else if online.is_cut_off {
        return Vec::new();
    }
    let mover = online.save.game.turn();
    let mut items = Vec::new();
    for seat in online.logs.others().filter(|&seat| online.logs.is_seated(seat)) {
        let name = online.name_of(seat);
        let is_present = online.company.is_present(seat);
        let mut item = View::of_text(if is_present {
            say!("is-here", name = name)
        } else if mover.is_some_and(|mover| mover != seat && online.logs.terms.signer_for(mover) == seat) {
            say!("computer-waits", name = name)
        } else {
            say!("is-away", name = name)
        });
        item.flag(Target::Item, "data-present", is_present);
        items.push(item);
    }
    if online.empty_seats() > 0 {
        items.push(View::of_text(say!("waiting-for-friends", count = online.empty_seats())));
    }
    items
}

/// How the last move is getting on, if it was made here. Before that, what the clock waits for.
fn delivery(online: &OnlineGame) -> Option<Text> {
    let game = &online.save.game;
    let own = online.logs.own_seat()?;
    let ender = game.forfeit().map(|(loser, _)| loser);
    if online.logs.terms.is_timed && !online.state.have_met && game.turn().is_some() && online.is_posted() {
        return Some(say!("clock-waits"));
    } else if ender.is_some() && !online.is_posted() {
        return Some(say!("move-sending"));
    } else if ender.is_some()
        || online.is_own_turn()
        || online.logs.terms.signer_for(*game.movers().last()?) != own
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

fn talk(online: &OnlineGame) -> Text {
    let replay = &online.logs.replay;
    let own = online.logs.own_seat();
    let about = |offer: Offer| {
        let asker = replay.seats_that(Act::Ask(offer)).next()?;
        let key = offer.to_string();
        match replay.seats_that(Act::Decline(offer)).next() {
            Some(decliner) if Some(decliner) == own => None,
            Some(decliner) => Some(say!("offer-declined", offer = key, name = online.name_of(decliner))),
            None if replay.is_agreed(&online.logs.terms, offer) => Some(say!("rematch-has-begun")),
            None if own.is_some_and(|own| replay.has_spoken(own, offer)) => {
                Some(say!("offer-waits", offer = key))
            }
            None => Some(say!("offer-made", offer = key, name = online.name_of(asker))),
        }
    };
    // The buttons answer one offer, so it stands alone.
    online.open_offer().and_then(about).or_else(|| OFFERS.into_iter().find_map(about)).into()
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
