//! The player's record against each opponent, as the results add up to it.

use super::Profile;
use super::journal::Finish;
use super::results::DatedResult;
use super::storage::Part;
use crate::ai::{Level, Opponent};
use crate::notation::Fields;

/// After this many losses in a row, a gentler level is suggested.
const LOSSES_IN_A_ROW: i32 = 2;
const MOST_RUNGS_AT_ONCE: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many of the wins had help.
    pub helped_wins: u32,
    /// Wins in a row, or losses if it is negative.
    streak: i32,
}

impl Record {
    /// What the first release counted: wins, draws, losses and the streak, under the opponent's key.
    pub(super) fn earlier(fields: &Fields, opponent: Opponent) -> Record {
        let [wins, draws, losses, streak] = fields.get_all::<i32>(&opponent.key())[..] else {
            return Record::default();
        };
        let count = |number: i32| number.max(0) as u32;
        Record { wins: count(wins), draws: count(draws), losses: count(losses), helped_wins: 0, streak }
    }

    pub(super) fn write_earlier(self, fields: &mut Fields, opponent: Opponent) {
        if self.games() > 0 {
            let counts = [self.wins as i32, self.draws as i32, self.losses as i32, self.streak];
            fields.add_all(&opponent.key(), counts);
        }
    }

    pub fn games(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    pub fn losses_in_a_row(self) -> u32 {
        self.streak.min(0).unsigned_abs()
    }

    fn add(&mut self, dated: &DatedResult) {
        match dated.result.finish {
            Finish::Won => {
                self.wins += 1;
                self.helped_wins += u32::from(dated.result.was_helped);
                self.streak = self.streak.max(0).saturating_add(1);
            }
            Finish::Lost => {
                self.losses += 1;
                self.streak = self.streak.min(0).saturating_sub(1);
            }
            Finish::Drawn => {
                self.draws += 1;
                self.streak = 0;
            }
        }
    }
}

/// The record against every opponent.
pub(crate) struct Records {
    all: Vec<(Opponent, Record)>,
    placed: Option<Level>,
    /// Whether the player has finished a lesson, and so is taken along the path.
    pub is_on_path: bool,
}

impl Records {
    pub fn against(&self, opponent: Opponent) -> Record {
        self.all.iter().find(|(other, _)| *other == opponent).map(|(_, record)| *record).unwrap_or_default()
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.against(Opponent::Level(level)).wins > 0
    }

    /// The levels that have been beaten, the gentlest first.
    pub fn beaten(&self) -> Vec<Level> {
        Level::ALL.iter().copied().filter(|&level| self.has_beaten(level)).collect()
    }

    /// The level to aim for above the highest that has been beaten, if there is one.
    pub fn next_to_beat(&self) -> Option<Level> {
        let Some(highest) = self.beaten().pop() else { return self.placed.or(Some(Level::Rung1)) };
        // Whoever has only ever won, and without help, is not yet near their match.
        let is_flying = self.all.iter().all(|(_, all)| all.games() == all.wins && all.helped_wins == 0);
        let wins: u32 = self.all.iter().map(|(_, all)| all.wins).fold(0, u32::saturating_add);
        // Any child may beat the first two.
        let leap = wins.saturating_sub(1).clamp(1, MOST_RUNGS_AT_ONCE) as usize;
        let step = if is_flying && !self.is_on_path { leap } else { 1 };
        let next = Level::ALL[highest as usize + 1..].iter().take(step).next_back()?;
        self.placed.max(Some(*next))
    }

    /// Whom to play after the latest game against `opponent`: up after a win, and down after losses.
    pub fn suggestion(&self, opponent: Opponent) -> Option<Level> {
        let Opponent::Level(level) = opponent else { return None };
        let record = self.against(opponent);
        let index = level as usize;
        if record.streak > 0 {
            return self.next_to_beat();
        }
        let is_too_hard =
            record.streak <= -LOSSES_IN_A_ROW || record.streak < 0 && record.games() == record.losses;
        if is_too_hard { Level::ALL.get(index.checked_sub(1)?).copied() } else { None }
    }
}

impl Profile {
    pub fn records(&self) -> Records {
        let earlier = self.storage.part(Part::Record);
        let mut records: Vec<_> =
            Opponent::all().map(|opponent| (opponent, Record::earlier(&earlier, opponent))).collect();
        for dated in self.results() {
            if let Some((_, record)) = records.iter_mut().find(|(other, _)| *other == dated.result.opponent) {
                record.add(dated);
            }
        }
        Records { all: records, placed: self.progress.placed, is_on_path: !self.progress.lessons.is_empty() }
    }
}
