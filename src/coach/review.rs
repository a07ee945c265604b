//! A verdict on every move of a game.

use serde::{Deserialize, Serialize};

use super::Question;
use crate::ai::{Fate, Verdict};
use crate::game::{Game, Move, Outcome, Player};

/// An estimate that falls by this much looks like a mistake.
const DOUBTFUL: i32 = 35;
/// A win or a loss in this many moves is there for anyone to see.
const QUICK: u16 = 3;
const DEEP: u16 = 12;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// No move is better.
    Best,
    /// It wins, but more slowly.
    Slower,
    /// All moves lose, and this one sooner.
    Sooner,
    /// It turns a win into a draw.
    GaveAwayWin,
    /// It turns a win or a draw into a loss.
    Lost,
    /// By estimates, it looks about as good as any.
    Fine,
    /// By estimates, it looks like a mistake.
    Doubtful,
}

impl Mark {
    /// Scripts match on these, so they do not follow the catalogue.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Mark::Best => "best",
            Mark::Slower => "wins more slowly",
            Mark::Sooner => "loses sooner",
            Mark::GaveAwayWin => "gave away the win",
            Mark::Lost => "lost the game",
            Mark::Fine => "looks fine",
            Mark::Doubtful => "looks like a mistake",
        }
    }

    /// Whether it throws a result away, or seems to.
    pub fn is_mistake(self) -> bool {
        matches!(self, Mark::GaveAwayWin | Mark::Lost | Mark::Doubtful)
    }
}

/// Verdicts are for the player who made the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    pub player: Player,
    pub played: (Move, Verdict),
    pub best: (Move, Verdict),
}

impl Reviewed {
    pub fn mark(&self) -> Mark {
        let (_, played) = self.played;
        let (_, best) = self.best;
        // Where only bounds are known, one win or loss need not be the quicker.
        let is_quicker = |one: Verdict, other: Verdict| match (one.moves(), other.moves()) {
            (Some((_, most)), Some((fewest, _))) => most < fewest,
            _ => false,
        };
        let leans_alike = best.leaning() == played.leaning();
        match (best.fate(), played.fate()) {
            _ if best == played && matches!(best, Verdict::Proven(_)) => Mark::Best,
            (Some(Fate::Wins(_)), Some(Fate::Wins(_))) if is_quicker(best, played) => Mark::Slower,
            (Some(Fate::Loses(_)), Some(Fate::Loses(_))) if is_quicker(played, best) => Mark::Sooner,
            (Some(Fate::Wins(_)), Some(Fate::Wins(_))) => Mark::Fine,
            (Some(Fate::Loses(_)), Some(Fate::Loses(_))) => Mark::Fine,
            (Some(_), Some(Fate::Loses(_))) => Mark::Lost,
            (Some(_), Some(_)) => Mark::GaveAwayWin,
            (Some(Fate::Wins(..=QUICK)), None) | (None, Some(Fate::Loses(..=QUICK))) => Mark::Doubtful,
            // A move that seems to end the same way may only be harder to prove.
            (Some(Fate::Wins(_)), None) | (None, Some(Fate::Loses(_))) if leans_alike => Mark::Fine,
            _ if best.chances() - played.chances() >= DOUBTFUL => Mark::Doubtful,
            _ => Mark::Fine,
        }
    }

    /// What it adds to its player's accuracy, in percent. The best defence of a lost game is worth only half.
    fn credit(&self) -> usize {
        match self.mark() {
            Mark::Best | Mark::Fine if self.best.1.is_loss() => 50,
            Mark::Best | Mark::Fine => 100,
            Mark::Slower => 75,
            Mark::Sooner | Mark::GaveAwayWin | Mark::Doubtful => 25,
            Mark::Lost => 0,
        }
    }

    /// Takes up a proof about the played move alone, which a longer look has found.
    pub(super) fn learn(&mut self, proof: Verdict) {
        if !proof.is_sharper_than(self.played.1) {
            return;
        }
        // The other moves were not looked at as long. Unless one seemed clearly better, they may lose just as well.
        let has_no_better = self.best.1.fate().is_none() && !self.mark().is_mistake();
        self.played.1 = proof;
        if self.best.0 == self.played.0 || self.best.1.rank() < proof.rank() || has_no_better {
            self.know_no_better();
        }
    }

    /// The played move stands in for the best one. That does not prove that no other wins sooner or holds out longer.
    pub(super) fn know_no_better(&mut self) {
        self.best = self.played;
        if let Verdict::Proven(fate) = self.played.1 {
            self.best.1 = Verdict::at_most(fate);
        }
    }

    /// Takes up what is proven of the other player's best reply.
    pub(super) fn learn_of_reply(&mut self, reply: Verdict) {
        if let Some(earlier) = reply.a_move_earlier() {
            self.learn(earlier);
        }
    }

    /// Whether it is blamed for a far loss that the better move is only guessed to avoid.
    pub(super) fn rests_on_a_guess(&self) -> bool {
        let is_far_loss = matches!(self.played.1.fate(), Some(Fate::Loses(moves)) if moves > QUICK);
        is_far_loss && self.mark() == Mark::Doubtful
    }

    /// After the other player's move that is proven to win, every move loses.
    fn learn_of_move_before(&mut self, before: Verdict) {
        let Some(Fate::Wins(moves @ 2..)) = before.fate() else { return };
        let lost = Verdict::at_most(Fate::Loses(moves - 1));
        for (_, verdict) in [&mut self.played, &mut self.best] {
            if lost.is_sharper_than(*verdict) {
                *verdict = lost;
            }
        }
    }

    /// Whether it leaves the result as it was, but turns a long fight into a quick loss.
    pub fn hastens_loss(&self) -> bool {
        self.mark() == Mark::Sooner && self.played.1.loses_within(QUICK)
    }

    /// Whether it loses within a few moves, and need not have.
    pub(super) fn allows_quick_loss(&self) -> bool {
        self.is_notable() && self.played.1.loses_within(QUICK)
    }

    fn misses_quick_win(&self) -> bool {
        self.mark() == Mark::Slower && matches!(self.best.1.fate(), Some(Fate::Wins(..=QUICK)))
    }

    /// Whether the win that it missed is quicker than any loss that it allows.
    pub fn is_mainly_a_missed_win(&self) -> bool {
        match (self.best.1.fate(), self.played.1.fate()) {
            (Some(Fate::Wins(won)), Some(Fate::Loses(lost))) => won <= QUICK && won <= lost,
            (Some(Fate::Wins(won)), _) => won <= QUICK,
            _ => false,
        }
    }

    /// Whether there is something to learn from it.
    pub fn is_notable(&self) -> bool {
        self.mark().is_mistake() || self.hastens_loss() || self.misses_quick_win()
    }

    /// What to ask about the move, which is the game's at `ply`: how it is punished.
    pub fn refutation(&self, ply: usize) -> Option<Question> {
        let is_punished = self.mark().is_mistake() || self.hastens_loss();
        is_punished.then_some(Question { ply: ply as u16, step: self.played.0, is_own: false })
    }

    /// Why the better move works, unless that only loses more slowly; or why a finishing move does.
    pub fn improvement(&self, ply: usize) -> Option<Question> {
        let (played, verdict) = self.played;
        let (better, best) = self.best;
        let leaves_no_safe_move = self.mark() == Mark::Best && verdict == Verdict::Proven(Fate::Wins(2));
        let step = if leaves_no_safe_move {
            played
        } else if self.is_notable() && best.leaning() >= 0 {
            better
        } else {
            return None;
        };
        Some(Question { ply: ply as u16, step, is_own: true })
    }

    /// How far one had to look, in the winner's moves, to see what was wrong with it.
    pub(super) fn depth(&self) -> u16 {
        let moves = |verdict: Verdict| match verdict.fate() {
            Some(Fate::Wins(moves) | Fate::Loses(moves)) => moves,
            _ => DEEP,
        };
        moves(self.played.1).min(moves(self.best.1)).min(DEEP)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Review(pub Vec<Reviewed>);

impl Review {
    /// Each move was judged before the one that led to it, and what is proven of that holds for it too.
    pub(super) fn pass_proofs_on(&mut self) {
        for index in 1..self.0.len() {
            let Reviewed { player, played: (_, before), .. } = self.0[index - 1];
            if self.0[index].player != player {
                self.0[index].learn_of_move_before(before);
            }
        }
    }

    /// The index of the move from which every move is proven to win for one player, and that player.
    pub fn decided_from(&self) -> Option<(usize, Player)> {
        let winner = self.0.iter().rev().take(2).find(|entry| entry.played.1.is_win())?.player;
        let is_decided = |entry: &&Reviewed| {
            let (_, verdict) = entry.played;
            if entry.player == winner { verdict.is_win() } else { verdict.is_loss() }
        };
        let count = self.0.iter().rev().take_while(is_decided).count();
        (count > 2).then_some((self.0.len() - count, winner))
    }

    /// In percent. `None` for a player who has not moved.
    pub fn accuracy(&self, player: Player) -> Option<usize> {
        let credits: Vec<usize> =
            self.0.iter().filter(|entry| entry.player == player).map(Reviewed::credit).collect();
        credits.iter().sum::<usize>().checked_div(credits.len())
    }

    /// The index of the last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.0.iter().rposition(|entry| entry.mark().is_mistake())
    }

    /// The index of the loser's last move from a position that was not lost, or did not look it. Of a game that was
    /// given up or is going on, the loser is whoever is lost on the board. `game` is at its end.
    pub fn last_chance(&self, game: &Game) -> Option<usize> {
        let last = self.0.last()?;
        let on_board = match last.played.1.leaning() {
            0 => None,
            1 => Some(last.player),
            _ => Some(last.player.next(2)),
        };
        let winner = match game.position().outcome() {
            Some(outcome) => outcome.winner()?,
            None => on_board?,
        };
        let result = game.outcome();
        if game.rules().players() != 2 || result.is_some() && result != Some(Outcome::Win(winner)) {
            return None;
        }
        let loses = |entry: &Reviewed| matches!(entry.mark(), Mark::Lost | Mark::Doubtful);
        self.0.iter().rposition(|entry| entry.player != winner && loses(entry))
    }

    pub fn is_proven(&self) -> bool {
        self.0.iter().all(|entry| !matches!(entry.mark(), Mark::Fine | Mark::Doubtful))
    }
}
