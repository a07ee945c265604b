//! What the player is told: troubles for as long as they last, and then the passing notices.

use crate::app::page::element::Id;
use crate::app::page::notices::Tone;
use crate::app::page::view::View;
use crate::app::profile::storage::StoreError;
use crate::app::state::App;
use crate::words::say;

pub(super) fn view(view: &mut View, app: &App) {
    let mut alerts = Vec::new();
    let mut news = Vec::new();
    let trouble = app.cx.profile.storage.trouble();
    match trouble {
        Some(StoreError::Blocked) => alerts.push(View::of_text(say!("storage-blocked"))),
        Some(StoreError::Full) => alerts.push(View::of_text(say!("storage-full"))),
        None => {}
    }
    if let Some(failure) = app.workers.failure() {
        alerts.push(View::of_text(say!("worker-failed", cause = <&str>::from(failure))));
    }

    for notice in &app.cx.notices.all {
        let list = if notice.tone == Tone::News { &mut news } else { &mut alerts };
        list.push(View { number: notice.number, ..View::of_text(notice.text.clone()) });
    }
    view.shown(Id::Wake, app.workers.failure().is_some());
    view.shown(Id::Rescue, trouble.is_some());
    // A dialog makes the rest of the page inert, so it has places of its own.
    if app.dialog.is_some() {
        view.list(Id::DialogAlert, alerts);
        view.list(Id::DialogNote, news);
        view.list(Id::Alert, []);
        view.list(Id::Note, []);
    } else {
        view.list(Id::Alert, alerts);
        view.list(Id::Note, news);
        view.list(Id::DialogAlert, []);
        view.list(Id::DialogNote, []);
    }
    view.shown(Id::Alert, app.dialog.is_none());
}
