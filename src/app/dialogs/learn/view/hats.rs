//! The player's own face, and the hats that have been won.

use strum::VariantArray;

use crate::ai::{Level, Opponent};
use crate::app::page::element::{Id, Slot};
use crate::app::page::face::{Mood, hat_alone, own_face};
use crate::app::page::view::View;
use crate::app::page::widgets::choice;
use crate::app::profile::record::Records;
use crate::app::profile::settings::{OwnFace, SettingAction, Settings};
use crate::words::{self, say};

pub(super) fn view(view: &mut View, records: &Records, settings: &Settings) {
    let worn = settings.worn_hat(&records.beaten());
    view.list(Id::Portrait, [own_face(settings.face, Mood::Happy, worn)]);
    let face = |&face: &OwnFace| {
        let name = say!("face-name", face = face.to_string());
        let mut item = choice(SettingAction::Face(Some(face)), name, settings.face == Some(face));
        item.list(Slot::Face, [own_face(Some(face), Mood::Calm, None)]);
        item
    };
    view.list(Id::Faces, OwnFace::VARIANTS.iter().map(face));
    let hat = |&level: &Level| {
        let name = words::game::opponent(Opponent::Level(level));
        let mut item = choice(SettingAction::Hat(Some(level)), name, worn == Some(level));
        item.list(Slot::Face, [hat_alone(level)]);
        item.editable(Slot::Input, records.has_beaten(level));
        item
    };
    view.list(Id::Hats, Level::ALL.iter().map(hat));
}
