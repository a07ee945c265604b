//! Offers, clocks and reactions.

use super::relay::Habit::{Good, Mute};
use super::world::World;

#[test]
fn a_draw_is_offered_declined_and_later_agreed() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "44").act(ada, "agree=draw").says(ben, "offer-text", "Ada offers a draw");
    world.act(ben, "decline=draw").says(ada, "offer-text", "Ben declined the draw");
    world.act(ada, "agree=draw").says(ben, "offer-text", "").play(&[ben], "1").says(ada, "offer-text", "");
    world.act(ben, "agree=draw").act(ada, "agree=draw").all_see(&[ada, ben], "pos=441&end=draw");
    world.says(ada, "status", "The players agreed to stop. It’s a draw.");
}

#[test]
fn undo_only_looks_back_and_a_takeback_is_asked_for() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "441").act(ben, "undo column=6").says(ben, "alert", "no longer be changed");
    world.act(ben, "redo agree=takeback").act(ada, "agree=takeback").all_see(&[ada, ben], "pos=44");
    world.says(ben, "note", "taken back").play(&[ben], "7").all_see(&[ada, ben], "pos=447");
}

#[test]
fn either_player_resigns_and_a_rematch_keeps_the_score() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "444").act(ben, "resign resign").all_see(&[ada, ben], "pos=444&end=resign1");
    world
        .act(ben, "rematch")
        .says(ada, "offer-text", "Ben would like a rematch")
        .act(ada, "rematch")
        .wait(1000.0);
    world.says(ada, "status", "Your turn").says(ada, "company", "Ben is here").play(&[ada, ben], "1212121");
    world.says(ben, "tally", "Ada 2, Ben 0").act(ada, "rematch").act(ben, "rematch").says(
        ben,
        "status",
        "Your turn",
    );
}

#[test]
fn help_waits_for_the_end() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "445566");
    for control in ["hint", "analysis", "review"] {
        world.act(ben, control).says(ben, "alert", "off until this online game ends");
        assert_eq!((world[ben].app.depth(), &world[ben].request), (0, &None));
    }
    assert!(!world.act(ben, "open=editor")[ben].colours().contains('🔴'));
    world.act(ben, "leave").play(&[ben], "7").act(ada, "review");
    assert_eq!(world[ada].app.depth(), 1);
}

#[test]
fn both_see_the_same_clocks_and_a_player_who_is_there_runs_out_of_time() {
    let (mut world, ada, ben) = World::pair("open=new clock=1+2 start-online");
    world[ben].moment.date += 600_000.0;
    world.wait(90_000.0).play(&[ada, ben], "44").wait(9000.0).play(&[ada], "1").wait(4000.0);
    for who in [ada, ben] {
        assert_eq!(world[who].items("players", "time"), ["0:52", "0:55"]);
    }
    world.reopen(ben).wait(55_000.0).all_see(&[ada, ben], "pos=441&end=time");
}

#[test]
fn a_win_is_claimed_only_after_the_time_and_while_a_relay_answers() {
    let (mut world, ada, ben) = World::pair("open=new clock=1+0 start-online");
    world.play(&[ada, ben], "44").close(ben).set_offline(ada, true).play(&[ada], "1").wait(100_000.0);
    world.set_offline(ada, false).wait(69_000.0).act(ada, "claim").all_see(&[ada], "pos=441");
    world.wait(2000.0).says(ada, "claim", "Ben’s time is up").act(ada, "claim").says(
        ada,
        "status",
        "You have claimed the win",
    );
    world
        .reopen(ben)
        .says(ben, "status", "Ben’s time ran out, and that was claimed.")
        .says(ada, "status", "You win!");
}

#[test]
fn the_turn_timer_moves_for_a_player_who_does_not() {
    let (mut world, ada, ben) = World::pair("open=new timed=true seconds=5 start-online");
    world.wait(20_000.0).play(&[ada, ben], "44").wait(4500.0);
    assert_eq!(world[ben].move_count(), 3);
}

#[test]
fn a_reaction_shows_for_a_moment_and_not_to_someone_who_comes_later() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.act(ben, "react=nice").says(ada, "bubble", "Ben: Good move!").wait(6000.0).says(ada, "bubble", "");
    world.close(ada).act(ben, "react=wow").reopen(ada).says(ada, "bubble", "");
}

#[test]
fn presence_lasts_while_both_look_and_costs_few_events() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let before = world.relays[0].tries.len();
    world.wait(300_000.0).says(ada, "company", "Ben is here");
    assert_eq!(world.relays[0].tries.len() - before, 20);
    world.set_offline(ben, true).wait(80_000.0).says(ada, "company", "Ben is away");
    world.set_offline(ben, false).says(ada, "company", "Ben is here").close(ben).says(
        ada,
        "company",
        "Ben is away",
    );
    let before = world.relays[0].tries.len();
    world.wait(300_000.0);
    assert_eq!(world.relays[0].tries.len(), before);
}

#[test]
fn a_game_that_is_not_in_view_says_that_it_is_your_turn() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world
        .act(ada, "open=new start-against=easy")
        .reopen(ada)
        .says(ben, "company", "Ada is away")
        .play(&[ben], "4");
    world.says(ada, "tab-title", "Your turn").says(ada, "note", "your move in Ben v Ada").says(
        ben,
        "delivery",
        "Delivered",
    );
    assert!(world.act(ada, "open=saves")[ada].items("saves", "state")[0].starts_with("Your turn"));
}

#[test]
fn a_line_that_has_died_in_silence_allows_no_claim() {
    for seconds_before_it_dies in [1.0, 21.0] {
        let (mut world, ada, ben) = World::pair("open=new timed=true seconds=10 start-online");
        world
            .wait(30_000.0)
            .play(&[ada, ben], "44")
            .close(ben)
            .play(&[ada], "1")
            .wait(seconds_before_it_dies * 1000.0);
        world.set_habits([Mute, Mute]).wait((21.0 - seconds_before_it_dies) * 1000.0);
        assert_eq!(world.shows(ada, "claim"), seconds_before_it_dies > 20.0);
        world.act(ada, "claim").wait(20_000.0).set_habits([Good, Good]).wait(20_000.0);
        world.all_see(&[ada], "pos=441");
    }
}

#[test]
fn the_clock_runs_while_an_earlier_move_is_in_view() {
    let (mut world, ada, ben) = World::pair("open=new clock=1+0 start-online");
    world.play(&[ada, ben], "44").act(ada, "undo").wait(14_000.0);
    assert_eq!(world[ada].items("players", "time"), ["0:45", "1:00"]);
    world.wait(46_000.0).all_see(&[ada, ben], "pos=44&end=time");
}

#[test]
fn no_time_runs_until_both_have_been_there_at_once() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=new clock=1+0 start-online").text(ada, "invitation-link");
    world.says(ada, "lobby-terms", "Each has one minute.").act(ada, "close").play(&[ada], "4").close(ada);
    let ben = world.join(&link, "Ben");
    world.play(&[ben], "4").wait(100_000.0).says(ben, "delivery", "The clock starts when");
    world.act(ben, "claim").reopen(ada).wait(10_000.0);
    for who in [ada, ben] {
        assert_eq!(world[who].items("players", "time"), ["0:50", "1:00"]);
    }
}

#[test]
fn a_rematch_is_heard_of_in_another_game_and_can_be_had_after_declining_it() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let key = world.play(&[ben, ada], "1212121")[ben].key_in_view();
    world.act(ben, "open=new start-against=easy").act(ada, "rematch").says(ben, "note", "An offer waits");
    world.act(ben, &format!("open=saves continue={key} decline=rematch"));
    world.says(ada, "offer-text", "Ben declined").act(ben, "rematch").all_see(&[ada, ben], "pos=");
}

#[test]
fn the_invitation_opens_the_latest_rematch_and_looking_back_is_nobodys_turn() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite").text(ada, "invitation-link");
    let ben = world.join(&link, "Ben");
    world.wait(2000.0).play(&[ben, ada], "1212121").act(ada, "rematch").act(ben, "rematch").wait(1000.0);
    world.play(&[ada, ben], "45").open(ben, &link).all_see(&[ada, ben], "pos=45");
    world.act(ben, "seek=1").says(ben, "status", "Ben’s turn");
}
