//! Which texts are lists of games.

use crate::game::Rules;
use crate::notation::MAX_TEXT_BYTES;
use crate::paste::split_games;

#[test]
fn a_list_has_a_game_a_line_and_one_game_may_have_many_lines() {
    let flat = "0".repeat(38) + "1000";
    for (text, count) in [
        ("4453\n4455\n\n# note\n44", 3),
        ("4\n44\n445", 3),
        ("1. 4453\n2. 4455", 2),
        ("4 4 5\n3 3 2 1", 2),
        ("https://example.org/#pos=44\n4453", 2),
        (&format!("{flat}\n{flat}\n{flat}\n{flat}"), 4),
        ("1) d1 d2\n2) d3 b1\n3) e1", 1),
        ("0001000\n0002000\n2021110", 1),
        ("[\n\"4453\",\n\"4455\"\n]", 4),
        ("4453\n44\n45\n4444444\n4", 5),
        ("[4, 4, 5],\n[3, 3, 2]", 2),
        ("{\"moves\": [4, 4, 5]}\n{\"moves\": [3, 3, 2]}", 2),
        ("v=five\nv=popout", 2),
        ("Games [draft:\n4453\n4455", 3),
        ("4, 4, 5,\n3, 6, 1", 1),
        ("1. 4 4 2. 5 3\n3. 6 1 4. 4 2", 1),
        ("4,1,1\n4,2,2\n5,1,1\n3,1,2", 1),
        ("Red: 4 5 6\nYellow: 4 3 7", 1),
        ("pos=44\n0001000\n0002000\n2021110\npos=45\n44\n45", 5),
        ("# nothing but a comment", 0),
        ("\u{1b}[32m# from a terminal\u{1b}[0m\n4453\n\u{1b}[0m\n\u{1b}[1m4455\u{1b}[0m", 2),
    ] {
        assert_eq!(split_games(text, Rules::default()).len(), count, "{text}");
    }
}

#[test]
fn a_long_list_is_split_and_a_long_record_is_not() {
    for line in ["4453\n", "44\n", "v=popout&pos=44p4\n"] {
        let games = split_games(&line.repeat(200_000), Rules::default());
        assert_eq!((games.len(), &games[199_999]), (200_000, &(200_000, line.trim().into())));
    }
    let object = "{\n\"col\": 4,\n\"uid\": \"12341234\"\n},\n";
    let record = format!("[\n{}]", object.repeat(MAX_TEXT_BYTES / 10));
    assert_eq!(split_games(&record, Rules::default()).len(), 1);
}
