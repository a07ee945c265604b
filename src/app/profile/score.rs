//! The score of a series of rematches.

use super::participants::Participants;
use crate::game::Outcome;
use crate::notation::Fields;
use crate::notation::colour::Colour;

const KEY: &str = "score";
const DRAWS: &str = "draw";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// By colour, since that stays with a player when another starts.
    wins: Vec<(Colour, u32)>,
    pub draws: u32,
}

impl Score {
    /// From `score=red-2,yellow-1,draw-0`.
    pub fn read(fields: &Fields) -> Option<Score> {
        let mut score = Score::default();
        for item in fields.list(KEY).ok()? {
            let (name, count) = item.split_once('-')?;
            let count = count.parse().ok()?;
            if name == DRAWS {
                score.draws = count;
            } else {
                score.add_wins(name.parse().ok()?, count);
            }
        }
        fields.has(KEY).then_some(score)
    }

    pub fn write(&self, fields: &mut Fields) {
        let mut items: Vec<String> =
            self.wins.iter().map(|(colour, count)| format!("{colour}-{count}")).collect();
        items.push(format!("{DRAWS}-{}", self.draws));
        fields.add_all(KEY, &items);
    }

    pub fn wins_of(&self, colour: Colour) -> u32 {
        self.wins.iter().find(|(winner, _)| *winner == colour).map_or(0, |(_, count)| *count)
    }

    fn add_wins(&mut self, colour: Colour, count: u32) {
        let total = self.wins_of(colour).saturating_add(count);
        self.wins.retain(|(winner, _)| *winner != colour);
        self.wins.push((colour, total));
        self.wins.sort_unstable();
    }

    pub fn add(&mut self, outcome: Outcome, participants: &Participants) {
        match outcome {
            Outcome::Win(winner) => self.add_wins(participants[winner].colour, 1),
            Outcome::Draw => self.draws = self.draws.saturating_add(1),
        }
    }

    pub fn add_score(&mut self, other: &Score) {
        for &(colour, count) in &other.wins {
            self.add_wins(colour, count);
        }
        self.draws = self.draws.saturating_add(other.draws);
    }
}
