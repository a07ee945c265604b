//! The `fourfall` command, as scripts use it.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the JSON lines and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, Vec<Value>, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = output.stdout.lines().filter_map(|line| serde_json::from_str(&line.unwrap()).ok());
    (output.status.code().unwrap(), lines.collect(), String::from_utf8(output.stderr).unwrap())
}

fn cases(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn show_agrees_with_games_computed_elsewhere() {
    let expected: Vec<Value> = cases(include_str!("data/games.jsonl")).collect();
    let input: String = expected.iter().map(|case| format!("{}\n", case["game"].as_str().unwrap())).collect();
    let (status, shown, _) = run(&["show", "--json"], input.as_bytes());
    assert_eq!((status, shown.len()), (0, expected.len()));
    for (mut shown, mut expected) in shown.into_iter().zip(expected) {
        for case in [&mut shown, &mut expected] {
            case["legal"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        }
        for field in ["rows", "turn", "legal", "result", "points"] {
            assert_eq!(shown[field], expected[field], "{field} of {}", expected["game"]);
        }
    }
}

#[test]
fn perft_agrees_with_counts_computed_elsewhere() {
    for case in cases(include_str!("data/perft.jsonl")) {
        let (_, counted, _) = run(
            &["perft", "--json", "--depth", &case["depth"].to_string(), case["game"].as_str().unwrap()],
            b"",
        );
        assert_eq!(counted[0]["count"], case["count"], "{case}");
    }
}

#[test]
fn a_bad_game_is_refused_in_its_place_and_the_rest_still_run() {
    let (status, lines, _) = run(
        &["solve", "--json", "--all", "--threads", "3"],
        b"pos=\r\n\n4444444\nv=power\n\xff\nsize=20x20\n444444\n",
    );
    assert_eq!((status, lines.len()), (1, 6));
    assert_eq!((&lines[0]["score"], &lines[0]["columns"]), (&json!(1), &json!([-2, -1, 0, 1, 0, -1, -2])));
    for (line, cause) in lines[1..].iter().zip(["column 4 is full", "Power Up", "no position", "too large"]) {
        assert!(line["error"].as_str().unwrap().contains(cause), "{line}");
    }
    assert_eq!(lines[5]["columns"][3], Value::Null);
    let (status, lines, message) = run(&["show", "seats=nobody"], b"");
    assert!(status == 1 && lines.is_empty() && message.contains("“nobody”"));
}

#[test]
fn each_answer_comes_before_the_next_question() {
    let mut child = start(&["move", "--json", "--level", "easy", "--seed", "1"]);
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (game, step) in [("121212", "1"), ("v=popout&pos=27272", "2")] {
        writeln!(input, "{game}").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap()["move"], step);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_fresh_table_gives_the_same_search_each_time() {
    let game = "22674451533712";
    let (_, lines, _) = run(&["solve", "--json", "--no-book", "--fresh", "--table-mb", "1", game, game], b"");
    assert!(lines[0]["nodes"] == lines[1]["nodes"] && lines[0]["nodes"] != 0, "{lines:?}");
}

#[test]
fn any_line_ending_divides_the_games_of_standard_input() {
    let (_, lines, _) = run(&["show", "--json"], b"4453\r44\r\n45\nv=popout&pos=44p4");
    let games: Vec<_> = lines.iter().map(|line| line["game"].as_str().unwrap_or("")).collect();
    assert_eq!(games, ["pos=4453", "pos=44", "pos=45", "v=popout&pos=44p4"]);
}

#[test]
fn a_file_holds_one_game_in_any_form_or_one_a_line() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("games.txt");
    for (text, games) in [
        (
            "Who wins?\r\n...X...\r\n..OXO..\r\n..XOX..\r\n..OXO..\r\n",
            &["board=0001000-0021200-0012100-0021200"][..],
        ),
        ("\u{feff}# mine\n4453\n\nv=five&pos=55\n", &["pos=4453", "v=five&pos=55"]),
        ("1. d1 d2\n2. e1 c1\n", &["pos=4453"]),
    ] {
        std::fs::write(&path, text).unwrap();
        let (_, lines, _) = run(&["show", "--json", "--file", path.to_str().unwrap()], b"");
        assert_eq!(
            lines.iter().map(|line| line["game"].as_str().unwrap_or("")).collect::<Vec<_>>(),
            games,
            "{lines:?}"
        );
    }
}

#[test]
fn the_arena_repeats_itself_on_any_number_of_threads() {
    let results = |threads| {
        let (_, mut lines, _) = run(
            &["arena", "random", "careful", "medium", "--games", "20", "--json", "--threads", threads],
            b"",
        );
        lines.iter_mut().for_each(|line| line["millis_a_move"] = Value::Null);
        lines
    };
    let lines = results("1");
    assert_eq!(lines, results("3"));
    assert_eq!(lines[3]["ratings"][0]["name"], "medium");
}

#[test]
fn the_arena_counts_how_often_each_side_builds_towers() {
    let (_, lines, _) = run(&["arena", "rung1", "rung2", "--games", "40", "--json"], b"");
    let share = |style: &str, side: usize| lines[0]["styles"][style][side].as_f64().unwrap();
    assert!(share("towers", 0) > 2.0 * share("towers", 1) && share("floor", 1) > 2.0 * share("floor", 0));
}

#[test]
fn review_gives_a_quiet_mistake_its_refutation_and_a_plan_that_is_won() {
    let (_, lines, _) = run(&["review", "--json", "541"], b"");
    let mistake = &lines[0]["moves"][2];
    assert_eq!(mistake["refutation"], "4");
    assert!(mistake["reason"].as_str().unwrap().contains("beats every defence"));
    let start = mistake["plan"]["game"].as_str().unwrap();
    assert!(start.starts_with("pos=5414"));
    assert!(run(&["solve", "--json", start], b"").1[0]["score"].as_i64().unwrap() < 0);
    assert!(lines[0]["moves"][1].get("refutation").is_none());
}

#[test]
fn solve_can_ask_only_who_wins_and_can_give_up_with_bounds() {
    let (_, lines, _) = run(&["solve", "--json", "--weak", "--all", "pos="], b"");
    assert_eq!(lines[0]["columns"], json!([-1, -1, 0, 1, 0, -1, -1]));
    let (_, lines, _) = run(&["solve", "--json", "--seconds", "0", "size=9x9", "connect=3"], b"");
    assert!(lines[0]["score"].is_null() && lines[0]["lower"].as_i64() < lines[0]["upper"].as_i64());
    assert!(lines[1]["score"].as_i64() > Some(0));
}

#[test]
fn review_prints_a_mark_for_each_move() {
    let (_, lines, _) = run(&["review", "--json", "4455673"], b"");
    assert_eq!(
        (&lines[0]["turning_point"], &lines[0]["moves"][3]["mark"]),
        (&json!(4), &json!("lost the game"))
    );
}

#[test]
fn popout_is_solved_for_wins_and_losses_and_gives_up_on_time() {
    let (_, lines, _) = run(&["solve", "--json", "--all", "--seconds", "60", "v=popout&pos=44553"], b"");
    assert_eq!((&lines[0]["score"], &lines[0]["verdict"]), (&(-1).into(), &"loses in 1".into()));
    assert!(lines[0]["moves"].as_array().unwrap().iter().all(|entry| entry["score"] == -1));
    let (_, lines, _) = run(&["solve", "--json", "v=popout&pos=4455"], b"");
    assert_eq!(lines[0]["verdict"], "wins in 2");
    // After the drop, the only move left is a pop that completes the winner's line.
    let (_, lines, _) = run(&["solve", "--json", "--all", "v=popout&size=4x4&pos=111212232334443"], b"");
    let drop = lines[0]["moves"].as_array().unwrap().iter().find(|entry| entry["move"] == "4").unwrap();
    assert_eq!(drop["verdict"], "wins in 2");
    let (_, lines, _) = run(&["solve", "--json", "--seconds", "0", "v=popout&both=win"], b"");
    assert_eq!(lines[0]["verdict"], "wins within 11");
    let (_, lines, _) = run(&["solve", "--json", "--seconds", "0", "v=popout&size=9x7"], b"");
    assert_eq!(
        (&lines[0]["score"], &lines[0]["lower"], &lines[0]["upper"]),
        (&().into(), &(-1).into(), &1.into())
    );
}

#[test]
fn puzzles_are_made_rated_and_proven_and_a_false_one_is_named() {
    let file = format!("{}/puzzles.txt", env!("CARGO_TARGET_TMPDIR"));
    let lessons = format!("{}/lessons.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "").unwrap();
    std::fs::write(&lessons, "centre\n4455 win2\n").unwrap();
    assert_eq!(run(&["puzzles", "make", &file, "--kind", "one-move", "--count", "2"], b"").0, 0);
    assert_eq!(run(&["puzzles", "rate", &file], b"").0, 0);
    assert_eq!(run(&["puzzles", "check", &file, &lessons], b"").0, 0);
    let made = std::fs::read_to_string(&file).unwrap();
    assert_eq!(made.split_whitespace().count(), 2 * 6, "{made}");
    std::fs::write(&file, made + "4455 win3 1 defence\n").unwrap();
    let (status, _, message) = run(&["puzzles", "check", &file, &lessons], b"");
    assert!(status == 1 && message.contains("4455"), "{message}");
}

#[test]
fn opening_lines_are_proven_and_tried_in_games_and_a_wrong_one_is_named() {
    let file = write_file("openings.txt", "44444333355 even=2,3&odd=1,4,5,6,7&spare=7&barred=11\n");
    let (status, output, _) = run(&["openings", "check", &file, "--json", "--games", "2"], b"");
    let last = output.last().unwrap();
    assert_eq!((status, &last["positions"], &last["plans"]), (0, &6.into(), &1.into()));
    assert!(last["against_top"].is_number() && last["against_hard"].is_number());
    let file = write_file("wrong-openings.txt", "44444333355 even=2,3&odd=1,4,5,6,7&spare=7\n");
    let (status, _, message) = run(&["openings", "check", &file], b"");
    assert!(status == 1 && message.contains("44444333355"), "{message}");
}

fn write_file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn each_sample_is_one_game_or_one_refusal_as_an_argument_and_as_a_file() {
    for case in cases(include_str!("data/pasted.jsonl")).chain(cases(include_str!("data/pasted-more.jsonl")))
    {
        let text = case["text"].as_str().unwrap();
        let path = write_file("pasted.txt", text);
        for source in [["--", text], ["--file", &path]] {
            let (_, lines, _) = run(&[&["show", "--json"], &source[..]].concat(), b"");
            let [answer] = &lines[..] else { panic!("{lines:?} from {text}") };
            if answer["error"].is_string() {
                assert!(case["may"] == "refuse" || case["refused"].is_string(), "{answer} from {text}");
            } else {
                assert_eq!(answer["rows"], case["rows"], "{text}");
            }
        }
    }
}

#[test]
fn a_backup_of_any_size_gives_its_games_and_studies() {
    let profile = "# A backup\nprofile=choices&version=1&v=five&ok=1\njournal=1&day=20810&entries=&ok=1\n";
    let results = format!("results=1&entries={}&ok=1\n", "1798000000-win,".repeat(1000));
    let study = "\n# A study\nff=1&study=1&pos=44&lines=1-3&ok=1\n";
    let save = "\n# A game\nsave=1&id=a&date=1&pos=4453&moves=4\n";
    for pages in [1, 1000] {
        let backup = format!("{profile}{study}{}{save}", results.repeat(pages));
        let path = write_file("backup.txt", &backup);
        for (status, lines, _) in
            [run(&["show", "--json", "--file", &path], b""), run(&["show", "--json"], backup.as_bytes())]
        {
            let games: Vec<_> = lines.iter().map(|line| line["game"].as_str()).collect();
            assert_eq!((status, games), (0, vec![Some("pos=44"), Some("pos=4453")]));
        }
    }
}

#[test]
fn no_escape_code_of_the_users_reaches_the_terminal() {
    let code = "a\u{1b}]0;title\u{7}\u{9b}2J";
    let grid = ".......\n..\u{1b}\u{1b}...\n..\u{9b}\u{9b}...";
    for arguments in [
        &["show", "--file", code][..],
        &["show", code],
        &["show", grid],
        &["move", "--level", code],
        &["arena", "easy", "easy", "--save", &format!("/none/{code}")],
        &["arena", &format!("run:true '{code}'"), "easy", "--games", "1"],
        &[code],
    ] {
        let output = start(arguments).wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !said.is_empty() && !said.contains(|sign: char| sign.is_control() && sign != '\n'),
            "{said:?}"
        );
    }
}

#[test]
fn review_tells_the_story_of_the_game() {
    let (_, lines, _) = run(&["review", "--json", "44443555533343543151177717771166"], b"");
    let story = lines[0]["story"].as_array().unwrap();
    let told: Vec<_> = story
        .iter()
        .map(|moment| (moment["kind"].as_str().unwrap(), moment["ply"].as_u64().unwrap()))
        .collect();
    assert_eq!(told, [("last chance", 11), ("threat", 14), ("end", 32)]);
    assert_eq!(
        (&story[1]["threat_ply"], &story[1]["cells"][0]),
        (&json!(14), &json!({ "column": 6, "row": 2 }))
    );
}

/// A board as a simple program draws it, 60 pixels to a cell.
fn drawn(rows: &[&str]) -> image::DynamicImage {
    let pixel = |x: u32, y: u32| {
        let from_middle = (f64::from(x % 60) - 29.5).hypot(f64::from(y % 60) - 29.5);
        image::Rgb(match rows[y as usize / 60].as_bytes()[x as usize / 60] {
            _ if from_middle > 24.0 => [30, 70, 200],
            b'1' => [20, 20, 20],
            b'2' => [220, 30, 30],
            _ => [250, 250, 250],
        })
    };
    image::RgbImage::from_fn(rows[0].len() as u32 * 60, rows.len() as u32 * 60, pixel).into()
}

fn see(name: &str, bytes: &[u8]) -> (i32, Value) {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, bytes).unwrap();
    let (status, mut answers, _) = run(&["see", "--json", &path], b"");
    (status, answers.remove(0))
}

fn encoded(picture: &image::DynamicImage, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn see_reads_a_picture_whatever_its_format_name_and_turn() {
    use image::ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let rows = ["0000000", "0000000", "0000000", "0001000", "0002200", "0011210"];
    let picture = drawn(&rows);
    let turn = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut turned = encoded(&picture.rotate270(), Jpeg);
    turned.splice(2..2, *turn);
    for bytes in
        [Png, Jpeg, WebP, Gif, Bmp].map(|format| encoded(&picture, format)).into_iter().chain([turned])
    {
        let (status, seen) = see("board.jpg", &bytes);
        assert_eq!((status, &seen["rows"], &seen["doubts"]), (0, &json!(rows), &json!([])));
        assert_eq!(seen["colours"], json!(["black", "red"]));
        let (_, shown, _) = run(&["show", "--json", seen["game"].as_str().unwrap()], b"");
        assert_eq!((&shown[0]["rows"], &shown[0]["turn"]), (&json!(rows), &json!(2)));
    }
    let uneven = ["000000", "000000", "000000", "010010", "211210"];
    let (_, seen) = see("board.jpg", &encoded(&drawn(&uneven), Png));
    assert_eq!((&seen["rows"], seen.get("game")), (&json!(uneven), None));
}

#[test]
fn see_says_why_it_refuses_a_file() {
    let blank = image::DynamicImage::new_rgb8(300, 200);
    let png = encoded(&blank, image::ImageFormat::Png);
    let mut vast = encoded(&blank, image::ImageFormat::Bmp);
    vast[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    let long = [&png[..], &vec![0; 50_000_000]].concat();
    for (bytes, cause) in [
        (&b"4453"[..], "no PNG, JPEG"),
        (b"", "no PNG, JPEG"),
        (&png[..60], "damaged"),
        (&vast, "110 megapixels"),
        (&long, "50 MB"),
        (&png, "no board"),
        (&encoded(&drawn(&["000000"; 6]), image::ImageFormat::Png), "no board"),
    ] {
        let (status, answer) = see("refused.png", bytes);
        assert!(status == 1 && answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}
