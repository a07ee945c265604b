//! Links for joining and for watching: an ordinary link to the game's start, with keys and relays added.

use super::game::OnlineGame;
use super::state::OnlineState;
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::notation::colour::Colour;
use crate::notation::text::fields_up_to;
use crate::notation::{Fields, link};
use crate::online::address;
use crate::online::packed::Unreadable;
use crate::online::pass::{Access, Pass};

/// The field of a link that holds the keys for joining, and for watching.
pub(crate) const INVITE: &str = "invite";
pub(crate) const WATCH: &str = "watch";
/// With a link for watching: the colour of the seat that its reader may ask for.
pub(crate) const SEAT: &str = "seat";

/// `page` is the page's own address. For a friend who has joined already, it is the way back to their seat.
pub(super) fn invitation(page: &str, online: &OnlineGame) -> String {
    match online.only_friend() {
        Some(seat) => for_seat(page, online, Some(seat)),
        None => write(page, online, online.state.access, None),
    }
}

pub(super) fn for_watching(page: &str, online: &OnlineGame) -> String {
    write(page, online, Access::Read(online.state.access.read_key()), None)
}

pub(super) fn for_own_seat(page: &str, online: &OnlineGame) -> String {
    for_seat(page, online, online.logs.own_seat())
}

/// It holds no key for signing, so whoever finds it can do no more than watch and ask.
fn for_seat(page: &str, online: &OnlineGame, seat: Option<Player>) -> String {
    let colour = seat.map(|seat| online.save.participants[seat].colour);
    write(page, online, Access::Read(online.state.access.read_key()), colour)
}

fn write(
    page: &str,
    OnlineGame { save, state, .. }: &OnlineGame,
    access: Access,
    seat: Option<Colour>,
) -> String {
    let mut fields = Fields::default();
    fields.add("id", &save.id);
    fields.append(save.player_fields());
    fields.append(fields_up_to(&save.game.restarted(), 0));
    fields.add_all("relays", state.relays.iter().map(|relay| address::shortened(relay)));
    if let Some(colour) = seat {
        fields.add(SEAT, colour);
    }
    fields.add(if access.secret().is_some() { INVITE } else { WATCH }, state.pass(access, save).to_text());
    format!("{page}#{}", link::seal(fields))
}

pub(super) fn read(fields: &Fields) -> Result<(Save, OnlineState), Unreadable> {
    let pass = Pass::from_text(&fields.get::<String>(INVITE).or(fields.get(WATCH)).unwrap_or_default())?;
    let save = Save::from_link(fields).or(Err(Unreadable::Damaged))?;
    let relays = address::read_list(&fields.get_all::<String>("relays").join(" ")).unwrap_or_default();
    let state = OnlineState::new(pass.access, pass.host, pass.host_key, relays);
    let is_whole = state.pass(pass.access, &save) == pass
        && !state.relays.is_empty()
        && !save.id.is_empty()
        && save.game == save.game.restarted()
        && state.terms(&save).is_some();
    if is_whole { Ok((save, state)) } else { Err(Unreadable::Damaged) }
}
