//! The worker: answers the latest request, and drops it as soon as another arrives.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use super::fetch::download;
use super::listen;
use crate::ai::protocol::{Answer, FromWorker, ToWorker, answer};
use crate::ai::{Cancelled, Engine, Host};
use crate::solver::Book;

thread_local! {
    static INBOX: RefCell<Option<ToWorker>> = const { RefCell::new(None) };
    /// Empty while a request is being answered.
    static IDLE: RefCell<Option<(Engine, Surroundings)>> = const { RefCell::new(None) };
    static BOOK: RefCell<Option<Arc<Book>>> = const { RefCell::new(None) };
    static NEEDS_BOOK: Cell<bool> = const { Cell::new(true) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &FromWorker) {
    let _ = serde_wasm_bindgen::to_value(message).map(|message| scope().post_message(&message));
}

struct Surroundings {
    request: u32,
    clock: Performance,
    /// A message to oneself is the quickest way to let other messages in.
    echo: MessageChannel,
}

impl Host for Surroundings {
    fn now(&self) -> f64 {
        self.clock.now()
    }

    async fn breathe(&self) -> Result<(), Cancelled> {
        let echo = js_sys::Promise::new(&mut |resolve, _| self.echo.port1().set_onmessage(Some(&resolve)));
        if self.echo.port2().post_message(&JsValue::NULL).is_ok() {
            let _ = JsFuture::from(echo).await;
        }
        if INBOX.with_borrow(Option::is_some) { Err(Cancelled) } else { Ok(()) }
    }

    fn book(&self) -> Option<Arc<Book>> {
        BOOK.with_borrow(Clone::clone)
    }

    fn report(&self, answer: Answer) {
        post(&FromWorker::Reply { id: self.request, answer, is_final: false });
    }
}

/// Starts answering the page's requests.
pub fn start_worker() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        post(&FromWorker::Failed("it broke down".into()));
    }));
    let (Some(clock), Ok(echo)) = (scope().performance(), MessageChannel::new()) else {
        return post(&FromWorker::Failed("this browser lacks what it needs".into()));
    };
    IDLE.set(Some((Engine::default(), Surroundings { request: 0, clock, echo })));
    listen(&scope(), "message", |event| {
        match serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()) {
            Ok(message) => {
                INBOX.set(Some(message));
                spawn_local(serve());
            }
            Err(_) => post(&FromWorker::Failed("it did not understand the question".into())),
        }
    });
    fetch_book();
    post(&FromWorker::Ready);
}

/// Play goes on without the book, and a failed download is tried again with the next request.
fn fetch_book() {
    if NEEDS_BOOK.take() {
        let keep = |bytes: Option<Vec<u8>>| match bytes.map(|bytes| Book::from_bytes(&bytes)) {
            Some(book) => BOOK.set(book.ok().map(Arc::new)),
            None => NEEDS_BOOK.set(true),
        };
        download("book.bin", Rc::new(keep));
    }
}

async fn serve() {
    let Some((mut engine, mut host)) = IDLE.take() else { return };
    while let Some(ToWorker::Request(request)) = INBOX.take() {
        fetch_book();
        host.request = request.id;
        if let Ok(answer) = answer(&mut engine, &request, &host).await {
            post(&FromWorker::Reply { id: request.id, answer, is_final: true });
        }
    }
    IDLE.set(Some((engine, host)));
}
