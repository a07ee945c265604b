//! A seat belongs to the person.

use super::relay::Habit::{Down, Good};
use super::world::{Who, World};

/// Ben has joined, and both have moved. With the invitation.
fn begun() -> (World, Who, Who, String) {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite own-name=Ada").text(ada, "invitation-link");
    let ben = world.join(&link, "Ben");
    world.play(&[ben, ada], "44");
    (world, ada, ben, link)
}

fn code_in(words: &str) -> String {
    words.chars().filter(char::is_ascii_digit).collect()
}

/// `who` answers the request of the device `asker`.
fn answer(world: &mut World, who: Who, control: &str, asker: Who) {
    let code = code_in(&world.text(asker, "offer-text"));
    world.says(who, "offer-text", &code).act(who, &format!("{control}={code}")).wait(1000.0);
}

pub(super) fn move_seat(world: &mut World, from: Who) -> Who {
    let link = world.act(from, "open=move").text(from, "invitation-link");
    let to = world.device();
    world.open(to, &link).act(to, "join");
    assert!(world[from].app.dialog.is_none());
    answer(world, from, "give-seat", to);
    to
}

#[test]
fn a_seat_whose_browser_is_gone_is_given_back_by_the_friend() {
    let (mut world, ada, ben, link) = begun();
    let again = world.lose(ben).join(&link, "");
    world.act(again, "watch").wait(1000.0).open(again, &link).act(again, "join");
    assert_eq!(world[again].items("taken-seats", "name"), ["I am Ben", "I am Ada"]);
    world.act(again, "ask-for-seat=yellow column=0").reopen(again).all_see(&[ada, again], "pos=44");
    answer(world.says(ada, "offer-text", "play as Ben"), ada, "give-seat", again);
    world
        .says(again, "status", "Your turn, Ben")
        .play(&[again, ada], "55667")
        .says(ada, "status", "Ben wins");
    assert_eq!(world[again].memory.games().len(), 1);
    world
        .act(ada, "rematch")
        .act(again, "rematch")
        .play(&[ada, again], "12")
        .all_see(&[ada, again], "pos=12");
}

#[test]
fn a_seat_moves_by_its_link_while_the_friend_is_away() {
    let (mut world, ada, ben, link) = begun();
    let phone = move_seat(world.close(ada), ben);
    world.says(ben, "note", "moved to another device").says(ben, "company", "You are watching");
    world.lose(ben).play(&[phone], "1").reopen(ada).play(&[ada], "2").all_see(&[ada, phone], "pos=4412");

    // The host's too, and again, and a newcomer can follow all of that.
    let laptop = move_seat(&mut world, ada);
    let tablet = move_seat(&mut world, phone);
    world.reopen(laptop).play(&[tablet, laptop], "33");
    let late = world.join(&link, "Cy");
    world.act(late, "watch").all_see(&[ada, phone, laptop, tablet, late], "pos=441233");
    world.says(late, "online-trouble", "").says(laptop, "online-trouble", "");
}

#[test]
fn a_request_from_a_device_that_had_missed_an_earlier_move_of_the_seat_is_renewed() {
    let (mut world, ada, ben, link) = begun();
    world.set_unreachable(ben, &[0]).set_unreachable(ada, &[0]);
    let phone = move_seat(world.set_habits([Down, Good]), ben);
    let again = world.lose(ben).lose(phone).set_habits([Good, Down]).join(&link, "");
    world.act(again, "ask-for-seat=yellow").set_habits([Good, Good]).wait(130_000.0);
    answer(&mut world, ada, "give-seat", again);
    world.play(&[again], "2").all_see(&[ada, again], "pos=442");
}

#[test]
fn a_seat_is_asked_for_in_the_latest_rematch() {
    let (mut world, ada, ben, link) = begun();
    world.play(&[ben, ada], "55667").act(ada, "rematch").act(ben, "rematch").play(&[ada], "1");
    let again = world.lose(ben).join(&link, "Ben");
    answer(world.act(again, "ask-for-seat=yellow"), ada, "give-seat", again);
    world.play(&[again], "2").all_see(&[ada, again], "pos=12");
}

#[test]
fn the_invitation_can_be_sent_again_to_a_friend_who_has_lost_the_rematch_from_his_browser() {
    let (mut world, ada, ben, _) = begun();
    world.play(&[ben, ada], "55667").act(ada, "rematch").act(ben, "rematch").play(&[ada], "1");
    let link =
        world.act(ada, "open=invite").says(ada, "lobby-note", "seat again").text(ada, "invitation-link");
    let again = world.act(ada, "close").lose(ben).device();
    answer(world.open(again, &link).act(again, "join"), ada, "give-seat", again);
    world.play(&[again], "2").all_see(&[ada, again], "pos=12");
}

#[test]
fn a_seats_link_or_a_request_gives_nothing_without_consent() {
    let (mut world, ada, ben, link) = begun();
    let seat_link = world.act(ben, "open=move").text(ben, "invitation-link");
    let eve = world.device();
    world.open(eve, &seat_link).act(eve, "join").wait(60_000.0);
    let code = code_in(&world.text(eve, "offer-text"));
    world.act(eve, &format!("give-seat={code} column=0 resign resign agree=draw")).act(ben, "give-seat=none");
    answer(&mut world, ben, "refuse-seat", eve);
    world.says(eve, "offer-text", "Ben has said no").says(ben, "offer-text", "");
    world.act(ada, &format!("refuse-seat={code}")).reopen(ada).says(ada, "offer-text", "");

    let other = world.join(&link, "");
    world
        .act(other, "ask-for-seat=red")
        .play(&[ben, other], "17")
        .play(&[ada], "2")
        .all_see(&[ada, ben, eve, other], "pos=4412");
}

#[test]
fn of_three_both_others_must_agree() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=new players=3 way=online start").text(ada, "invitation-link");
    let ben = world.join(&link, "Ben");
    // Someone of the same name is asked before they take a second seat.
    let again = world.lose(ben).join(&link, "Ben");
    let cy = world.says(again, "lobby-note", "joined before").join(&link, "Cy");
    answer(world.act(again, "ask-for-seat=yellow"), ada, "give-seat", again);
    world.play(&[ada, again], "12").all_see(&[cy], "size=8x6&players=3&pos=1");
    answer(&mut world, cy, "give-seat", again);
    world.play(&[again, cy], "23").all_see(&[ada, again, cy], "size=8x6&players=3&pos=123");

    world.act(ada, "agree=draw").act(cy, "agree=draw").says(cy, "offer-text", "You have agreed");
}

#[test]
fn a_move_that_the_old_device_made_unheard_does_not_stop_the_game() {
    let (mut world, ada, ben, link) = begun();
    let again = world.set_offline(ben, true).play(&[ben], "7").join(&link, "");
    answer(world.act(again, "ask-for-seat=yellow"), ada, "give-seat", again);
    world.play(&[again, ada], "12").set_offline(ben, false).wait(10_000.0).play(&[again], "3");
    let late = world.join(&link, "Cy");
    world.act(late, "watch").reopen(ada).all_see(&[ada, ben, again, late], "pos=44123");
    world.says(ada, "online-trouble", "");
}

#[test]
fn a_backup_gives_the_seat_to_a_device_that_has_watched() {
    let (mut world, ada, ben, link) = begun();
    let backup = world[ben].backup();
    let again = world.act(ben, "close").play(&[ben, ada], "55").lose(ben).join(&link, "");
    world.act(again, "watch").wait(1000.0)[again].import("backup.txt", backup).act("close");
    world.wait(1000.0).play(&[again], "6").all_see(&[ada, again], "pos=44556");
}
