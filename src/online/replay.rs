//! The game that follows from the seats' logs. It does not depend on the order in which their entries arrived, so all
//! who hold the same entries see the same game.

use super::statement::{Act, LogEntry, Offer, Point};
use crate::game::{Forfeit, Game, Move, Player};

/// What is fixed before anyone joins.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub start: Game,
    pub host: Player,
    /// The seats of people. The host moves for the others.
    pub people: Vec<Player>,
    pub is_timed: bool,
}

impl Terms {
    pub fn seat_count(&self) -> usize {
        self.start.rules().players().into()
    }

    /// The seat that signs `player`'s moves.
    pub fn signer_for(&self, player: Player) -> Player {
        if self.people.contains(&player) { player } else { self.host }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatAct {
    seat: Player,
    act: Act,
}

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub game: Game,
    /// The tenths of a second that each move took.
    pub spent: Vec<u32>,
    pub takebacks: u16,
    /// How many moves the last takeback left.
    pub kept_moves: usize,
    /// What has been done at the game's latest point, such as offers and their answers. A move ends them.
    pub latest_acts: Vec<SeatAct>,
    /// The seats with an entry that the rules do not allow.
    pub offenders: Vec<Player>,
}

impl SeatAct {
    /// No move ends an offer of a rematch, so one who has declined it can still accept.
    fn revokes(self, earlier: SeatAct) -> bool {
        self.seat == earlier.seat
            && self.act == Act::Accept(Offer::Rematch)
            && earlier.act == Act::Decline(Offer::Rematch)
    }
}

impl Replay {
    /// `logs` has the entries of each seat.
    pub fn of(terms: &Terms, logs: &[&[LogEntry]]) -> Replay {
        let mut replay = Replay {
            game: terms.start.clone(),
            spent: Vec::new(),
            takebacks: 0,
            kept_moves: 0,
            latest_acts: Vec::new(),
            offenders: Vec::new(),
        };
        let is_about_rematch = |entry: &&LogEntry| entry.act.offer() == Some(Offer::Rematch);
        let mut unread: Vec<_> =
            logs.iter().map(|log| log.iter().filter(|entry| !is_about_rematch(entry)).peekable()).collect();
        while replay.game.forfeit().is_none() {
            let point = replay.point();
            replay.latest_acts.clear();
            for (seat, entries) in Player::ALL.into_iter().zip(&mut unread) {
                // An entry for an earlier point crossed with a takeback, and is skipped.
                while let Some(entry) = entries.next_if(|entry| entry.at <= point) {
                    if entry.at == point {
                        replay.hear(terms, seat, entry.act);
                    }
                }
            }
            if !replay.advance(terms) {
                for (seat, entries) in Player::ALL.into_iter().zip(&mut unread) {
                    if entries.peek().is_some() {
                        replay.offenders.push(seat);
                    }
                }
                break;
            }
        }
        if replay.game.outcome().is_some() {
            replay.latest_acts.clear();
            for (seat, log) in Player::ALL.into_iter().zip(logs) {
                for entry in log.iter().filter(is_about_rematch) {
                    // An earlier one followed a claim that has failed since. A repeated one is no offence: it may have
                    // been held since before the game was over.
                    let is_current = entry.at.takebacks == replay.takebacks && entry.at >= replay.point();
                    if is_current && replay.allows(terms, seat, entry.act) {
                        replay.hear(terms, seat, entry.act);
                    }
                }
            }
        }
        replay
    }

    pub fn point(&self) -> Point {
        Point { takebacks: self.takebacks, moves: self.game.moves().len() as u32 }
    }

    fn hear(&mut self, terms: &Terms, seat: Player, act: Act) {
        if self.allows(terms, seat, act) {
            let new = SeatAct { seat, act };
            self.latest_acts.retain(|&earlier| !new.revokes(earlier));
            self.latest_acts.push(new);
        } else {
            self.offenders.push(seat);
        }
    }

    pub fn allows(&self, terms: &Terms, seat: Player, act: Act) -> bool {
        if self.latest_acts.iter().any(|&earlier| SeatAct { seat, act }.revokes(earlier)) {
            return true;
        }
        if act.offer().is_some_and(|offer| self.has_spoken(seat, offer)) {
            return false;
        }
        let is_about_rematch = act.offer() == Some(Offer::Rematch);
        let answers_claim = act == Act::InTime && self.game.forfeit() == Some((seat, Forfeit::Silence));
        let Some(mover) = self.game.turn() else { return is_about_rematch || answers_claim };
        // Nobody's first turn is timed, since they may not have come yet.
        let is_timed = terms.is_timed && terms.people.contains(&mover) && self.game.movers().contains(&mover);
        match act {
            Act::Move { step, .. } => {
                terms.signer_for(mover) == seat && self.game.position().check(step).is_ok()
            }
            Act::Resign => true,
            Act::OutOfTime | Act::InTime => is_timed && seat == mover,
            Act::Claim => is_timed && seat != mover,
            Act::Ask(Offer::Takeback) => self.takebacks < u16::MAX && self.last_turn_of(seat).is_some(),
            Act::Ask(_) | Act::Accept(_) | Act::Decline(_) => !is_about_rematch,
        }
    }

    pub fn has_spoken(&self, seat: Player, offer: Offer) -> bool {
        self.latest_acts.iter().any(|done| done.seat == seat && done.act.offer() == Some(offer))
    }

    pub fn seats_that(&self, wanted: Act) -> impl Iterator<Item = Player> {
        self.latest_acts.iter().filter(move |done| done.act == wanted).map(|done| done.seat)
    }

    pub fn first_that(&self, act: Act) -> Option<Player> {
        self.seats_that(act).next()
    }

    /// Two who ask at the same moment have agreed.
    pub fn is_agreed(&self, terms: &Terms, offer: Offer) -> bool {
        let askers = self.seats_that(Act::Ask(offer)).count();
        askers > 0 && askers + self.seats_that(Act::Accept(offer)).count() == terms.people.len()
    }

    /// How many moves come before the last turn in which `seat` had a choice.
    fn last_turn_of(&self, seat: Player) -> Option<usize> {
        let movers = self.game.movers();
        let had_choice = |&index: &usize| movers[index] == seat && self.game.moves()[index] != Move::PASS;
        let last = (0..movers.len()).rfind(had_choice)?;
        Some(movers[..last].iter().rposition(|&mover| mover != seat).map_or(0, |index| index + 1))
    }

    /// Only the mover's device knows when the move was made. So a claim fails against a move that it says was in time,
    /// however late that arrives. Without a move, each of its answers undoes one claim of each seat.
    fn does_claim_stand(&self, has_moved: bool) -> bool {
        let answers = self.seats_that(Act::InTime).count();
        let claims_of = |claimant| self.seats_that(Act::Claim).filter(|&seat| seat == claimant).count();
        !(has_moved && answers > 0) && self.seats_that(Act::Claim).any(|seat| claims_of(seat) > answers)
    }

    /// Does what was decided at this point, and says whether anything was. Of entries that cross, the one
    /// that is tested first prevails.
    fn advance(&mut self, terms: &Terms) -> bool {
        let mover = self.game.position().mover();
        let played = self.latest_acts.iter().map(|done| done.act).find(|act| matches!(act, Act::Move { .. }));
        if self.is_agreed(terms, Offer::Takeback) {
            let askers = self.seats_that(Act::Ask(Offer::Takeback));
            self.kept_moves = askers.filter_map(|seat| self.last_turn_of(seat)).min().unwrap_or(0);
            self.game.seek(self.kept_moves);
            self.game.truncate();
            self.spent.truncate(self.kept_moves);
            self.takebacks += 1;
        } else if self.is_agreed(terms, Offer::Draw) {
            self.game.give_up(mover, Forfeit::Draw);
        } else if let Some(seat) = self.first_that(Act::Resign) {
            self.game.give_up(seat, Forfeit::Resign);
        } else if self.first_that(Act::OutOfTime).is_some() {
            self.game.give_up(mover, Forfeit::Time);
        } else if self.does_claim_stand(played.is_some()) {
            self.game.give_up(mover, Forfeit::Silence);
        } else if let Some(Act::Move { step, tenths }) = played {
            self.spent.push(tenths);
            return self.game.play(step).is_ok();
        } else {
            return false;
        }
        true
    }
}
