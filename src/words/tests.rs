//! Holds the code and the page's HTML against the catalogue, both ways.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use super::english::SOURCE;
use crate::ai::{Level, Opponent};
use crate::app::tests::shape::PAGE;
use crate::coach::lesson::Lesson;

fn name_at(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)).next().unwrap()
}

fn names_after<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(mark).skip(1).map(name_at).filter(|name| !name.is_empty())
}

/// Each message's source.
fn messages() -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::<&str, String>::new();
    let mut id = "";
    for line in SOURCE.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = name_at(line);
            assert!(!messages.contains_key(id), "{id} stands twice");
        }
        *messages.entry(id).or_default() += line;
    }
    messages.remove("");
    messages
}

/// The blanks of a message, and of those that are parts of it.
fn blanks<'a>(id: &str, messages: &'a BTreeMap<&str, String>) -> BTreeSet<&'a str> {
    let source = messages.get(id).unwrap_or_else(|| panic!("the catalogue has no {id}"));
    let mut names: BTreeSet<&str> = names_after(source, "{ $").collect();
    for part in names_after(source, "{ ") {
        names.extend(blanks(part, messages));
    }
    names
}

fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            code += &code_in(&path);
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("words/tests.rs") {
            let text = std::fs::read_to_string(path).unwrap();
            code.extend(text.lines().filter(|line| !line.trim_start().starts_with("//")));
        }
    }
    code
}

/// The id of each `say!`, and the blanks that it fills.
fn uses(code: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut uses = Vec::new();
    for (start, mark) in code.match_indices("say!(") {
        let call = &code[start + mark.len()..];
        let mut filled = BTreeSet::new();
        let mut depth = 0;
        for (index, sign) in call.char_indices() {
            match sign {
                '(' => depth += 1,
                ')' if depth == 0 => break,
                ')' => depth -= 1,
                ',' if depth == 0 => _ = filled.insert(name_at(call[index + 1..].trim_start())),
                _ => {}
            }
        }
        if code[..start].ends_with("with_reason(") {
            filled.extend(["reason", "mover", "rival", "first", "second", "row"]);
            // This one follows a sentence that has named the move.
            if !call.starts_with("\"explain-does") {
                filled.extend(["kind", "column"]);
            }
        }
        filled.remove("");
        uses.push((name_at(&call.trim_start()[1..]), filled));
    }
    uses
}

#[test]
fn the_catalogue_is_well_formed() {
    assert_eq!(FluentResource::try_new(SOURCE.into()).err().map(|(_, errors)| errors), None);
}

#[test]
fn every_message_is_used_and_every_use_has_a_message_with_its_blanks() {
    let messages = messages();
    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut used: BTreeSet<&str> = names_after(PAGE, "data-l10n-id=\"").collect();
    let is_message = |id: &&str| {
        !id.starts_with("script-") && !["address", "page", "style-hash", "style-sheet"].contains(id)
    };
    used.extend(names_after(PAGE, "{{").filter(is_message));
    used.extend(names_after(include_str!("../../scripts/fill-page.mjs"), "spell(\""));
    used.extend(names_after(include_str!("../../www/words.js"), "message(\""));
    for id in &used {
        assert_eq!(blanks(id, &messages), BTreeSet::new(), "{id}");
    }
    for (id, filled) in uses(&code) {
        assert_eq!(blanks(id, &messages), filled, "{id}");
        used.insert(id);
    }
    used.extend(messages.values().flat_map(|source| names_after(source, "{ ")));
    let unused: Vec<_> = messages.keys().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_page_has_no_words_of_its_own() {
    let body = PAGE.split_once("<body>").unwrap().1;
    for text in body
        .split('<')
        .filter(|tag| !tag.starts_with('!'))
        .filter_map(|tag| Some(tag.split_once('>')?.1.trim()))
    {
        let is_wordless = text.chars().filter(char::is_ascii_alphabetic).count() < 2;
        assert!(is_wordless || text == "Fourfall" || text.starts_with("{{"), "{text}");
    }
    for attribute in [" aria-label=", " placeholder=", " label=", " title="] {
        assert!(!body.contains(attribute), "{attribute}");
    }
}

#[test]
fn every_lesson_and_opponent_has_its_own_words() {
    let messages = messages();
    for lesson in Lesson::parse_all(include_str!("../../www/lessons.txt")).unwrap() {
        let key = &lesson.key;
        let has = |id: &str, case: &str| messages[id].contains(&format!("[{case}]"));
        assert!(has("lesson-title", key) && has("lesson-text", key));
        for (number, step) in (1..).zip(&lesson.steps) {
            match step.guide {
                Some(guide) => {
                    assert!(has("idea-task", guide.idea.into()) && has("idea-point", guide.idea.into()))
                }
                None => assert!(has("lesson-task", &format!("{key}-{number}"))),
            }
        }
    }
    for level in Level::ALL {
        for id in [
            "opponent-name",
            "opponent-motto",
            "opponent-about",
            "says-welcome",
            "says-praise",
            "says-after-game",
        ] {
            assert!(messages[id].contains(&format!("[{}]", level.rung_key())));
        }
    }
    for opponent in Opponent::all().skip(Level::ALL.len()) {
        let name = super::english::spell(&super::game::opponent(opponent));
        assert_eq!(name.to_lowercase().replace(' ', ""), opponent.key().replace('-', ""));
    }
}
