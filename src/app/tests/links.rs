//! Who is who in what is shared, playing by link, and links that were cut short.

use super::tab::Tab;
use crate::app::dialogs::OpenDialog;
use crate::app::forms::paste::Found;
use crate::game::tests::{random_game, random_rules};
use crate::notation;

/// Yellow began, and Red is to move.
const YELLOW_BEGAN: &str = "colours=yellow,red&pos=445";

#[test]
fn a_shared_position_keeps_its_colours() {
    let mut tab = Tab::at(YELLOW_BEGAN);
    assert_eq!(Tab::at(&tab.link_to("position")).says("status", "Red’s turn").colours(), tab.colours());
}

#[test]
fn the_editor_keeps_the_colours() {
    let mut tab = Tab::at(YELLOW_BEGAN);
    let board = tab.colours();
    assert_eq!(tab.act("open=editor").says("status", "Red moves first").colours(), board);
}

#[test]
fn a_pasted_emoji_board_keeps_its_colours_and_its_turn() {
    for (link, turn) in [
        (YELLOW_BEGAN, "Red’s turn"),
        ("colours=yellow,red&pos=4453", "Yellow’s turn"),
        ("colours=pink,blue&pos=4", "Blue’s turn"),
    ] {
        let mut tab = Tab::at(link);
        let emoji = tab.output("open=share emoji");
        assert_eq!(Tab::new().paste(&emoji).act("pick=0").says("status", turn).colours(), tab.colours());
    }
}

fn invite(more: &str) -> Tab {
    let mut ann = Tab::new();
    ann.act(&format!("open=new way=friends by-link=true name=1:Ann name=2:Bob {more}"));
    ann
}

#[test]
fn a_game_by_link_stays_one_game_on_each_device() {
    let mut anna = Tab::at("pos=4");
    let mut ben = Tab::new();
    let first = anna.shared_link();
    anna.open(&ben.open(&first).click("3").shared_link());
    assert!(anna.app.is_animating(anna.moment.now));
    ben.open(&anna.click("4").shared_link());
    assert_eq!([anna.memory.texts(), ben.memory.texts()], [["pos=434"]; 2]);
    assert_eq!(ben.open(&first).says("note", "from earlier").position(), "pos=434");
    anna.open(&ben.act("play-here undo").click("7").shared_link()).says("note", "separate game");
    assert_eq!(anna.memory.texts(), ["pos=434", "pos=437"]);
}

#[test]
fn a_game_by_link_keeps_each_device_to_its_own_side() {
    let mut ann = invite("timed=true start");
    let mut bob = Tab::new();
    ann.click("1").says("send-move", "to Bob").click("2").says("alert", "Bob’s turn").wait(99_000.0);
    bob.open(&ann.shared_link()).says("note", "You are Bob").click("2").says("send-move", "to Ann");
    assert_eq!(Tab::on(&bob.memory).click("3").position(), "pos=12");
    assert_eq!(bob.act("undo").position(), "pos=1");
    bob.act("redo");
    for _ in 0..2 {
        ann.open(&bob.shared_link()).click("1");
        bob.open(&ann.shared_link()).click("2");
    }
    ann.open(&bob.shared_link()).click("1").says("send-move", "last move");
    bob.open(&ann.shared_link());
    bob.open(&ann.act("rematch").says("send-move", "to Bob").shared_link()).says("note", "You are Bob");
    assert_eq!(ann.act("play-here").click("45").position(), "pos=45");
}

#[test]
fn an_invitation_before_the_first_move_seats_the_friend_second() {
    let mut ann = invite("start");
    let mut bob = Tab::at(&ann.shared_link());
    bob.says("note", "You are Bob").open(&ann.click("4").shared_link()).click("3");
    assert_eq!((bob.position(), bob.memory.texts().len()), ("pos=43".into(), 1));
}

#[test]
fn the_third_friend_is_asked_which_player_they_are() {
    let mut ann = invite("players=3 name=3:Cy start");
    let link = ann.click("1").shared_link();
    let mut cy = Tab::at(&link);
    assert_eq!(cy.click("2").move_count(), 1);
    cy.act("take-seat=green").open(&Tab::at(&link).act("take-seat=yellow").click("2").shared_link());
    cy.says("status", "Your turn, Cy").click("3").says("send-move", "to Ann");
}

#[test]
fn an_exported_game_does_not_hand_over_the_senders_side() {
    let file = invite("start").click("1").output("open=share export-game");
    let mut bob = Tab::new();
    let key = bob.import("game.txt", file).memory.games()[0].0.clone();
    assert_eq!(bob.act(&format!("continue={key}")).click("2").position(), "pos=12");
}

#[test]
fn undo_in_a_named_game_by_link_leaves_one_game_on_each_device() {
    let mut ann = invite("start");
    let mut bob = Tab::at(&ann.click("1").shared_link());
    ann.open(&bob.click("2").shared_link()).act("open=name title=Ours keep-title close");
    bob.open(&ann.click("3").act("undo").click("4").shared_link());
    assert_eq!([ann.memory.texts(), bob.memory.texts()], [["pos=124"]; 2]);
}

#[test]
fn a_move_that_was_answered_stays() {
    let mut ann = invite("start");
    let reply = Tab::at(&ann.click("1").shared_link()).click("2").shared_link();
    assert_eq!(ann.open(&reply).act("undo").click("7").says("alert", "no longer").memory.texts(), ["pos=12"]);
}

#[test]
fn a_wrong_side_is_asked_about_and_can_be_changed() {
    let mut ann = invite("start");
    let own = ann.click("1").shared_link();
    let reply = Tab::at(&own).click("2").shared_link();
    let mut new_phone = Tab::at(&own);
    assert!(!new_phone.open(&reply).hides("seat-question"));
    new_phone.act("take-seat=yellow leave-seat take-seat=red").says("status", "Your turn, Ann");
    Tab::at(&own)
        .open(&reply)
        .import("backup.txt", ann.backup())
        .act("close")
        .reload()
        .says("status", "Your turn, Ann");
}

#[test]
fn a_link_with_moves_for_the_players_own_side_says_so() {
    let mut ann = invite("start");
    let reply = Tab::at(&ann.click("1").shared_link()).click("2").act("play-here").click("32").shared_link();
    ann.open(&reply).says("alert", "moves for Ann");
}

#[test]
fn a_second_rematch_by_link_opens_the_first() {
    let mut ann = invite("start");
    let end = Tab::at(&ann.click("1").shared_link()).act("play-here").click("212121").shared_link();
    let reply = Tab::at(&ann.open(&end).act("rematch").shared_link()).click("4").shared_link();
    assert_eq!(ann.open(&reply).open(&end).act("rematch").position(), "pos=4");
}

#[test]
fn a_friends_own_game_against_the_computer_is_brought_up_to_date() {
    let mut friend = Tab::at("pos=44&seats=human,easy");
    let mut tab = Tab::at(&friend.shared_link());
    assert_eq!(tab.open(&friend.click("1").computer_plays(1).shared_link()).memory.texts(), ["pos=4411"]);
}

#[test]
fn a_loss_on_time_is_offered_for_sending() {
    let mut ann = invite("timed=true seconds=5 timeout=lose start");
    let reply = Tab::at(&ann.click("1").shared_link()).click("2").shared_link();
    assert!(!ann.open(&reply).wait(5000.0).says("status", "Ann ran out of time").hides("send-move"));
}

#[test]
fn an_open_tab_shows_the_reply_that_another_has_stored() {
    let mut ann = invite("start");
    let reply = Tab::at(&ann.click("1").shared_link()).click("2").shared_link();
    Tab::on(&ann.memory).open(&reply);
    assert_eq!(ann.hear_other_tabs().says("status", "Your turn, Ann").position(), "pos=12");
}

#[test]
fn the_page_does_not_pass_for_an_absent_player() {
    let game = super::playing::game_before_a_pass();
    let sender = if game.turn().unwrap().index() == 0 { "red" } else { "yellow" };
    let other = if sender == "red" { "yellow" } else { "red" };
    let save =
        format!("save=1&id=a&date=1&{}&side={other}&moves={}", notation::write(&game), game.moves().len());
    let mut tab = Tab::on(&super::tab::Memory::of(&format!(
        "fourfall.game.a {save}\nfourfall.current fourfall.game.a"
    )));
    assert_eq!(tab.wait(5000.0).position(), notation::write(&game));
}

#[test]
fn a_friends_continuation_of_a_game_against_the_computer_is_a_separate_game() {
    let mut tab = Tab::at("seats=human,easy");
    let link = tab.click("4").computer_plays(4).act("open=name title=Mine keep-title close").shared_link();
    tab.open(&Tab::at(&link).click("1").computer_plays(1).shared_link()).says("note", "separate game");
    assert_eq!(tab.memory.texts(), ["pos=44", "pos=4411"]);
}

#[test]
fn a_position_from_the_editor_sets_no_computer_going() {
    let link = Tab::at("pos=4").act("open=editor").shared_link();
    assert_eq!(Tab::at(&link).think().position(), "board=0001000");
}

#[test]
fn a_shared_timed_game_waits_before_it_starts_its_clock() {
    let link = Tab::at("pos=4&timer=5&timeout=lose").shared_link();
    let mut tab = Tab::at(&link);
    tab.wait(9000.0)
        .omits("status", "out of time")
        .act("start-clock")
        .wait(5000.0)
        .says("status", "out of time");
}

/// Opens every prefix of the links of `count` games, each in the same tab of another device.
fn cut_links(count: usize) -> usize {
    let mut random = fastrand::Rng::with_seed(13);
    let mut cuts = 0;
    for _ in 0..count {
        let mut game = random_game(random_rules(&mut random), random.usize(..40), &mut random);
        if random.u8(..8) == 0 {
            game.give_up(game.position().mover(), crate::game::Forfeit::Time);
        }
        let players =
            random.choice(["", "&names=Zo%C3%AB,Bo", "&timer=30", "&colours=pink,blue", "&seats=human,easy"]);
        let mut sender = Tab::at(&format!("{}{}", notation::write(&game), players.unwrap()));
        if random.u8(..4) == 0 && !sender.act("open=editor").text("status").starts_with("Ready") {
            sender.act("leave");
        }
        let mut friend = Tab::new();
        for extent in ["game", "position"] {
            cuts += cut_link(&sender.link_to(extent), &mut friend);
        }
    }
    cuts
}

fn cut_link(link: &str, friend: &mut Tab) -> usize {
    let start = link.find('#').unwrap() + 1;
    for end in start..link.len() {
        friend.open("pos=7").open(&link[..end]);
        assert!(
            friend.position() == "pos=7" && friend.text("alert").contains("cut short"),
            "{}",
            &link[..end]
        );
    }
    assert_eq!(friend.open(link).text("alert"), "", "{link}");
    link.len() - start
}

#[test]
fn no_link_opens_another_board_when_it_is_cut() {
    println!("{} cuts", cut_links(1000));
}

#[test]
fn an_emoji_board_opens_for_a_friend_with_its_rules_and_its_turn() {
    for link in ["v=five&pos=4455667", "v=popout&pos=1121p1"] {
        let mut tab = Tab::at(link);
        let emoji = tab.act("open=share").output("emoji");
        assert_eq!(
            Tab::new().paste(&emoji).act("pick=0").says("status", "Yellow’s turn").colours(),
            tab.colours()
        );
    }
}

#[test]
fn a_full_emoji_board_keeps_both_colours_where_one_has_more_discs() {
    let grid = "🔴🔴🔴🟡🔴🔴🟡\n🟡🟡🟡🔴🟡🔴🟡\n🟡🟡🟡🔴🟡🟡🔴\n🟡🟡🔴🟡🔴🔴🔴\n7x4";
    let mut tab = Tab::at("v=popout&size=7x4");
    let Some(OpenDialog::Paste(dialog)) = &tab.paste(grid).app.dialog else { unreachable!() };
    let counts = match dialog.paste.pick(0).unwrap() {
        Found::Faulty(draft) => draft.board.counts(),
        Found::Game(pasted, _) => pasted.game.position().board().counts(),
    };
    assert_eq!(counts[..2], [13, 15]);
}

#[test]
fn a_puzzle_link_that_is_cut_opens_no_other_puzzle() {
    let link = Tab::at("puzzle=123").load_library().shared_link();
    for end in link.find('#').unwrap() + 1..link.len() {
        Tab::at(&link[..end]).says("alert", "cut short");
    }
}
