//! Does what the app asks for.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, Url};

use super::fetch::download;
use super::runtime::{picture, send};
use super::{asset, document, dom, element, has, sound, when_settled, window, worker_link};
use crate::app::message::{Effect, Msg, Subject};
use crate::notation::decode;

pub(super) fn run(effect: Effect) {
    let navigator = window().navigator();
    match effect {
        Effect::StartWorker => worker_link::start(),
        Effect::Send(message) => worker_link::post(&message),
        Effect::OpenAudio => _ = sound::device(),
        Effect::FetchLibrary => fetch_library(),
        Effect::Sound(sound, delay) => _ = sound::play(sound, delay),
        Effect::FocusColumn(column) => _ = dom::focus(&format!("#columns [value='{column}']")),
        Effect::Reveal(Subject::Review { .. }) => dom::reveal("review-card"),
        Effect::Reveal(_) => element("panel").set_scroll_top(0),
        // Pages that are not served securely have no clipboard.
        Effect::Copy(_) if !has(&navigator, "clipboard") => send(Msg::Copied(false)),
        Effect::Copy(text) => {
            when_settled(&navigator.clipboard().write_text(&text), |result| send(Msg::Copied(result.is_ok())))
        }
        Effect::ShareLink(link) => {
            let data = web_sys::ShareData::new();
            data.set_url(&link);
            when_settled(&navigator.share_with_data(&data), |_| {});
        }
        Effect::Download { name, text } => {
            if let Ok(address) = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))
                .and_then(|file| Url::create_object_url_with_blob(&file))
            {
                save_as(name, &address);
            }
        }
        Effect::DownloadPicture => _ = picture().and_then(|address| save_as("fourfall.png", &address)),
        Effect::AskForLastingStorage => {
            thread_local!(static HAS_ASKED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
            if !HAS_ASKED.replace(true) && has(&navigator, "storage") {
                navigator.storage().persist().iter().for_each(|answer| when_settled(answer, |_| {}));
            }
        }
    }
}

fn save_as(name: &str, address: &str) -> Option<()> {
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", address).and(link.set_attribute("download", name)).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}

fn fetch_library() {
    let then_lessons = |puzzles: Option<Vec<u8>>| {
        let finish = move |lessons: Option<Vec<u8>>| {
            send(Msg::Library(puzzles.as_deref().map(decode).zip(lessons.as_deref().map(decode))))
        };
        download(&asset("lessons.txt"), Rc::new(finish));
    };
    download(&asset("puzzles.txt"), Rc::new(then_lessons));
}
