//! Side lines and comments in game text. `pos` stays the main line, so a reader that knows nothing of them reads that.

use super::error::{Cause, Error};
use super::fields::Fields;
use super::moves::{moves_text, play_text};
use super::text::{game_fields, read_game};
use crate::game::{Move, Tree};

/// Without this field `lines` and `notes` are ignored, like any unknown key. Its value is the format's version.
pub(crate) const STUDY: &str = "study";
const VERSION: u32 = 1;
pub(crate) const MOST_LINES: usize = 2000;

pub(crate) fn is_study(fields: &Fields) -> bool {
    fields.number::<u32>(STUDY).is_some() && (fields.has("lines") || fields.has("notes"))
}

pub(crate) fn tree_fields(tree: &Tree) -> Fields {
    let main = tree.game_through(0);
    let mut lines = Vec::new();
    for line in tree.lines().into_iter().skip(1) {
        let moves: Vec<Move> = tree.nodes()[line.clone()].iter().map(|node| node.step).collect();
        let shared = tree.nodes()[line.start].depth - 1;
        lines.push(format!("{shared}-{}", moves_text(&moves, main.rules().size().width)));
    }
    let commented = tree.nodes().iter().enumerate().filter(|(_, node)| !node.comment.is_empty());
    let mut fields = Fields::default();
    fields.add(STUDY, VERSION);
    fields.append(game_fields(&main));
    fields.add_all("lines", &lines);
    fields.add_all("notes", commented.map(|(index, node)| format!("{index}-{}", node.comment)));
    fields
}

/// The items of a list, each a number, a hyphen and a text.
fn numbered(fields: &Fields, key: &str) -> Result<Vec<(usize, String)>, Error> {
    let mut items = Vec::new();
    for item in fields.list(key)?.into_iter().filter(|item| !item.is_empty()) {
        let (number, text) = item.split_once('-').ok_or(Cause::DamagedStudy)?;
        items.push((number.parse().map_err(|_| Cause::DamagedStudy)?, text.into()));
    }
    Ok(items)
}

/// All or nothing.
pub(crate) fn read_tree(fields: &Fields) -> Result<Tree, Error> {
    if fields.number(STUDY) != Some(VERSION) {
        return Err(Cause::NewerStudy.into());
    }
    let mut game = read_game(&fields.without(&["end"]))?;
    let mut tree = Tree::of(&game);
    let lines = numbered(fields, "lines")?;
    if lines.len() > MOST_LINES {
        return Err(Cause::TooManyLines(MOST_LINES).into());
    }
    for (shared, moves) in lines {
        if shared >= game.moves().len() {
            return Err(Cause::DamagedStudy.into());
        }
        game.seek(shared);
        game.truncate();
        play_text(&mut game, &moves, 1)?;
        // The notes count nodes, so each line must be new from its first move.
        let count = tree.nodes().len() + game.moves().len() - shared;
        if tree.add(game.moves()) + 1 != count {
            return Err(Cause::DamagedStudy.into());
        }
    }
    for (node, comment) in numbered(fields, "notes")? {
        if tree.nodes().get(node).is_none_or(|node| !node.comment.is_empty()) {
            return Err(Cause::DamagedStudy.into());
        }
        tree.set_comment(node, comment);
    }
    Ok(tree)
}

#[test]
fn a_study_with_too_many_lines_is_refused_for_that() {
    let text = format!("study=1&pos=44&lines={}", vec!["1-3"; MOST_LINES + 1].join(","));
    let refusal = read_tree(&Fields::parse(&text).unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "the study has more than 2000 side lines");
}
