//! Whole games over a network that loses, doubles, delays and reorders, between devices that restart and whose clocks differ.

use fastrand::Rng;

use super::cheats::{forgery, passes_when_altered};
use super::party::{Device, HOST_KEY, exchange};
use crate::game::tests::game;
use crate::game::{Forfeit, Move};
use crate::online::logs::Message;
use crate::online::replay::Terms;
use crate::online::statement::{Act, Offer};

const RULES: [&str; 9] = [
    "size=4x4",
    "size=5x4&connect=3",
    "pos=",
    "v=popout&size=4x4",
    "v=power&discs=all&size=5x4",
    "v=lines&size=4x4&connect=3&players=3",
    "size=5x4&connect=3&players=3",
    "size=5x5&connect=3&players=4",
    "size=4x4&players=4",
];
const STEPS_A_ROUND: usize = 150;
const MOST_ROUNDS: usize = 200;

#[derive(Debug, Default)]
struct Counts {
    games: usize,
    moves: usize,
    takebacks: usize,
    agreed_draws: usize,
    other_forfeits: usize,
    /// How often a device saw a move of its game undone, because it had crossed with something.
    moves_overtaken: usize,
    restarts: usize,
    forgeries: usize,
}

struct Simulation<'a> {
    devices: Vec<Device>,
    in_flight: Vec<(usize, Message)>,
    random: Rng,
    counts: &'a mut Counts,
}

impl Simulation<'_> {
    fn new(seed: u64, counts: &mut Counts) -> Simulation<'_> {
        let mut random = Rng::with_seed(seed);
        let start = game(random.choice(RULES).unwrap());
        let mut people: Vec<_> = start.rules().seats().collect();
        if people.len() > 2 && random.bool() {
            people.remove(random.usize(..people.len()));
        }
        let terms = Terms { start, host: *random.choice(&people).unwrap(), people, is_timed: random.bool() };
        let mut devices = vec![Device::new(&terms, Some(HOST_KEY)), Device::new(&terms, None)];
        // Sometimes there is a guest too many.
        for number in 1..terms.people.len() + usize::from(random.u8(..4) == 0) {
            devices.push(Device::new(&terms, Some([number as u8; 32])));
        }
        for device in &mut devices {
            device.seconds += random.choice([0, 600]).unwrap();
        }
        Simulation { devices, in_flight: Vec::new(), random, counts }
    }

    fn send(&mut self, message: &Message) {
        for receiver in 0..self.devices.len() {
            let copies = self.random.choice([0, 1, 1, 1, 2]).unwrap();
            self.in_flight.extend(std::iter::repeat_n((receiver, message.clone()), copies));
        }
    }

    /// Whatever `change` does, the moves shown as delivered stay, unless all have agreed to take them back.
    fn guarded(&mut self, index: usize, change: impl FnOnce(&mut Device)) {
        let device = &mut self.devices[index];
        let takebacks = device.logs.replay.takebacks;
        let before: Vec<Move> = device.game().moves().to_vec();
        let delivered = &before[..device.logs.delivered_moves()];
        let seat = device.logs.own_seat();
        change(device);
        // A guest too many may have agreed to a takeback before the host's word came.
        let has_lost_seat = seat.is_some() && device.logs.own_seat() != seat;
        assert!(device.logs.replay.takebacks >= takebacks || has_lost_seat);
        if device.logs.replay.takebacks == takebacks {
            assert!(device.game().moves().starts_with(delivered));
            self.counts.moves_overtaken += usize::from(!device.game().moves().starts_with(&before));
        }
    }

    fn choose_act(&mut self, index: usize) -> Option<Act> {
        let random = &mut self.random;
        let device = &self.devices[index];
        let offer = random.choice([Offer::Draw, Offer::Takeback, Offer::Takeback, Offer::Rematch])?;
        let is_asked = device.logs.replay.seats_that(Act::Ask(offer)).next().is_some();
        let act = match random.u8(..200) {
            0..150 if is_asked => Act::Accept(offer),
            _ if is_asked => Act::Decline(offer),
            0 => random.choice([Act::Resign, Act::OutOfTime, Act::Claim])?,
            1..20 => Act::Ask(offer),
            _ => {
                let step = random.choice(device.game().position().legal_moves().collect::<Vec<_>>())?;
                Act::Move { step, tenths: 7 }
            }
        };
        device.logs.allows(act).then_some(act)
    }

    fn step(&mut self, has_cheats: bool) {
        let index = self.random.usize(..self.devices.len());
        self.devices[index].seconds += self.random.u64(..2);
        let mut said = None;
        match self.random.u8(..100) {
            0..55 if !self.in_flight.is_empty() => {
                let (receiver, message) =
                    self.in_flight.swap_remove(self.random.usize(..self.in_flight.len()));
                self.guarded(receiver, |device| device.logs.receive(message));
            }
            0..80 => {
                if let Some(act) = self.choose_act(index) {
                    self.guarded(index, |device| said = Some(device.does(act)));
                }
            }
            80..92 => self.guarded(index, |device| said = device.pay_debt()),
            92..96 => {
                said = self.random.choice(self.devices[index].logs.messages().collect::<Vec<_>>()).cloned()
            }
            96 => {
                let before = self.devices[index].text();
                self.guarded(index, Device::restart);
                assert_eq!(self.devices[index].text(), before);
                self.counts.restarts += 1;
            }
            _ if has_cheats => self.cheat(index),
            _ => {}
        }
        if let Some(message) = said {
            self.send(&message);
        }
    }

    fn cheat(&mut self, index: usize) {
        let victim = &mut self.devices[index];
        let Some(forged) = forgery(victim, &mut self.random) else { return };
        let before = victim.text();
        victim.logs.receive(forged.clone());
        assert!(victim.logs.messages().all(|held| *held != forged), "{forged:?}");
        assert_eq!(victim.text(), before);
        self.counts.forgeries += 1;
    }

    fn play(mut self, has_cheats: bool) {
        for _ in 0..MOST_ROUNDS {
            for _ in 0..STEPS_A_ROUND {
                self.step(has_cheats);
            }
            if self.devices[0].game().outcome().is_some() {
                break;
            }
        }
        let delivered: Vec<(u16, Vec<Move>)> = (self.devices.iter())
            .map(|one| (one.logs.replay.takebacks, one.game().moves()[..one.logs.delivered_moves()].to_vec()))
            .collect();
        exchange(&mut self.devices);
        for (receiver, message) in self.in_flight {
            self.devices[receiver].logs.receive(message);
        }
        let replay = &self.devices[0].logs.replay;
        for (device, (takebacks, moves)) in self.devices.iter().zip(delivered) {
            assert_eq!(device.game(), &replay.game);
            assert_eq!(device.logs.replay.latest_acts, replay.latest_acts);
            assert_eq!(device.logs.delivered_moves(), replay.game.moves().len());
            assert!(takebacks < replay.takebacks || replay.game.moves().starts_with(&moves));
            assert!(has_cheats || device.logs.complaints.is_empty());
        }
        if has_cheats {
            assert!(!passes_when_altered(&self.devices[0].logs.statement().unwrap(), &mut self.random));
            self.counts.forgeries += 1;
        }
        let ending = replay.game.forfeit().map(|(_, how)| how);
        self.counts.games += 1;
        self.counts.moves += replay.game.moves().len();
        self.counts.takebacks += usize::from(replay.takebacks);
        self.counts.agreed_draws += usize::from(ending == Some(Forfeit::Draw));
        self.counts.other_forfeits += usize::from(ending.is_some_and(|how| how != Forfeit::Draw));
    }
}

fn simulate(games: u64, has_cheats: bool) -> Counts {
    let mut counts = Counts::default();
    for seed in 0..games {
        let run = std::panic::AssertUnwindSafe(|| Simulation::new(seed, &mut counts).play(has_cheats));
        assert!(std::panic::catch_unwind(run).is_ok(), "with the seed {seed}");
    }
    counts
}

#[test]
fn all_seats_end_with_the_same_game_and_no_delivered_move_is_lost() {
    let counts = simulate(600, false);
    let rarest = [counts.takebacks, counts.agreed_draws, counts.other_forfeits, counts.moves_overtaken];
    assert!(rarest.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn no_forgery_is_accepted() {
    let counts = simulate(600, true);
    assert!(counts.forgeries > 3000, "{counts:?}");
}

#[test]
#[ignore = "a measurement"]
fn measure_online_games() {
    for has_cheats in [false, true] {
        println!("{:?}", simulate(100_000, has_cheats));
    }
}
