//! Random messages in several tabs, with a worker whose replies come late, twice or never, storage
//! that fails, and a date that jumps. Now and then it reloads, backs up and shares, and checks that nothing has changed.

mod checks;
mod earned;
mod messages;

use std::collections::BTreeSet;

use fastrand::Rng;

use self::earned::Stores;
use super::tab::{DAY, Memory, Tab};
use crate::app::input::control::Control;
use crate::app::message::Msg;
use crate::worker::protocol::Task;

const STEPS_A_DEVICE: usize = 2000;
const MOST_TABS: usize = 3;

/// How often each check has been made.
#[derive(Debug, Default)]
struct Counts {
    reloads: usize,
    second_tabs: usize,
    backups: usize,
    shares: usize,
    results: usize,
    deleted_games: usize,
    dailies: usize,
}

#[derive(Default)]
struct Device {
    memory: Memory,
    /// Each with the replies that its worker has yet to send, or may send again.
    tabs: Vec<(Tab, Vec<Msg>)>,
    /// The ids of the games that were on the board before their first move.
    begun_here: BTreeSet<String>,
    /// How those have ended.
    endings: BTreeSet<earned::Ending>,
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
        if random.u8(..100) == 0 {
            let jump = random.choice([1.0, 1.0, 1.0, -1.0, 7.0, -7.0, 400.0, -400.0]).unwrap() * DAY;
            for (tab, _) in &mut self.tabs {
                tab.moment.date += jump;
            }
        }
        let before = Stores::of(&self.tabs[0].0);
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
            32..36 => counts.deleted_games += delete_some(tab, random),
            36..38 => counts.dailies += usize::from(solve_daily(tab)),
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
        let after = Stores::of(tab);
        if random.u8(..4) == 0 {
            for (other, _) in &mut self.tabs[1..] {
                other.hear_other_tabs();
            }
        }
        for (index, (tab, _)) in self.tabs.iter().enumerate() {
            if is_unplayed(tab) || were_unplayed[index] && !(is_arrival && index == 0) {
                self.begun_here.insert(tab.app.screens.play.save.id.clone());
            }
            self.endings.extend(
                earned::ending(&tab.app.screens.play.save).filter(|(id, _)| self.begun_here.contains(id)),
            );
        }
        counts.results += earned::check(&before, &after, &self.endings);
    }
}

/// Says how many games went.
fn delete_some(tab: &mut Tab, random: &mut Rng) -> usize {
    let games = tab.memory.games();
    let control = match random.choice(&games) {
        Some((key, _)) if random.bool() => Control::new("delete", key),
        _ => Control::new("delete-group", random.choice(["finished", "elsewhere", "all"]).unwrap()),
    };
    for control in [Control::new("open", "saves"), control.clone(), control] {
        checks::send(tab, Msg::Input(control));
    }
    games.len().saturating_sub(tab.memory.games().len())
}

/// Says whether it could be done.
fn solve_daily(tab: &mut Tab) -> bool {
    tab.load("414141 win1 1 defence 600").act("open=learn daily=easy").click("4");
    if tab.request.as_ref().is_some_and(|request| request.task == Task::Judge) {
        tab.think();
    }
    tab.app.cx.profile.progress.has_done_daily(tab.moment.today())
}

fn run(seeds: std::ops::Range<u64>) -> Counts {
    let mut counts = Counts::default();
    for seed in seeds {
        let mut random = Rng::with_seed(seed);
        let mut device = Device::default();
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
    let Counts { reloads, second_tabs, backups, shares, results, deleted_games, dailies } = counts;
    assert!(
        [reloads, second_tabs, backups, shares, results, deleted_games, dailies]
            .iter()
            .all(|&count| count > 20),
        "{counts:?}"
    );
}

#[test]
#[ignore = "a measurement for docs/figures.md"]
fn measure_a_million_steps() {
    println!("a million steps without a fault: {:?}", run(15..15 + 1_000_000 / STEPS_A_DEVICE as u64));
}
