//! A game by link: this device plays one side, and the other moves arrive in links.

use super::Play;
use crate::app::context::Context;
use crate::app::view::View;
use crate::game::Player;

impl Play {
    /// Whether `player` sits at another device.
    pub(super) fn is_away(&self, player: Player) -> bool {
        self.save.side.is_some_and(|side| self.save.cast.member(player).colour != side)
    }

    /// Whoever is sent a game between people plays the side that is to move.
    pub fn take_side(&mut self, cx: &mut Context) {
        let cast = &self.save.cast;
        let is_open = self.save.side.is_none() && cast.people_count() == cast.0.len();
        if let Some(player) = self.save.game.turn().filter(|_| is_open) {
            self.save.side = Some(cast.member(player).colour);
            if cx.note.is_empty() {
                cx.note = format!("You are {}. Move, then send the link back.", cast.name(player));
            }
        }
    }

    pub(super) fn view_link_offer(&self, view: &mut View) {
        let game = &self.save.game;
        let has_moved = game.last_move().is_some_and(|(player, _)| !self.is_away(player));
        let offer = match game.turn() {
            _ if self.save.side.is_none() || self.study.is_open() => None,
            Some(next) if self.is_away(next) => {
                Some(format!("Send the game to {}", self.save.cast.name(next)))
            }
            None if has_moved => Some("Send your last move".into()),
            _ => None,
        };
        view.shown("link-offer", offer.is_some()).shown("play-here", game.turn().is_some());
        view.text("send-move", &offer.unwrap_or_default());
    }
}
