//! Short ways to the window, its elements and its events.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, Window};

use crate::app::page::element::Id;

pub(super) fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub(super) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(super) fn element(id: Id) -> Element {
    document().get_element_by_id(id.into()).unwrap_throw()
}

pub(super) fn is_dialog_open() -> bool {
    element(Id::Dialog).has_attribute("open")
}

/// The address of a file of this build, which lies beside the script that started the page.
pub(super) fn asset(name: &str) -> String {
    element(Id::Boot).get_attribute("src").unwrap_or_default().replace("boot.js", name)
}

/// Calls `handle` for each such event, before its target hears of it, for as long as the page lives.
pub(super) fn listen(target: &EventTarget, name: &str, handle: fn(&Event)) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    options.set_capture(true);
    let listener = callback(move |event| handle(event.unchecked_ref()));
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(name, &listener, &options);
}

/// The event's target, or the nearest element around it, that matches `selector`.
pub(super) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// A function that JavaScript owns, and frees when it is done with it.
pub(super) fn callback(call: impl Fn(JsValue) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(JsValue)>::new(call).into_js_value().unchecked_into()
}

/// Lets `promise` run. Its failure is of no interest.
pub(super) fn ignore(promise: js_sys::Promise) {
    wasm_bindgen_futures::spawn_local(async { drop(wasm_bindgen_futures::JsFuture::from(promise).await) });
}

/// One timeout at a time.
#[derive(Default)]
pub(super) struct Alarm(std::cell::Cell<i32>);

impl Alarm {
    pub fn set(&self, millis: f64, ring: fn()) {
        self.clear();
        let ring = callback(move |_| ring());
        let handle =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&ring, millis.ceil() as i32);
        self.0.set(handle.unwrap_or(0));
    }

    pub fn clear(&self) {
        window().clear_timeout_with_handle(self.0.take());
    }
}

/// Whether `object` has a property, which browsers without a feature leave out.
pub(super) fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}
