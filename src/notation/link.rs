//! Links to the page. Those that it writes are sealed, so that no part of one passes for a whole.

use super::error::{Cause, Error, check_length};
use super::fields::Fields;
use super::mend::find_game_text;
use super::text::{FIRST_KEY, LAST_KEY, check_seal};

pub(crate) enum Link {
    /// Puzzles are numbered from 1; 0 is a number that could not be read.
    Puzzle(usize),
    Game(Fields),
}

/// `fields` between a first and a last field of their own.
pub(crate) fn seal(fields: Fields) -> Fields {
    let mut sealed = Fields::default();
    sealed.add(FIRST_KEY, 1);
    sealed.append(fields);
    sealed.add(LAST_KEY, 1);
    sealed
}

pub(crate) fn is_sealed(fields: &Fields) -> bool {
    fields.has(FIRST_KEY)
}

/// Reads the query and the fragment of the page's address. `None` if they are about neither a game nor a puzzle.
pub(crate) fn read(link: &str) -> Result<Option<Link>, Error> {
    check_length(link)?;
    let (query, fragment) = link.split_once('#').unwrap_or((link, ""));
    for part in [fragment, query.trim_start_matches('?')] {
        let fields = Fields::parse(&part.replace("&amp;", "&"))?;
        if let Some(number) = fields.text("puzzle")? {
            check_seal(&fields)?;
            let number = number.trim_end_matches(|mark: char| !mark.is_ascii_digit());
            return Ok(Some(Link::Puzzle(number.parse().unwrap_or(0))));
        }
    }
    if let Some((fields, _)) = find_game_text(link) {
        return Ok(Some(Link::Game(fields?)));
    }
    let last = link.rsplit(['#', '?']).next().unwrap_or_default();
    if last.starts_with(|first: char| first.is_ascii_digit()) && !last.contains('=') {
        let Some((fields, _)) = find_game_text(&format!("pos={last}")) else { return Ok(None) };
        return Ok(Some(Link::Game(fields?)));
    }
    if link.contains('#') && FIRST_KEY.starts_with(fragment) {
        return Err(Cause::CutLink.into());
    }
    Ok(None)
}
