//! The worker: answers the latest request, and drops it as soon as another arrives.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use super::browser::listen;
use super::{books, nets, wire};
use crate::ai::{Cancelled, Engine, Host};
use crate::solver::{Book, BookName};
use crate::worker::protocol::{Failure, FromWorker, ToWorker};
use crate::worker::{errands, thinking};

thread_local! {
    static INBOX: RefCell<Option<ToWorker>> = const { RefCell::new(None) };
    /// Empty while a request is being answered.
    static IDLE: RefCell<Option<(Engine, Surroundings)>> = const { RefCell::new(None) };
    /// The benchmark's script asks with plain objects, and is answered with them.
    static SPEAKS_OBJECTS: Cell<bool> = const { Cell::new(false) };
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &FromWorker) {
    let data =
        if SPEAKS_OBJECTS.get() { serde_wasm_bindgen::to_value(message).ok() } else { wire::encode(message) };
    let _ = scope().post_message(&data.unwrap_or_default());
}

fn read(data: JsValue) -> Option<ToWorker> {
    SPEAKS_OBJECTS.set(!data.is_instance_of::<js_sys::Uint8Array>());
    if SPEAKS_OBJECTS.get() { serde_wasm_bindgen::from_value(data).ok() } else { wire::decode(&data) }
}

struct Surroundings {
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

    fn book(&self, name: BookName) -> Option<Arc<Book>> {
        books::get(name)
    }

    fn awaits_book(&self) -> bool {
        books::is_any_coming()
    }
}

/// Starts answering the page's requests.
pub fn start_worker() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        post(&FromWorker::Failed(Failure::Broken));
    }));
    let (Some(clock), Ok(echo)) = (scope().performance(), MessageChannel::new()) else {
        return post(&FromWorker::Failed(Failure::Unsupported));
    };
    IDLE.set(Some((Engine::default(), Surroundings { clock, echo })));
    listen(&scope(), "message", |event| match read(event.unchecked_ref::<MessageEvent>().data()) {
        Some(ToWorker::Errand { id, errand }) => {
            post(&FromWorker::Done { id, result: errands::run(&errand) })
        }
        Some(message) => {
            INBOX.set(Some(message));
            spawn_local(serve());
        }
        None => post(&FromWorker::Failed(Failure::Broken)),
    });
    books::get(BookName::STANDARD);
    post(&FromWorker::Ready);
}

async fn serve() {
    let Some((mut engine, host)) = IDLE.take() else { return };
    while let Some(ToWorker::Request(request)) = INBOX.take() {
        books::forget_failures();
        if nets::gather(&request.game, &host).await {
            engine.forget();
        }
        let reply = |answer, is_final| post(&FromWorker::Reply { id: request.id, answer, is_final });
        if let Ok(answer) =
            thinking::answer(&mut engine, &request, &host, &|so_far| reply(so_far, false)).await
        {
            reply(answer, true);
        }
    }
    IDLE.set(Some((engine, host)));
}
