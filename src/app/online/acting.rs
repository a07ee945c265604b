//! What the controls of online play do.

use super::game::OnlineGame;
use super::lobby::Lobby;
use super::visit::Stage;
use super::{News, OnlinePlay, farewells, links};
use crate::app::context::Context;
use crate::app::input::control::actions;
use crate::app::message::{Effect, Moment};
use crate::notation::colour::Colour;
use crate::online::statement::{Act, Offer, Reaction};

actions! {
    enum OnlineAction {
        "agree" => Agree(offer: Offer),
        "decline" => Decline(offer: Offer),
        "react" => React(reaction: Reaction),
        "claim" => Claim,
        "join" => Join,
        "watch" => Watch,
        "turn-down" => TurnDown,
        "ask-for-seat" => AskForSeat(colour: Colour),
        "give-seat" => GiveSeat(code: String),
        "refuse-seat" => RefuseSeat(code: String),
        "copy-invitation" => CopyInvitation,
        "send-invitation" => SendInvitation,
        "copy-watch-link" => CopyWatchLink,
        "check-relays" => CheckRelays,
    }
}

impl OnlinePlay {
    /// Asks for a rematch of the game in view, or agrees to one. Says whether it can be had that way.
    pub fn offer_rematch(&mut self, moment: Moment) -> bool {
        let Some(online) = self.game_in_view_mut().filter(|online| online.can_have_rematch()) else {
            return false;
        };
        online.agree(Offer::Rematch, moment);
        true
    }

    pub fn act(&mut self, action: OnlineAction, cx: &mut Context) {
        let is_moving = self.seen.lobby == Some(Lobby::Moving);
        if action == OnlineAction::CheckRelays {
            self.is_check_wanted = true;
        } else if self.visit.is_some() {
            self.act_in_visit(action, cx);
        } else if let Some(online) = self.game_in_view_mut() {
            act_in_game(online, action, is_moving, cx);
        }
    }

    fn act_in_visit(&mut self, action: OnlineAction, cx: &mut Context) {
        let Some(Ok(visit)) = &mut self.visit else { return };
        let moment = cx.moment;
        let name = &cx.profile.settings.name;
        let entered = match (action, visit.stage) {
            (OnlineAction::Join, Stage::Asking) if visit.is_for_playing() => {
                visit.stage = Stage::Looking { since: moment.now };
                None
            }
            (OnlineAction::TurnDown, Stage::Asking) if visit.online.state.access.secret().is_some() => {
                farewells::keep(visit.enter(moment), cx);
                self.farewells.put_off();
                self.news.push(News::LobbyDone);
                None
            }
            (OnlineAction::Join, Stage::Choosing) => visit.join(name, moment),
            (OnlineAction::AskForSeat(colour), Stage::Choosing) => visit.ask_for(colour, moment),
            (OnlineAction::Watch, Stage::Asking | Stage::Choosing | Stage::Over) => Some(visit.watch(moment)),
            _ => None,
        };
        self.news.extend(entered.map(News::Entered));
    }
}

/// `is_moving` while the link in view is that of the player's seat.
fn act_in_game(online: &mut OnlineGame, action: OnlineAction, is_moving: bool, cx: &mut Context) {
    let moment = cx.moment;
    let link_in_view = if is_moving { links::for_own_seat } else { links::invitation };
    match action {
        OnlineAction::Agree(offer) => online.agree(offer, moment),
        OnlineAction::Decline(offer) if online.open_offer() == Some(offer) => {
            online.act(Act::Decline(offer), moment);
        }
        OnlineAction::React(reaction) => online.react(reaction, moment),
        OnlineAction::Claim => online.press_claim(moment.now),
        OnlineAction::GiveSeat(code) => online.answer_request(&code, true, moment),
        OnlineAction::RefuseSeat(code) => online.answer_request(&code, false, moment),
        OnlineAction::CopyInvitation => cx.effects.push(Effect::Copy(link_in_view(&cx.address, online))),
        OnlineAction::SendInvitation => cx.effects.push(Effect::ShareLink(link_in_view(&cx.address, online))),
        OnlineAction::CopyWatchLink => {
            cx.effects.push(Effect::Copy(links::for_watching(&cx.address, online)))
        }
        _ => {}
    }
}
