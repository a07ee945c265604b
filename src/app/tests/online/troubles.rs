//! Relays and networks that fail.

use super::relay::Habit::{Down, Drops, Forgets, Good, Mute, RefusesKeys};
use super::world::World;

#[test]
fn one_relay_that_works_is_enough() {
    for habit in [Down, Mute, RefusesKeys, Forgets, Drops] {
        let (mut world, ada, ben) = World::pair("open=invite");
        world
            .set_habits([habit, Good])
            .play(&[ben, ada], "4455")
            .wait(30_000.0)
            .all_see(&[ada, ben], "pos=4455");
        world.says(ada, "online-trouble", "").says(ada, "delivery", "Delivered");
    }
}

#[test]
fn a_move_made_offline_outlasts_the_tab_and_goes_when_it_can() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.set_offline(ben, true).play(&[ben], "4").says(ben, "delivery", "Sending").reopen(ben).wait(4000.0);
    world.says(ben, "online-trouble", "No relay answers").all_see(&[ada], "pos=");
    world.set_offline(ben, false).all_see(&[ada, ben], "pos=4").says(ben, "online-trouble", "");
}

#[test]
fn play_goes_on_within_seconds_of_the_relays_coming_back_empty() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben], "4").set_habits([Down, Down]).play(&[ada], "1").wait(600_000.0);
    world.relays.iter_mut().for_each(|relay| relay.events.clear());
    world.set_habits([Good, Down]).wait(15_000.0).all_see(&[ada, ben], "pos=41");
}

#[test]
fn a_socket_that_has_died_in_silence_is_replaced() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world
        .set_habits([Mute, Mute])
        .play(&[ben], "4")
        .set_habits([Good, Good])
        .wait(9000.0)
        .all_see(&[ada], "pos=4");
}

#[test]
fn what_a_wiped_relay_lacks_is_put_back_by_whoever_has_it() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let link = world.play(&[ben, ada], "44").act(ada, "open=invite").text(ada, "watch-link");
    world.close(ada).relays.iter_mut().for_each(|relay| relay.events.clear());
    let watcher = world.wait(310_000.0).device();
    world.open(watcher, &link).act(watcher, "watch").all_see(&[watcher], "pos=44");
}

#[test]
fn without_relays_the_same_game_goes_on_by_link_and_later_online_again() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.set_habits([RefusesKeys, Down]);
    for (mover, other, column, trouble) in [
        (ben, ada, "4", "members only"),
        (ada, ben, "5", "came only by link"),
        (ben, ada, "6", "came only by link"),
    ] {
        world.play(&[mover], column).wait(6000.0).says(mover, "online-trouble", trouble);
        assert!(world.shows(mover, "by-link-instead"));
        let link = world[mover].shared_link();
        world.open(other, &link).says(other, "status", "Your turn");
    }
    world.set_habits([Good, Good]).wait(40_000.0).says(ben, "delivery", "Delivered");
    world.play(&[ada], "1").all_see(&[ada, ben], "pos=4561");
    assert_eq!(world[ada].memory.games().len(), 1);
}

#[test]
fn a_link_cannot_make_a_move_or_resign_for_the_player() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let link = world.play(&[ben], "4")[ben].shared_link();
    for forged in ["pos=41", "pos=4&end=resign"] {
        world.open(ada, &link.replace("pos=4", forged)).says(ada, "note", "separate game").wait(2000.0);
        world.all_see(&[ben], "pos=4");
    }
}

#[test]
fn rubbish_from_a_relay_changes_nothing() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let old = world.play(&[ben], "4").relays[0].events.clone();
    world.play(&[ada, ben], "45").close(ada).act(ben, "resign resign");
    let mut forged = world.relays[0].events.last().unwrap().clone();
    forged["sig"] = old[0]["sig"].clone();
    world
        .close(ben)
        .relays
        .iter_mut()
        .for_each(|relay| relay.events = [&old[..], &[forged.clone()]].concat());
    world.reopen(ada);
    for text in ["", "[]", "{}", "[\"EVENT\"]", "[\"OK\",1,2]", "[\"EOSE\",\"99\"]", &"[".repeat(60_000)] {
        world.broadcast(text);
    }
    world.wait(2000.0).all_see(&[ada], "pos=445").says(ada, "online-trouble", "");
}

#[test]
fn the_check_says_what_each_relay_really_does() {
    for (habit, finding) in [
        (Down, "does not answer"),
        (Mute, "does not answer"),
        (RefusesKeys, "refuses: “blocked: members only”"),
        (Forgets, "delivers, but does not store"),
        (Drops, "takes messages, and drops them"),
    ] {
        let mut world = World::default();
        let ada = world.set_habits([Good, habit]).device();
        world.act(ada, "open=settings check-relays").wait(7000.0);
        world.says(ada, "findings", &format!("one.example stores and delivers. · two.example {finding}"));
    }
}

#[test]
fn the_players_own_relays_replace_the_usual_ones() {
    let mut world = World::default();
    let ada = world.device();
    world.act(ada, "open=settings").says(ada, "relays", "wss://one.example\nwss://two.example");
    world.type_relays(ada, "two example").says(ada, "relay-problem", "“two” in Settings is not");
    world.act(ada, "open=invite").says(ada, "lobby-problem", "“two” in Settings is not");
    world.act(ada, "open=settings").type_relays(ada, " Two.example/ ").act(ada, "open=invite").wait(1000.0);
    assert_eq!([0, 1].map(|relay| world.relays[relay].events.len()), [0, 1]);
}

#[test]
fn a_line_that_dies_in_silence_is_replaced_before_the_game_can_be_claimed() {
    let (mut world, ada, ben) = World::pair("open=new timed=true seconds=10 start-online");
    world.play(&[ada, ben], "44").wait(1000.0).let_lines_die(ben).play(&[ada], "3");
    assert_eq!(world[ben].position(), "pos=44");
    world.wait(25_000.0).all_see(&[ada, ben], "pos=443");
}
