//! The player's results against each opponent.

use super::Storage;
use crate::ai::{Level, Opponent};
use crate::game::{Outcome, Player};
use crate::notation::Fields;

const NAME: &str = "record";
/// After this many wins or losses in a row, another level is suggested.
const STREAK: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// Wins, draws and losses.
    pub games: [i32; 3],
    /// Wins in a row, or losses if it is negative.
    pub streak: i32,
}

impl Record {
    pub fn load(storage: &Storage, opponent: Opponent) -> Record {
        Record::read(&storage.fields(NAME), opponent)
    }

    fn read(fields: &Fields, opponent: Opponent) -> Record {
        let items = fields.list(&opponent.key()).unwrap_or_default();
        let item = |index: usize| items.get(index).and_then(|item| item.parse().ok()).unwrap_or(0);
        Record { games: [0, 1, 2].map(item), streak: item(3) }
    }

    /// Adds a game that a person played as `player`.
    pub fn add(storage: &mut Storage, against: Opponent, outcome: Outcome, player: Player) -> Record {
        let (old, mut fields) = (storage.fields(NAME), Fields::default());
        let mut record = Record::read(&old, against);
        let (index, streak) = match outcome.winner() {
            Some(winner) if winner == player => (0, record.streak.max(0).saturating_add(1)),
            None => (1, 0),
            Some(_) => (2, record.streak.min(0).saturating_sub(1)),
        };
        (record.games[index], record.streak) = (record.games[index].saturating_add(1), streak);
        for opponent in Opponent::all() {
            let Record { games: [wins, draws, losses], streak } =
                if opponent == against { record } else { Record::read(&old, opponent) };
            if [wins, draws, losses] != [0; 3] {
                fields.add_list(
                    &opponent.key(),
                    &[wins, draws, losses, streak].map(|number| number.to_string()),
                );
            }
        }
        storage.set_fields(NAME, &fields);
        record
    }

    /// Empty before the first game.
    pub fn words(self) -> String {
        let [wins, draws, losses] = self.games;
        if self.games == [0; 3] { String::new() } else { format!("{wins} won, {draws} drawn, {losses} lost") }
    }

    /// The level to try next, after a streak against `opponent`.
    pub fn suggestion(self, opponent: Opponent) -> Option<Level> {
        let Opponent::Level(level) = opponent else { return None };
        let index = (level as usize).checked_add_signed(self.streak.signum() as isize)?;
        // The page chose the first opponent, so a newcomer need not lose three times to be offered Easy.
        let is_newcomer = opponent == Opponent::default() && self.games[..2] == [0, 0] && self.streak < 0;
        Level::ALL.get(index).copied().filter(|_| is_newcomer || self.streak.unsigned_abs() >= STREAK as u32)
    }
}
