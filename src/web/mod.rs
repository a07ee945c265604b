//! The thin layer between the app and the browser, and the worker's main loop.

mod canvas;
mod dom;
mod effects;
mod fetch;
mod history;
mod input;
mod runtime;
mod sound;
mod sprites;
mod storage;
mod worker;
mod worker_link;

pub use runtime::start_page;
pub use worker::start_worker;

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, Window};

type Handler = fn(&Event);

fn window() -> Window {
    js_sys::global().unchecked_into()
}

fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element that `index.html` has.
fn element(id: &str) -> Element {
    document().get_element_by_id(id).unwrap_throw()
}

/// The address of a file of this build, which lies beside the script that started the page.
fn asset(name: &str) -> String {
    element("boot").get_attribute("src").unwrap_or_default().replace("boot.js", name)
}

/// Calls `handle` for each such event, for as long as the page lives.
fn listen(target: &EventTarget, name: &str, handle: Handler) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let listener = callback(move |event| handle(event.unchecked_ref()));
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(name, &listener, &options);
}

/// A function that JavaScript owns, and frees when it is done with it.
fn callback(call: impl Fn(JsValue) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(JsValue)>::new(call).into_js_value().unchecked_into()
}

/// Calls `settled` with the promise's value, or with why it was rejected.
fn when_settled(promise: &js_sys::Promise, settled: impl Fn(Result<JsValue, JsValue>) + 'static) {
    let on_value = std::rc::Rc::new(settled);
    let on_error = on_value.clone();
    if let Ok(then) = js_sys::Reflect::get(promise, &"then".into()) {
        let (on_value, on_error) =
            (callback(move |value| on_value(Ok(value))), callback(move |error| on_error(Err(error))));
        let _ = then.unchecked_into::<js_sys::Function>().call2(promise, &on_value, &on_error);
    }
}

/// Whether `object` has a property, which browsers without a feature leave out.
fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}
