//! Links in the address bar, and the Back button.

use std::cell::Cell;

use wasm_bindgen::JsValue;

use super::runtime::send;
use super::{listen, window};
use crate::app::message::Msg;

thread_local! {
    /// Whether the page has added an entry to the history, for Back to take away.
    static HAS_GUARD: Cell<bool> = const { Cell::new(false) };
    /// Whether the page is itself going back, to remove that entry.
    static IS_RETREATING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn start() {
    // The entry outlasts a reload.
    if window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy()) {
        HAS_GUARD.set(true);
        guard(false);
    }
    listen(&window(), "hashchange", |_| take_link().into_iter().for_each(|link| send(Msg::Link(link))));
    listen(&window(), "popstate", |_| {
        let (was_retreating, had_guard) = (IS_RETREATING.take(), HAS_GUARD.take());
        send(take_link().map_or(if had_guard && !was_retreating { Msg::Back } else { Msg::Tick }, Msg::Link));
    });
}

/// The query and fragment, which are then removed, so that a reload shows the game as it stands.
pub(super) fn take_link() -> Option<String> {
    let location = window().location();
    let link = location.search().ok()? + &location.hash().ok()?;
    if !link.is_empty() {
        window()
            .history()
            .ok()?
            .replace_state_with_url(&JsValue::NULL, "", Some(&location.pathname().ok()?))
            .ok()?;
    }
    Some(link).filter(|link| !link.is_empty())
}

/// Keeps one extra entry in the history for as long as there is something for Back to close.
pub(super) fn guard(is_needed: bool) {
    let Ok(history) = window().history() else { return };
    if IS_RETREATING.get() || HAS_GUARD.replace(is_needed) == is_needed {
        return;
    }
    IS_RETREATING.set(!is_needed);
    let _ = if is_needed { history.push_state(&JsValue::TRUE, "") } else { history.back() };
}
