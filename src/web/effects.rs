//! Does what the app asks for.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlElement, Url};

use super::browser::{asset, document, element, has, ignore, window};
use super::fetch::download_text;
use super::mailbox::send;
use super::{dom, focus, photo, picture, sockets, sound, storage, worker_link};
use crate::app::message::{Effect, Msg};

thread_local! {
    /// The address of the last file that was saved. A browser does not say when it has done with one.
    static LAST_FILE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn run(effect: Effect) {
    match effect {
        Effect::StartWorker(kind) => worker_link::start(kind),
        Effect::StopWorker(kind) => worker_link::stop(kind),
        Effect::Send(kind, message) => worker_link::post(kind, &message),
        Effect::Socket(order) => sockets::obey(order),
        Effect::FetchRelays => {
            spawn_local(async { send(Msg::Relays(download_text("relays.txt").await.unwrap_or_default())) })
        }
        Effect::FollowLanguage => {
            if let Ok(event) = web_sys::Event::new("language-stored") {
                let _ = window().dispatch_event(&event);
            }
        }
        Effect::OpenAudio => sound::open(),
        Effect::UnlockAudio => sound::unlock(),
        Effect::Sound(sound, delay) => _ = sound::play(sound, delay),
        Effect::FetchLibrary => spawn_local(async { send(Msg::Library(fetch_library().await)) }),
        Effect::Focus(id) => focus::give_to(&element(id)),
        Effect::FocusBoard => focus::give_to_board(),
        Effect::Reveal(id) => dom::reveal(id),
        Effect::RevealCurrent(id) => dom::reveal_current(&element(id)),
        Effect::Copy(text) => copy(&text),
        Effect::ReadPicture(request, outline) => photo::read(request, outline),
        Effect::ReadClipboard => photo::paste(),
        Effect::ShareLink(link) => {
            let data = web_sys::ShareData::new();
            data.set_url(&link);
            ignore(window().navigator().share_with_data(&data));
        }
        Effect::Download { name, text } => _ = save_text(name, &text),
        Effect::DownloadPicture => spawn_local(async {
            if let Some(address) = picture::png().await {
                save_as("fourfall.png", &address);
            }
        }),
        Effect::AskForLastingStorage { is_told } => storage::ask_to_last(is_told),
    }
}

fn copy(text: &str) {
    let navigator = window().navigator();
    // Pages that are not served securely have no clipboard.
    if !has(&navigator, "clipboard") {
        send(Msg::Copied(false));
        return;
    }
    let copying = JsFuture::from(navigator.clipboard().write_text(text));
    spawn_local(async { send(Msg::Copied(copying.await.is_ok())) });
}

fn save_text(name: &str, text: &str) -> Option<()> {
    let file = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let address = Url::create_object_url_with_blob(&file).ok()?;
    save_as(name, &address);
    let earlier = LAST_FILE.replace(Some(address))?;
    Url::revoke_object_url(&earlier).ok()
}

fn save_as(name: &str, address: &str) -> Option<()> {
    let link = document().create_element("a").ok()?;
    link.set_attribute("href", address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}

async fn fetch_library() -> Option<[String; 3]> {
    let text = async |name| download_text(&asset(name)).await;
    Some([text("puzzles.txt").await?, text("lessons.txt").await?, text("openings.txt").await?])
}
