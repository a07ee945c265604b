//! Links in the address bar, and the Back button. The history has one entry for each thing that Back
//! would close, whose state is its depth. Browsers skip an entry that was added without a gesture.

use std::cell::Cell;

use super::browser::{listen, window};
use super::mailbox::send;
use crate::app::message::Msg;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// Whether the page is itself going back, to remove entries.
    static IS_RETREATING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn start() {
    take_link();
    DEPTH.set(depth_of_entry());
    listen(&window(), "hashchange", |_| _ = take_link());
    listen(&window(), "popstate", |_| {
        let was_retreating = IS_RETREATING.take();
        if take_link() {
            return;
        }
        let before = DEPTH.replace(depth_of_entry());
        if was_retreating || DEPTH.get() >= before {
            send(Msg::Tick);
        } else {
            send(Msg::Back(DEPTH.get()));
        }
    });
}

/// For an embedded game, whose address stays as it is.
pub(super) fn show_link() {
    send(Msg::Link(split_address().1));
}

fn depth_of_entry() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}

/// The page's own address, and its query and fragment.
fn split_address() -> (String, String) {
    let mut address = window().location().href().unwrap_or_default();
    let link = address.split_off(address.find(['?', '#']).unwrap_or(address.len()));
    (address, link)
}

pub(super) fn address() -> String {
    split_address().0
}

/// Passes on the query and fragment, if there are any, and removes them: a reload shows the game as it stands.
fn take_link() -> bool {
    let (address, link) = split_address();
    if link.is_empty() {
        return false;
    }
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&0.into(), "", Some(&address));
    }
    DEPTH.set(0);
    send(Msg::Link(link));
    true
}

pub(super) fn keep_depth(wanted: usize) {
    if IS_RETREATING.get() || wanted == DEPTH.get() {
        return;
    }
    let Ok(history) = window().history() else { return };
    if wanted < DEPTH.get() {
        IS_RETREATING.set(history.go_with_delta(wanted as i32 - DEPTH.get() as i32).is_ok());
    }
    while DEPTH.get() < wanted && history.push_state(&(DEPTH.get() as u32 + 1).into(), "").is_ok() {
        DEPTH.set(DEPTH.get() + 1);
    }
}
