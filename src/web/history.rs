//! Links in the address bar, and the Back button. The history has one entry for each thing that Back
//! would close, whose state is its depth. Browsers skip an entry that was added without a gesture.

use std::cell::{Cell, RefCell};

use super::browser::{listen, window};
use super::mailbox::send;
use crate::app::message::Msg;

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// Whether the page is itself going back, to remove entries.
    static IS_RETREATING: Cell<bool> = const { Cell::new(false) };
    /// The link that the page has put into the address.
    static SHOWN: RefCell<Option<String>> = const { RefCell::new(None) };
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
    let (_, link) = split_address();
    if link.is_empty() {
        return false;
    }
    DEPTH.set(0);
    show(None);
    send(Msg::Link(link));
    true
}

fn show(link: Option<&str>) {
    let whole = match link {
        Some(link) => format!("{}#{link}", address()),
        None => address(),
    };
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&(DEPTH.get() as u32).into(), "", Some(&whole));
    }
    SHOWN.set(link.map(String::from));
}

/// An invitation stays in the address until it is answered, since a chat app's "Open in browser" passes on only that.
pub(super) fn keep(depth: usize, invitation: Option<&str>) {
    if SHOWN.with_borrow(|shown| shown.is_some() && shown.as_deref() != invitation) {
        show(None);
    }
    keep_depth(depth);
    if invitation.is_some() && SHOWN.with_borrow(Option::is_none) && !IS_RETREATING.get() {
        show(invitation);
    }
}

fn keep_depth(wanted: usize) {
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
