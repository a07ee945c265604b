//! Takes off what is known to be no part of any position: chat stamps, speakers, times, dates and results.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::clean::clean;
use super::reading::Asides;
use super::split::holds_game;
use super::{row, words};

/// Stands where something was taken out of a line, so that what was on either side stays apart.
pub(super) const GAP: char = '\u{fffc}';
/// Mail programs break no shorter line.
const SHORTEST_WRAPPED: usize = 60;

const TIME: &str = r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?[ap]m\b)?";
const DATE: &str = r"\d\d?[/.-]\d\d?[/.-](?:19|20)\d\d|(?:19|20)\d\d[/.-]\d\d?[/.-]\d\d?";

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i){text}")).expect("the patterns are constant")
}

fn moment() -> String {
    format!(r"(?:(?:{DATE}|\d\d?/\d\d?/\d\d|\d\d\.\d\d\.\d\d),?[ t]{TIME}|{TIME}|{DATE})")
}

/// `[03/11/2026, 18:42] Kim:`, `18:42 <Kim>`, or a tag of a game record.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    let speaker = r"<[^<>:=]{1,30}>|[^:\[\]|=]{1,30}:(?:\s|$)";
    pattern(&format!(
        r#"^\s*(?:(?:[\[(]?{}[\])]?[ ,-]*)+(?:{speaker})?|<\w+> |\[\w+ "[^"]*"\]\s*$)"#,
        moment()
    ))
});
/// `Kim:`, `Game 12:`.
static LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^\s*[^\s\d:|=\[{"][^\d:|=\[{"]{0,30}(?: \d\d?|[^\s\d:]\d{1,4})?:(?:\s|$)"#));
/// A time, a year, an outlook or a result.
static REMARK: LazyLock<Regex> = LazyLock::new(|| {
    let year = r"[a-z]{2,},? (?:\d\d?,? )?(?:19|20)\d\d";
    let outlook = r"(?:wins?|won|loses?|lost|mate) in \d\d?";
    pattern(&format!(
        r"(?:^|[\s(\[])(?:{}|{year}|{outlook}|(?:1-0|0-1|1/2-1/2)\s*$)(?:[\s)\],.!?]|$)",
        moment()
    ))
});

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

/// A text without its stamps.
#[derive(Clone, Debug, Default)]
pub(super) struct Paste {
    pub lines: Vec<Line>,
    pub asides: Asides,
}

impl Paste {
    pub fn of(text: &str) -> Paste {
        let mut paste = Paste::default();
        for mut line in unwrapped(&clean(text)) {
            // Most lines of a large board are spared the patterns.
            if line.text.contains([':', ' ', '/', '.', '-']) {
                line.text = peel(&line.text, &mut paste.asides);
            }
            paste.lines.push(line);
        }
        paste
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// Comments are set aside, unless they are all that there is.
    pub fn uncommented(&self) -> Paste {
        let has_more = self.lines.iter().any(|line| holds_game(&line.text));
        let mut rest = Paste::default();
        for line in &self.lines {
            if has_more && !holds_game(&line.text) {
                rest.asides.add_text(&line.text);
            } else {
                rest.lines.push(line.clone());
            }
        }
        rest
    }
}

/// The lines of `text`, with a link that a mail program has broken made whole.
pub(super) fn unwrapped(text: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        match lines.last_mut() {
            Some(last) if continues_link(&last.text, text.trim()) => last.text += text.trim(),
            _ => lines.push(Line { number, text: text.into() }),
        }
    }
    lines
}

fn continues_link(line: &str, next: &str) -> bool {
    let link = line.rsplit(' ').next().unwrap_or_default();
    let is_piece =
        !next.contains([' ', ':']) && next.contains(|sign: char| sign.is_ascii_digit() || sign == '=');
    if !is_piece || !link.contains('=') || link.contains("&ok=1") || next.starts_with("ff=") {
        return false;
    }
    let is_open = link.contains("ff=1&") || link.ends_with('&') || next.starts_with('&');
    is_open || line.len() >= SHORTEST_WRAPPED && link.contains("://")
}

fn holds_row(text: &str) -> bool {
    row::find(text, 0).is_some_and(|row| {
        row.cells.len() > row::FEWEST_CELLS && row.cells.iter().collect::<BTreeSet<_>>().len() <= 3
    })
}

fn peel(line: &str, asides: &mut Asides) -> String {
    let mut rest = line;
    for lead in [&STAMP, &LABEL] {
        // Who makes a move is part of the game.
        if let Some(found) = lead.find(rest)
            && !holds_row(found.as_str())
            && !words::is_mover(found.as_str().trim().trim_end_matches(':'))
        {
            asides.add_text(found.as_str());
            rest = &rest[found.end()..];
        }
    }
    let mut kept = String::new();
    while let Some(found) = REMARK.find(rest) {
        asides.add_text(found.as_str());
        kept += &rest[..found.start()];
        rest = &rest[found.end()..];
        if !rest.trim().is_empty() {
            kept.extend([' ', GAP, ' ']);
        }
    }
    kept + rest
}
