//! A game, a study, or the whole profile, as a file: one thing a line, with comments that show it to people.

use strum::VariantArray;

use super::Profile;
use super::journal::PAGES;
use super::save::Save;
use super::storage::Part;
use super::studies::Study;
use crate::notation::Fields;
use crate::paste::holds_game;
use crate::words::{self, Catalogue, Text, say};

/// A part's line is its stored text between these two fields. The last shows that the line is whole.
pub(super) const PART: &str = "profile";
pub(super) const PART_END: &str = "ok";
/// The name of a backup's first line, which says how many follow, so that a file cut short is noticed.
pub(super) const COUNT: &str = "count";

fn comment(words: &Text, catalogue: &dyn Catalogue) -> String {
    // A spreadsheet would start a new cell at these, and might take a name in it for a formula.
    format!("# {}\n", words.spell(catalogue).replace([',', ';', '"'], "").trim())
}

fn under_heading(heading: &Text, text: &str, catalogue: &dyn Catalogue) -> String {
    format!("\n{}{}\n", comment(heading, catalogue), text.replace(['\n', '\r'], " "))
}

/// A game that cannot be read goes out as it is.
fn game_lines(text: &str, catalogue: &dyn Catalogue) -> String {
    let heading = match Save::parse(text) {
        Ok(save) => {
            let variant = words::game::variant(save.game.rules().variant());
            let players = save.participants.versus();
            say!("file-game", title = save.title, variant = variant, players = players)
        }
        Err(_) => say!("file-unreadable"),
    };
    under_heading(&heading, text, catalogue)
}

fn study_lines(text: &str, catalogue: &dyn Catalogue) -> String {
    let heading =
        Study::parse(text).map_or(say!("file-unreadable"), |study| say!("file-study", title = study.title));
    under_heading(&heading, text, catalogue)
}

pub(crate) fn export_study(text: &str, catalogue: &dyn Catalogue) -> String {
    comment(&say!("file-heading"), catalogue) + &study_lines(text, catalogue)
}

/// One game, to give to someone.
pub(crate) fn export_game(text: &str, catalogue: &dyn Catalogue) -> String {
    let text = Save::parse(text).map_or(text.into(), |save| save.for_others().to_text());
    comment(&say!("file-heading"), catalogue) + &game_lines(&text, catalogue)
}

impl Profile {
    /// Everything, with what is still waiting to be stored.
    pub fn backup(&self, catalogue: &dyn Catalogue) -> String {
        let mut file = String::new();
        for &part in Part::VARIANTS {
            if let Some(text) = self.storage.get(&part.key()) {
                let fields = Fields::parse(&text).unwrap_or_default();
                file += &format!("{PART}={part}&{fields}&{PART_END}=1\n");
            }
        }
        for (_, page) in self.storage.all_under(PAGES) {
            file += &format!("{page}\n");
        }
        for (_, study) in self.studies() {
            file += &study_lines(&study, catalogue);
        }
        for key in self.game_keys() {
            if let Some(entry) = self.entry(key) {
                file += &game_lines(&entry.text, catalogue);
            }
        }
        let count = file.lines().filter(|line| holds_game(line)).count();
        let heading =
            comment(&say!("backup-heading"), catalogue) + &comment(&say!("backup-has-keys"), catalogue);
        format!("{heading}{PART}={COUNT}&{COUNT}={count}&{PART_END}=1\n{file}")
    }
}
