//! Takes out what chats, terminals and other keyboards add to a text.

/// Stands where something was taken out of a line, so that what was on either side stays apart.
/// It is a control character: a clean text has no other, and no message shows one.
pub(super) const GAP: char = '\u{1f}';
/// The code points of zero in the scripts whose digits people type.
const ZEROS: [u32; 7] = [0x660, 0x6f0, 0x966, 0x9e6, 0xbe6, 0xe50, 0x1d7ce];

fn plain(letter: char) -> Option<char> {
    let code = u32::from(letter);
    if let Some(zero) = ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
        return char::from_digit(code - zero, 10);
    }
    Some(match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(code - 0xfee0)?,
        '①'..='⑨' => char::from_digit(code - 0x245f, 10)?,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => return None,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{20e3}' | '\u{ad}' | '`' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '、' | '،' => ',',
        '。' => '.',
        '“' | '”' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        'х' | 'Х' => 'x',
        'о' | 'О' => 'o',
        '\r' | '\u{2028}' | '\u{85}' => '\n',
        '\n' | '\t' => letter,
        _ if letter.is_whitespace() || letter.is_control() || letter == '\u{fffc}' => ' ',
        _ => letter,
    })
}

/// Removes a terminal's colour codes.
fn without_escapes(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((_code, rest)) = part.split_once(|end: char| end.is_ascii_alphabetic()) {
            kept += rest;
        }
    }
    kept
}

/// The keycaps, as chat programs spell them.
const KEYCAPS: [&str; 10] =
    [":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:", ":nine:"];

pub(super) fn clean(text: &str) -> String {
    let mut text: String = without_escapes(&text.replace("\r\n", "\n")).chars().filter_map(plain).collect();
    for (digit, code) in KEYCAPS.iter().enumerate() {
        text = text.replace(code, &digit.to_string());
    }
    let unquoted =
        |line| str::strip_prefix(line, '>').map_or(line, |rest| rest.trim_start_matches(['>', ' ']));
    text.lines().map(unquoted).collect::<Vec<_>>().join("\n")
}

/// Whether a line of a file is more than blank or a `# comment`.
pub(crate) fn holds_game(line: &str) -> bool {
    !matches!(without_escapes(line).split_whitespace().next(), None | Some("#"))
}

/// A spreadsheet quotes a line that has a comma in it, and pads it with separators.
pub(crate) fn trim_cell(line: &str) -> &str {
    line.trim_matches(|edge: char| edge.is_whitespace() || "\",;\u{feff}".contains(edge))
}
