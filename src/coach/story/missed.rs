//! A win that a player could have seen, and did not take.

use super::{Event, Moment};
use crate::coach::flaw::{Flaw, THREATS_IN_SIGHT};
use crate::coach::tactic::{Pattern, Tactic};
use crate::game::{Game, Outcome, Player};

/// Of a longer game, only the end is looked through.
const LAST_MOVES: usize = 120;
/// On a wider board, or with other moves than drops, a look at longer wins would keep the player waiting.
const MOST_COLUMNS: u8 = 12;

/// The plainest of `player`'s, and of those the latest. `game` is at its end.
pub(super) fn missed_win(game: &Game, player: Player) -> Option<Moment> {
    let rules = game.rules();
    let has_won = game.outcome() == Some(Outcome::Win(player));
    let most_threats = if has_won || rules.size().width > MOST_COLUMNS {
        0
    } else if rules.is_plain() {
        THREATS_IN_SIGHT
    } else {
        1
    };
    let mut position = game.position().clone();
    let mut plainest: Option<(usize, Tactic)> = None;
    // Whether the player's next move had a win too, so that this one may have been on the way to it.
    let mut is_followed = game.outcome().is_none() || game.forfeit().is_some();
    for index in (0..game.moves().len()).rev().take(LAST_MOVES) {
        position.undo();
        if position.mover() != player {
            continue;
        }
        let played = game.moves()[index];
        let win = Tactic::find(&mut position, most_threats);
        let had_win = win.is_some();
        if let Some(win) = win
            && (win.pattern == Pattern::AtOnce || !is_followed)
            && win.step != played
            && !position.after(played, |after| {
                after.mover() == player || after.outcome() == Some(Outcome::Win(player))
            })
            && plainest.as_ref().is_none_or(|(_, plainest)| win.pattern < plainest.pattern)
        {
            plainest = Some((index, win));
        }
        is_followed = had_win;
    }
    let (index, win) = plainest?;
    let flaw = Flaw::of_missed(game.moves()[index], win);
    Some(Moment { ply: index + 1, player, event: Event::MissedWin(flaw) })
}
