//! A won game, to be won again against the longest defence: first from near its end, and then from further back.

use super::{Exercise, Stage};
use crate::ai::{Fate, Verdict};
use crate::app::context::Context;
use crate::app::learn::source::Source;
use crate::app::profile::participants::Participants;
use crate::coach::exercise::Aim;
use crate::game::Game;

/// The first round is this many of the winner's moves from the end.
const FIRST_MOVES: usize = 2;

impl Exercise {
    /// For the position in view in `game`. The rounds go back to it along best play, and then along the game.
    pub fn won_game(game: &Game, participants: &Participants, cx: &mut Context) -> Exercise {
        let line = game.up_to(game.cursor());
        let asked = line.cursor();
        let start = start_before(&line, asked, asked).unwrap_or(asked);
        round(line, asked, start, participants, cx)
    }

    /// `None` if this round has begun at the start of the game.
    pub(super) fn next_start(&self) -> Option<usize> {
        let Source::WonGame { line, asked } = &self.source else { return None };
        start_before(line, *asked, self.start)
    }

    /// Where the round from the position that was asked for begins, if that is still to come.
    pub(super) fn asked_start(&self) -> Option<usize> {
        let Source::WonGame { line, asked } = &self.source else { return None };
        (*asked..self.start).find(|&ply| line.movers().get(ply) == Some(&self.solver))
    }

    /// Skipping a round leads straight to the position that was asked for.
    pub(super) fn next_round(&self, cx: &mut Context) -> Option<Exercise> {
        let Source::WonGame { line, asked } = &self.source else { return None };
        let start = if self.stage == Stage::Solved { self.next_start()? } else { self.asked_start()? };
        Some(round((**line).clone(), *asked, start, &self.participants, cx))
    }

    /// Whether the coach has looked, and has found no win to practise.
    pub(super) fn has_no_win(&self) -> bool {
        matches!(self.source, Source::WonGame { .. })
            && self.stage == Stage::Proving
            && self.turn.answers.is_analysed
    }

    /// Once the coach has looked: begins the round if it is won, or finds the end of the game if that is not known yet.
    pub(super) fn prove_win(&mut self, cx: &mut Context) {
        let Source::WonGame { line, asked } = &self.source else { return };
        let Some(analysis) = &self.turn.answers.analysis else { return };
        if !analysis.is_proven() {
            return;
        }
        if line.turn().is_none() {
            let fate = analysis.best().and_then(Verdict::fate);
            if analysis.is_complete && matches!(fate, Some(Fate::Wins(_))) {
                self.stage = Stage::Asking;
            }
        } else if self.turn.answers.is_analysed
            && let Some(advice) = &analysis.advice
        {
            let mut whole = (**line).clone();
            for &step in &advice.line {
                if whole.play(step).is_err() {
                    return;
                }
            }
            if let Some(start) = start_before(&whole, *asked, whole.cursor()) {
                *self = round(whole, *asked, start, &self.participants, cx);
            }
        }
    }
}

fn round(line: Game, asked: usize, start: usize, participants: &Participants, cx: &mut Context) -> Exercise {
    let game = line.up_to(start);
    Exercise::new(Source::WonGame { line: line.into(), asked }, game, participants.clone(), Aim::Convert, cx)
}

/// Where the round after the one from `last` begins. The strides grow, but none passes the position that was `asked`
/// for. `None` unless `line` ends in a win.
fn start_before(line: &Game, asked: usize, last: usize) -> Option<usize> {
    let winner = line.position().outcome()?.winner()?;
    let turns: Vec<usize> = (0..line.cursor()).filter(|&ply| line.movers()[ply] == winner).collect();
    let (earlier, done) = turns.split_at(turns.partition_point(|&ply| ply < last));
    let stride = if done.is_empty() { FIRST_MOVES } else { 1 + done.len() / 3 };
    let start = *earlier.get(earlier.len().saturating_sub(stride))?;
    let first_asked = earlier.iter().copied().find(|&ply| ply >= asked);
    Some(first_asked.map_or(start, |ply| ply.max(start)))
}
