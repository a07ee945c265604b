//! Relays as hard as public ones.

use serde_json::json;

use super::relay::Habit::{self, Deaf, Down, Drops, Good, Limits, Mute, RefusesKeys, WantsWork};
use super::world::{Who, World};

const DRAW: &str = "547125662261271266215743771576315353334444";

/// Plays a move every `millis`, and each must be on the other board within two seconds.
fn play_steadily(world: &mut World, players: [Who; 2], columns: &str, millis: f64) {
    for (index, digit) in columns.bytes().enumerate() {
        world.act(players[index % 2], &format!("column={}", digit - b'1')).wait(2000.0);
        let tries: Vec<usize> = world.relays.iter().map(|relay| relay.tries.len()).collect();
        assert_eq!(world[players[1 - index % 2]].move_count(), index + 1, "after {tries:?} tries");
        world.says(players[index % 2], "online-trouble", "").wait(millis - 2000.0);
    }
}

fn play_with_rematch(habits: &[Habit], millis: f64) -> World {
    let (mut world, ada, ben) = World::with(habits).with_pair("open=invite");
    play_steadily(&mut world, [ben, ada], DRAW, millis);
    world.act(ada, "rematch").wait(2000.0).act(ben, "rematch").wait(2000.0);
    play_steadily(&mut world, [ada, ben], DRAW, millis);
    world
}

#[test]
fn six_relays_at_eight_events_a_minute_carry_a_move_every_four_seconds() {
    let world = play_with_rematch(&[Limits; 6], 4000.0);
    assert!(world.relays.iter().all(|relay| relay.refusals == 0));
}

#[test]
fn two_of_six_carry_a_move_every_fifteen_seconds() {
    for (turn, silent) in (0..6).zip([Mute, Deaf].into_iter().cycle()) {
        let mut habits = [silent, silent, WantsWork, Drops, Limits, Limits];
        habits.rotate_left(turn);
        let world = play_with_rematch(&habits, 15_000.0);
        assert!(world.relays.iter().all(|relay| relay.habit != Limits || relay.refusals == 0));
    }
}

#[test]
fn an_only_relay_that_fails_is_told_of_and_spared() {
    for (habit, words) in [
        (RefusesKeys, "members only"),
        (Drops, "The relays drop"),
        (Deaf, "No relay answers"),
        (Mute, "No relay answers"),
        (Down, "No relay answers"),
    ] {
        let (mut world, ada, ben) = World::with(&[Good]).with_pair("open=invite");
        world.close(ada).wait(10_000.0).set_habits([habit]).act(ben, "column=3");
        let start = world.date();
        world.wait(7000.0).says(ben, "online-trouble", words).says(ben, "delivery", "Sending");
        assert!(world.shows(ben, "by-link-instead"));
        let relay = &world.wait(73_000.0).relays[0];
        let tries_from = |seconds: f64| {
            let times = relay.tries.iter().chain(&relay.connections);
            times.filter(|&time| (0.0..40_000.0).contains(&(time - start - 1000.0 * seconds))).count()
        };
        assert!(tries_from(0.0) <= 8 && tries_from(40.0) < tries_from(0.0), "{habit:?}");
        world.set_habits([Good]).wait(60_000.0).says(ben, "delivery", "Sent").says(ben, "online-trouble", "");
    }
}

#[test]
fn play_recovers_from_a_limit_that_counts_refused_tries() {
    let (mut world, ada, ben) = World::with(&[Limits]).with_pair("open=invite");
    for (index, digit) in DRAW.bytes().take(12).enumerate() {
        world.act([ben, ada][index % 2], &format!("column={}", digit - b'1'));
        let start = world.date();
        while world[ada].move_count() != world[ben].move_count() {
            assert!(world.wait(1000.0).date() < start + 130_000.0);
        }
    }
    assert!(world.relays[0].refusals > 0);
}

#[test]
fn a_flood_under_the_tag_hides_no_move() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.close(ada).play(&[ben], "4").wait(10_000.0).close(ben);
    for relay in &mut world.relays {
        for number in 0..600 {
            let mut event = relay.events[0].clone();
            event["pubkey"] = json!(format!("{number:064}"));
            event["created_at"] = json!(u32::MAX);
            relay.events.push(event);
        }
    }
    world.reopen(ada).all_see(&[ada], "pos=4");
}

#[test]
fn moves_go_to_the_relays_that_the_friend_hears() {
    let (mut world, ada, ben) = World::with(&[Good; 6]).with_pair("open=invite");
    world.set_unreachable(ben, &[0, 1, 2, 3, 4]);
    play_steadily(&mut world, [ben, ada], &DRAW[..12], 3000.0);
}
