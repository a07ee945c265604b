//! Whole timed games through hard relays, with outages, reloads and dates that jump. All is real but the screens.

mod device;
mod world;

use fastrand::Rng;

use self::device::Device;
use self::world::{Happening, START_DATE, World, address};
use super::game::OnlineGame;
use super::visit::Visit;
use super::{links, lobby};
use crate::app::message::Moment;
use crate::app::profile::save::Save;
use crate::app::tests::online::relay::{Habit, Relay};
use crate::game::{Forfeit, Game, Player};
use crate::notation::Fields;
use crate::online::event::Event;
use crate::online::keys::{KeyMaker, hash};
use crate::online::statement::Act;

const GAMES: [&str; 4] = [
    "size=4x4&timer=10&timeout=lose",
    "size=4x4&timer=30&timeout=lose",
    "size=4x4&clock=1+0",
    "size=4x4&connect=3&players=3&timer=20&timeout=lose",
];
const BAD_HABITS: [Habit; 7] =
    [Habit::Limits, Habit::Down, Habit::Mute, Habit::Deaf, Habit::WantsWork, Habit::Drops, Habit::Forgets];
const RECONNECTING_MILLIS: f64 = 180_000.0;
const HOUR: f64 = 3_600_000.0;
/// Troubles begin in the first minute. A game that is not over this long after the last has stopped.
const PATIENCE_MILLIS: f64 = 1_200_000.0;

#[derive(Debug, Default)]
struct Counts {
    games: usize,
    moves: usize,
    splits: usize,
    date_jumps: usize,
    claims_that_stood: usize,
    claims_that_failed: usize,
    /// Claims that stood against a move which was in time, but was held back since the date and a reload put it in doubt.
    moves_after_absence: usize,
    /// Games that wait for someone who has gone: before their clock had begun, or after their own claim had failed.
    left_before_timed: usize,
    left_after_claiming: usize,
}

fn relays(random: &mut Rng) -> Vec<Relay> {
    let mut relays: Vec<Relay> = (0..random.usize(2..=6)).map(|_| Relay::default()).collect();
    for (index, relay) in relays.iter_mut().enumerate() {
        let can_be_bad = index >= 2;
        relay.habit = random
            .choice(if can_be_bad { &BAD_HABITS[..] } else { &[Habit::Good, Habit::Limits] })
            .copied()
            .unwrap();
        relay.checks_dates = random.bool();
    }
    relays
}

/// The host, and guests who have each taken a seat without hearing of the others.
fn devices(seed: u64, text: &str, relay_count: usize) -> Vec<Device> {
    let mut key_maker = KeyMaker::new(hash("seed", &[&seed.to_le_bytes()]));
    let moment = Moment { date: START_DATE, ..Moment::default() };
    let mut save = Save::from_link(&Fields::parse(&format!("id=simulated&{text}")).unwrap()).unwrap();
    save.participants.seat_here(&[save.participants[Player::First].colour]);
    let hosted =
        lobby::host(save, "", (0..relay_count).map(address).collect(), &mut key_maker, moment).unwrap();
    let link = links::invitation("", &OnlineGame::of_stored(String::new(), hosted.to_text(), None).unwrap());
    let mut devices = vec![Device::new(&hosted)];
    let mut earlier = Vec::new();
    for _ in 1..hosted.game.rules().players() {
        let mut visit = Visit::new(&link[1..], &mut key_maker).unwrap();
        for event in &earlier {
            visit.online.receive(event, false, 0.0);
        }
        devices.push(Device::new(&visit.join("", moment).unwrap()));
        earlier.push(visit.online.logs.own_message().unwrap().event.clone());
    }
    devices
}

/// Returns when it is over.
fn plan_outage(world: &mut World, counts: &mut Counts) -> f64 {
    let start = 3000.0 + 50_000.0 * world.random.f64();
    let partly_back = start + 90_000.0 * world.random.f64();
    let end = partly_back + 120_000.0 * world.random.f64();
    let is_shared = world.random.u8(..4) > 0;
    let first = world.random.usize(..2);
    for device in 0..if is_shared { world.devices.len() } else { 1 } {
        let is_told = world.random.bool();
        world.plan(start, Happening::Reaches { device, relays: 0, is_told });
        world.plan(partly_back, Happening::Reaches { device, relays: 1 << ((first + device) % 2), is_told });
        world.plan(end, Happening::Reaches { device, relays: u8::MAX, is_told });
    }
    counts.splits += usize::from(is_shared);
    end
}

/// Returns when the last is over.
fn plan_troubles(world: &mut World, counts: &mut Counts) -> f64 {
    let mut last = if world.random.u8(..4) > 0 { plan_outage(world, counts) } else { 0.0 };
    for device in 0..world.devices.len() {
        world.plan(0.0, Happening::Returns { device });
        for trouble in 0..3 {
            let start = 3000.0 + 50_000.0 * world.random.f64();
            let end = start + 100_000.0 * world.random.f64().powi(3);
            match trouble {
                0 if world.random.u8(..3) == 0 => {
                    let millis = HOUR * f64::from(world.random.choice([-5, -1, 1, 5]).unwrap());
                    world.plan(start, Happening::DateIsOff { device, millis });
                    world.plan(end, Happening::DateIsOff { device, millis: 0.0 });
                    counts.date_jumps += 1;
                }
                1 if world.random.u8(..4) == 0 => {
                    let leaving = if world.random.bool() {
                        Happening::Hides { device }
                    } else {
                        Happening::Closes { device }
                    };
                    world.plan(start, leaving);
                    world.plan(end, Happening::Returns { device });
                }
                2 if device == 1 && world.random.u8(..4) == 0 => {
                    let says_goodbye = world.random.bool();
                    world.plan(start, Happening::GoesForGood { device, says_goodbye });
                }
                _ => continue,
            }
            last = end.max(last);
        }
    }
    last
}

fn games(world: &World) -> impl Iterator<Item = &OnlineGame> {
    world.devices.iter().filter_map(|device| Some(&device.page.as_ref()?.online))
}

/// Whether all who are left have the same finished game, and have heard each other out.
fn is_settled(world: &World) -> bool {
    let first = games(world).next().unwrap();
    let seat = |online: &OnlineGame| online.logs.own_seat().unwrap();
    let is_heard_out = |writer: &OnlineGame| {
        let mut readers = games(world).filter(|reader| seat(reader) != seat(writer));
        readers.all(|reader| writer.logs.has_seen_all_of(seat(reader), seat(writer)))
    };
    first.save.game.outcome().is_some()
        && games(world).all(|online| online.save.game == first.save.game && is_heard_out(online))
}

/// Whether a relay has kept the move that `device` made at `index`.
fn has_reached_relay(world: &World, device: &Device, index: usize) -> bool {
    let online = games(world).next().unwrap();
    let events = world.relays.iter().flat_map(|relay| &relay.events);
    let mut statements = events.map(|json| Event::from_json(json).unwrap().open(&online.channel).unwrap());
    statements.any(|statement| {
        let mut moves = statement.entries.iter().filter(|entry| matches!(entry.act, Act::Move { .. }));
        statement.seat == device.seat && moves.any(|entry| entry.at.moves as usize == index)
    })
}

fn check_loss_on_time(world: &World, game: &Game, counts: &mut Counts) {
    let Some((loser, how)) = game.forfeit() else { return };
    let device = world.devices.iter().find(|device| device.seat == loser).unwrap();
    let index = game.moves().len();
    let turn = device.turns.last().filter(|turn| turn.index == index);
    let last_move = device.turns.iter().rfind(|turn| turn.index < index).unwrap();
    let was_away = device.away_until > last_move.done_at.unwrap();
    if how == Forfeit::Silence {
        assert!(was_away, "a claim stands against a player who was there");
        assert!(!has_reached_relay(world, device, index), "a claim stands against a move at a relay");
        counts.moves_after_absence +=
            usize::from(turn.is_some_and(|turn| turn.was_in_time) && !device.has_gone);
    } else if !was_away {
        let turn = turn.unwrap();
        assert!(
            turn.done_at.unwrap() >= turn.arrived + turn.allowance.unwrap() - 1000.0,
            "time ran out early"
        );
    }
}

/// A game may stop only where its rules give the absent player no clock.
fn check_stopped(world: &World, counts: &mut Counts) {
    let online = games(world).next().unwrap();
    let game = &online.save.game;
    assert!(games(world).all(|other| other.save.game == *game), "the seats disagree");
    let gone = world.devices.iter().find(|device| device.has_gone).expect("the game has stopped");
    let last_word = online.logs.held(gone.seat).map(|held| &held.statement);
    let is_timed = games(world).any(|online| online.state.have_met) && game.movers().contains(&gone.seat);
    if !is_timed {
        counts.left_before_timed += 1;
        return;
    }
    assert_eq!(game.turn(), Some(gone.seat));
    let has_claimed =
        last_word.and_then(|last| last.entries.last()).is_some_and(|entry| entry.act == Act::Claim);
    assert!(has_claimed, "a player who has gone cannot be claimed against");
    counts.left_after_claiming += 1;
}

fn play(seed: u64, counts: &mut Counts) {
    let mut random = Rng::with_seed(seed);
    let relays = relays(&mut random);
    let devices = devices(seed, random.choice(GAMES).unwrap(), relays.len());
    let mut world = World::new(devices, relays, random);
    let mut calm = plan_troubles(&mut world, counts);
    if world.is_anyone_going() {
        // Their last move may lie on a relay that the others have yet to connect to again.
        calm += RECONNECTING_MILLIS;
    }
    while world.now < calm + PATIENCE_MILLIS && world.step() && !(world.now > calm && is_settled(&world)) {}
    let online = games(&world).next().unwrap();
    let game = &online.save.game;
    if is_settled(&world) {
        check_loss_on_time(&world, game, counts);
    } else {
        check_stopped(&world, counts);
    }
    let has_stood = game.forfeit().is_some_and(|(_, how)| how == Forfeit::Silence);
    let mut entries = online.logs.held_messages().flat_map(|held| &held.statement.entries);
    let has_failed =
        entries.any(|entry| entry.act == Act::Claim && (entry.at.moves as usize) < game.moves().len());
    counts.games += 1;
    counts.moves += game.moves().len();
    counts.claims_that_stood += usize::from(has_stood);
    counts.claims_that_failed += usize::from(has_failed);
}

fn simulate(seeds: std::ops::Range<u64>) -> Counts {
    let mut counts = Counts::default();
    let mut failed = Vec::new();
    for seed in seeds {
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(seed, &mut counts))).is_err() {
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "with the seeds {failed:?}, after {counts:?}");
    counts
}

#[test]
fn nobody_who_was_in_time_loses_and_whoever_has_gone_can_be_claimed_against() {
    let counts = simulate(0..200);
    assert!(counts.claims_that_stood > 5 && counts.claims_that_failed > 5, "{counts:?}");
}

/// In parts of 5,000 games, so that a long run can be shared out or taken up again: `FOURFALL_PARTS=18,19`.
#[test]
#[ignore = "a measurement"]
fn measure_timed_games() {
    let parts = std::env::var("FOURFALL_PARTS")
        .map(|list| list.split(',').map(|part| part.parse().unwrap()).collect());
    for part in parts.unwrap_or(Vec::from_iter(0..20)) {
        println!("part {part}: {:?}", simulate(part * 5000..(part + 1) * 5000));
    }
}
