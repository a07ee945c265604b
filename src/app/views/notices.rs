//! What the player is told: troubles for as long as they last, and then the passing notices.

use crate::app::element::Id;
use crate::app::notices::Tone;
use crate::app::play::Mode;
use crate::app::profile::storage::StoreError;
use crate::app::state::App;
use crate::app::view::View;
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
    if let Some(failure) = app.thinker.failure() {
        alerts.push(View::of_text(say!("worker-failed", cause = <&str>::from(failure))));
    }
    if app.post.has_failed && (app.screens.play.mode == Mode::Online || app.dialog.is_some()) {
        alerts.push(View::of_text(say!("courier-failed")));
    }
    if app.waiting.as_ref().is_some_and(|messages| !messages.is_empty()) {
        news.push(View::of_text(say!("loading")));
    }
    for notice in &app.cx.notices.all {
        let list = if notice.tone == Tone::News { &mut news } else { &mut alerts };
        list.push(View { number: notice.number, ..View::of_text(notice.text.clone()) });
    }
    view.shown(Id::Wake, app.thinker.failure().is_some());
    view.shown(Id::Rescue, trouble.is_some());
    // A dialog makes the rest of the page inert, so it has places of its own.
    let on_page = [Id::Alert, Id::Note];
    let in_dialog = [Id::DialogAlert, Id::DialogNote];
    let ([alert, note], unused) =
        if app.dialog.is_some() { (in_dialog, on_page) } else { (on_page, in_dialog) };
    view.list(alert, alerts);
    view.list(note, news);
    for place in unused {
        view.list(place, []);
    }
    view.shown(Id::Alert, app.dialog.is_none());
}
