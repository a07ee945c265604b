//! Offers, clocks and reactions.

use super::world::World;

#[test]
fn a_draw_is_offered_declined_and_later_agreed() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "44").act(ada, "online=agree:draw").says(ben, "offer-text", "Ada offers a draw");
    world.act(ben, "online=decline:draw").says(ada, "offer-text", "Ben declined the draw");
    world.act(ada, "online=agree:draw").says(ben, "offer-text", "").play(&[ben], "1").says(
        ada,
        "offer-text",
        "",
    );
    world
        .act(ben, "online=agree:draw")
        .act(ada, "online=agree:draw")
        .all_see(&[ada, ben], "pos=441&end=draw");
    world.says(ada, "status", "The players agreed to stop. It’s a draw.");
}

#[test]
fn undo_only_looks_back_and_a_takeback_is_asked_for() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "441").act(ben, "undo column=6").says(ben, "alert", "no longer be changed");
    world
        .act(ben, "redo online=agree:takeback")
        .act(ada, "online=agree:takeback")
        .all_see(&[ada, ben], "pos=44");
    world.says(ben, "note", "taken back").play(&[ben], "7").all_see(&[ada, ben], "pos=447");
}

#[test]
fn either_player_resigns_and_a_rematch_keeps_the_score() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben], "4").act(ben, "resign resign").all_see(&[ada, ben], "pos=4&end=resign1");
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
    world.set_offline(ada, false).wait(69_000.0).act(ada, "online=claim").all_see(&[ada], "pos=441");
    world
        .wait(2000.0)
        .says(ada, "claim", "Ben’s time is up")
        .act(ada, "online=claim")
        .says(ada, "status", "You win!");
    world.reopen(ben).says(ben, "status", "It was claimed that Ben ran out of time.");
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
    world
        .act(ben, "online=react:nice")
        .says(ada, "bubble", "Ben: Good move!")
        .wait(6000.0)
        .says(ada, "bubble", "");
    world.close(ada).act(ben, "online=react:wow").reopen(ada).says(ada, "bubble", "");
}

#[test]
fn presence_lasts_while_both_look_and_costs_few_events() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let before = world.relays[0].received;
    world.wait(300_000.0).says(ada, "company", "Ben is here");
    assert_eq!(world.relays[0].received - before, 20);
    world.set_offline(ben, true).wait(80_000.0).says(ada, "company", "Ben is away");
    world.set_offline(ben, false).says(ada, "company", "Ben is here").close(ben).says(
        ada,
        "company",
        "Ben is away",
    );
    let before = world.relays[0].received;
    world.wait(300_000.0);
    assert_eq!(world.relays[0].received, before);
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
