//! What opens over the page. A dialog knows no screen: it returns what is to be done.

pub(crate) mod drawing;
pub(crate) mod learn;
pub(crate) mod new_game;
pub(crate) mod saves;
pub(crate) mod share;

use self::learn::Hub;
use self::new_game::NewGame;
use self::saves::Saves;
use self::share::Share;
use super::action::{Page, Value};
use super::context::Context;
use super::paste::Paste;
use crate::app::online::lobby::Lobby;
use crate::app::packing::unpack;
use crate::game::VariantId;
use crate::notation::Fields;

pub(crate) enum Dialog {
    NewGame(NewGame),
    Saves(Saves),
    Share(Box<Share>),
    Paste(Paste),
    Learn(Box<Hub>),
    Menu,
    Rules(VariantId),
    Settings,
    /// Online play fills it.
    Online(Lobby),
}

impl Dialog {
    pub fn page(&self) -> Page {
        match self {
            Dialog::NewGame(_) => Page::New,
            Dialog::Saves(_) => Page::Saves,
            Dialog::Share(_) => Page::Share,
            Dialog::Paste(_) => Page::Paste,
            Dialog::Learn(_) => Page::Learn,
            Dialog::Menu => Page::Menu,
            Dialog::Rules(_) => Page::Rules,
            Dialog::Settings => Page::Settings,
            Dialog::Online(Lobby::Invited(_)) => Page::Join,
            Dialog::Online(_) => Page::Invite,
        }
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.add("page", self.page());
        match self {
            Dialog::NewGame(form) => form.write(&mut fields),
            Dialog::Saves(saves) => saves.write(&mut fields),
            Dialog::Share(share) => share.write(&mut fields),
            Dialog::Paste(paste) => paste.write(&mut fields),
            Dialog::Rules(variant) => fields.add("variant", variant.write()),
            Dialog::Online(Lobby::Invited(text)) => fields.add("text", text),
            Dialog::Online(Lobby::Hosting(save)) => fields.add("text", save.to_text()),
            Dialog::Learn(hub) => hub.write(&mut fields),
            Dialog::Menu | Dialog::Settings | Dialog::Online(Lobby::Links) => {}
        }
        fields
    }

    pub fn restore(fields: &Fields, cx: &mut Context) -> Option<Dialog> {
        Some(match fields.get("page")? {
            Page::New => Dialog::NewGame(NewGame::restore(fields)?),
            Page::Saves | Page::Name => Dialog::Saves(Saves::restore(fields)),
            Page::Share => Dialog::Share(Share::restore(fields)?.into()),
            Page::Paste => Dialog::Paste(Paste::restore(fields, cx)),
            Page::Rules => Dialog::Rules(VariantId::read(&fields.get::<String>("variant")?)?),
            Page::Learn | Page::Puzzles | Page::Lessons => Dialog::Learn(Hub::restore(fields).into()),
            Page::Menu => Dialog::Menu,
            Page::Settings => Dialog::Settings,
            Page::Invite => Dialog::Online(
                unpack(fields, "text").map_or(Lobby::Links, |save| Lobby::Hosting(save.into())),
            ),
            Page::Join => Dialog::Online(Lobby::Invited(fields.get("text")?)),
            Page::Editor => return None,
        })
    }
}
