//! Following a game on a toy, and copying its board.

use super::tab::Tab;
use crate::app::board::scene::Marker;
use crate::app::message::{Effect, Msg, PictureProblem, Sight};
use crate::app::profile::save::{Origin, Save};
use crate::game::tests::game;
use crate::game::{Cell, Player};
use crate::picture::geometry::corners;
use crate::picture::grid::{Content, Grid};
use crate::picture::reading::Reading;

const GREEN: [u8; 3] = [30, 150, 70];
const BLACK: [u8; 3] = [20, 20, 20];

/// The board after `moves`, with the first player's discs black.
pub(super) fn reading_of(moves: &str) -> Reading {
    let game = game(moves);
    let size = game.rules().size();
    let board = Grid::from_fn(size.width.into(), size.height.into(), |x, y| {
        match game.position().disc(Cell::new(x as u8, size.height - 1 - y as u8)) {
            None => Content::Empty,
            Some(Player::First) => Content::Second,
            Some(_) => Content::First,
        }
    });
    let doubts = board.map(|_| false);
    Reading {
        board,
        doubts,
        is_size_doubtful: false,
        colours: [Some(GREEN), Some(BLACK)],
        outline: corners(1.0, 1.0),
    }
}

impl Tab {
    fn picture_request(&mut self) -> u32 {
        let Some(Effect::ReadPicture(request, _)) = self.effects.pop() else {
            panic!("no picture is to be read")
        };
        request
    }

    fn answer_picture(&mut self, request: u32, reading: Option<Reading>) -> &mut Tab {
        self.send(Msg::PictureRead(
            request,
            Ok(Sight { whole: "blob:whole".into(), flat: "blob:flat".into(), reading }),
        ))
    }

    pub(super) fn show_picture(&mut self, reading: Option<Reading>) -> &mut Tab {
        let request = self.send(Msg::PictureGiven).picture_request();
        self.answer_picture(request, reading)
    }

    /// Each cell is a column and a row, from 1.
    fn tap(&mut self, cells: &[(u8, u8)]) -> &mut Tab {
        for &(column, row) in cells {
            self.app.aim.cell.row = row - 1;
            self.press(&format!("column={}", column - 1), 0).wait(1000.0);
        }
        self
    }

    fn arrow(&self) -> Option<u8> {
        self.app.scene(f64::MAX).advised.map(|step| step.column + 1)
    }

    fn bottom_rows(&self) -> String {
        self.colours().lines().skip(4).collect::<Vec<_>>().join(" ").replace('⚪', ".")
    }
}

fn following(moves: &str) -> Tab {
    let mut tab = Tab::new();
    tab.act("copy-board begin-real=1").click(moves);
    tab
}

#[test]
fn each_round_is_two_taps_and_the_arrow_shows_the_best_move() {
    let mut tab = Tab::new();
    tab.act("copy-board").says("status", "who begins?").act("begin-real=2").says("status", "Tap their move");
    assert_eq!(tab.items("players", "name"), ["You", "Them"]);
    assert_eq!(tab.click("12121").think().says("advice", "Column 1 blocks").arrow(), Some(1));
    assert!(tab.app.scene(f64::MAX).markers.iter().all(|(_, marker)| *marker == Marker::LastMove));
    assert_eq!(tab.click("1").think().says("status", "Tap their move").arrow(), None);
    assert!(tab.app.keeps_screen_awake());
    assert!(!tab.send(Msg::Visible(false)).app.keeps_screen_awake());
}

#[test]
fn the_best_move_can_be_hidden_and_stays_so() {
    let mut tab = following("1212");
    assert_eq!(tab.act("hint").think().reload().wait(1.0).think().arrow(), None);
    assert_eq!(tab.text("advice"), "");
    assert!(tab.act("hint").think().arrow().is_some());
}

#[test]
fn a_wrong_tap_is_undone_alone_even_if_it_ended_the_game() {
    let mut tab = following("121215");
    tab.act("undo").click("2");
    assert_eq!(tab.memory.texts(), ["pos=121212"]);
    tab.click("1").says("status", "You win").act("undo").click("3").says("status", "Tap their move");
}

#[test]
fn it_is_saved_and_reviewed_and_never_rated() {
    let mut tab = following("12121232");
    tab.reload()
        .wait(1.0)
        .says("status", "Yellow wins")
        .act("review")
        .think()
        .think()
        .says("outlook", "Yellow’s winning threat");
    assert!(!tab.app.keeps_screen_awake());
    let backup = tab.act("leave").backup();
    let mut other = Tab::new();
    other.import("games.txt", backup);
    assert_eq!(other.items("saves", "name"), ["You v Them"]);

    let mut tab = Tab::new();
    tab.act("copy-board side-seat=2:easy begin-real=1");
    for _ in 0..3 {
        tab.click("1").computer_plays(7).says("status", "Make Clover’s move on your board");
        assert_eq!(tab.arrow(), Some(7));
    }
    tab.click("1").says("status", "You win");
    assert!(tab.app.cx.profile.results().is_empty());
    tab.act("rematch begin-real=2").computer_plays(4).says("advice", "Then play your own");
}

#[test]
fn taps_copy_a_board_and_it_asks_who_is_to_move_only_if_either_could_be() {
    let mut tab = Tab::new();
    tab.act("copy-board").tap(&[(1, 6), (2, 6)]).says("status", "Who is to move?");
    tab.tap(&[(2, 6)]).says("status", "Yellow to move");
    assert_eq!(tab.bottom_rows(), ".🔴..... 🔴🟡.....");
    assert_eq!(tab.tap(&[(1, 1)]).bottom_rows(), ".🔴..... 🟡🟡.....");
    assert_eq!(tab.tap(&[(1, 1)]).bottom_rows(), ".🔴..... .🟡.....");
    // The lower disc came first.
    tab.reload().says("status", "Yellow to move").act("begin-real=2").says("status", "Your turn");
    assert_eq!(tab.items("players", "role"), ["Red", "Yellow"]);
    assert_eq!(tab.items("players", "name"), ["Them", "You"]);
    tab.says("other-side", "I am Red").act("swap-sides").reload().says("status", "Tap their move");
}

#[test]
fn a_picture_begins_a_game_in_its_colours_and_a_later_one_continues_it() {
    let mut tab = Tab::new();
    tab.show_picture(Some(reading_of("445"))).says("status", "Green to move").act("begin-real=2");
    assert_eq!(tab.bottom_rows(), "...🟢... ...🖤🖤..");
    tab.show_picture(Some(reading_of("44536")))
        .says("status", "2 new moves.")
        .omits("status", "guess")
        .act("continue-real");
    assert!(tab.position().ends_with("pos=36"));
    tab.show_picture(Some(reading_of("445367712"))).says("status", "4 new moves. Their order is a guess.");
    assert_eq!((tab.act("continue-real").move_count(), tab.memory.games().len()), (6, 1));

    tab.show_picture(Some(reading_of("117"))).omits("status", "new move").act("begin-real=2");
    assert_eq!(tab.memory.games().len(), 2);
    assert!(tab.memory.0.borrow().items.values().all(|text| !text.contains("blob:")));
}

#[test]
fn a_picture_mends_an_earlier_wrong_tap_and_keeps_the_order_of_the_rest() {
    let mut tab = following("44176655");
    tab.show_picture(Some(Reading {
        colours: [Some([250, 210, 30]), Some([220, 30, 35])],
        ..reading_of("44276655")
    }))
    .says("status", "One move is corrected.")
    .omits("status", "guess");
    assert_eq!(tab.act("continue-real").position(), "pos=44276655");
}

#[test]
fn a_doubt_is_marked_until_it_is_tapped_unless_the_game_knows_the_cell() {
    let mut misread = reading_of("44536");
    for (x, y) in [(3, 4), (5, 5)] {
        *misread.doubts.at_mut(x, y) = true;
        *misread.board.at_mut(x, y) = misread.board.at(x, y).swapped();
    }
    let mut tab = following("445");
    tab.show_picture(Some(misread)).says("status", "Check the cells marked");
    assert_eq!(tab.app.scene(0.0).markers, [(Cell::new(5, 0), Marker::Doubt)]);
    tab.tap(&[(6, 1)]).omits("status", "marked").act("continue-real");
    assert_eq!(tab.position(), "pos=44536");
}

#[test]
fn pasted_moves_keep_their_order() {
    let mut tab = Tab::new();
    tab.act("copy-board").paste("pos=4455").says("status", "Red to move").act("begin-real=1");
    tab.paste("pos=44556712").omits("status", "guess").act("continue-real");
    assert_eq!(tab.position(), "pos=44556712");
}

#[test]
fn without_a_board_the_corners_are_marked_and_only_the_last_answer_counts() {
    let mut tab = Tab::new();
    tab.show_picture(None)
        .says("status", "No board was found")
        .act("open=corners corner=0,900,100 corner=1,100,100 read-corners");
    let Some(Effect::ReadPicture(first, Some(outline))) = tab.effects.pop() else {
        panic!("no corners were sent")
    };
    assert!(outline[0].x < outline[1].x && tab.app.dialog.is_none());
    let second = tab.send(Msg::PictureGiven).picture_request();
    tab.answer_picture(first, Some(reading_of("4"))).says("status", "Reading the picture");
    tab.send(Msg::PictureRead(second, Err(PictureProblem::TooLarge)))
        .says("alert", "50 MB and 110 megapixels");

    let mut impossible = reading_of("4");
    impossible.board.width = 0;
    tab.show_picture(Some(impossible)).says("status", "No board was found");
}

#[test]
fn another_games_picture_is_never_merged_into_the_game_in_silence() {
    let in_colours = |moves, colours| Some(Reading { colours, ..reading_of(moves) });
    let red = Some([220, 30, 35]);
    let yellow = Some([250, 210, 30]);
    let mut tab = following("44336671");
    // The very same discs, but with the colours exchanged.
    tab.show_picture(in_colours("443366711", [red, yellow])).says("status", "This is a new game.");
    tab.show_picture(in_colours("443366711", [yellow, red])).says("status", "One new move.");
    tab.show_picture(in_colours("44336677", [yellow, red])).says("status", "One move is corrected.");
    assert_eq!(tab.app.scene(0.0).markers, [(Cell::new(0, 0), Marker::Fault)]);
    tab.act("start-afresh").says("status", "This is a new game.").act("begin-real=1");
    assert!(tab.memory.texts().contains(&"pos=44336671".into()) && tab.memory.games().len() == 2);
}

#[test]
fn a_picture_keeps_the_colour_that_was_chosen() {
    let mut tab = Tab::new();
    tab.act("copy-board side-colour=1:black").show_picture(Some(reading_of("445"))).act("begin-real=2");
    tab.says("status", "Tap their move");
    tab.act("copy-board side-colour=1:pink").show_picture(Some(reading_of("pos="))).act("begin-real=1");
    assert!(tab.items("players", "role").contains(&"Pink".into()));
}

#[test]
fn catching_up_starts_from_the_move_in_view_and_taps_go_on_where_no_board_was_found() {
    let mut tab = following("445362");
    tab.act("undo undo copy-board").show_picture(None).tap(&[(1, 6)]).says("status", "One new move.");
    assert_eq!(tab.act("continue-real").position(), "pos=44531");
}

#[test]
fn a_link_that_plays_on_from_a_real_game_leaves_it_real() {
    let mut tab = following("44");
    let answer = Tab::at(&tab.shared_link()).click("5").shared_link();
    tab.open(&answer).says("status", "Tap their move");
    tab.act("play-here").says("status", "Tap their move");
    assert_eq!(tab.reload().says("status", "Tap their move").position(), "pos=445");
    assert_eq!(tab.app.screens.play.save.origin, Origin::Real);
}

#[test]
fn a_stored_game_with_someone_away_is_not_real() {
    let origin =
        |sides: &str| Save::parse(&format!("save=1&pos=44&{sides}&origin=real&moves=2")).unwrap().origin;
    assert_eq!(origin("them=yellow"), Origin::Real);
    assert_eq!(origin("side=red"), Origin::Study);
}

impl Tab {
    /// By a picture in the usual colours.
    fn catch_up_to(&mut self, moves: &str) -> &mut Tab {
        let colours = [Some([250, 210, 30]), Some([220, 30, 35])];
        self.show_picture(Some(Reading { colours, ..reading_of(moves) })).act("continue-real")
    }

    fn guessed(&self) -> Vec<usize> {
        self.app.screens.play.save.guessed.iter().copied().collect()
    }
}

#[test]
fn a_review_does_not_judge_moves_whose_order_was_guessed() {
    // The sixth move lets Red win.
    let mut tapped = following("1212131");
    tapped.act("review").think().think().act("seek=7").says("reason", "block");
    tapped.act("seek=6").says("outlook", "chance").says("accuracy", "Red");

    let mut tab = following("12");
    tab.catch_up_to("121213").click("1").reload().act("review").think().think();
    assert_eq!((tab.text("moment").as_str(), tab.text("accuracy").as_str()), ("Move 7", ""));
    tab.says("reason", "Red").omits("reason", "block");
    assert!(tab.app.scene(f64::MAX).markers.iter().all(|(_, marker)| *marker != Marker::Mistake));
    tab.act("seek=6").says("reason", "not judged").omits("outlook", "chance");
    assert!(tab.app.scene(f64::MAX).markers.iter().all(|(_, marker)| *marker == Marker::LastMove));
    tab.act("retry show-why").says("reason", "not judged");
    tab.act("seek=2").omits("reason", "not judged");
}

#[test]
fn a_guess_outlasts_a_correction_and_a_backup_and_ends_when_its_move_is_tapped() {
    let mut tab = following("44776612");
    assert_eq!(tab.catch_up_to("447766124767").guessed(), [8, 9, 10, 11]);
    assert_eq!(tab.catch_up_to("447766134767").guessed(), [8, 9, 10, 11]);
    assert!(tab.backup().contains("&guessed=8,9,10,11&"));
    assert_eq!(tab.back().act("undo undo").click("4").guessed(), [8, 9]);
}
