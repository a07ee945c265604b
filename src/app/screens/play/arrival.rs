//! A game that arrives in a link or a paste. It never overwrites a stored game, unless it is that game
//! with a friend's next moves.

use super::{Play, StoredAt};
use crate::app::context::Context;
use crate::app::profile::games::{MOST_COPIES, Relation, StoredCopy};
use crate::app::profile::participants::Controller;
use crate::app::profile::save::{Origin, Save};
use crate::game::{Forfeit, Game};
use crate::notation::colour::Colour;
use crate::notation::{self, Error, Fields, link};
use crate::words::say;

/// The game to show in place of `in_view`.
pub(crate) fn open(fields: &Fields, in_view: &Play, cx: &mut Context) -> Result<Play, Error> {
    let mut arrived = Save::from_link(fields)?;
    let is_for_study = notation::text::read_showing(fields)?.is_some();
    let is_sent = !arrived.id.is_empty();
    let senders: Vec<Colour> = fields.get_all("from");
    arrived.help.takebacks = fields.number("takebacks").unwrap_or(0);
    let mut copy = if is_sent {
        cx.profile.closest_copy(&arrived, &cx.profile.keys_of(&arrived.id))
    } else {
        opened_before(&arrived, in_view, cx)
    };
    if let Some(copy) = &mut copy {
        heed_changed_move(copy, &arrived, &senders, cx);
        heed_crossed_resignation(copy, &mut arrived);
    }
    let mut stored_at = StoredAt::default();
    let mut known_side = copy.as_ref().and_then(|copy| copy.save.participants.side());
    match copy {
        Some(StoredCopy { entry, mut save, relation: relation @ (Relation::Same | Relation::Later) }) => {
            if relation == Relation::Later {
                cx.tell(say!("link-is-earlier"));
            }
            save.game.seek(usize::MAX);
            return Ok(Play::new(save, StoredAt::of(&entry), cx));
        }
        Some(StoredCopy { save, relation: Relation::Earlier, .. })
            if is_own_against_computer(&save, &arrived) =>
        {
            cx.tell(say!("link-played-on"));
        }
        Some(StoredCopy { entry, mut save, relation: Relation::Earlier }) => {
            known_side = side_after(&save, &arrived, &senders, cx);
            if save.clock.is_some() {
                let known = save.game.moves().len();
                save.spent.resize(known, 0);
                save.spent.extend(arrived.spent.iter().skip(known));
            }
            save.absorb(&arrived);
            save.go_on_to(arrived.game, cx.moment.seconds());
            arrived = save;
            stored_at = StoredAt::of(&entry);
        }
        Some(StoredCopy { relation: Relation::Different, .. }) => cx.tell(say!("link-differs")),
        None => known_side = side_in_game_before(&arrived, cx),
    }
    let is_new_here = stored_at.key.is_none();
    // An online game and a real one have their sides already.
    let has_sides = arrived.online.is_some() || arrived.origin == Origin::Real;
    if is_sent && !is_for_study && !arrived.participants.has_computer() && !has_sides {
        take_side(&mut arrived, known_side, &senders, is_new_here, cx);
    }
    let mut play = Play::new(arrived, stored_at, cx);
    play.is_clock_held = is_new_here && (is_sent || link::is_sealed(fields));
    if is_sent || !play.game().moves().is_empty() || play.game().outcome().is_some() {
        play.store(cx);
    }
    if is_sent {
        cx.show_last_move(play.game(), &play.save.participants);
    }
    Ok(play)
}

fn is_own_against_computer(stored: &Save, arrived: &Save) -> bool {
    stored.origin != Origin::Elsewhere
        && (stored.participants.has_computer() || arrived.participants.has_computer())
}

/// The side that is played here once `arrived` has continued `stored`. It is empty if the player must be asked.
fn side_after(stored: &Save, arrived: &Save, senders: &[Colour], cx: &mut Context) -> Option<Vec<Colour>> {
    let side = stored.participants.side()?;
    if side.iter().any(|colour| senders.contains(colour)) {
        return Some(Vec::new());
    }
    let added = &arrived.game.movers()[stored.game.moves().len()..];
    if let Some(&own) = added.iter().find(|&&mover| stored.participants.is_here(mover)) {
        cx.warn(say!("link-moved-for-you", name = stored.participants.name(own)));
    }
    Some(side)
}

/// The stored game that a link without an id only shows again: the one in view, or one that came from elsewhere too.
fn opened_before(arrived: &Save, in_view: &Play, cx: &Context) -> Option<StoredCopy> {
    for key in cx.profile.keys_like(&arrived.game).into_iter().take(MOST_COPIES) {
        let Some((entry, save)) = cx.profile.game(&key) else { continue };
        let is_same =
            save.game.is_same_line(&arrived.game) && save.player_fields() == arrived.player_fields();
        if is_same && (save.origin == Origin::Elsewhere || in_view.stored_at.key == Some(key)) {
            return Some(StoredCopy { entry, save, relation: Relation::Same });
        }
    }
    None
}

/// By link, a player may change a move until it is answered, and their links count how often that has happened. So two
/// copies that differ only in such a move are one game, and the one with more takebacks is the later.
fn heed_changed_move(copy: &mut StoredCopy, arrived: &Save, senders: &[Colour], cx: &mut Context) {
    let stored = &mut copy.save;
    let shared = stored.game.moves_shared_with(&arrived.game);
    let is_by_link = stored.online.is_none() && stored.participants.has(Controller::Away);
    if copy.relation != Relation::Different
        || !is_by_link
        || !arrived.game.continues(&stored.game.up_to(shared))
    {
        return;
    }
    let has_only_senders_moves = |save: &Save| {
        save.game.movers()[shared..].iter().all(|&mover| senders.contains(&save.participants[mover].colour))
    };
    if arrived.help.takebacks < stored.help.takebacks && has_only_senders_moves(arrived) {
        copy.relation = Relation::Later;
    } else if arrived.help.takebacks > stored.help.takebacks
        && has_only_senders_moves(stored)
        && stored.game.outcome().is_none()
        && let Some(&mover) = stored.game.movers().get(shared)
        && !stored.participants.is_here(mover)
    {
        cx.tell(say!("link-changed-move", name = stored.participants.name(mover)));
        stored.game = stored.game.up_to(shared);
        copy.relation = Relation::Earlier;
    }
}

/// A resignation that has crossed with another's move is still the end of the same game.
fn heed_crossed_resignation(copy: &mut StoredCopy, arrived: &mut Save) {
    let stored = &copy.save;
    let resigner_in = |ended: &Game, other: &Game| {
        let (loser, _) = ended.forfeit().filter(|&(_, how)| how == Forfeit::Resign)?;
        let count = ended.moves().len();
        let has_crossed =
            other.moves_shared_with(ended) == count && !other.movers()[count..].contains(&loser);
        has_crossed.then_some(loser)
    };
    if copy.relation != Relation::Different {
        return;
    }
    if resigner_in(&stored.game, &arrived.game).is_some() {
        copy.relation = Relation::Later;
    } else if let Some(loser) = resigner_in(&arrived.game, &stored.game)
        && stored.participants[loser].controller == Controller::Away
    {
        arrived.game = stored.game.clone();
        arrived.game.seek(usize::MAX);
        arrived.game.give_up(loser, Forfeit::Resign);
        copy.relation = Relation::Earlier;
    }
}

fn side_in_game_before(rematch: &Save, cx: &Context) -> Option<Vec<Colour>> {
    if rematch.after.is_empty() {
        return None;
    }
    let (_, before) = cx.profile.game(cx.profile.keys_of(&rematch.after).first()?)?;
    before.participants.side()
}

/// Seats the person who was sent a game between people. Where that would be a guess, the page asks.
fn take_side(
    save: &mut Save,
    known: Option<Vec<Colour>>,
    senders: &[Colour],
    is_new: bool,
    cx: &mut Context,
) {
    let mut free = save.participants.colours();
    free.retain(|colour| !senders.contains(colour));
    let side = match (known, save.game.turn()) {
        (Some(side), _) => side,
        (None, None) => return,
        (None, Some(_)) if free.len() == 1 => free,
        (None, Some(mover)) if save.game.rules().players() == 2 && !save.game.moves().is_empty() => {
            vec![save.participants[mover].colour]
        }
        (None, Some(_)) => Vec::new(),
    };
    save.participants.seat_here(&side);
    if let Some(you) = save.participants.you()
        && is_new
        && let Some(mover) = save.game.turn()
    {
        let name = save.participants.name(you);
        cx.tell(if you == mover {
            say!("you-move-next", name = name)
        } else {
            say!("you-wait", name = name)
        });
    }
}
