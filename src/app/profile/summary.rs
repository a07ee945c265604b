//! What lists, the record and scores need to know of a stored game, read without playing its moves.

use super::ids::read_id;
use super::participants::Participants;
use super::save::{Help, Origin};
use super::storage::digest;
use crate::game::{Outcome, Player, Rules};
use crate::notation::Fields;
use crate::notation::text::read_rules;

#[derive(Debug, Default)]
pub(super) struct Summary {
    pub id: String,
    pub date: u64,
    /// That of an online game, or 0.
    pub until: u64,
    pub ending: Option<Ending>,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub date: u64,
    pub rules: Rules,
    /// The same on every device for this game with these moves.
    pub fingerprint: u32,
    /// Only under the standard rules.
    pub standard_moves: Option<String>,
    pub outcome: Outcome,
    pub participants: Participants,
    /// Whether it was played here, from the ordinary start.
    pub is_own: bool,
    pub was_helped: bool,
    pub after: String,
}

impl Summary {
    pub fn read(text: &str) -> Summary {
        let Ok(fields) = Fields::parse(text) else { return Summary::default() };
        Summary {
            id: read_id(&fields, "id"),
            date: fields.number("date").unwrap_or(0),
            until: fields.number("until").unwrap_or(0),
            ending: Ending::read(&fields),
        }
    }
}

impl Ending {
    fn read(fields: &Fields) -> Option<Ending> {
        let outcome = match fields.get::<String>("result")?.as_str() {
            "draw" => Outcome::Draw,
            winner => Outcome::Win(Player::from_number(winner.parse().ok()?)?),
        };
        let rules = read_rules(fields).ok()?;
        let moves: String = fields.get("pos").unwrap_or_default();
        let whole = digest(&format!("{} {moves}", read_id(fields, "id")));
        Some(Ending {
            date: fields.number("date").unwrap_or(0),
            rules,
            fingerprint: (whole ^ (whole >> 32)) as u32,
            standard_moves: (rules == Rules::default()).then_some(moves),
            outcome,
            participants: Participants::read(fields, &rules).ok()?,
            is_own: fields.get("origin") == Some(Origin::Here) && !fields.has("board"),
            was_helped: Help::read(fields) != Help::default(),
            after: read_id(fields, "after"),
        })
    }
}
