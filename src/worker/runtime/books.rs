//! The worker's opening books. Each is downloaded when it is first asked for, and play goes on without it meanwhile.

use std::cell::RefCell;
use std::sync::Arc;

use wasm_bindgen_futures::spawn_local;

use super::fetch::download;
use crate::solver::{Book, BookName};

enum State {
    Coming,
    Failed,
    /// `None` for a file that is no book, which is not worth another download.
    Arrived(Option<Arc<Book>>),
}

thread_local! {
    static BOOKS: RefCell<Vec<(BookName, State)>> = const { RefCell::new(Vec::new()) };
}

fn set(name: BookName, state: State) {
    BOOKS.with_borrow_mut(|books| {
        books.retain(|(other, _)| *other != name);
        books.push((name, state));
    });
}

pub(super) fn get(name: BookName) -> Option<Arc<Book>> {
    let known = BOOKS.with_borrow(|books| {
        let (_, state) = books.iter().find(|(other, _)| *other == name)?;
        match state {
            State::Arrived(book) => Some(book.clone()),
            State::Coming | State::Failed => Some(None),
        }
    });
    if known.is_none() {
        set(name, State::Coming);
        spawn_local(async move {
            match download(name.path()).await {
                Some(bytes) => set(name, State::Arrived(Book::from_bytes(&bytes).ok().map(Arc::new))),
                None => set(name, State::Failed),
            }
        });
    }
    known.flatten()
}

pub(super) fn is_any_coming() -> bool {
    BOOKS.with_borrow(|books| books.iter().any(|(_, state)| matches!(state, State::Coming)))
}

/// Lets the downloads that failed be tried again.
pub(super) fn forget_failures() {
    BOOKS.with_borrow_mut(|books| books.retain(|(_, state)| !matches!(state, State::Failed)));
}
