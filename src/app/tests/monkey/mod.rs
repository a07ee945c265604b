//! Random messages in several tabs, with a worker whose replies come late, twice or never, and storage
//! that fails. Now and then it reloads, backs up and shares, and checks that nothing has changed.

mod checks;
mod messages;

use std::collections::BTreeSet;

use fastrand::Rng;

use super::tab::{Memory, Tab};
use crate::app::message::Msg;

const STEPS_A_DEVICE: usize = 2000;
const MOST_TABS: usize = 3;

/// How often each check has been made.
#[derive(Debug, Default)]
struct Counts {
    reloads: usize,
    second_tabs: usize,
    backups: usize,
    shares: usize,
    counted_games: usize,
}

struct Device {
    memory: Memory,
    /// Each with the replies that its worker has yet to send, or may send again.
    tabs: Vec<(Tab, Vec<Msg>)>,
    /// The ids of the games that were on the board before their first move.
    begun_here: BTreeSet<String>,
}

impl Device {
    fn step(&mut self, random: &mut Rng, counts: &mut Counts) {
        if self.tabs.is_empty() || random.u16(..300) == 0 {
            counts.second_tabs += usize::from(!self.tabs.is_empty());
            self.tabs.insert(0, (Tab::on(&self.memory), Vec::new()));
            self.tabs.truncate(random.usize(1..=MOST_TABS));
        } else if random.u8(..40) == 0 {
            self.tabs.rotate_left(1);
        }
        if random.u8(..100) == 0 {
            let mut disk = self.memory.0.borrow_mut();
            disk.is_blocked = random.u8(..10) == 0;
            disk.quota = (random.u8(..10) == 0).then(|| random.usize(..8000));
        }
        let is_unplayed = |tab: &Tab| tab.app.screens.play.game().moves().is_empty();
        let were_unplayed: Vec<bool> = self.tabs.iter().map(|(tab, _)| is_unplayed(tab)).collect();
        let mut is_arrival = false;
        let (tab, late) = &mut self.tabs[0];
        match random.u16(..1000) {
            0..20 => {
                checks::reload(tab);
                late.clear();
                counts.reloads += 1;
            }
            20..22 => {
                checks::backup(tab);
                counts.backups += 1;
            }
            22..32 => counts.shares += usize::from(checks::share(tab)),
            32..36 => counts.counted_games += checks::record(tab, &self.begun_here),
            _ => {
                let message = messages::random_message(tab, late, random);
                is_arrival = match &message {
                    Msg::Input(control) => ["pick", "continue"].contains(&control.name.as_str()),
                    other => matches!(other, Msg::Link(_) | Msg::File { .. }),
                };
                tab.moment.now += random.f64() * 600.0;
                tab.moment.date += 1000.0;
                checks::send(tab, message);
            }
        }
        if random.u8(..4) == 0 {
            for (other, _) in &mut self.tabs[1..] {
                other.hear_other_tabs();
            }
        }
        for (index, (tab, _)) in self.tabs.iter().enumerate() {
            if is_unplayed(tab) || were_unplayed[index] && !(is_arrival && index == 0) {
                self.begun_here.insert(tab.app.screens.play.save.id.clone());
            }
        }
    }
}

fn run(seeds: std::ops::Range<u64>) -> Counts {
    let mut counts = Counts::default();
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let mut device = Device { memory: Memory::default(), tabs: Vec::new(), begun_here: BTreeSet::new() };
        Tab::reseed(seed << 32);
        // Shown if a check fails.
        eprint!("seed {seed} ");
        for _ in 0..STEPS_A_DEVICE {
            device.step(&mut random, &mut counts);
        }
    }
    counts
}

#[test]
fn a_short_run() {
    let counts = run(0..15);
    let Counts { reloads, second_tabs, backups, shares, counted_games } = counts;
    assert!(
        [reloads, second_tabs, backups, shares, counted_games].iter().all(|&count| count > 20),
        "{counts:?}"
    );
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_a_million_steps() {
    println!("a million steps without a fault: {:?}", run(15..15 + 1_000_000 / STEPS_A_DEVICE as u64));
}
