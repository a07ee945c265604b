//! Devices and relays, and what is on its way between them.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::device::Device;
use crate::app::message::SocketOrder;
use crate::app::tests::online::relay::{Habit, Relay};
use crate::online::relay::{Order, Signal};

pub(super) const START_DATE: f64 = 1.8e12;

pub(super) fn address(relay: usize) -> String {
    format!("wss://{relay}.example")
}

#[derive(Clone, Debug)]
pub(super) enum Happening {
    ToRelay {
        socket: usize,
        text: String,
    },
    ToDevice {
        socket: usize,
        signal: Signal,
    },
    /// From now on the device reaches only these relays. It may not be told of the lines that it loses.
    Reaches {
        device: usize,
        relays: u8,
        is_told: bool,
    },
    DateIsOff {
        device: usize,
        millis: f64,
    },
    Hides {
        device: usize,
    },
    Closes {
        device: usize,
    },
    Returns {
        device: usize,
    },
    GoesForGood {
        device: usize,
        says_goodbye: bool,
    },
}

struct Socket {
    device: usize,
    number: u32,
    relay: usize,
    is_open: bool,
    /// Whether the page that opened it is still there.
    is_owned: bool,
}

pub(super) struct World {
    pub devices: Vec<Device>,
    pub relays: Vec<Relay>,
    pub random: Rng,
    pub now: f64,
    /// By time, and then in the order of planning.
    plan: BTreeMap<(u64, usize), Happening>,
    planned: usize,
    sockets: Vec<Socket>,
    latencies: Vec<f64>,
}

impl World {
    pub fn new(devices: Vec<Device>, relays: Vec<Relay>, mut random: Rng) -> World {
        let latencies = relays.iter().map(|_| f64::from(random.u8(10..200))).collect();
        World {
            devices,
            relays,
            random,
            now: 0.0,
            plan: BTreeMap::new(),
            planned: 0,
            sockets: Vec::new(),
            latencies,
        }
    }

    pub fn plan(&mut self, time: f64, happening: Happening) {
        self.planned += 1;
        self.plan.insert((time.ceil() as u64, self.planned), happening);
    }

    pub fn is_anyone_going(&self) -> bool {
        self.plan.values().any(|happening| matches!(happening, Happening::GoesForGood { .. }))
    }

    fn pass(&mut self, socket: usize, happening: Happening) {
        self.plan(self.now + self.latencies[self.sockets[socket].relay], happening);
    }

    /// Does the next thing. Says whether there was one.
    pub fn step(&mut self) -> bool {
        let ticks = self.devices.iter().map(|device| device.next_tick(self.now).unwrap_or(f64::MAX));
        let ticks: Vec<f64> = ticks.map(f64::ceil).collect();
        let planned = self.plan.first_key_value().map_or(f64::MAX, |((time, _), _)| *time as f64);
        self.now = ticks.iter().copied().fold(planned, f64::min);
        if self.now == f64::MAX {
            return false;
        }
        for (device, tick) in ticks.into_iter().enumerate() {
            if tick == self.now {
                self.update(device);
            }
        }
        if planned == self.now {
            let (_, happening) = self.plan.pop_first().unwrap();
            self.happen(happening);
        }
        true
    }

    fn update(&mut self, device: usize) {
        for order in self.devices[device].update(self.now, START_DATE + self.now, &mut self.random) {
            self.obey(device, order);
        }
    }

    fn happen(&mut self, happening: Happening) {
        match happening {
            Happening::ToRelay { socket, text } if self.sockets[socket].is_open => {
                let relay = &mut self.relays[self.sockets[socket].relay];
                for (socket, frame) in relay.hear(socket, &text, START_DATE + self.now) {
                    self.pass(socket, Happening::ToDevice { socket, signal: Signal::Text(frame) });
                }
            }
            Happening::ToRelay { .. } => {}
            Happening::ToDevice { socket, signal } => {
                let Socket { device, number, is_open, is_owned, .. } = self.sockets[socket];
                if is_owned && (is_open || signal == Signal::Closed) {
                    self.devices[device].hear(number, signal, self.now);
                    self.update(device);
                }
            }
            Happening::Reaches { device, relays, is_told } => self.set_reachable(device, relays, is_told),
            Happening::DateIsOff { device, millis } => self.devices[device].skew = millis,
            Happening::Hides { device } => self.hide(device),
            Happening::Closes { device } => {
                self.hide(device);
                self.shut(device);
            }
            Happening::Returns { device } => self.bring_back(device),
            Happening::GoesForGood { device, says_goodbye } => {
                if says_goodbye {
                    self.hide(device);
                }
                self.devices[device].has_gone = true;
                self.shut(device);
            }
        }
    }

    fn set_reachable(&mut self, device: usize, relays: u8, is_told: bool) {
        self.devices[device].reachable = relays;
        for socket in 0..self.sockets.len() {
            let line = &self.sockets[socket];
            if line.device == device && line.is_open && relays & (1 << line.relay) == 0 {
                self.cut(socket);
                if is_told {
                    self.pass(socket, Happening::ToDevice { socket, signal: Signal::Closed });
                }
            }
        }
    }

    fn hide(&mut self, device: usize) {
        self.devices[device].away_until = f64::MAX;
        if let Some(page) = &mut self.devices[device].page {
            page.is_visible = false;
            self.update(device);
        }
    }

    /// What it has sent still arrives.
    fn shut(&mut self, device: usize) {
        self.devices[device].page = None;
        self.devices[device].away_until = f64::MAX;
        for socket in self.sockets.iter_mut().filter(|socket| socket.device == device) {
            socket.is_owned = false;
        }
    }

    fn bring_back(&mut self, index: usize) {
        let device = &mut self.devices[index];
        if !device.has_gone {
            device.away_until = device.away_until.min(self.now);
        }
        match &mut device.page {
            _ if device.has_gone => {}
            Some(page) => {
                page.is_visible = true;
                page.network.wake(self.now);
            }
            None => device.open(),
        }
        self.update(index);
    }

    fn cut(&mut self, socket: usize) {
        self.sockets[socket].is_open = false;
        self.relays[self.sockets[socket].relay].forget_socket(socket);
    }

    fn obey(&mut self, device: usize, SocketOrder { socket: number, address: wanted, order }: SocketOrder) {
        let is_meant =
            |socket: &Socket| socket.is_owned && socket.device == device && socket.number == number;
        match (order, self.sockets.iter().rposition(is_meant)) {
            (Order::Connect, _) => {
                let relay = (0..self.relays.len()).find(|&relay| address(relay) == wanted).unwrap();
                let is_open = self.relays[relay].habit != Habit::Down
                    && self.devices[device].reachable & (1 << relay) != 0;
                let socket = self.sockets.len();
                self.sockets.push(Socket { device, number, relay, is_open, is_owned: true });
                let signal = if is_open { Signal::Opened } else { Signal::Closed };
                self.pass(socket, Happening::ToDevice { socket, signal });
            }
            (Order::Send(text), Some(socket)) => self.pass(socket, Happening::ToRelay { socket, text }),
            (Order::Close, Some(socket)) => {
                self.cut(socket);
                self.sockets[socket].is_owned = false;
            }
            (_, None) => {}
        }
    }
}
