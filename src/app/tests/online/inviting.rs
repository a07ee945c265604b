//! Inviting, joining and watching.

use super::world::World;

#[test]
fn one_link_starts_a_game_and_nothing_connects_before_a_press() {
    let mut world = World::default();
    let ada = world.device();
    world.act(ada, "open=settings close column=3 restart").wait(3000.0);
    assert_eq!(world.sockets_ever_opened(), 0);
    let link = world.act(ada, "open=invite own-name=Ada").text(ada, "invitation-link");
    world.says(ada, "relay-privacy", "one.example, two.example");

    let sockets = world.sockets_ever_opened();
    let ben = world.device();
    world.open(ben, &link).wait(3000.0).says(ben, "invited-by", "Ada invites you");
    world.says(ben, "invited-about", "Classic on 7x6, for 2 players");
    assert_eq!(world.sockets_ever_opened(), sockets);

    world.act(ben, "own-name=Ben join").wait(1000.0);
    assert!(world[ada].app.dialog.is_none());
    world.says(ben, "status", "Your turn, Ben").says(ada, "status", "Ben’s turn");
    world.says(ada, "company", "Ben is here").says(ben, "company", "Ada is here");
    world.play(&[ben, ada], "4455667").says(ben, "status", "You win!").says(ada, "status", "Ben wins!");
}

#[test]
fn a_friend_joins_and_moves_while_the_host_is_away() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite").text(ada, "invitation-link");
    world.close(ada);
    let ben = world.join(&link, "Ben");
    world.play(&[ben], "4").says(ben, "delivery", "Sent").says(ben, "company", "Red is away").close(ben);
    world.reopen(ada).wait(1000.0).all_see(&[ada], "pos=4").says(ada, "tab-title", "Your turn");
    world.close(ada).reopen(ben).says(ben, "delivery", "Delivered");
}

#[test]
fn a_late_visitor_is_offered_to_watch_and_follows_the_rematch() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite").text(ada, "invitation-link");
    let ben = world.join(&link, "Ben");
    world.play(&[ben, ada], "44");
    let late = world.join(&link, "Cy");
    world.says(late, "lobby-note", "All the seats").act(late, "watch").all_see(&[late], "pos=44");
    world.act(late, "column=0").says(late, "alert", "Ben’s turn").says(late, "company", "You are watching");
    world.play(&[ben, ada], "55667").act(ada, "rematch").act(ben, "rematch").play(&[ada], "1");
    world.all_see(&[ada, ben, late], "pos=1");
    world.open(late, &link).act(late, "join watch");
    assert_eq!(world[late].memory.games().len(), 2);
}

#[test]
fn the_link_for_watching_gives_no_seat() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite").text(ada, "watch-link");
    let eve = world.device();
    world.open(eve, &link);
    assert!(!world.shows(eve, "join"));
    world.act(eve, "join watch column=3").wait(2000.0);
    world.says(ada, "company", "Waiting for a friend").all_see(&[ada, eve], "pos=");
}

#[test]
fn three_people_and_a_computer_play_a_variant() {
    let mut world = World::default();
    let ada = world.device();
    world.act(ada, "open=new variant=lines width=9 players=4 way=online seat=2:easy start");
    let link = world.says(ada, "lobby-note", "to 2 friends").text(ada, "invitation-link");
    let ben = world.join(&link, "Ben");
    let cy = world.join(&link, "Cy");
    world.play(&[ada], "1");
    assert!(world[ben].request.is_none());
    world[ada].computer_plays(2);
    world.settle().play(&[ben, cy], "34").all_see(&[ada, ben, cy], "v=lines&size=9x8&players=4&pos=1234");
    world.wait(20_000.0).says(cy, "delivery", "Delivered").says(ada, "company", "Ben is here · Cy is here");
}

#[test]
fn an_invitation_opens_the_game_that_it_has_led_to_and_can_be_pasted() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite").text(ada, "invitation-link");
    let ben = world.device();
    world[ben].paste(&format!("Play me! {link}."));
    world.act(ben, "pick=0 join").play(&[ben], "4");
    for who in [ada, ben] {
        world.act(who, "open=new start").open(who, &link).all_see(&[who], "pos=4");
    }
}

#[test]
fn a_link_that_is_cut_or_altered_is_refused() {
    let mut world = World::default();
    let ada = world.device();
    let link = world.act(ada, "open=invite").text(ada, "invitation-link");
    let ben = world.device();
    world.open(ben, &link[..link.len() - 20]).says(ben, "alert", "cannot be opened");
    for altered in [link.replace("&invite=", "&size=8x7&invite="), link.replace("invite=", "invite=0")] {
        world.open(ben, &altered).says(ben, "lobby-problem", "damaged or has been changed");
        assert!(!world.shows(ben, "join"));
    }
}
