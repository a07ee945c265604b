//! Finds a game's story. It starts from the discs that won, and goes back.

use super::ending::{Downfall, Strength, Win};
use super::missed::missed_win;
use super::{End, Event, Moment, Story};
use crate::ai::{Cancelled, Engine, Host};
use crate::coach::flaw::Flaw;
use crate::coach::marked::MarkedLine;
use crate::coach::review::{Mark, Review, Reviewed};
use crate::game::{Game, Goal, Outcome, Player};

/// Further back than this from the end, a quick loss that was allowed is not what ended the game.
const SLIP_PLIES: usize = 8;

impl Engine {
    /// `game` is at its end. `review` may lack its first moves, if it reaches back to a proven last chance.
    pub async fn story(
        &mut self,
        game: &Game,
        review: &Review,
        host: &impl Host,
    ) -> Result<Story, Cancelled> {
        let mut story = Story { winner: game.outcome().and_then(Outcome::winner), ..Story::default() };
        let skipped = game.moves().len() - review.0.len();
        let mut told = async |index: usize| self.flaw_in(game, skipped + index, &review.0[index], host).await;

        if let Some(index) = review.last_chance(game) {
            let entry = &review.0[index];
            let event = Event::LastChance { flaw: told(index).await?, is_proven: entry.mark() == Mark::Lost };
            story.last_chance = Some(Moment { ply: skipped + index + 1, player: entry.player, event });
        }
        let mut ending = (0..review.0.len()).rev().take(SLIP_PLIES);
        let is_slip = |entry: &Reviewed| story.has_lost(Some(entry.player)) && entry.allows_quick_loss();
        if let Some(index) = ending.find(|&index| is_slip(&review.0[index])) {
            let event = Event::Slip(told(index).await?);
            story.slip = Some(Moment { ply: skipped + index + 1, player: review.0[index].player, event });
        }
        for player in game.rules().seats() {
            let mut missed = missed_win(game, player);
            // In a draw, a win that took strategy to see is all that there is to tell.
            let gave_away = |entry: &Reviewed| {
                entry.player == player && entry.best.1.is_win() && entry.mark().is_mistake()
            };
            if missed.is_none()
                && story.last_chance.is_none()
                && story.winner.is_none()
                && let Some(index) = review.0.iter().rposition(gave_away)
            {
                missed = Some(Moment {
                    ply: skipped + index + 1,
                    player,
                    event: Event::MissedWin(told(index).await?),
                });
            }
            story.missed_wins.extend(missed);
        }
        story.threat = threat(game, story.last_chance.as_ref());
        // One move is one moment. The last chance tells of a win that it missed itself.
        for moment in story.last_chance.iter().chain(&story.threat) {
            story.missed_wins.retain(|missed| missed.ply != moment.ply);
        }
        story.end = end(game, review);
        Ok(story)
    }

    /// Of `entry`, which is `game`'s move at `index`.
    pub(in crate::coach) async fn flaw_in(
        &mut self,
        game: &Game,
        index: usize,
        entry: &Reviewed,
        host: &impl Host,
    ) -> Result<Flaw, Cancelled> {
        let before = game.up_to(index);
        // Where discs shift, the line that won may not have lain there yet.
        let line = match winning_line(game) {
            Some(line) if line.owner == before.position().next_player() && game.rules().is_plain() => {
                line.cells
            }
            _ => Vec::new(),
        };
        self.flaw(before.position(), entry, &line, host).await
    }
}

/// If the last disc has made several, the one that was a threat first.
fn winning_line(game: &Game) -> Option<MarkedLine> {
    let winner = game.position().outcome()?.winner()?;
    if game.rules().about().goal != Goal::FirstLine {
        return None;
    }
    if let Some(win) = Win::of(game)
        && let (_, threat) = win.threat()
        && let Some(line) = threat.lines.into_iter().next()
        && line.cells.iter().all(|&cell| game.position().disc(cell) == Some(winner))
    {
        return Some(line);
    }
    MarkedLine::winning(game.position())
}

fn threat(game: &Game, last_chance: Option<&Moment>) -> Option<Moment> {
    let win = Win::of(game)?;
    let (ply, mut threat) = win.threat();
    // A threat that was set up, or that the loser's own pop brought about, has no move of the winner's to show.
    if game.movers().get(ply.checked_sub(1)?) != Some(&win.winner) {
        return None;
    }
    let is_deep = last_chance.and_then(Moment::flaw).is_none_or(|flaw| !flaw.is_tactic());
    let is_plain_duel = game.rules().is_plain_duel();
    if is_deep
        && is_plain_duel
        && threat.strength != Strength::Ready
        && let Some(line) = threat.lines.first()
        && let Some((number, step)) = win.last_stop(ply, &line.cells)
        && last_chance.is_none_or(|moment| moment.ply < number)
    {
        threat.stop = Some((number, step));
        // The words then speak of one line.
        threat.lines.truncate(1);
    }
    Some(Moment { ply, player: win.winner, event: Event::Threat(threat) })
}

fn end(game: &Game, review: &Review) -> Option<Moment> {
    game.outcome()?;
    let mut player = game.movers().last().copied().unwrap_or(Player::First);
    let mut end = End { line: winning_line(game), ..End::default() };
    if game.forfeit().is_some() {
        end.outlook = review.0.last().map(|last| last.played.1);
    }
    if let Some(win) = Win::of(game) {
        end.cell = win.cell;
        end.is_on_own_row = win.is_on_own_row();
        if let Some((loser, downfall)) = win.downfall() {
            player = loser;
            end.downfall = Some(downfall);
            if matches!(downfall, Downfall::Unblocked | Downfall::Underneath) {
                end.slip = game.position().before().last_cell();
            }
        }
    }
    Some(Moment { ply: game.moves().len(), player, event: Event::End(end) })
}
