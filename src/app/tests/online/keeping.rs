//! Tabs, backups, and where the keys go.

use super::relay::Habit;
use super::world::World;
use crate::app::message::Effect;
use crate::app::profile::memory::Memory;
use crate::app::tests::tab::Tab;

#[test]
fn two_tabs_of_one_player_take_turns_and_one_goes_on_when_the_other_closes() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let memory = world[ada].memory.clone();
    let again = world.tab_on(&memory);
    world.play(&[ben, ada, ben, again], "445511").all_see(&[ada, again, ben], "pos=445511");
    world.close(ada).play(&[ben], "2").wait(2000.0).all_see(&[again], "pos=4455112").says(
        ben,
        "delivery",
        "Delivered",
    );
    world.says(ben, "online-trouble", "");
    assert_eq!(memory.games().len(), 1);
}

#[test]
fn a_move_arrives_though_the_same_seat_signed_something_else_in_that_second() {
    for habit in [Habit::Good, Habit::Strict] {
        let (mut world, ada, ben) = World::pair("open=invite");
        let backup = world[ada].backup();
        let phone = world.device();
        world[phone].import("backup.txt", backup);
        let key = world[phone].memory.games()[0].0.clone();
        world.settle().act(phone, &format!("continue={key}")).act(ada, "close");
        world.set_habits([habit; 2]).play(&[ben], "4").wait(5000.0);
        world.lag(ada, |world| _ = world.act(phone, "react=hello").act(ada, "column=3"));
        world.wait(2000.0).all_see(&[ada, phone, ben], "pos=44").says(ada, "online-trouble", "");
    }
}

#[test]
fn only_the_backup_has_the_keys_and_it_moves_the_seat_to_another_device() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "44");
    let key = world[ada].key_in_view();
    let shared = [world[ada].shared_link(), world[ada].output(&format!("open=saves export={key}"))];
    assert!(shared.iter().all(|text| !text.contains("ticket") && !text.contains("invite")));
    let backup = world[ada].backup();
    assert!(backup.contains("keys to your online games"));
    world.act(ada, &format!("duplicate={key} close"));
    assert_eq!(world[ada].memory.games().iter().filter(|game| game.1.contains("ticket")).count(), 1);

    world.play(&[ben, ada], "551").close(ada);
    let phone = world.device();
    world[phone].import("backup.txt", backup);
    let key = world[phone].memory.games()[0].0.clone();
    world
        .settle()
        .act(phone, &format!("continue={key}"))
        .play(&[phone], "7")
        .all_see(&[phone, ben], "pos=445517");
    world.reopen(ada).wait(5000.0).all_see(&[ada], "pos=445517").says(ben, "online-trouble", "");
}

#[test]
fn a_deleted_game_is_no_longer_listened_to_and_can_be_restored() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let key = world[ada].key_in_view();
    world.act(ada, &format!("open=saves delete={key}")).play(&[ben], "4").says(ben, "delivery", "Sent");
    assert_eq!(world[ada].memory.games(), []);
    world.act(ada, &format!("restore continue={key}")).all_see(&[ada], "pos=4").play(&[ada], "4");
    world.act(ada, &format!("open=saves delete={key}")).says(ada, "dialog-alert", "Resign this game first");
    assert_eq!(world[ada].memory.games().len(), 1);
}

#[test]
fn a_game_is_played_where_nothing_can_be_stored() {
    let mut world = World::default();
    let memory = Memory::default();
    memory.0.borrow_mut().is_blocked = true;
    let ada = world.tab_on(&memory);
    let link = world.act(ada, "open=invite").text(ada, "invitation-link");
    let ben = world.join(&link, "Ben");
    world.play(&[ben, ada], "445").all_see(&[ada, ben], "pos=445");
}

#[test]
fn a_save_with_damaged_keys_keeps_its_moves_and_says_so() {
    let (mut world, ada, ben) = World::pair("open=invite");
    world.play(&[ben, ada], "44").close(ada);
    let (key, text) = world[ada].memory.games().remove(0);
    world[ada].memory.0.borrow_mut().items.insert(key, text.replace("ticket=A", "ticket=AA"));
    world.reopen(ada).all_see(&[ada], "pos=44").says(ada, "online-trouble", "damaged");
}

/// It fails if the keys, the tag, the cipher or a format has changed, since the stored events would then not open.
#[test]
fn a_game_and_links_of_the_first_version_go_on() {
    let mut world = World::default();
    let ada = world.tab_on(&Memory::of(include_str!("../../../../tests/data/v1/online.txt")));
    world.all_see(&[ada], "pos=445").play(&[ada], "5");
    let watcher = world.device();
    let link = world.act(ada, "open=invite").text(ada, "watch-link");
    world.open(watcher, &link).act(watcher, "watch").all_see(&[watcher], "pos=4455");

    let mut links = include_str!("../../../../tests/data/v1/invitations.txt").lines();
    world.open(watcher, links.next().unwrap()).says(watcher, "invited-by", "Ada invites you");
    world.open(watcher, links.next().unwrap()).says(watcher, "invited-by", "Watch");
}

#[test]
fn a_game_a_farewell_and_links_of_the_second_version_go_on() {
    // Or a new device would have a key of the stored game.
    Tab::reseed(1000);
    let mut world = World::default();
    let ada = world.tab_on(&Memory::of(include_str!("../../../../tests/data/v2/online.txt")));
    let key = world[ada].memory.games()[0].0.clone();
    world.act(ada, &format!("open=saves continue={key}")).all_see(&[ada], "pos=4455").play(&[ada], "6");
    let mut links = include_str!("../../../../tests/data/v2/links.txt").lines();
    let other = world.device();
    world.open(other, links.next().unwrap()).act(other, "join").all_see(&[other], "pos=44556");
    world.says(ada, "offer-text", "play as Ben");

    world.tab_on(&Memory::of(include_str!("../../../../tests/data/v2/farewell.txt")));
    let guest = world.wait(1000.0).join(links.next().unwrap(), "Di");
    world.says(guest, "lobby-note", "withdrawn");
}

#[test]
fn a_file_opens_no_connection_until_the_player_has_seen_its_relays_and_agreed() {
    let (mut world, ada, ben) = World::pair("open=invite");
    let (_, line) = world.play(&[ben, ada], "44")[ada].memory.games().remove(0);
    let connects =
        |tab: &mut Tab| tab.wait(5000.0).effects.iter().any(|effect| matches!(effect, Effect::Socket(_)));
    let mut tab = Tab::new();
    tab.offer_file("a", line.clone()).says("import-contents", "which connects to ws");
    assert!(!connects(&mut tab) && !connects(tab.act("import-games")) && !connects(tab.reload()));
    assert_eq!(tab.memory.texts(), ["pos=44"]);
    assert!(connects(tab.import("a", line)));
    assert_eq!(tab.act("delete-group=all delete-group=all").memory.texts(), ["pos=44"]);
}
