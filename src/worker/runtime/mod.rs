//! Inside a worker: answers the latest request, and drops it as soon as another arrives.

mod books;
mod fetch;
mod nets;

use std::cell::RefCell;
use std::sync::Arc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use crate::ai::{Cancelled, Engine, Host, QuickEngine, exact};
use crate::solver::{Book, BookName};
use crate::worker::protocol::{Answer, Failure, FromWorker, Request, ToWorker};
use crate::worker::{large, small};

thread_local! {
    static INBOX: RefCell<Option<ToWorker>> = const { RefCell::new(None) };
    /// Ends the wait for the next message.
    static WAKE: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) };
}

/// Starts the worker that plays all opponents but the top level.
pub fn start_small_worker() {
    let mut engine = QuickEngine::default();
    spawn_local(serve(async move |request, host, report| {
        small::answer(&mut engine, request, host, report).await
    }));
}

/// Starts the worker that has the solver and the coach.
pub fn start_large_worker() {
    let mut engine = Engine::default();
    spawn_local(serve(async move |request, host, report| {
        books::forget_failures();
        if let Some(game) = request.game() {
            // Whatever is asked, the game has been chosen, and its book may soon be wanted.
            exact::book(game.position(), host);
            if nets::gather(game.rules(), host).await {
                engine.forget();
            }
        }
        large::answer(&mut engine, request, host, report).await
    }));
}

async fn serve(
    mut answer: impl AsyncFnMut(&Request, &WorkerHost, &dyn Fn(Answer)) -> Result<Answer, Cancelled>,
) {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        post(&FromWorker::Failed(Failure::Broken));
    }));
    let (Some(clock), Ok(echo)) = (scope().performance(), MessageChannel::new()) else {
        post(&FromWorker::Failed(Failure::Unsupported));
        return;
    };
    let host = WorkerHost { clock, echo };
    scope()
        .set_onmessage(Some(Closure::<dyn Fn(MessageEvent)>::new(receive).into_js_value().unchecked_ref()));
    post(&FromWorker::Ready);
    loop {
        let request = next_request().await;
        let report = |answer| post(&FromWorker::Reply { id: request.id, answer, is_final: false });
        if let Ok(answer) = answer(&request, &host, &report).await {
            post(&FromWorker::Reply { id: request.id, answer, is_final: true });
        }
    }
}

fn receive(event: MessageEvent) {
    let Ok(message) = serde_wasm_bindgen::from_value(event.data()) else {
        post(&FromWorker::Failed(Failure::Broken));
        return;
    };
    INBOX.set(Some(message));
    if let Some(wake) = WAKE.take() {
        let _ = wake.call0(&JsValue::NULL);
    }
}

async fn next_request() -> Request {
    loop {
        if let Some(ToWorker::Request(request)) = INBOX.take() {
            return request;
        }
        let arrival = js_sys::Promise::new(&mut |resolve, _| WAKE.set(Some(resolve)));
        let _ = JsFuture::from(arrival).await;
    }
}

fn post(message: &FromWorker) {
    let _ = scope().post_message(&serde_wasm_bindgen::to_value(message).unwrap_or_default());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

struct WorkerHost {
    clock: Performance,
    /// A message to oneself is the quickest way to let other messages in.
    echo: MessageChannel,
}

impl Host for WorkerHost {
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
