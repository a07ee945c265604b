//! Passes messages to the app, one at a time. Changing the page can raise events at once, and theirs wait here.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use crate::app::message::Msg;

thread_local! {
    static QUEUE: RefCell<VecDeque<Msg>> = const { RefCell::new(VecDeque::new()) };
    /// Empty until the page has started, and while a message is being handled.
    static READER: Cell<Option<fn(Msg)>> = const { Cell::new(None) };
}

pub(super) fn send(message: Msg) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(message));
    if let Some(reader) = READER.take() {
        open(reader);
    }
}

/// Gives `reader` what has waited, and all that is sent from now on.
pub(super) fn open(reader: fn(Msg)) {
    while let Some(message) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        reader(message);
    }
    READER.set(Some(reader));
}
