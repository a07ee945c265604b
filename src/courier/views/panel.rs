//! Under the board: who is there, how the last move is getting on, offers, and reactions.

use strum::VariantArray;

use super::does;
use crate::app::element::Target;
use crate::app::participants::{isolated, tidy_name};
use crate::app::view::View;
use crate::courier::command::Command;
use crate::courier::part::Part;
use crate::courier::room::{OFFERS, Room};
use crate::courier::state::Courier;
use crate::online::packed::Unreadable;
use crate::online::statement::{Act, Offer, Reaction};
use crate::words::{Text, say};

/// A relay's own words.
pub(super) fn quoted(reason: &str) -> Text {
    isolated(&tidy_name(reason))
}

pub(super) fn view(view: &mut View, courier: &Courier) {
    let room = courier.room_in_view();
    let unreadable = courier.unreadable.iter().find(|(key, _)| Some(key) == courier.scene.game.as_ref());
    let trouble = match unreadable {
        Some((_, Unreadable::Newer)) => say!("ticket-newer"),
        Some((_, Unreadable::Damaged)) => say!("ticket-damaged"),
        None => room.map(trouble).into(),
    };
    let is_playing = room.is_some_and(|room| room.table.own_seat().is_some());
    view.shown(Part::ByLinkInstead, trouble != Text::Nothing && (is_playing || room.is_none()));
    view.text(Part::OnlineTrouble, trouble);
    view.list(Part::Company, room.map(company).unwrap_or_default());
    view.text(Part::Delivery, room.and_then(delivery));
    view.shown(Part::InviteAgain, room.is_some_and(|room| is_playing && room.empty_seats() > 0));
    view.shown(Part::GoToRematch, room.is_some_and(|room| !is_playing && room.is_rematch_agreed()));

    let open_offer = room.and_then(Room::open_offer);
    view.text(Part::OfferText, room.map(talk));
    view.shown(Part::OfferAnswers, open_offer.is_some());
    if let Some(offer) = open_offer {
        does(view, Part::OfferAccept, Command::Agree(offer));
        does(view, Part::OfferDecline, Command::Decline(offer));
    }
    for (button, offer) in [(Part::AskDraw, Offer::Draw), (Part::AskTakeback, Offer::Takeback)] {
        view.shown(button, is_playing);
        view.enabled(button, room.is_some_and(|room| room.is_open_for(offer)));
    }
    let claimed = room.filter(|room| room.can_claim());
    view.shown(Part::Claim, claimed.is_some());
    view.text(Part::Claim, claimed.map(claim));

    let has_audience =
        room.is_some_and(|room| is_playing && room.empty_seats() < room.table.others().count());
    let can_react = has_audience && open_offer.is_none() && room.is_some_and(|room| !room.is_cut_off);
    view.list(
        Part::Reactions,
        if can_react { Reaction::VARIANTS.iter().map(reaction_button).collect() } else { Vec::new() },
    );
    view.list(Part::Bubble, room.and_then(bubble));
}

fn trouble(room: &Room) -> Text {
    if let Some(complaint) = room.table.complaints.iter().find(|one| Some(one.seat) != room.table.own_seat())
    {
        say!("seat-fault", fault = complaint.fault.to_string(), name = room.name_of(complaint.seat))
    } else if room.has_newer_friend {
        say!("friend-is-newer")
    } else if room.is_too_long {
        say!("too-long-for-relays")
    } else if let Some(friend) = room.mover_by_link() {
        say!("came-by-link", name = room.name_of(friend))
    } else if !room.is_cut_off || room.table.story.game.outcome().is_some() && room.is_posted() {
        Text::Nothing
    } else if let Some(reason) = &room.reach.refusal {
        say!("relays-refuse", reason = quoted(reason))
    } else if room.table.terms.is_timed && room.ticket.have_met && !room.is_posted() {
        say!("no-relay-in-time")
    } else if room.table.own_seat().is_some() {
        say!("no-relay-answers")
    } else {
        say!("no-relay-for-watching")
    }
}

fn company(room: &Room) -> Vec<View> {
    if room.table.own_seat().is_none() {
        let mut item = View::of_text(say!("you-are-watching"));
        item.flag(Target::Item, "data-present", true);
        return vec![item];
    } else if room.is_cut_off {
        return Vec::new();
    }
    let mover = room.save.game.turn();
    let mut items = Vec::new();
    for seat in room.table.others().filter(|&seat| room.table.is_seated(seat)) {
        let name = room.name_of(seat);
        let is_present = room.company.is_present(seat);
        let mut item = View::of_text(if is_present {
            say!("is-here", name = name)
        } else if mover.is_some_and(|mover| mover != seat && room.table.terms.signer_for(mover) == seat) {
            say!("computer-waits", name = name)
        } else {
            say!("is-away", name = name)
        });
        item.flag(Target::Item, "data-present", is_present);
        items.push(item);
    }
    if room.empty_seats() > 0 {
        items.push(View::of_text(say!("waiting-for-friends", count = room.empty_seats())));
    }
    items
}

/// How the last move is getting on, if it was made here. Before that, what the clock waits for.
fn delivery(room: &Room) -> Option<Text> {
    let game = &room.save.game;
    let own = room.table.own_seat()?;
    let ender = game.forfeit().map(|(loser, _)| loser);
    if room.table.terms.is_timed && !room.ticket.have_met && game.turn().is_some() && room.is_posted() {
        return Some(say!("clock-waits"));
    } else if ender.is_some() && !room.is_posted() {
        return Some(say!("move-sending"));
    } else if ender.is_some()
        || room.is_own_turn()
        || room.table.terms.signer_for(*game.movers().last()?) != own
    {
        return None;
    }
    Some(if room.table.delivered_moves() == game.moves().len() {
        say!("move-delivered")
    } else if room.is_posted() && game.is_same_line(&room.table.story.game) {
        say!("move-sent")
    } else {
        say!("move-sending")
    })
}

fn talk(room: &Room) -> Text {
    let story = &room.table.story;
    let own = room.table.own_seat();
    let about = |offer: Offer| {
        let asker = story.seats_that(Act::Ask(offer)).next()?;
        let key = offer.to_string();
        match story.seats_that(Act::Decline(offer)).next() {
            Some(decliner) if Some(decliner) == own => None,
            Some(decliner) => Some(say!("offer-declined", offer = key, name = room.name_of(decliner))),
            None if story.is_agreed(&room.table.terms, offer) => Some(say!("rematch-has-begun")),
            None if own.is_some_and(|own| story.has_spoken(own, offer)) => {
                Some(say!("offer-waits", offer = key))
            }
            None => Some(say!("offer-made", offer = key, name = room.name_of(asker))),
        }
    };
    // The buttons answer one offer, so it stands alone.
    room.open_offer().and_then(about).or_else(|| OFFERS.into_iter().find_map(about)).into()
}

fn claim(room: &Room) -> Text {
    let game = &room.save.game;
    say!("claim", players = game.rules().players(), name = room.name_of(game.position().mover()))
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
    does(&mut button, Target::Item, Command::React(reaction));
    button
}

fn bubble(room: &Room) -> Option<View> {
    let bubble = room.company.bubble?;
    let words = say!("reaction", reaction = bubble.reaction.to_string());
    let text =
        say!("reacts", emoji = emoji(bubble.reaction), name = room.name_of(bubble.seat), words = words);
    Some(View { number: bubble.since as u32, ..View::of_text(text) })
}
