//! The forms in which people and programs write a position.

use fastrand::Rng;

use crate::game::{Game, Move, Player};
use crate::notation::{rows, write};

const SIGNS: [[&str; 3]; 14] = [
    [".", "X", "O"],
    [".", "x", "o"],
    ["0", "1", "2"],
    ["_", "r", "y"],
    ["-", "x", "o"],
    ["·", "●", "○"],
    ["⚪", "🔴", "🟡"],
    ["⚫", "🔴", "🔵"],
    ["➕", "🟠", "🔵"],
    ["🟦", "🔴", "🟡"],
    ["🔳", "❌", "⭕"],
    ["🌑", "🟥", "🟨"],
    [":white_large_square:", ":red_square:", ":yellow_square:"],
    [":black_circle:", ":red_circle:", ":yellow_circle:"],
];

pub(super) type Form = fn(&Game, &mut Rng) -> String;

pub(super) fn pick<T: Copy>(items: &[T], random: &mut Rng) -> T {
    *random.choice(items).unwrap()
}

fn columns(game: &Game, first: u8) -> Vec<String> {
    game.moves().iter().map(|step| char::from(first + step.column).into()).collect()
}

fn squares(game: &Game) -> Vec<String> {
    let square = |(index, step): (usize, &Move)| {
        format!("{}{}", char::from(b'a' + step.column), game.up_to(index).position().height(step.column) + 1)
    };
    game.moves().iter().enumerate().map(square).collect()
}

fn numbered(moves: &[String], mark: &str, joint: &str) -> String {
    let pairs = (1..).zip(moves.chunks(2)).map(|(number, pair)| format!("{number}{mark} {}", pair.join(" ")));
    pairs.collect::<Vec<_>>().join(joint)
}

fn cells<'a>(game: &Game, signs: [&'a str; 3]) -> Vec<Vec<&'a str>> {
    let row = |row: &String| row.bytes().map(|digit| signs[usize::from(digit - b'0')]).collect();
    rows(game.position().board()).iter().map(row).collect()
}

fn lines(game: &Game, signs: [&str; 3], [left, joint, right]: [&str; 3]) -> Vec<String> {
    cells(game, signs).iter().map(|row| format!("{left}{}{right}", row.join(joint))).collect()
}

fn grid(game: &Game, random: &mut Rng) -> String {
    let styles = [
        ["", "", ""],
        ["", " ", ""],
        ["|", "|", "|"],
        ["| ", " | ", " |"],
        ["", "\t", ""],
        ["│ ", " ", " │"],
        ["", ";", ""],
        ["", ",", ""],
        ["[", "][", "]"],
        ["# ", "", ""],
        ["// ", " ", ""],
    ];
    let style = pick(&styles, random);
    let mut lines = lines(game, pick(&SIGNS, random), style);
    if style[1] == " " && style[0].is_empty() && random.bool() {
        for (index, line) in lines.iter_mut().enumerate() {
            *line = format!("{} {line}", 6 - index);
        }
    }
    if random.bool() {
        let heading = pick(
            &[
                "1 2 3 4 5 6 7",
                "a b c d e f g",
                "+-+-+-+-+",
                "|0|1|2|3|4|5|6|",
                "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
                "===============",
            ],
            random,
        );
        lines.insert(if random.bool() { 0 } else { 6 }, heading.into());
    }
    lines.join(pick(&["\n", "\r\n", " \n", "\n\n"], random))
}

fn transcript(game: &Game, _: &mut Rng) -> String {
    let board = |count| lines(&game.up_to(count), SIGNS[0], ["", " ", ""]).join("\n");
    let mut text = board(0);
    for (index, step) in game.moves().iter().enumerate() {
        text +=
            &format!("\n\n{} took column {}\n{}", ["X", "O"][index % 2], step.column + 1, board(index + 1));
    }
    text
}

fn log(game: &Game, random: &mut Rng) -> String {
    let names = pick(&[["Player 1", "Player 2"], ["Red", "Yellow"]], random);
    let line = |(index, column)| format!("{} plays column {column}", names[index % 2]);
    columns(game, b'1').into_iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

fn scores(count: usize, random: &mut Rng) -> String {
    (0..count).map(|_| format!(" {}", random.i8(-18..=18))).collect()
}

fn stacks(game: &Game, _: &mut Rng) -> String {
    let stack =
        |column| game.position().board().column(column).iter().flatten().map(Player::to_string).collect();
    (0..7)
        .map(stack)
        .map(|stack: String| if stack.is_empty() { "0".into() } else { stack })
        .collect::<Vec<_>>()
        .join(" ")
}

fn counted_rows(game: &Game, _: &mut Rng) -> String {
    let mut text = lines(game, [".", "r", "y"], ["", "", ""]).join("/");
    for count in (1..=7).rev() {
        text = text.replace(&".".repeat(count), &count.to_string());
    }
    text + " y"
}

fn planes(game: &Game, _: &mut Rng) -> String {
    let plane = |signs| lines(game, signs, ["[", ", ", "]"]).join(",\n  ");
    format!("array([[{}],\n\n [{}]])", plane(["0", "1", "0"]), plane(["0", "0", "1"]))
}

/// One line for each move. `line` is given its number from 0, and its column from 1.
fn each_move(game: &Game, joint: &str, mut line: impl FnMut(usize, u8) -> String) -> String {
    let lines: Vec<String> =
        game.moves().iter().enumerate().map(|(index, step)| line(index, step.column + 1)).collect();
    lines.join(joint)
}

fn chat(game: &Game, random: &mut Rng) -> String {
    let names = pick(&[["Kim", "Bo"], ["Ada Li", "Ben"], ["kim_99", "zed"], ["Zoë", "李"]], random);
    let head = pick(
        &[
            "[12/31, 6:MM PM] NAME: ",
            "[3/4, 18:MM] NAME: ",
            "[31 Dec 18:MM] NAME: ",
            "31/12, 18:MM - NAME: ",
            "[12/31, 6:MM PM]\n",
            "[12/31, 6:MM PM] NAME:\n",
            "[6:MM p.m.] NAME\n",
            "NAME — Today at 18:MM\n",
            "NAME — 12/31/26, 6:MM PM\n",
            "NAME, [31.12.2026 18:MM]\n",
            "NAME  6:MM PM\n",
            "NAME (18:MM): ",
            "NAME\nToday at 6:MM PM\n",
            "NAME, Dec 31, 6:MM PM\n",
            "NAME\n6:MM PM\n",
        ],
        random,
    );
    let text = each_move(game, pick(&["\n", "\n\n"], random), |index, column| {
        let head = head.replace("MM", &(index + 10).to_string()).replace("NAME", names[index % 2]);
        format!("{head}{column}")
    });
    format!("\n{text}\n")
}

fn told(game: &Game, random: &mut Rng) -> String {
    let names = pick(&[["Ann", "Bo"], ["Ann Lee", "Bo Li"], ["I", "you"], ["@ann", "@b0b"]], random);
    let words = pick(
        &["plays column", "went", "drops a disc into column", "played col", "met un jeton dans la colonne"],
        random,
    );
    let joint = pick(&["\n", ".\n", ", ", ", then ", ". "], random);
    each_move(game, joint, |index, column| format!("{} {words} {column}", names[index % 2]))
}

/// Anyone may move for either side.
fn crowd_log(game: &Game, random: &mut Rng) -> String {
    each_move(game, "\n", |index, column| {
        let name = pick(&["@kit9", "@ann", "@b0b", "@moss", "@a-1", "@x2024"], random);
        format!("{name} put a {} counter in column {column}", ["red", "yellow"][index % 2])
    })
}

fn newest_first(game: &Game, random: &mut Rng) -> String {
    let log = crowd_log(game, random);
    let mut lines: Vec<&str> = log.lines().rev().collect();
    lines.push("@ann began a new game");
    lines.join("\n")
}

fn coloured(game: &Game, random: &mut Rng) -> String {
    let marks = pick(&[["R#", "Y#"], ["y#", "r#"], ["#R", "#Y"]], random);
    let joint = pick(&[" ", ", ", "\n", ""], random);
    each_move(game, joint, |index, column| marks[index % 2].replace('#', &column.to_string()))
}

fn matrix(game: &Game, random: &mut Rng) -> String {
    let joint = pick(&[";\n", "; ", ",\n", " \\\\\n", "<br>\n", "\\n\n"], random);
    let rows = lines(game, pick(&SIGNS[..4], random), ["", pick(&[" ", " & "], random), ""]).join(joint);
    format!("{}{rows}];", pick(&["grid = [", "grid=[", "A = [\n"], random))
}

fn report(game: &Game, random: &mut Rng) -> String {
    let moves = columns(game, b'0').concat();
    let board = lines(game, SIGNS[1], [" ", " ", ""]).join("\n");
    let heading = " 0 1 2 3 4 5 6";
    let values: String = (0..7).map(|_| format!("  {}", random.i8(-1..=1))).collect();
    format!("moves: {moves}\n{board}\n{heading}\n\nvalue of each column:\n{heading}\n{values}")
}

fn pictures(game: &Game, random: &mut Rng) -> String {
    let query = pick(&["", "?raw=true", "?v=3"], random);
    let picture = |name| format!("![](https://example.org/img/{name}.png{query})");
    let signs = ["empty", "red", "yellow"].map(picture);
    let rows = lines(game, signs.each_ref().map(String::as_str), ["|", "|", "|"]);
    format!("|1|2|3|4|5|6|7|\n{}|\n{}", "| - ".repeat(7), rows.join("\n"))
}

fn move_objects(game: &Game, random: &mut Rng) -> String {
    let ids = [random.u32(1000..), random.u32(1111..7777)];
    let object = pick(
        &[
            "  {\n    \"move_no\": NUMBER,\n    \"col\": COLUMN,\n    \"uid\": \"ID\"\n  },",
            "  {\"col\": COLUMN, \"uid\": \"ID\"},",
            "- column: COLUMN\n  uid: ID",
            "turn=NUMBER col=COLUMN",
        ],
        random,
    );
    let list = each_move(game, "\n", |index, column| {
        let object =
            object.replace("NUMBER", &(index + 1).to_string()).replace("COLUMN", &column.to_string());
        object.replace("ID", &ids[index % 2].to_string())
    });
    if object.contains('{') { format!("[\n{list}\n]") } else { list }
}

fn move_after_board(game: &Game, _: &mut Rng) -> String {
    let before = game.up_to(game.moves().len() - 1);
    let mut rows = lines(&before, SIGNS[2], ["", ",", ""]);
    rows.reverse();
    let column = game.moves()[before.moves().len()].column;
    let row = before.position().height(column);
    format!("board:{}|move:{column},{row},{}", rows.join(","), before.position().mover())
}

pub(super) const MUST_BE_READ: [(&str, Form); 29] = [
    ("chat", chat),
    ("told", told),
    ("crowd log", crowd_log),
    ("coloured", coloured),
    ("matrix", matrix),
    ("report", report),
    ("rows in a line", |game, random| lines(game, pick(&SIGNS, random), ["", "", ""]).join(" ")),
    ("labelled cells", |game, _| {
        let mut rows = lines(game, SIGNS[2], ["", ",", ""]);
        rows.reverse();
        format!("board:{}", rows.join(","))
    }),
    ("digits", |game, _| columns(game, b'1').concat()),
    ("listed", |game, random| {
        columns(game, b'1').join(pick(&[" ", ", ", ",", "-", ";", "\t", " > ", "\n"], random))
    }),
    ("brackets", |game, _| format!("[{}]", columns(game, b'1').join(", "))),
    ("from 0", |game, _| {
        columns(game, if game.moves().contains(&Move::drop(0)) { b'0' } else { b'1' }).concat()
    }),
    ("letters", |game, random| columns(game, pick(b"aA", random)).concat()),
    ("squares", |game, random| {
        numbered(&squares(game), pick(&[".", ")"], random), pick(&[" ", "\n"], random))
    }),
    ("numbered", |game, random| numbered(&columns(game, b'1'), ".", pick(&[" ", "\n"], random))),
    ("record", |game, _| {
        format!("\n[Event \"Lunch\"]\n[Date \"2024.05.17\"]\n\n{}", numbered(&squares(game), ".", " "))
    }),
    ("log", log),
    ("scored", |game, random| columns(game, b'1').concat() + &scores(pick(&[1, 7], random), random)),
    ("timed", |game, random| {
        format!(
            "{}{} {} {}",
            columns(game, b'1').concat(),
            scores(1, random),
            random.u32(..99_999),
            random.u16(10..)
        )
    }),
    ("link", |game, _| format!("https://example.org/play/?ref=x#{}", write(game))),
    ("grid", grid),
    ("spaces", |game, random| {
        let style = pick(&[["|", " ", "|"], ["|", "|", "|"], ["| ", " | ", " |"], ["| ", " ", " |"]], random);
        format!("\n{}\n+-------------+\n 1 2 3 4 5 6 7", lines(game, [" ", "X", "O"], style).join("\n"))
    }),
    ("markdown", |game, _| {
        format!(
            "\n{}|\n{}|\n{}",
            "|   ".repeat(7),
            "|---".repeat(7),
            lines(game, [" ", "X", "O"], ["| ", " | ", " |"]).join("\n")
        )
    }),
    ("transcript", transcript),
    ("escaped", |game, _| {
        format!("Observation(0) = \"{}\\n\"", lines(game, SIGNS[1], ["", "", ""]).join("\\n"))
    }),
    ("nested", |game, random| {
        format!("[{}]", lines(game, SIGNS[2], ["[", ", ", "]"]).join(pick(&[", ", ",\n "], random)))
    }),
    ("flat", |game, random| {
        format!("[{}]", lines(game, pick(&[SIGNS[2], ["0", "1", "-1"]], random), ["", ", ", ""]).join(", "))
    }),
    ("data set", |game, _| {
        let cells = cells(game, ["b", "x", "o"]);
        (0..42).map(|index| cells[5 - index % 6][index / 6]).collect::<Vec<_>>().join(",") + ",win"
    }),
    ("settings", |game, _| {
        let board = lines(game, SIGNS[2], ["", ", ", ""]).join(", ");
        format!(
            r#"{{"configuration": {{"columns": 7, "rows": 6, "inarow": 4}}, "observation": {{"board": [{board}], "mark": 2}}}}"#
        )
    }),
];

pub(super) const MAY_BE_REFUSED: [(&str, Form); 18] = [
    ("newest first", newest_first),
    ("pictures", pictures),
    ("move objects", move_objects),
    ("move after board", move_after_board),
    ("last cell apart", |game, random| {
        let mark = pick(&["\n", "!", " -> ", " : "], random);
        let row = |row: &Vec<&str>| format!("{}{mark}{}", row[..6].concat(), row[6]);
        cells(game, pick(&SIGNS[..8], random)).iter().map(row).collect::<Vec<_>>().join("\n")
    }),
    ("remark on each row", |game, random| {
        lines(game, SIGNS[2], ["", " ", pick(&["// row", "# row", "%"], random)]).join("\n")
    }),
    ("column objects", |game, _| {
        let cells = cells(game, ["0", "r", "y"]);
        let cell =
            |index: usize| format!("\"row{}\": \"{}\"", index % 6 + 1, cells[5 - index % 6][index / 6]);
        let column = |column: usize| (0..6).map(|row| cell(6 * column + row)).collect::<Vec<_>>().join(", ");
        (0..7)
            .map(|index| format!("\"col{}\": {{{}}}", index + 1, column(index)))
            .collect::<Vec<_>>()
            .join(", ")
    }),
    ("test code", |game, random| {
        format!(
            "assertEquals({}, engine.reply(Level.HARD, \"{}\"));",
            random.u8(..8),
            columns(game, b'1').concat()
        )
    }),
    // Seven stacks of one disc are spelt just as seven moves are.
    (
        "stacks",
        |game, random| {
            if game.moves().len() == 7 { counted_rows(game, random) } else { stacks(game, random) }
        },
    ),
    ("counted rows", counted_rows),
    ("planes", planes),
    ("0 and 1", |game, _| lines(game, [".", "0", "1"], ["", "", ""]).join("\n")),
    ("x is empty", |game, _| {
        format!("[\"Y\",{}]", lines(game, ["x", "R", "Y"], ["\"(", ",", ")\""]).join(","))
    }),
    ("protocol", |game, _| format!("update game field {}", lines(game, SIGNS[2], ["", ",", ""]).join(";"))),
    ("arrow", |game, _| format!("➖➖➖⬇️➖➖➖\n{}", lines(game, SIGNS[7], ["", "", ""]).join("\n"))),
    ("kata", |game, _| {
        let moves = columns(game, b'A').into_iter().enumerate();
        format!(
            "{:?}",
            moves
                .map(|(index, column)| format!("{column}_{}", ["Red", "Yellow"][index % 2]))
                .collect::<Vec<_>>()
        )
    }),
    ("named from 0", |game, random| {
        let (names, joint) = pick(&[(["x", "o"], " "), (["0:", "1:"], ",")], random);
        let moves = columns(game, b'0').into_iter().enumerate();
        moves.map(|(index, column)| format!("{}{column}", names[index % 2])).collect::<Vec<_>>().join(joint)
    }),
    ("spaced letters", |game, _| columns(game, b'a').join(" ")),
];
