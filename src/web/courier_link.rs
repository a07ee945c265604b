//! The page's end of the line to the courier.

use wasm_bindgen::prelude::*;

use super::browser::callback;
use super::mailbox::send;
use super::wire;
use crate::app::letters::{FromCourier, ToCourier};
use crate::app::message::Msg;

// In `boot.js`.
#[wasm_bindgen(js_namespace = courierLine)]
extern "C" {
    #[wasm_bindgen(js_name = load)]
    fn load_and_listen(hear: &js_sys::Function);
    #[wasm_bindgen(js_name = toCourier)]
    fn to_courier(letter: JsValue);
}

pub(super) fn load() {
    load_and_listen(&callback(|letter| {
        send(Msg::Courier(wire::decode(&letter).unwrap_or(FromCourier::Failed)))
    }));
}

pub(super) fn post(letter: &ToCourier) {
    to_courier(wire::encode(letter).unwrap_or_default());
}
