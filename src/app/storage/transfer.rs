//! Saved games as a file: one a line, each after a comment that shows it to people.

use fastrand::Rng;

use super::{Entry, Save, Storage, StoreError};
use crate::game::Rules;
use crate::notation::{self, MAX_FILE_BYTES, paste};

/// More than this many bad lines are only counted.
const MOST_NAMED: usize = 5;
/// A game is compared with no more of its copies, or a file of many would take minutes.
const MOST_COPIES: usize = 50;

/// Entries that cannot be read go out as they are.
pub(crate) fn export(entries: &[Entry]) -> String {
    let mut file = String::from("# Fourfall games. To load them, open Saved games and choose Import.\n");
    for entry in entries {
        let heading = Save::parse(&entry.text).map_or("Unreadable".into(), |save| {
            let names: Vec<String> =
                save.game.rules().seats().map(|player| save.cast.full_name(player)).collect();
            format!("{} {}: {}", save.title, save.game.rules().about().name, names.join(" against "))
        });
        file += &format!("\n# {}\n{}\n", heading.trim(), entry.text.replace(['\n', '\r'], " "));
    }
    file
}

/// A line of an exported file, or a game in any form that can be pasted.
fn read_line(line: &str, is_alone: bool) -> Result<Save, String> {
    // A spreadsheet quotes a line that has a comma in it, and pads it with separators.
    let line = line.trim_matches(|edge: char| edge.is_whitespace() || "\",;".contains(edge));
    if line.contains("save=") || line.contains("date=") {
        return Save::parse(line).map_err(|cause| cause.to_string());
    }
    let found = paste::read(line, Rules::default()).map_err(|cause| cause.to_string())?;
    // Nobody sees a preview here, and any document has lines with a number in them.
    if !found.is_plain && !is_alone {
        return Err("it is not plainly a game; paste it to see how it reads".into());
    }
    Save::with_fields(found.usual.game, &found.fields).map_err(|cause| cause.to_string())
}

/// The texts of stored games, in the order of their ids. A map would add 3 KB to the page.
#[derive(Default)]
struct Known(Vec<(String, String)>);

impl Known {
    fn end_of(&self, id: &str) -> usize {
        self.0.partition_point(|known| known.0.as_str() <= id)
    }

    fn add(&mut self, text: String) {
        let id = Save::id_in(&text).unwrap_or_default().to_owned();
        self.0.insert(self.end_of(&id), (id, text));
    }

    /// Whether a copy of `save` has all of its moves.
    fn has(&self, save: &Save) -> bool {
        let copies = self.0[..self.end_of(&save.id)].iter().rev().take_while(|known| known.0 == save.id);
        copies
            .take(MOST_COPIES)
            .any(|known| Save::parse(&known.1).is_ok_and(|copy| copy.game.continues(&save.game)))
    }
}

impl Storage {
    /// Adds the games of a file that are not here yet. It returns what happened, and what went wrong.
    pub fn import(&mut self, bytes: &[u8], date: u64, random: &mut Rng) -> (String, String) {
        if bytes.len() > MAX_FILE_BYTES {
            return (String::new(), "The file is larger than 10 MB.".into());
        }
        let text = notation::decode(bytes);
        if text.contains('\0') && !text.contains("save=") {
            return (String::new(), "This file is not text, so it holds no games.".into());
        }
        let whole =
            (!text.contains("save=")).then(|| paste::split_games(&text)).filter(|games| games.len() == 1);
        let (is_alone, lines) = (whole.is_some(), whole.unwrap_or_else(|| text.lines().collect()));
        let mut known = Known::default();
        self.games().into_iter().for_each(|entry| known.add(entry.text));
        let (mut added, mut present, mut refused, mut problems) = (0, 0, 0, Vec::new());
        for (number, line) in
            (1..).zip(lines).filter(|(_, line)| paste::holds_game(line.trim_matches(['"', ',', ';'])))
        {
            let mut save = match read_line(line, is_alone) {
                Ok(save) => save,
                Err(cause) => {
                    refused += 1;
                    problems.extend(
                        (refused <= MOST_NAMED).then(|| format!("Line {number} was left out: {cause}.")),
                    );
                    continue;
                }
            };
            if save.id.is_empty() {
                // Made from the game itself, so that the same line gets the same id again.
                let digest = save
                    .to_text()
                    .bytes()
                    .fold(0_u64, |digest, byte| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
                save.id = super::shelf::new_id(&mut Rng::with_seed(digest));
            }
            save.date = if save.date == 0 { date } else { save.date };
            if known.has(&save) {
                present += 1;
            } else if let Err(error) = self.add(&save, random) {
                problems.push(format!(
                    "From line {number} on, nothing could be stored: storage is {}.",
                    if error == StoreError::Full { "full" } else { "blocked" }
                ));
                break;
            } else {
                known.add(save.to_text());
                added += 1;
            }
        }
        if refused > MOST_NAMED {
            problems.push(format!("So were {} more lines.", refused - MOST_NAMED));
        }
        let already = if present > 0 { format!(", and {present} already here") } else { String::new() };
        (
            format!("{added} {} imported{already}.", if added == 1 { "game" } else { "games" }),
            problems.join(" "),
        )
    }
}
