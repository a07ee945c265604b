//! Nobody who is in time loses by a relay, a date or an outage, and whoever has gone can be claimed against.

use super::relay::Habit::{Drops, Good};
use super::seats::move_seat;
use super::world::{Who, World};
use crate::app::message::{Effect, Msg, Sound};

const HOUR: f64 = 3_600_000.0;

/// Each has a minute, both have moved, and it is Ada's turn.
fn blitz() -> (World, Who, Who) {
    let (mut world, ada, ben) = World::pair("open=new clock=1+0 start-online");
    world.play(&[ada, ben], "44");
    (world, ada, ben)
}

fn times(world: &World, who: Who) -> Vec<String> {
    world[who].items("players", "time")
}

#[test]
fn a_shared_outage_that_ends_on_different_relays_costs_nothing() {
    let (mut world, ada, ben) = blitz();
    world.set_unreachable(ada, &[0, 1]).set_unreachable(ben, &[0, 1]).wait(5000.0);
    world.says(ada, "online-trouble", "move anyway").play(&[ada], "1").wait(30_000.0);
    world.says(ada, "online-trouble", "counts when it arrives");
    world.set_unreachable(ada, &[0]).set_unreachable(ben, &[1]).wait(20_000.0);
    world.set_unreachable(ada, &[]).set_unreachable(ben, &[]).wait(16_000.0).all_see(&[ada, ben], "pos=441");
    assert!(!world.shows(ben, "claim"));
}

#[test]
fn a_claim_fails_against_a_move_that_was_made_in_time() {
    let (mut world, ada, ben) = blitz();
    world.set_offline(ada, true).play(&[ada], "1").wait(110_000.0);
    world[ben].effects.clear();
    world.act(ben, "claim").says(ben, "status", "unless Ada only lost the connection").act(ben, "rematch");
    assert!(!world[ben].effects.iter().any(|effect| matches!(effect, Effect::Sound(Sound::Win, _))));

    // Ben has every reason to leave, so his time waits for him.
    world.close(ben).set_offline(ada, false).wait(200_000.0).all_see(&[ada], "pos=441");
    assert!(!world.shows(ada, "claim"));
    world.reopen(ben).says(ben, "note", "your claim does not stand").play(&[ben, ada], "21212");
    world.play(&[ada], "1").all_see(&[ada, ben], "pos=441212121").says(ada, "offer-text", "");
}

#[test]
fn a_claim_fails_against_a_player_who_was_there_and_never_got_the_move() {
    let (mut world, ada, ben) = blitz();
    world.set_unreachable(ada, &[0]).set_unreachable(ben, &[1]).play(&[ada], "1").wait(110_000.0);
    world.act(ada, "claim").all_see(&[ada], "pos=441&end=silence");
    world.set_unreachable(ada, &[]).set_unreachable(ben, &[]).wait(16_000.0).all_see(&[ada, ben], "pos=441");

    world.lose(ben).wait(75_000.0).act(ada, "claim").all_see(&[ada], "pos=441&end=silence");
}

#[test]
fn a_glance_away_in_a_tunnel_is_no_absence() {
    for is_reload in [false, true] {
        let (mut world, ada, ben) = blitz();
        world.set_offline(ben, true).play(&[ada], "1").wait(110_000.0).act(ada, "claim");
        if is_reload {
            world.reopen(ben).set_offline(ben, false);
        } else {
            world[ben].send(Msg::Visible(false));
            world.wait(2000.0).set_offline(ben, false)[ben].send(Msg::Visible(true));
        }
        world.wait(1000.0).all_see(&[ada, ben], "pos=441");
    }
}

#[test]
fn a_claim_stands_though_the_absent_player_comes_back_without_a_connection() {
    let (mut world, ada, ben) = blitz();
    world.close(ben).play(&[ada], "1").wait(75_000.0).act(ada, "claim");
    world.set_offline(ben, true).reopen(ben).wait(5000.0).reopen(ben).set_offline(ben, false).wait(1000.0);
    world.all_see(&[ada, ben], "pos=441&end=silence");
}

#[test]
fn a_seat_that_moves_takes_its_time_along() {
    for is_friend_there in [true, false] {
        let (mut world, ada, ben) = blitz();
        world.play(&[ada], "1").wait(38_000.0);
        if !is_friend_there {
            world.close(ada);
        }
        let phone = move_seat(&mut world, ben);
        assert_eq!(times(&world, phone)[1], "0:20");
    }
}

#[test]
fn a_move_made_on_coming_back_late_does_not_undo_a_claim() {
    let (mut world, ada, ben) = blitz();
    world.close(ada).wait(75_000.0).act(ben, "claim").set_offline(ada, true).reopen(ada).play(&[ada], "1");
    world.reopen(ada).set_offline(ada, false).wait(2000.0).all_see(&[ada, ben], "pos=44&end=silence");
    world.says(ben, "status", "You win!");
}

#[test]
fn a_date_that_jumps_changes_no_clock() {
    for jump in [HOUR, -HOUR] {
        let (mut world, ada, ben) = blitz();
        world[ada].moment.date += jump;
        world[ben].moment.date += jump;
        world.wait(9000.0);
        assert_eq!([times(&world, ada), times(&world, ben)], [["0:50", "1:00"]; 2]);
        world[ben].moment.date += jump;
        world.reopen(ben).wait(40_000.0).act(ben, "claim").play(&[ada], "1").all_see(&[ada, ben], "pos=441");
    }
}

#[test]
fn a_device_whose_clock_is_fast_is_told_and_plays_on_once_it_is_right() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.relays.iter_mut().for_each(|relay| relay.checks_dates = true);
    world[ben].moment.date += HOUR;
    world.play(&[ben], "4").wait(100_000.0).says(ben, "online-trouble", "date or time is wrong");
    world[ben].moment.date -= HOUR;
    world.wait(11_000.0).all_see(&[ada, ben], "pos=4").says(ben, "online-trouble", "");
    world.reopen(ben).play(&[ada, ben], "12").all_see(&[ada, ben], "pos=412");
}

#[test]
fn closing_the_tab_does_not_stop_ones_clock() {
    let (mut world, ada, ben) = blitz();
    world.close(ben).play(&[ada], "1").wait(19_000.0).reopen(ben).wait(5000.0);
    assert_eq!([times(&world, ada), times(&world, ben)], [["0:59", "0:35"]; 2]);

    let (mut world, ada, ben) = blitz();
    world.close(ben).wait(10_000.0).play(&[ada], "1").close(ada).wait(29_000.0).reopen(ben);
    assert_eq!(times(&world, ben)[1], "0:30");
}

#[test]
fn a_win_is_cheered_only_when_its_move_has_got_out() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let is_cheered = |world: &World| {
        world[ben].effects.iter().any(|effect| matches!(effect, Effect::Sound(Sound::Win, _)))
    };
    world.play(&[ben, ada], "121212").set_habits([Drops; 2]).play(&[ben], "1").wait(6000.0);
    assert!(
        !is_cheered(world.says(ben, "status", "Sending your last move"))
            && world.shows(ben, "by-link-instead")
    );
    assert!(is_cheered(world.set_habits([Good; 2]).wait(9000.0).says(ben, "status", "You win!")));
}
