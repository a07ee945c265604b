//! What lists and scores need to know of a stored game, read without playing its moves.

use super::ids::read_id;
use super::participants::Participants;
use super::save::{Help, Origin};
use super::score::Score;
use super::storage::digest;
use crate::game::{Forfeit, Outcome, Player, Rules};
use crate::notation::Fields;
use crate::notation::text::read_rules;

#[derive(Debug, Default)]
pub(crate) struct Summary {
    pub id: String,
    pub date: u64,
    /// That of an online game, or 0.
    pub until: u64,
    /// The same for games with the same start and moves.
    pub moves_digest: u64,
    pub is_named: bool,
    pub is_from_elsewhere: bool,
    pub ending: Option<Box<Ending>>,
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub id: String,
    pub date: u64,
    pub rules: Rules,
    /// The same on every device for this game with these moves.
    pub fingerprint: u32,
    /// Only under the standard rules.
    pub standard_moves: Option<String>,
    pub outcome: Outcome,
    /// Whether one of three or four gave up, so that nobody won or drew.
    pub is_broken_off: bool,
    pub participants: Participants,
    /// Whether it was played here, from the ordinary start.
    pub is_own: bool,
    pub was_helped: bool,
    pub after: String,
    pub score_before: Option<Score>,
}

pub(super) fn moves_digest(fields: &Fields) -> u64 {
    let value = |key| fields.get::<String>(key).unwrap_or_default();
    digest(&format!("{} {}", value("board"), value("pos")))
}

impl Summary {
    pub fn read(text: &str) -> Summary {
        let fields = &Fields::parse(text).unwrap_or_default();
        Summary {
            id: read_id(fields, "id"),
            date: fields.number("date").unwrap_or(0),
            until: fields.number("until").unwrap_or(0),
            moves_digest: moves_digest(fields),
            is_named: fields.has("title"),
            is_from_elsewhere: fields.get("origin") == Some(Origin::Elsewhere),
            ending: Ending::read(fields).map(Box::new),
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
        let id = read_id(fields, "id");
        let moves: String = fields.get("pos").unwrap_or_default();
        let whole = digest(&format!("{id} {moves}"));
        let was_given_up = fields.has("end") && fields.get("end") != Some(Forfeit::Draw);
        Some(Ending {
            id,
            date: fields.number("date").unwrap_or(0),
            rules,
            fingerprint: (whole ^ (whole >> 32)) as u32,
            standard_moves: (rules == Rules::default()).then_some(moves),
            outcome,
            is_broken_off: was_given_up && outcome == Outcome::Draw,
            participants: Participants::read(fields, &rules).ok()?,
            is_own: fields.get("origin") == Some(Origin::Here) && !fields.has("board"),
            was_helped: Help::read(fields) != Help::default(),
            after: read_id(fields, "after"),
            score_before: Score::read(fields),
        })
    }
}
