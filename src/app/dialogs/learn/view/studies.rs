//! The list of studies.

use crate::app::dialogs::learn::{Learn, LearnAction, Listed};
use crate::app::page::element::{Id, Slot};
use crate::app::page::picture::board_picture;
use crate::app::page::view::View;
use crate::app::profile::participants::isolated;
use crate::words::{self, Text, say};

pub(super) fn view(view: &mut View, learn: &Learn) {
    view.shown(Id::MoreStudies, learn.unlisted > 0);
    view.text(Id::MoreStudies, say!("show-more", count = learn.unlisted));
    view.list(
        Id::Studies,
        learn.studies.iter().map(|listed| item(listed, learn.doomed.as_ref() == Some(&listed.key))),
    );
}

fn item(listed: &Listed, is_doomed: bool) -> View {
    let mut item = View::default();
    match &listed.study {
        Ok(study) => {
            let main = study.main_line();
            item.shown(Slot::Button, main.rules().is_plain_duel() && main.cursor() > 0);
            let title = study.title.trim();
            let name = if title.is_empty() { say!("study-untitled") } else { isolated(title) };
            for button in [Slot::Open, Slot::Button, Slot::Export, Slot::Delete] {
                item.description(button, name.clone());
            }
            item.text(Slot::Name, name);
            let about = say!(
                "study-about",
                variant = words::game::variant(main.rules().variant()),
                moves = study.tree.nodes().len() - 1,
                date = Text::Date(listed.changed as u32),
            );
            item.text(Slot::About, about);
            item.list(Slot::Picture, [board_picture(main.position().board(), &study.participants)]);
        }
        Err(error) => {
            item.text(Slot::Name, say!("file-unreadable"));
            item.text(Slot::About, words::reading::error(error));
            item.list(Slot::Picture, []);
            item.shown(Slot::Button, false);
        }
    }
    item.does(Slot::Open, LearnAction::OpenStudy(listed.key.clone()));
    item.text(Slot::Open, say!("open"));
    item.shown(Slot::Open, listed.study.is_ok());
    item.does(Slot::Button, LearnAction::PractiseStudy(listed.key.clone()));
    item.does(Slot::Export, LearnAction::ExportStudy(listed.key.clone()));
    item.does(Slot::Delete, LearnAction::DeleteStudy(listed.key.clone()));
    item.text(Slot::Delete, if is_doomed { say!("delete-really") } else { say!("delete") });
    item.flag(Slot::Delete, "data-danger", is_doomed);
    item
}
