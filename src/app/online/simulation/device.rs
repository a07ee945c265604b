//! A player's device: the page's own online game and sockets, with a model of the board in place of the screens.

use fastrand::Rng;

use crate::app::message::{Moment, SocketOrder};
use crate::app::online::game::OnlineGame;
use crate::app::online::network::Network;
use crate::app::profile::save::Save;
use crate::game::{Forfeit, Move, Player};
use crate::online::relay::{Signal, earliest_after};

pub(super) struct Page {
    pub online: OnlineGame,
    pub network: Network,
    pub is_visible: bool,
}

/// A turn of the player's, as it truly went.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrueTurn {
    pub index: usize,
    /// When it reached the device.
    pub arrived: f64,
    pub allowance: Option<f64>,
    pub moves_at: f64,
    /// When the player moved, or their time ran out.
    pub done_at: Option<f64>,
    /// Whether the player did move before their time, counted from `arrived`, was up.
    pub was_in_time: bool,
}

pub(super) struct Device {
    pub seat: Player,
    pub stored: String,
    pub page: Option<Page>,
    /// How far its date is ahead of the true one.
    pub skew: f64,
    /// A bit for each relay that it can reach.
    pub reachable: u8,
    pub has_gone: bool,
    /// The last time at which its page was hidden or closed.
    pub away_until: f64,
    pub turns: Vec<TrueTurn>,
}

impl Device {
    pub fn new(save: &Save) -> Device {
        Device {
            seat: save.participants.you().unwrap(),
            stored: save.to_text(),
            page: None,
            skew: 0.0,
            reachable: u8::MAX,
            has_gone: false,
            away_until: f64::MIN,
            turns: Vec::new(),
        }
    }

    pub fn open(&mut self) {
        let online = OnlineGame::of_stored(String::new(), self.stored.clone(), None).unwrap();
        self.page = Some(Page { online, network: Network::default(), is_visible: true });
    }

    pub fn hear(&mut self, socket: u32, signal: Signal, now: f64) {
        if let Some(page) = &mut self.page
            && let Some((event, is_live)) = page.network.hear(socket, signal, now)
        {
            page.online.receive(&event, is_live, now);
        }
    }

    fn store(&mut self, save: &Save) {
        let mut page = self.page.take().unwrap();
        self.stored = save.to_text();
        page.online = OnlineGame::of_stored(String::new(), self.stored.clone(), Some(page.online)).unwrap();
        self.page = Some(page);
    }

    /// What the screen of the game does: it moves, or finds that the time is up.
    fn play(&mut self, now: f64, random: &mut Rng) {
        let Some(Page { online, is_visible, .. }) = &self.page else { return };
        let index = online.save.game.moves().len();
        if online.save.game.turn() != Some(self.seat) {
            return;
        }
        let allowance = online.save.allowance().least();
        if self.turns.last().is_none_or(|turn| turn.index != index) {
            let thinking = if random.u8(..5) == 0 { 1.05 * allowance.unwrap_or(0.0) } else { 6000.0 };
            let moves_at = now + 300.0 + thinking * random.f64();
            self.turns.push(TrueTurn {
                index,
                arrived: now,
                allowance,
                moves_at,
                done_at: None,
                was_in_time: false,
            });
        }
        let turn = self.turns.last_mut().unwrap();
        let used = online.turn_millis(&online.save, now);
        let is_out = used.zip(allowance).is_some_and(|(used, allowance)| used >= allowance);
        if !is_out && (now < turn.moves_at || !is_visible) {
            return;
        }
        let mut save = online.save.clone();
        turn.done_at = Some(now);
        if is_out {
            save.game.give_up(self.seat, Forfeit::Time);
        } else {
            turn.was_in_time = allowance.is_none_or(|allowance| now < turn.arrived + allowance);
            save.spent.resize(index, 0);
            save.spent.push((used.unwrap_or(0.0) / 100.0) as u32);
            let moves: Vec<Move> = save.game.position().legal_moves().collect();
            save.game.play(random.choice(moves).unwrap()).unwrap();
        }
        save.note_change(save.date);
        self.store(&save);
    }

    /// In the order of the page's own update. The player claims as soon as they can.
    pub fn update(&mut self, now: f64, true_date: f64, random: &mut Rng) -> Vec<SocketOrder> {
        let moment = Moment { now, date: true_date + self.skew, ..Moment::default() };
        while self.page.is_some() {
            self.play(now, random);
            let Page { online, network, is_visible } = self.page.as_mut().unwrap();
            online.observe(network, *is_visible, moment);
            if *is_visible {
                online.press_claim(now);
            }
            online.speak(*is_visible, moment);
            let save = online.updated_save(moment);
            if save.game == online.save.game && save.online == online.save.online {
                network.advance(&[online.route(*is_visible)], now);
                return std::mem::take(&mut network.orders);
            }
            self.store(&save);
        }
        Vec::new()
    }

    pub fn next_tick(&self, now: f64) -> Option<f64> {
        let Page { online, network, .. } = self.page.as_ref()?;
        let turn = self.turns.last().filter(|turn| turn.done_at.is_none());
        let used = online.turn_millis(&online.save, now);
        let time_end = turn.and_then(|turn| Some(now + turn.allowance? - used? + 1.0));
        earliest_after(
            now,
            [online.next_tick(now), network.next_tick(), turn.map(|turn| turn.moves_at), time_end],
        )
    }
}
