//! The results of the player's games against opponents. Each is written into the journal when its game ends, and stays
//! there whatever becomes of the game.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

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
    /// Whether the game had ended once before, without a win.
    pub is_second_try: bool,
}

impl DatedResult {
    /// The rung that it is rated against. With help only a loss is rated, or a hint would be a way out.
    pub fn rated_against(&self) -> Option<Level> {
        let GameResult { opponent, finish, is_standard, was_helped, .. } = self.result;
        let Opponent::Level(level) = opponent else { return None };
        let is_rated = is_standard && !self.is_second_try && (!was_helped || finish == Finish::Lost);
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
    /// The oldest first. Of each game its first ending, and a win that came after that.
    pub fn results(&self) -> &[DatedResult] {
        self.results.get_or_init(|| {
            let mut all = Vec::new();
            for entry in self.journal().iter().chain(&self.unwritten_results()) {
                if let Event::Ended(result) = &entry.event {
                    let result = result.clone();
                    all.push(DatedResult {
                        date: entry.at,
                        place: entry.place,
                        result,
                        is_second_try: false,
                    });
                }
            }
            all.sort_by_cached_key(|dated| (dated.place, Reverse(dated.result.game.clone())));
            let mut was_won = HashMap::new();
            all.retain_mut(|dated| {
                let is_won = dated.result.finish == Finish::Won;
                match was_won.get(&dated.result.game) {
                    None => {}
                    Some(false) if is_won => dated.is_second_try = true,
                    Some(_) => return false,
                }
                was_won.insert(dated.result.game.clone(), is_won);
                true
            });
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

    /// For a game that is about to be stored. It adds nothing unless that has just ended.
    pub fn note_result(&mut self, save: &Save, now: u64) {
        let Some(mut result) = GameResult::of_save(save) else { return };
        let earlier = self.results().iter().rfind(|dated| dated.result.game == result.game);
        if earlier.is_some_and(|earlier| earlier.result.finish == Finish::Won || result.finish != Finish::Won)
        {
            return;
        }
        result.weeks_away = self.ladder_rating().weeks_since_last(now);
        let last_place = self.results().last().map_or(0, |last| last.place);
        let mut entries = self.unwritten_results_of(&HashSet::from([result.game.as_str()]));
        entries.push(JournalEntry::after(last_place, now, Event::Ended(result)));
        self.add_entries(&entries);
    }
}
