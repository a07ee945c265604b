//! The results of the player's games against opponents. Each is written into the journal when its game ends, and stays
//! there whatever becomes of the game.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Profile;
use super::journal::{Event, Finish, GameResult, JournalEntry};
use super::participants::Participants;
use super::save::Save;
use crate::ai::{Level, Opponent};
use crate::game::{Outcome, Rules};

#[derive(Clone, Debug)]
pub(crate) struct DatedResult {
    pub date: u64,
    place: u64,
    pub result: GameResult,
}

impl DatedResult {
    /// The rung that it is rated against. With help only a loss is rated, or a hint would be a way out.
    pub fn rated_against(&self) -> Option<Level> {
        let GameResult { opponent, finish, is_standard, was_helped, .. } = self.result;
        let Opponent::Level(level) = opponent else { return None };
        let is_rated = is_standard && (!was_helped || finish == Finish::Lost);
        is_rated.then_some(level)
    }
}

impl GameResult {
    /// `None` unless one person played one opponent.
    fn of(game: &str, outcome: Outcome, participants: &Participants, rules: &Rules) -> Option<GameResult> {
        let (you, opponent) = participants.duel()?;
        let finish = match outcome {
            Outcome::Win(winner) if winner == you => Finish::Won,
            Outcome::Win(_) => Finish::Lost,
            Outcome::Draw => Finish::Drawn,
        };
        let is_standard = *rules == Rules::default();
        Some(GameResult {
            game: game.into(),
            opponent,
            finish,
            is_standard,
            was_helped: false,
            weeks_away: 0,
        })
    }

    /// `None` unless the game is over, and counts.
    pub fn of_save(save: &Save) -> Option<GameResult> {
        let game = &save.game;
        let result = GameResult::of(save.counts_as()?, game.outcome()?, &save.participants, game.rules())?;
        Some(GameResult { was_helped: save.has_had_help(), ..result })
    }
}

impl Profile {
    /// The oldest first. A game that went on on two devices may have ended in two ways, and has each of them once.
    pub fn results(&self) -> &[DatedResult] {
        self.results.get_or_init(|| {
            let mut all = Vec::new();
            for entry in self.journal().iter().chain(&self.unwritten_results()) {
                if let Event::Ended(result) = &entry.event {
                    all.push(DatedResult { date: entry.at, place: entry.place, result: result.clone() });
                }
            }
            let order = |dated: &DatedResult| (dated.place, Reverse(dated.result.game.clone()));
            // Of two alike, the one without help stays, since that may have been rated.
            all.sort_by_cached_key(|dated| (dated.result.was_helped, order(dated)));
            let mut seen = HashSet::new();
            all.retain(|dated| seen.insert((dated.result.game.clone(), dated.result.finish)));
            all.sort_by_cached_key(order);
            all
        })
    }

    /// The first format had no results: it counted the stored games. So a game of that time stands for its own result,
    /// which is written before the game goes.
    fn unwritten_results(&self) -> Vec<JournalEntry> {
        let mut written = HashSet::new();
        for entry in self.journal() {
            if let Event::Ended(result) = &entry.event {
                written.insert(result.game.as_str());
            }
        }
        let mut unwritten = Vec::new();
        for (_, ending) in self.own_games() {
            if !written.contains(ending.id.as_str())
                && let Some(result) =
                    GameResult::of(&ending.id, ending.outcome, &ending.participants, &ending.rules)
            {
                let result = GameResult { was_helped: ending.was_helped, ..result };
                unwritten.push(JournalEntry::dated(ending.date, Event::Ended(result)));
            }
        }
        unwritten
    }

    /// Those of `unwritten_results` that are of these games.
    pub(super) fn unwritten_results_of(&self, ids: &HashSet<&str>) -> Vec<JournalEntry> {
        let mut entries = self.unwritten_results();
        entries.retain(
            |entry| matches!(&entry.event, Event::Ended(result) if ids.contains(result.game.as_str())),
        );
        entries
    }

    /// For a game that is about to be stored. It adds its first ending, and a win that comes after that.
    pub fn note_result(&mut self, save: &Save, now: u64) {
        let Some(mut result) = GameResult::of_save(save) else { return };
        for earlier in self.results() {
            if earlier.result.game != result.game {
                continue;
            }
            if earlier.result.finish == Finish::Won || result.finish != Finish::Won {
                return;
            }
            result.was_helped = true;
        }
        result.weeks_away = self.ladder_rating().weeks_since_last(now);
        let last_place = self.results().last().map_or(0, |last| last.place);
        let mut entries = self.unwritten_results_of(&HashSet::from([result.game.as_str()]));
        entries.push(JournalEntry::after(last_place, now, Event::Ended(result)));
        self.add_entries(&entries);
    }
}
