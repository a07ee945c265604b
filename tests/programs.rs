//! The command line for those who play in it, and for their programs.
#![cfg(all(unix, feature = "cli"))]

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const FOURFALL: &str = env!("CARGO_BIN_EXE_fourfall");

/// Runs a line of the shell, in which `fourfall` is this build. Gives the exit status, the output and the errors.
fn shell(line: &str) -> (i32, String, String) {
    let script =
        format!("fourfall() {{ '{FOURFALL}' \"$@\"; }}; cd '{}'; {line}", env!("CARGO_TARGET_TMPDIR"));
    let output = Command::new("sh").args(["-c", &script]).stdin(Stdio::null()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(line: &str) -> Vec<Value> {
    shell(line).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn write(name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), bytes).unwrap();
}

#[test]
fn an_argument_and_a_file_in_any_encoding_read_alike() {
    let samples = [
        include_str!("data/pasted.jsonl"),
        include_str!("data/pasted-more.jsonl"),
        r#"{"text": "4453\n4455"}"#,
    ];
    for line in samples.iter().flat_map(|file| file.lines()) {
        let text = serde_json::from_str::<Value>(line).unwrap()["text"].as_str().unwrap().to_owned();
        write("sample.txt", &text);
        write(
            "wide.txt",
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>(),
        );
        let as_argument = objects("fourfall show --json -- \"$(cat sample.txt)\"");
        assert!(!as_argument.is_empty());
        assert_eq!(objects("fourfall show --json --file sample.txt"), as_argument, "{text}");
        assert_eq!(objects("fourfall show --json --file wide.txt"), as_argument, "{text}");
    }
}

#[test]
fn nothing_succeeds_having_read_nothing() {
    write("comments.txt", "# only this\n\n");
    for line in [
        "fourfall show",
        "fourfall show < .",
        "fourfall solve < comments.txt",
        "fourfall show --file comments.txt",
        "fourfall show --file .",
    ] {
        let (status, _, message) = shell(line);
        assert!(status == 1 && message.starts_with("fourfall: "), "{line}: {message}");
    }
}

#[test]
fn standard_input_may_be_utf_16_or_have_a_line_that_is_too_long() {
    write("lines.txt", "\u{feff}44\r\n45\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(shell("fourfall solve --plain < lines.txt"), (0, "44 1\n45 2\n".into(), String::new()));
    let answers = objects("(head -c 3000000 /dev/zero | tr '\\0' 4; printf '\\n44') | fourfall show --json");
    assert_eq!(
        (&answers[0], &answers[1]["game"]),
        (&json!({ "error": "the text is longer than 200 KB" }), &json!("pos=44"))
    );
}

#[test]
fn a_reader_that_does_not_read_holds_the_input_back() {
    let mut child = Command::new(FOURFALL)
        .args(["show", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer =
        std::thread::spawn(move || (0..200_000).take_while(|_| input.write_all(b"4453\n").is_ok()).count());
    let mut output = child.stdout.take().unwrap();
    output.read_exact(&mut [0; 100_000]).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    drop(output);
    assert!(writer.join().unwrap() < 30_000);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_for_errors_is_no_crash() {
    assert!(!shell("yes 48 | head -100000 | (fourfall show; echo status $? >&3) 3>status.txt 2>&1 | head -1; cat status.txt").1.contains("status 1"));
}

#[test]
fn solve_prints_the_lines_of_pons_s_solver_and_repeats_the_game() {
    let (status, lines, _) = shell("printf '4455\\n\\n48\\n444444\\n' | fourfall solve --plain --all");
    assert_eq!(
        (status, &lines[..]),
        (1, "4455 -4 -3 18 2 2 18 -3\n -2 -1 0 1 0 -1 -2\n\n444444 -1 0 1 -1000 1 0 -1\n")
    );
    let (_, line, _) = shell("fourfall solve --plain --all 'v=popout&pos=44553'");
    assert_eq!(line, "v=popout&pos=44553 -1 -1 -1 -1 -1 -1 -1 -1000 -1000 -1000 -1000 -1000 -1000 -1000\n");
    assert_eq!(objects("fourfall solve --json 4455")[0]["game"], "pos=4455");
}

#[test]
fn perft_gives_up_on_time() {
    assert!(shell("fourfall perft --depth 20 --seconds 0 pos=").2.contains("not counted in time"));
}

#[test]
fn a_game_is_played_with_a_hint_a_refusal_and_an_undo() {
    let (status, said, _) =
        shell("printf '1\\n2\\n9\\n7\\nu\\n1\\n2\\n1\\n2\\nh\\n1\\n' | fourfall play --friend");
    for words in ["there is no column 9", "Play 1: it wins in 1", "X wins.", "review 'pos=1212121'"] {
        assert!(status == 0 && said.contains(words), "{words}: {said}");
    }
    let (_, said, _) = shell("printf '4\\nu\\np4\\n' | fourfall play --level hard v=popout");
    assert!(said.contains("O (hard) plays") && said.contains("play 'v=popout&seats=human,hard'"), "{said}");
}

#[test]
fn an_interrupted_game_says_how_to_go_on() {
    let mut command = Command::new(FOURFALL);
    let mut child =
        command.args(["play", "--friend"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"4\n").unwrap();
    let mut said = Vec::new();
    while !said.ends_with(b"O to move: ") {
        let mut byte = [0];
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        said.extend(byte);
    }
    shell(&format!("kill -INT {}", child.id()));
    let last = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(last, "\nTo go on later: fourfall play 'pos=4&seats=human,human'\n");
}

#[test]
fn the_manuals_bot_is_rated_and_its_games_can_be_read() {
    let manual = include_str!("../docs/command-line.md");
    write("bot.py", manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap());
    let results =
        objects("fourfall arena 'run:python3 bot.py' rung1 --games 20 --seconds 60 --json --save games.txt");
    assert_eq!(results[0]["failures"], json!([]));
    assert!(results[1]["ladder_elo"].is_number());
    let games = objects("fourfall show --json --file games.txt");
    assert!(games.len() == 20 && games.iter().all(|game| game["turn"].is_null()), "{games:?}");
}

#[test]
fn a_bot_that_fails_loses_each_game_with_the_reason() {
    for (bot, seconds, reason) in [
        ("sleep 600; echo 4", "0.1", "did not answer within 0.1 s"),
        ("true", "60", "ended without an answer"),
        ("echo maybe", "60", "answered “maybe”"),
        ("yes 8", "60", "answered “8”"),
        ("cat /dev/zero", "60", "not a legal move"),
    ] {
        let result =
            &objects(&format!("fourfall arena easy 'run:{bot}' --games 2 --seconds {seconds} --json"))[0];
        assert!(
            result["wins"] == 2 && result["failures"][1]["reason"].as_str().unwrap().contains(reason),
            "{result}"
        );
    }
}

#[test]
fn a_rating_is_given_only_where_it_means_something() {
    let bot = "'run:while read game; do echo 1; done'";
    assert!(
        shell(&format!("fourfall arena {bot} easy --games 4")).1.contains("no rating: it failed to move")
    );
    assert!(
        shell("fourfall arena 'run:yes 1' easy --games 2 --rules pos=2")
            .1
            .lines()
            .all(|line| !line.contains("rat"))
    );
    let (status, _, errors) = shell("fourfall arena run:true --games 2");
    assert!(status == 1 && errors.contains("has not made a single move"), "{errors}");
}

#[test]
fn a_bot_that_is_kept_running_starts_once_and_again_only_after_a_failure() {
    write(
        "kept.py",
        "import json, sys\nfor line in sys.stdin:\n    print(json.loads(line)['legal'][0], flush=True)\n",
    );
    let starts = |bot: &str, more: &str| {
        let arena =
            format!("fourfall arena 'run:echo started >&2; {bot}' rung1 --games 3 --threads 1 {more}");
        shell(&arena).2.lines().filter(|&line| line == "started").count()
    };
    assert_eq!(starts("python3 kept.py", "--seconds 60"), 3);
    assert_eq!(starts("python3 kept.py", "--seconds 60 --keep-running"), 1);
    assert_eq!(starts("yes 9", "--keep-running"), 3);
}

#[test]
fn a_bot_has_more_time_for_its_first_move_only() {
    let errors = |bot: &str, start: &str| {
        shell(&format!("fourfall arena 'run:{bot}' rung1 --games 1 --seconds 0.1 --start-seconds {start}")).2
    };
    assert!(errors("sleep 600", "0.2").contains("within 0.3 s"));
    assert!(errors("echo 4; sleep 600", "60").contains("within 0.1 s"));
}

#[test]
fn a_dataset_is_distinct_rightly_scored_and_the_same_however_it_is_interrupted() {
    let dataset = |file: &str, more: &str| {
        shell(&format!("fourfall dataset {file} --rules size=5x4 --plies 1-12 {more}"))
    };
    shell("rm -f whole.jsonl parts.jsonl few.jsonl");
    assert_eq!(dataset("whole.jsonl", "--count 200 --threads 1").0, 0);
    dataset("parts.jsonl", "--count 70 --threads 2");
    shell("head -c -20 parts.jsonl > cut && mv cut parts.jsonl");
    assert!(dataset("parts.jsonl", "--count 200 --seed 2").2.contains("other options"));
    assert_eq!(dataset("parts.jsonl", "--count 200 --threads 2").0, 0);
    assert_eq!(shell("cmp whole.jsonl parts.jsonl").0, 0);

    let lines = objects("cat whole.jsonl");
    let solved = objects("cut -d'\"' -f4 whole.jsonl | fourfall solve --all --json");
    let mut boards = std::collections::HashSet::new();
    for (line, solved) in lines.iter().zip(&solved) {
        assert_eq!((&line["score"], &line["columns"]), (&solved["score"], &solved["columns"]));
        let rows: Vec<String> = serde_json::from_value(line["rows"].clone()).unwrap();
        let mirrored = rows.iter().map(|row| row.chars().rev().collect()).collect();
        boards.insert(rows.min(mirrored));
    }
    assert_eq!((solved.len(), boards.len()), (200, 200));
    assert!(shell("fourfall dataset few.jsonl --plies 1 --count 5").2.contains("only 4 positions"));
}

#[test]
fn a_dataset_leaves_any_other_file_alone() {
    for text in ["my notes", "my notes\n", "{\"game\":\"pos=4\"}\n"] {
        write("notes.txt", text);
        let (status, _, errors) = shell("fourfall dataset notes.txt --count 1");
        assert!(status == 1 && errors.contains("line 1 is not from a dataset"), "{errors}");
        assert_eq!(shell("cat notes.txt").1, text);
    }
}

#[test]
fn a_bot_is_ended_with_the_arena() {
    shell("rm -f fifo; mkfifo fifo");
    // The pipe stays open, and so `cat` running, for as long as the bot lives.
    let arena = format!("'{FOURFALL}' arena 'run:(echo up; sleep 600) >fifo' easy --games 1 --seconds 600");
    assert_eq!(
        shell(&format!("{arena} >/dev/null 2>&1 & {{ read up; kill $!; timeout 60 cat; }} <fifo")).0,
        0
    );
}

#[test]
fn a_diagram_says_who_moves_in_the_colours_that_were_given() {
    assert!(
        shell("fourfall show --svg --caption Hm 'pos=4&colours=green,pink'")
            .1
            .contains("<title>Pink to move Hm</title>")
    );
    assert!(shell("fourfall show --svg --grey --numbers 1212121").1.contains("<title>Black has won</title>"));
}
