//! A position as an SVG picture, for a page, a slide or paper.

use std::fmt::Write;

use crate::game::{Game, Kind, Player, Size};
use crate::notation::colour::Colour;
use crate::words::runs_right_to_left;

/// The side of a cell, and the room around the board.
const CELL: u32 = 60;
const MARGIN: u32 = 12;
const RADIUS: u32 = 24;
const LINE_HEIGHT: u32 = 30;
/// What a letter of the words below the board is taken to need.
const LETTER_WIDTH: u32 = 12;
const INK: &str = "#111";
const FRAME: &str = "#2454d0";
/// In black and white, for each player. Their marks tell the greys apart.
const SHADES: [&str; 4] = [INK, "#fff", "#8a8a8a", "#cfcfcf"];
/// For each player, from a disc's middle: a ring, a cross, a triangle and a square.
const MARKS: [&str; 4] = [
    "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
    "m-8-8l16 16m0-16l-16 16",
    "m0-10l10 17h-20z",
    "m-8-8h16v16h-16z",
];

pub(crate) struct Diagram<'a> {
    /// At its cursor.
    pub game: &'a Game,
    /// In turn order. `None` is for black and white.
    pub colours: Option<&'a [Colour]>,
    /// Who is to move, or how the game ended.
    pub state: &'a str,
    pub caption: &'a str,
    pub has_move_numbers: bool,
}

/// Text as XML and HTML want it.
pub(crate) fn escape(text: &str) -> String {
    let is_allowed = |sign: &char| !sign.is_control() && !['\u{fffe}', '\u{ffff}'].contains(sign);
    let allowed: String = text.chars().filter(is_allowed).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// For each column, from the bottom: the move that put each disc there. One that was set up has none.
fn move_numbers(game: &Game) -> Vec<Vec<Option<usize>>> {
    let mut replay = game.up_to(0);
    let height = |game: &Game, column: u8| usize::from(game.position().height(column));
    let mut columns: Vec<_> =
        (0..game.rules().size().width).map(|column| vec![None; height(&replay, column)]).collect();
    for (number, &step) in (1..).zip(&game.moves()[..game.cursor()]) {
        let _ = replay.play(step);
        let column = &mut columns[usize::from(step.column)];
        match step.kind {
            Kind::Pop if !column.is_empty() => _ = column.remove(0),
            Kind::Anvil => column.clear(),
            _ => {}
        }
        column.resize(height(&replay, step.column), Some(number));
    }
    columns
}

/// In letters. Marks of direction are unseen, and most scripts without spaces have letters that are twice as wide.
fn width(text: &str) -> usize {
    let of_sign = |sign| match sign {
        '\u{200e}'..='\u{200f}' | '\u{2066}'..='\u{2069}' => 0,
        ..'\u{2e80}' => 1,
        _ => 2,
    };
    text.chars().map(of_sign).sum()
}

/// Lines of at most `letters`, broken at spaces where there are any.
fn wrap(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= letters => line.push(' '),
            _ => lines.push(String::new()),
        }
        for sign in word.chars() {
            match lines.last_mut() {
                Some(line) if width(line) < letters => line.push(sign),
                _ => lines.push(sign.into()),
            }
        }
    }
    lines
}

struct TextArea {
    top: u32,
    indent: u32,
    board_width: u32,
}

/// The middle of a column from the left, or of a row from the top.
fn middle(index: u8) -> u32 {
    MARGIN + u32::from(index) * CELL + CELL / 2
}

/// Writes `text` below the board, and gives the height at which it ends.
fn paragraph(svg: &mut String, text: &str, area: TextArea, weight: u32) -> u32 {
    let room = area.board_width - area.indent;
    let start = if runs_right_to_left(text) {
        format!(r#"x="{}" direction="rtl" unicode-bidi="embed""#, MARGIN + room)
    } else {
        format!(r#"x="{}""#, MARGIN + area.indent)
    };
    let mut y = area.top;
    for line in wrap(text, (room / LETTER_WIDTH) as usize) {
        y += LINE_HEIGHT;
        let line = escape(&line);
        let _ =
            write!(svg, r#"<text {start} y="{y}" text-anchor="start" font-weight="{weight}">{line}</text>"#);
    }
    y + 4
}

impl Diagram<'_> {
    /// Cell by cell, since a browser prints a pattern as a coarse picture.
    fn empty_board(&self, size: Size) -> String {
        let is_coloured = self.colours.is_some();
        let radius = if is_coloured { RADIUS } else { 3 };
        let across = 2 * radius;
        let mut holes = String::new();
        for cell in size.cells() {
            let x = middle(cell.column) - radius;
            let y = middle(cell.row);
            let _ = write!(holes, "M{x} {y}a1 1 0 0 0 {across} 0a1 1 0 0 0-{across} 0");
        }
        let width = u32::from(size.width) * CELL;
        let height = u32::from(size.height) * CELL;
        let frame = format!(
            r#"<rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" rx="4" stroke-width="4""#
        );
        if is_coloured {
            return format!(r##"{frame} fill="{FRAME}" stroke="{FRAME}"/><path d="{holes}" fill="#fff"/>"##);
        }
        let mut grid = String::new();
        for column in 1..u32::from(size.width) {
            let _ = write!(grid, "M{} {MARGIN}v{height}", MARGIN + column * CELL);
        }
        for row in 1..u32::from(size.height) {
            let _ = write!(grid, "M{MARGIN} {}h{width}", MARGIN + row * CELL);
        }
        format!(
            r##"<path d="{grid}" stroke="#999"/><path d="{holes}" fill="#999"/>{frame} fill="none" stroke="{INK}"/>"##
        )
    }

    fn disc(&self, svg: &mut String, x: u32, y: u32, player: Player, number: Option<usize>) {
        let fill =
            self.colours.map_or(SHADES[player.index()].into(), |colours| colours[player.index()].css());
        let ink = if fill == INK || fill == Colour::Black.css() { "#fff" } else { INK };
        let _ = write!(
            svg,
            r#"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="{fill}" stroke="{INK}" stroke-width="3"/>"#
        );
        if let Some(number) = number {
            let size = if number < 100 { 22 } else { 15 };
            let y = y + size * 7 / 20;
            let _ = write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{number}</text>"#);
        } else if self.colours.is_some() || player > Player::Second {
            let mark = MARKS[player.index()];
            let _ = write!(svg, r#"<path d="M{x} {y}{mark}" fill="none" stroke="{ink}" stroke-width="3"/>"#);
        }
    }

    pub fn svg(&self) -> String {
        let position = self.game.position();
        let size = position.rules().size();
        let board_width = u32::from(size.width) * CELL;
        let board_height = u32::from(size.height) * CELL;
        let mut svg = self.empty_board(size);
        let numbers = if self.has_move_numbers { move_numbers(self.game) } else { Vec::new() };
        for (cell, player) in position.board().discs() {
            let column = numbers.get(usize::from(cell.column));
            let number = column.and_then(|column| column[usize::from(cell.row)]);
            self.disc(&mut svg, middle(cell.column), middle(size.height - 1 - cell.row), player, number);
        }
        let mut y = MARGIN + board_height + LINE_HEIGHT - 2;
        for column in 0..size.width {
            let _ = write!(svg, r#"<text x="{}" y="{y}">{}</text>"#, middle(column), column + 1);
        }

        let width = board_width + 2 * MARGIN;
        if !self.state.is_empty() {
            let player = self.game.turn().or(self.game.outcome().and_then(|outcome| outcome.winner()));
            y += 12;
            if let Some(player) = player {
                let x = if runs_right_to_left(self.state) { width - MARGIN - 16 } else { MARGIN + 16 };
                let _ = write!(svg, r#"<g transform="translate({x} {}) scale(.6)">"#, y + LINE_HEIGHT - 7);
                self.disc(&mut svg, 0, 0, player, None);
                svg += "</g>";
            }
            let indent = if player.is_some() { 40 } else { 0 };
            y = paragraph(&mut svg, self.state, TextArea { top: y, indent, board_width }, 700);
        }
        y = paragraph(&mut svg, self.caption, TextArea { top: y, indent: 0, board_width }, 400);
        let height = y + MARGIN;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="19" font-weight="700" text-anchor="middle" fill="{INK}"><title>{}</title><rect width="100%" height="100%" fill="#fff"/>{svg}</svg>"##,
            escape(format!("{} {}", self.state, self.caption).trim()),
        )
    }
}

#[test]
fn move_numbers_follow_their_discs() {
    use crate::game::tests::game;
    assert_eq!(move_numbers(&game("v=popout&pos=1121p1"))[..2], [vec![Some(2), Some(4)], vec![Some(3)]]);
    assert_eq!(move_numbers(&game("v=power&pos=11a1"))[0], [Some(3)]);
    assert_eq!(move_numbers(&game("board=1200000&pos=2"))[1], [None, Some(1)]);
}

#[test]
fn arabic_starts_at_the_right() {
    let game = crate::game::tests::game("4");
    let svg =
        Diagram { game: &game, colours: None, state: "Ada", caption: "دور Ada.", has_move_numbers: false }
            .svg();
    assert!(svg.contains(r#"<text x="432" direction="rtl""#) && svg.contains(r#"<text x="52" y="#), "{svg}");
}

#[test]
fn a_caption_stays_text_and_inside_the_picture() {
    let game = crate::game::tests::game("4");
    let caption = "<script> & a sentence that is too long for one line of this picture";
    let svg = Diagram { game: &game, colours: None, state: "", caption, has_move_numbers: false }.svg();
    assert!(svg.contains(">&lt;script&gt; &amp; a sentence that is too</text>") && !svg.contains("<script"));
}

#[test]
fn no_caption_makes_the_xml_malformed() {
    let game = crate::game::tests::game("44");
    let caption = "see [[a]]>b <!-- &x; \u{0}\u{1b}[1m\u{9b}\u{ffff}\ttab";
    let svg = Diagram { game: &game, colours: None, state: "", caption, has_move_numbers: false }.svg();
    assert!(svg.contains("<title>see [[a]]&gt;b &lt;!-- &amp;x; [1mtab</title>"), "{svg}");
    assert!(!svg.contains("]]>") && !svg.contains(|sign: char| sign.is_control() || sign == '\u{ffff}'));
}
