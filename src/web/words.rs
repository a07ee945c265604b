//! The catalogue in the browser, which `www/words.js` has loaded before the page starts.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::words::{Blank, Catalogue};

#[wasm_bindgen(js_namespace = words)]
extern "C" {
    fn message(id: &str, blanks: &Object) -> String;
    fn language() -> String;
    fn date(seconds: u32) -> String;
}

pub(super) struct Words;

impl Catalogue for Words {
    fn message(&self, id: &str, blanks: Vec<(&str, Blank)>) -> String {
        let filled = Object::new();
        for (name, blank) in blanks {
            let value: JsValue = match blank {
                Blank::Number(number) => number.into(),
                Blank::Words(words) => words.into(),
            };
            let _ = Reflect::set(&filled, &name.into(), &value);
        }
        message(id, &filled)
    }

    fn language(&self) -> String {
        language()
    }

    fn date(&self, seconds: u32) -> String {
        date(seconds)
    }
}
