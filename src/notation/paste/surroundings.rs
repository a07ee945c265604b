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

const FROM_ZERO: &str = r"(?:0|zero)[- ](?:based|indexed)|counted from 0|from 0\)";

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
    LazyLock::new(|| pattern(r#"^\s*[^\s\d:|=\[{"][^\d:|=\[{"]{0,30}(?: ?\d\d?|[^\s\d:]\d{1,4})?:(?:\s|$)"#));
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
static MOMENT: LazyLock<Regex> = LazyLock::new(|| pattern(&moment()));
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
        for mut line in unwrapped(&text) {
            if may_have_surroundings(&line.text) {
                peel(&mut line, &mut paste.asides);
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

    /// Comments are set aside, unless they are all that there is.
    pub fn uncommented(&self) -> Paste {
        let has_more = self.lines.iter().any(|line| holds_game(&line.text));
        let mut rest = Paste { whole: self.whole.clone(), ..Paste::default() };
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
            _ => lines.push(Line::new(number, text)),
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

/// The patterns are slow, and this spares them most lines of a large board. The z is for "zero-based".
fn may_have_surroundings(line: &str) -> bool {
    let has_parts = line.contains([':', ' ', '/', '.', '-']);
    has_parts && line.contains(|sign: char| sign.is_ascii_digit() || ":<[zZ".contains(sign))
}

fn holds_row(text: &str) -> bool {
    row::find(text, 0).is_some_and(|row| {
        row.cells.len() > row::FEWEST_CELLS && row.cells.iter().collect::<BTreeSet<_>>().len() <= 3
    })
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

fn peel(line: &mut Line, asides: &mut Asides) {
    for lead in [&STAMP, &LABEL] {
        line.text = without(&FIELD, &line.text, asides);
        // Who makes a move is part of the game.
        if let Some(found) = lead.find(&line.text)
            && !holds_row(found.as_str())
            && !words::is_mover(found.as_str().trim().trim_end_matches(':'))
        {
            asides.add_text(found.as_str());
            let name = MOMENT.replace_all(found.as_str(), "").to_lowercase();
            let name = name.trim_matches(|sign: char| !sign.is_alphanumeric());
            if !name.is_empty() && !["move ", "turn ", "ply "].iter().any(|counter| name.starts_with(counter))
            {
                line.speaker = Some(name.into());
            }
            line.text = line.text[found.end()..].into();
        }
    }
    line.text = without(&REMARK, &line.text, asides);
}
