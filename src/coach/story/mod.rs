//! What happened in a game, as a few moments of the real board.

pub(crate) mod ending;
mod missed;
mod telling;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::ending::{Downfall, Threat};
use super::flaw::{Cure, Flaw, Harm};
use super::marked::MarkedLine;
use super::topic::Topic;
use crate::ai::Verdict;
use crate::game::{Cell, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// How many moves are on the board. The last of them is the one that it tells of.
    pub ply: usize,
    /// Whose win, chance or threat it was. At the end, whose downfall, or else who moved last.
    pub player: Player,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    MissedWin(Flaw),
    /// The loser's last move from a position that was not lost. Without a proof, the last that looks like a mistake.
    LastChance {
        flaw: Flaw,
        is_proven: bool,
    },
    /// The loser's last move that lost within a few, when another did not.
    Slip(Flaw),
    Threat(Threat),
    End(End),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct End {
    pub downfall: Option<Downfall>,
    /// The disc that need not have been played there.
    pub slip: Option<Cell>,
    /// The winning cell.
    pub cell: Option<Cell>,
    /// Whether it lay on one of the rows that tend to fall to the winner.
    pub is_on_own_row: bool,
    pub line: Option<MarkedLine>,
    /// If the game was given up: what the last move was worth to the player who made it.
    pub outlook: Option<Verdict>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Story {
    /// At most one for each player.
    missed_wins: Vec<Moment>,
    last_chance: Option<Moment>,
    slip: Option<Moment>,
    threat: Option<Moment>,
    end: Option<Moment>,
    winner: Option<Player>,
}

impl Moment {
    pub fn flaw(&self) -> Option<&Flaw> {
        match &self.event {
            Event::MissedWin(flaw) | Event::LastChance { flaw, .. } | Event::Slip(flaw) => Some(flaw),
            Event::Threat(_) | Event::End(_) => None,
        }
    }

    pub fn lines(&self) -> &[MarkedLine] {
        match &self.event {
            Event::MissedWin(flaw) | Event::LastChance { flaw, .. } | Event::Slip(flaw) => &flaw.lines,
            Event::Threat(threat) => &threat.lines,
            Event::End(end) => end.line.as_slice(),
        }
    }

    /// The idea whose lesson goes with it.
    pub fn topic(&self) -> Option<Topic> {
        match &self.event {
            Event::End(End { downfall, is_on_own_row, .. }) => Some(match (*downfall)? {
                Downfall::Unblocked | Downfall::Underneath => Topic::WinAndBlock,
                Downfall::TwoThreats => Topic::DoubleThreats,
                Downfall::Stacked => Topic::StackedThreats,
                Downfall::NoSafeMove if *is_on_own_row => Topic::OddAndEven,
                Downfall::NoSafeMove => Topic::RunningOut,
            }),
            _ => self.flaw()?.topic(),
        }
    }
}

impl Flaw {
    pub fn topic(&self) -> Option<Topic> {
        match (self.harm, self.cure) {
            (Some(Harm::WinsOnTop | Harm::WinsNow), _) | (_, Cure::WinsNow) => Some(Topic::WinAndBlock),
            (Some(Harm::Double), _) | (_, Cure::Double) => Some(Topic::DoubleThreats),
            (Some(Harm::Stacked), _) | (_, Cure::Stacked) => Some(Topic::StackedThreats),
            (Some(Harm::Forced), _) | (_, Cure::Forced) => Some(Topic::ForcedSequences),
            _ if self.threat.is_some() => Some(Topic::RunningOut),
            _ if self.lines.is_empty() => None,
            _ => Some(Topic::QuietMoves),
        }
    }
}

impl Story {
    /// At most four, in the order of the game. Of missed wins, the reader's own comes first, and then a loser's.
    pub fn moments(&self, reader: Option<Player>) -> Vec<&Moment> {
        let order = |missed: &&Moment| (Some(missed.player) != reader, Some(missed.player) == self.winner);
        let mut moments = Vec::from_iter(self.missed_wins.iter().min_by_key(order));
        moments.extend([&self.last_chance, &self.threat, &self.end].into_iter().flatten());
        moments.sort_by_key(|moment| moment.ply);
        moments
    }

    /// A beginner who has lost gets one thing to look at. Nobody new to the game is told what takes strategy to see.
    pub fn moments_for_beginner(&self, reader: Option<Player>) -> Vec<&Moment> {
        if self.has_lost(reader)
            && let Some(plainest) = self.slip.as_ref().or(self.threat.as_ref())
        {
            return vec![plainest];
        }
        let mut moments = self.moments(reader);
        moments.retain(|moment| moment.flaw().is_none_or(Flaw::is_tactic));
        moments
    }

    /// The story without what it tells of the moves with these indexes.
    pub fn without(mut self, indexes: &BTreeSet<usize>) -> Story {
        let is_listed = |number: usize| number > 0 && indexes.contains(&(number - 1));
        let is_left_out = |moment: &Moment| is_listed(moment.ply);
        self.missed_wins.retain(|moment| !is_left_out(moment));
        for moment in [&mut self.last_chance, &mut self.slip, &mut self.threat, &mut self.end] {
            moment.take_if(|moment| is_left_out(moment));
        }
        if let Some(Moment { event: Event::Threat(threat), .. }) = &mut self.threat {
            threat.stop.take_if(|(number, _)| is_listed(*number));
        }
        // A downfall is the move before the last.
        if let Some(Moment { ply, player, event: Event::End(end) }) = &mut self.end
            && end.downfall.is_some()
            && is_listed(*ply - 1)
            && let Some(winner) = self.winner
        {
            *player = winner;
            end.downfall = None;
            end.slip = None;
        }
        self
    }

    /// Whether the move with this number is the last chance in a game that is over.
    pub fn is_last_chance(&self, ply: usize) -> bool {
        self.end.is_some() && self.last_chance.as_ref().is_some_and(|moment| moment.ply == ply)
    }

    pub fn has_lost(&self, reader: Option<Player>) -> bool {
        reader.is_some() && self.winner.is_some() && self.winner != reader
    }

    /// The indexes of `player`'s moves that are worth another try.
    pub fn mistakes(&self, player: Player) -> Vec<usize> {
        let mut indexes = Vec::new();
        for moment in self.slip.iter().chain(&self.missed_wins).chain(&self.last_chance) {
            if moment.player == player && !indexes.contains(&(moment.ply - 1)) {
                indexes.push(moment.ply - 1);
            }
        }
        indexes
    }

    /// The idea that the game was lost to.
    pub fn cause(&self) -> Option<Topic> {
        let forced = self.last_chance.as_ref().and_then(Moment::topic);
        match self.end.as_ref()?.topic() {
            // Two threats that come at the end of a chain could not be seen a move before.
            Some(Topic::DoubleThreats | Topic::StackedThreats) if forced == Some(Topic::ForcedSequences) => {
                forced
            }
            Some(topic) => Some(topic),
            None => self.last_chance.as_ref()?.topic(),
        }
    }
}
