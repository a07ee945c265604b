//! Takes off what is known to be no part of any position: chat stamps, speakers, times, dates and results.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::clean::{GAP, clean, holds_game};
use super::reading::Asides;
use super::row::{self, FEWEST_CELLS};
use super::signs::is_mover;
use crate::game::Size;
use crate::notation::mend::unwrapped;
use crate::notation::{Cause, Error, Excerpt};

const TIME: &str = r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:[.,]\d{3})?)?(?: ?[ap]m\b| ?[ap]\. ?m\.)?";
const DATE: &str = r"\d\d?[/.-]\d\d?[/.-](?:19|20)\d\d|(?:19|20)\d\d[/.-]\d\d?[/.-]\d\d?";
/// Only a time after it shows that this is a date.
const DAY: &str = concat!(
    r"\d\d?/\d\d?(?:/\d\d)?|\d\d\.\d\d(?:\.\d\d|\.)?|today|yesterday|(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]*day)?|",
    r"(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?: \d\d?,?)?(?: 20\d\d)?"
);
const FROM_ZERO: &str = r"(?:0|zero)[- ](?:based|indexed)|counted from 0|from 0\)";

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i){text}")).expect("the patterns are constant")
}

fn moment() -> String {
    format!(r"(?:(?:{DATE}|{DAY}),?(?: at |[ t]){TIME}|{TIME}|{DATE})")
}

/// A moment, or brackets with a time in them, whatever way they write the day.
fn stamp() -> String {
    format!(r"(?:\[[^\[\]]{{0,24}}{TIME}[^\[\]]{{0,16}}\]|[\[(]?{}[\])]?)", moment())
}

/// `[03/11/2026, 18:42] Kim:`, `18:42 <Kim>`, `Kim (18:42):`, or a tag of a game record.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    let speaker = r"<[^<>:=]{1,30}>|[^:\[\]|=]{1,30}:(?:\s|$)";
    let others =
        format!(r#"([^\d:|=]{{1,30}}(?:[j-z_]\d{{1,4}})?) [\[(]{TIME}[\])]:|(<\w+> )|\[\w+ "[^"]*"\]\s*$"#);
    pattern(&format!(r"^\s*(?:(?:{}[ ,-]*)+({speaker})?|{others})", stamp()))
});
/// `Kim - Today at 14:25` or `[14:25] Kim`, in a line above the message.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"[^\s\d:=|][^\d:=|]{0,30}?(?:[j-z_]\d{1,4})?";
    pattern(&format!(r"^\s*(?:({name})[\s,·•-]*{0}|{0}[\s,-]*({name}))\s*$", stamp()))
});
/// `Kim:`, `Game 12:`.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"^\s*([^\s\d:|=\[{"][^\d:|=\[{"]{0,30}(?: ?\d\d?|[^\s\d:]\d{1,4})?):(?:\s|$)"#)
});
/// A time, a year, an outlook, a result, or another number that says what it is.
static REMARK: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        &moment(),
        r"[a-z]{2,},? (?:\d\d?,? )?(?:19|20)\d\d",
        r"(?:wins?|won|loses?|lost|mate) in \d\d?",
        r"(?:1-0|0-1|1/2-1/2)(?:[\s).,!]\D*)?$",
        r"connect ?4|(?:puzzle|game|problem|position|round) #\d+",
        FROM_ZERO,
    ];
    pattern(&format!(r"(?:^|[\s(\[])(?:{})(?:[\s)\],.!?:]|$)", kinds.join("|")))
});
/// `Score: -2`, `"winner": 1`.
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    let names = "score|winner|result|depth|nodes|turn|mark|game|round|level|seed|(?:next |current )?player|total moves";
    pattern(&format!(r#"(?:^|[\s,{{])"?(?:{names})"?: ?[-+]?\d\d?\s*(?:$|}}|,\s*")"#))
});
/// "Ada" is a name, but "dde" is moves.
static LETTERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-i)(?:^|\s)(?:[a-i]+|[A-I]+)(?:[\s,]|$)"));
static SIZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\d\d?) ?[x×] ?(\d\d?)\b"));
static COUNTS_FROM_ZERO: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r#"{FROM_ZERO}|history\(\)|actions"? ?[:=]"#)));

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// The name or label that stood before it.
    pub speaker: Option<String>,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Line {
        Line { number, text: text.into(), speaker: None }
    }

    /// The refusal for a line that looks like part of a board.
    pub fn left_over(&self) -> Error {
        Cause::LeftOver { line: self.number, text: Excerpt::of(self.text.trim()) }.into()
    }
}

/// A text without its stamps.
#[derive(Clone, Debug, Default)]
pub(super) struct Paste {
    pub lines: Vec<Line>,
    pub asides: Asides,
    /// With its stamps, in lower case. What is set aside may still say whose turn it is, or the board's size.
    pub whole: String,
}

impl Paste {
    pub fn of(text: &str) -> Paste {
        let text = clean(text);
        let mut paste = Paste { whole: text.to_lowercase(), ..Paste::default() };
        let mut announced = None;
        for (number, text) in unwrapped(&text) {
            let mut line = Line { number, text, speaker: None };
            // The time may have a line of its own, below the name.
            if is_stamp(&line.text)
                && let Some(above) = paste.lines.last_mut()
                && let Some(name) = header_name(&format!("{} {}", above.text, line.text))
            {
                announced = Some(name);
                paste.asides.add_text(&take(&mut above.text));
            } else if let Some(name) = header_name(&line.text) {
                announced = Some(name);
                paste.asides.add_text(&take(&mut line.text));
            }
            if may_have_surroundings(&line.text) {
                peel(&mut line, &mut paste.asides);
            }
            if !line.text.trim().is_empty() {
                line.speaker = line.speaker.or(announced.take());
            }
            paste.lines.push(line);
        }
        paste
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// Whether it says so, or is a program's list of actions.
    pub fn counts_from_zero(&self) -> bool {
        COUNTS_FROM_ZERO.is_match(&self.whole)
    }

    /// The number of one of a program's settings.
    pub fn setting(&self, names: &[&str]) -> Option<u8> {
        names.iter().find_map(|name| {
            let rest = self.whole.split_once(name)?.1.trim_start_matches(['"', '\'', ' ']);
            let value = rest.strip_prefix([':', '='])?.trim_start();
            value.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
        })
    }

    /// The sizes that it speaks of, as `8x7` or as a program's settings.
    pub fn sizes(&self) -> Vec<Size> {
        let set = self.setting(&["columns", "cols", "width"]).zip(self.setting(&["rows", "height"]));
        let found = SIZE.captures(&self.whole);
        let written = found.and_then(|found| found[1].parse().ok().zip(found[2].parse().ok()));
        set.into_iter().chain(written).map(|(width, height)| Size::new(width, height)).collect()
    }

    /// Comments are set aside, unless they are all that there is.
    pub fn uncommented(&self) -> Paste {
        let has_more = self.lines.iter().any(|line| holds_game(&line.text));
        let mut lines = self.lines.clone();
        let comments = lines.extract_if(.., |line| has_more && !holds_game(&line.text));
        let asides = Asides::of(comments.map(|line| line.text));
        Paste { lines, asides, whole: self.whole.clone() }
    }
}

/// The patterns are slow, and this spares them most lines of a large board. The z is for "zero-based".
fn may_have_surroundings(line: &str) -> bool {
    let has_parts = line.contains([':', ' ', '/', '.', '-']);
    has_parts && line.contains(|sign: char| sign.is_ascii_digit() || ":<[zZ".contains(sign))
}

fn is_stamp(line: &str) -> bool {
    line.contains(':') && STAMP.find(line).is_some_and(|found| found.len() == line.len())
}

fn holds_row(text: &str) -> bool {
    let cells = row::find(text, 0).unwrap_or_default().cells;
    let lone_signs = text.split(' ').filter(|word| word.chars().count() == 1).count();
    lone_signs > FEWEST_CELLS || cells.len() > FEWEST_CELLS && BTreeSet::from_iter(&cells).len() <= 3
}

fn without(remark: &Regex, text: &str, asides: &mut Asides) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(found) = remark.find(rest) {
        asides.add_text(found.as_str());
        kept += &rest[..found.start()];
        rest = &rest[found.end()..];
        if !rest.trim().is_empty() {
            kept.extend([' ', GAP, ' ']);
        }
    }
    kept + rest
}

/// The name that `found` has caught, in lower case.
fn name_in(found: &Captures) -> Option<String> {
    let name = found.iter().skip(1).flatten().next()?.as_str().to_lowercase();
    let name = name.trim_matches(|sign: char| !sign.is_alphanumeric());
    let is_counter = ["move ", "turn ", "ply "].iter().any(|counter| name.starts_with(counter));
    (!name.is_empty() && !is_counter).then(|| name.into())
}

/// Who wrote the next line, if `line` is nothing but a name and a time.
fn header_name(line: &str) -> Option<String> {
    if !line.contains(':') {
        return None;
    }
    let found = HEADER.captures(line)?;
    let name = found.iter().skip(1).flatten().next()?.as_str();
    let is_name = name.trim_start_matches(['@', '~']).starts_with(char::is_alphabetic) && !is_mover(name);
    if !is_name || LETTERS.is_match(name) || row::find(name, 0).is_some() {
        return None;
    }
    name_in(&found)
}

fn peel(line: &mut Line, asides: &mut Asides) {
    for lead in [&STAMP, &LABEL] {
        line.text = without(&FIELD, &line.text, asides);
        // Who makes a move is part of the game.
        if let Some(found) = lead.captures(&line.text)
            && !holds_row(&found[0])
            && !is_mover(found[0].trim().trim_end_matches(':'))
        {
            asides.add_text(&found[0]);
            line.speaker = name_in(&found).or(line.speaker.take());
            line.text = line.text[found[0].len()..].into();
        }
    }
    line.text = without(&REMARK, &line.text, asides);
}
