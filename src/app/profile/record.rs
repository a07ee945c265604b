//! The player's record against each opponent, and the score of a series. Both are derived from the stored games.

use std::collections::{HashMap, HashSet};

use super::Profile;
use super::participants::Participants;
use super::save::Save;
use super::storage::Part;
use super::summary::Ending;
use crate::ai::{Level, Opponent};
use crate::game::{Outcome, Player};
use crate::notation::Fields;
use crate::notation::colour::Colour;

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

/// The person and the opponent, in a game of one against the other.
pub(crate) fn duel(participants: &Participants) -> Option<(Player, Opponent)> {
    let you = participants.you()?;
    let opponent = participants[you.next(2)].controller.opponent()?;
    (participants.iter().len() == 2).then_some((you, opponent))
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
            fields.add_all(
                &opponent.key(),
                [self.wins as i32, self.draws as i32, self.losses as i32, self.streak],
            );
        }
    }

    pub fn games(self) -> u32 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    fn add(&mut self, ending: &Ending, you: Player) {
        match ending.outcome {
            Outcome::Win(winner) if winner == you => {
                self.wins += 1;
                self.helped_wins += u32::from(ending.was_helped);
                self.streak = self.streak.max(0).saturating_add(1);
            }
            Outcome::Win(_) => {
                self.losses += 1;
                self.streak = self.streak.min(0).saturating_sub(1);
            }
            Outcome::Draw => {
                self.draws += 1;
                self.streak = 0;
            }
        }
    }
}

/// The record against every opponent.
pub(crate) struct Records(Vec<(Opponent, Record)>);

impl Records {
    pub fn against(&self, opponent: Opponent) -> Record {
        self.0.iter().find(|(other, _)| *other == opponent).map(|(_, record)| *record).unwrap_or_default()
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.against(Opponent::Level(level)).wins > 0
    }

    /// The level to aim for above the highest that has been beaten, if there is one.
    pub fn next_to_beat(&self) -> Option<Level> {
        let Some(highest) = Level::ALL.iter().rposition(|&level| self.has_beaten(level)) else {
            return Some(Level::Rung1);
        };
        // Whoever has only ever won, and without help, is not yet near their match.
        let is_flying = self.0.iter().all(|(_, all)| all.games() == all.wins && all.helped_wins == 0);
        let wins: u32 = self.0.iter().map(|(_, all)| all.wins).fold(0, u32::saturating_add);
        let step = if is_flying { wins.min(MOST_RUNGS_AT_ONCE) as usize } else { 1 };
        Level::ALL[highest + 1..].iter().take(step).next_back().copied()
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

/// The results of a game and of those whose rematch it is.
#[derive(Debug, Default)]
pub(crate) struct Score {
    pub winners: Vec<Colour>,
    pub draws: u32,
}

impl Score {
    fn add(&mut self, outcome: Outcome, participants: &Participants) {
        match outcome {
            Outcome::Win(winner) => self.winners.push(participants[winner].colour),
            Outcome::Draw => self.draws += 1,
        }
    }
}

impl Profile {
    /// The games that were played here, oldest first, with their keys. Of the copies of one game, the first to end.
    pub fn own_games(&self) -> Vec<(&str, &Ending)> {
        let mut seen = HashSet::new();
        let mut games = Vec::new();
        for key in self.game_keys().into_iter().rev() {
            let summary = &self.summaries()[key];
            if let Some(ending) = &summary.ending
                && ending.is_own
                && seen.insert(summary.id.as_str())
            {
                games.push((key, ending));
            }
        }
        games
    }

    pub fn own_game_count(&self) -> usize {
        self.own_games().len()
    }

    pub fn counts(&self, key: &str) -> bool {
        self.own_games().iter().any(|(own, _)| *own == key)
    }

    pub fn records(&self) -> Records {
        let earlier = self.storage.part(Part::Record);
        let mut records: Vec<_> =
            Opponent::all().map(|opponent| (opponent, Record::earlier(&earlier, opponent))).collect();
        for (_, ending) in self.own_games() {
            if let Some((you, opponent)) = duel(&ending.participants)
                && let Some((_, record)) = records.iter_mut().find(|(other, _)| *other == opponent)
            {
                record.add(ending, you);
            }
        }
        Records(records)
    }

    pub fn score(&self, latest: &Save) -> Score {
        let mut score = Score::default();
        if let Some(outcome) = latest.game.outcome() {
            score.add(outcome, &latest.participants);
        }
        if latest.after.is_empty() {
            return score;
        }
        let mut endings = HashMap::new();
        // Of the copies of one game, the first to end comes last, and stays.
        for key in self.game_keys() {
            let summary = &self.summaries()[key];
            if let Some(ending) = &summary.ending {
                endings.insert(summary.id.as_str(), ending);
            }
        }
        let mut id = &latest.after;
        // Each is taken out, so that a file whose games follow each other in a ring cannot hang the page.
        while let Some(ending) = endings.remove(id.as_str()) {
            score.add(ending.outcome, &ending.participants);
            id = &ending.after;
        }
        score
    }
}
