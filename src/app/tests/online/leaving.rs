//! Nobody waits for ever.

use super::relay::Habit::{Down, Good};
use super::world::{Who, World};
use crate::app::tests::tab::{DAY, Tab};

fn invite() -> (World, Who, String) {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite own-name=Ada").text(ada, "invitation-link");
    (world, ada, link)
}

fn delete(world: &mut World, who: Who) -> &mut World {
    let key = world[who].key_in_view();
    world.act(who, &format!("open=saves delete={key} close"))
}

fn farewells(world: &World, who: Who) -> usize {
    world[who].memory.0.borrow().items.keys().filter(|key| key.contains("farewell")).count()
}

#[test]
fn a_deleted_invitation_is_withdrawn_even_if_the_relays_were_down() {
    let (mut world, ada, link) = invite();
    delete(world.set_habits([Down; 2]), ada).close(ada).set_habits([Good; 2]).reopen(ada).wait(1000.0);
    assert_eq!((world[ada].memory.games().len(), farewells(&world, ada)), (0, 0));
    let ben = world.close(ada).join(&link, "Ben");
    assert!(!world.says(ben, "lobby-note", "withdrawn").shows(ben, "join"));
}

#[test]
fn a_guest_who_has_moved_hears_that_the_host_has_deleted_the_game() {
    let (mut world, ada, link) = invite();
    let ben = world.set_offline(ada, true).join(&link, "Ben");
    delete(world.play(&[ben], "4"), ada).set_offline(ada, false).wait(1000.0);
    world.says(ben, "status", "Ada has left the game");
}

#[test]
fn a_game_can_be_left_before_anyone_has_moved() {
    let (mut world, ada, link) = invite();
    let ben = world.join(&link, "Ben");
    world.says(ada, "resign-label", "Leave").act(ada, "resign resign").says(ada, "status", "You have left");
    let late = world.says(ben, "status", "Ada has left the game").join(&link, "Cy");
    world.says(late, "lobby-note", "This game is over");
}

#[test]
fn an_invitation_that_is_turned_down_stays_open_for_another() {
    let (mut world, ada, link) = invite();
    let ben = world.close(ada).device();
    world.open(ben, &link).act(ben, "own-name=Ben turn-down").wait(1000.0);
    assert_eq!((world[ben].memory.games().len(), farewells(&world, ben)), (0, 0));
    let cy = world.reopen(ada).says(ada, "company", "Ben has turned the invitation down").join(&link, "Cy");
    world.play(&[cy], "4").all_see(&[ada], "pos=4");
}

#[test]
fn a_resignation_arrives_though_the_game_is_deleted_at_once() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "44").set_offline(ben, true).act(ben, "resign resign");
    delete(&mut world, ben).set_offline(ben, false).wait(1000.0).says(ada, "company", "Ben has left");
    world.says(ada, "status", "You win!").act(ada, "rematch").says(ada, "lobby-note", "Send this link");
}

#[test]
fn deleting_an_old_copy_does_not_resign_the_game_that_goes_on_elsewhere() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let backup = world[ben].backup();
    let phone = world.set_offline(ben, true).device();
    world[phone].import("backup.txt", backup);
    let key = world[phone].memory.games()[0].0.clone();
    world.settle().act(phone, &format!("continue={key}")).play(&[phone, ada], "44");
    delete(&mut world, ben).set_offline(ben, false).wait(2000.0).all_see(&[ada, phone], "pos=44");
}

#[test]
fn a_rematch_that_is_offered_weeks_later_is_noticed() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "1212121").wait(2000.0).act(ben, "open=new start-against=easy");
    world.close(ada).close(ben).skip(20.0 * DAY).reopen(ada).act(ada, "rematch").close(ada);
    world.reopen(ben).says(ben, "note", "An offer waits").says(ben, "tab-title", "●").act(ben, "open=saves");
    assert!(world[ben].items("saves", "state")[0].starts_with("Waiting for your answer"));
}

#[test]
fn rematch_after_a_refusal_makes_a_new_invitation() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "1212121").act(ada, "rematch rematch").says(ada, "offer-text", "Waiting");
    world.act(ben, "decline=rematch").act(ada, "rematch").says(ada, "lobby-note", "Send this link");
}

#[test]
fn a_resignation_by_link_that_crosses_a_move_ends_the_one_game() {
    let mut ben = Tab::at("pos=44&id=abc&from=yellow");
    let mut ada = Tab::at(&ben.click("1").shared_link());
    let resigned = ben.shared_link().replace("pos=441", "pos=441&end=resign1");
    let moved = ada.click("2").shared_link();
    ada.open(&resigned).says("status", "You win!");
    ben.open(&resigned).open(&moved).open(&ada.shared_link());
    assert_eq!([ada.memory.texts(), ben.memory.texts()], [["pos=4412&end=resign"], ["pos=441&end=resign1"]]);
}
