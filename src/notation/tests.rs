use crate::game::tests::{game, random_games};
use crate::game::{Game, Setup};
use crate::notation::*;

fn refusal(text: &str) -> String {
    read(text).expect_err(text).to_string()
}

#[test]
fn text_round_trips_in_every_variant() {
    for original in random_games(10, 400) {
        assert_eq!(game(&write(&original)), original);
        let setup = Setup { board: original.position().board().clone(), turn: original.position().mover() };
        if let Ok(from_setup) = Game::from_setup(*original.rules(), setup) {
            assert_eq!(game(&write(&from_setup)), from_setup);
        }
    }
}

#[test]
fn canonical_text_leaves_defaults_out() {
    for (text, canonical) in [
        ("v=classic&size=7x6&connect=4&players=2&pos=", "pos="),
        ("pos=44&utm_source=x&both=win&v=popout", "v=popout&both=win&pos=44"),
        ("size=10x6&pos=10-4-10", "size=10x6&pos=10-4-10"),
        ("board=0000000-0002000-0011200&turn=1", "board=0002000-0011200"),
        ("turn=2&pos=4", "board=0000000&turn=2&pos=4"),
        ("44&size=8x7", "size=8x7&pos=44"),
        ("pos=44&end=time", "pos=44&end=time"),
        ("pos=44&end=resign1", "pos=44&end=resign"),
        ("pos=44&end=resign2", "pos=44&end=resign2"),
        ("pos=4&end=silence", "pos=4&end=silence"),
        ("pos=4&end=draw", "pos=4&end=draw"),
    ] {
        assert_eq!(write(&game(text)), canonical);
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("v=five&size=7x6", "9x6"),
        ("v=popout&players=3", "for 2 players"),
        ("size=4x4&connect=5", "3 to 4"),
        ("both=win", "v=popout"),
        ("v=popout&both=maybe", "“maybe”"),
        ("pos=44&pos=45", "twice"),
        ("pos=44z", "move 3 cannot be played: “z” is not a move"),
        ("pos=40", "no column 0"),
        ("size=12x6&pos=1-99999999999999999999", "move 2 cannot be played: there is no column 9999"),
        ("v=pop10&board=1000000", "no set-up"),
        ("board=1000000&turn=1", "player 1 cannot be to move"),
        ("board=3120000", "no player 3"),
        ("turn=3", "1 to 2"),
        ("pos=4&end=resign3", "“resign3”"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
    assert!(refusal(&"4".repeat(MAX_TEXT_BYTES + 1)).contains("200 KB"));
}
