//! Turns the browser's events into messages.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::browser::{callback, closest, document, element, has, is_dialog_open, listen, window};
use super::fetch::text_of;
use super::mailbox::send;
use super::{photo, stray};
use crate::app::input::actions::PageAction;
use crate::app::input::control::Control;
use crate::app::input::shortcut::{Key, Shortcut};
use crate::app::message::{Msg, Phase, Pointer};
use crate::app::page::element::Id;
use crate::app::profile::import::{FileError, HEAD_BYTES, check_size};
use crate::notation::MAX_TEXT_BYTES;

/// What a wheel that counts in lines means by one.
const LINE_PIXELS: f64 = 33.0;

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose text stays in JavaScript, since copying megabytes of it is slow.
    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Transfer, format: &str) -> js_sys::JsString;
}

thread_local! {
    /// A drag that only ends outside the dialog makes a click there too.
    static IS_PRESSED_OUTSIDE: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn start() {
    stray::start();
    let page = document();
    listen(&page, "pointerdown", |event| IS_PRESSED_OUTSIDE.set(is_on(event, Id::Dialog)));
    listen(&page, "click", |event| _ = click(event));
    listen(&page, "input", |event| _ = input(event));
    listen(&page, "submit", Event::prevent_default);
    listen(&page, "keydown", key);
    listen(&page, "paste", |event| _ = paste(event));
    listen(&page, "dragover", Event::prevent_default);
    listen(&page, "drop", |event| _ = drop_on_page(event));
    listen(&page, "visibilitychange", |_| send(Msg::Visible(!document().hidden())));
    let stage = element(Id::Stage);
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
        listen(&stage, name, point);
    }
    listen(&stage, "wheel", wheel);
    listen(&element(Id::Dialog), "cancel", dismiss);
    listen(&element(Id::Dialog), "close", dismiss);
    if let Ok(Some(darkness)) = window().match_media("(prefers-color-scheme: dark)") {
        listen(&darkness, "change", |_| send(Msg::Tick));
    }
    // The window's event is for a change of pixel ratio alone.
    listen(&window(), "resize", |_| resize());
    if let Ok(observer) = web_sys::ResizeObserver::new(&callback(|_| resize())) {
        observer.observe(&stage);
    }

    resize();
}

fn is_on(event: &Event, id: Id) -> bool {
    event.target().is_some_and(|target| target == *element(id).unchecked_ref())
}

fn resize() {
    let bounds = element(Id::Stage).get_bounding_client_rect();
    send(Msg::Resize {
        width: bounds.width(),
        height: bounds.height(),
        ratio: window().device_pixel_ratio(),
    });
}

/// A file chooser that is cancelled says so too, and `close` may come when the next dialog is already open.
fn dismiss(event: &Event) {
    if is_on(event, Id::Dialog) && (event.type_() == "cancel" || !is_dialog_open()) {
        send(Msg::Input(PageAction::Close.into()));
    }
}

fn click(event: &Event) -> Option<()> {
    if is_on(event, Id::Dialog) && IS_PRESSED_OUTSIDE.get() {
        send(Msg::Input(PageAction::Close.into()));
    } else if let Some(link) = closest(event, "input[readonly]") {
        link.unchecked_into::<HtmlInputElement>().select();
    }
    let button = closest(event, "button[name]:not([aria-disabled])")?;
    // This is the action of a form too, since Enter in a field clicks the form's button.
    event.prevent_default();
    let control = Control {
        name: button.get_attribute("name")?,
        value: button.get_attribute("value").unwrap_or_default(),
    };
    let clicks = event.unchecked_ref::<MouseEvent>().detail();
    send(Msg::Press { control, clicks: if clicks == 1 && stray::is_repeated_tap() { 2 } else { clicks } });
    Some(())
}

fn input(event: &Event) -> Option<()> {
    let control: HtmlInputElement = closest(event, "input, select, textarea")?.unchecked_into();
    let mut value = match control.type_().as_str() {
        "file" => {
            let files = control.files()?;
            if control.has_attribute("accept") {
                photo::offer(files.get(0)?.into())
            } else {
                read_files(&files)
            }
            control.set_value("");
            return Some(());
        }
        "checkbox" => control.checked().to_string(),
        _ => control.value(),
    };
    if let Some(row) = closest(event, "[data-player]")
        && let Some(player) = row.get_attribute("data-player")
    {
        value = format!("{player}:{value}");
    }
    send(Msg::Input(Control { name: control.name(), value }));
    Some(())
}

fn key(event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    // Filling in a form by itself, a browser sends events without a key.
    if !has(event, "key")
        || press.alt_key()
        || closest(event, "textarea, select, input:not([type=checkbox], [type=range])").is_some()
    {
        return;
    }
    let key = press.key();
    if press.repeat() && (key == "Enter" || key == " ") {
        event.prevent_default();
        return;
    }
    let is_command = press.ctrl_key() || press.meta_key();
    let shortcut =
        Shortcut::of(Key { key: &key, code: &press.code(), is_command, is_shifted: press.shift_key() });
    let Some(shortcut) = shortcut else { return };
    let is_for_browser = match shortcut {
        Shortcut::Arrow(_) if closest(event, "[type=range]").is_some() => true,
        Shortcut::PlayAimed => closest(event, "button, summary, a, input").is_some(),
        // Away from the board these scroll.
        Shortcut::Up(_) | Shortcut::Across(..-1 | 2..) => closest(event, "header, #panel").is_some(),
        _ => false,
    };
    if is_for_browser || is_dialog_open() {
        return;
    }
    event.prevent_default();
    if !(press.repeat() && shortcut.plays()) {
        send(Msg::Key(shortcut));
    }
}

fn on_stage(event: &MouseEvent) -> (f64, f64) {
    let bounds = element(Id::Stage).get_bounding_client_rect();
    (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top())
}

fn point(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let phase = match event.type_().as_str() {
        "pointerdown" if pointer.button() == 0 => Phase::Down,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        // It has only left one column for the next.
        "pointerleave" if !is_on(event, Id::Stage) => return,
        _ => Phase::Leave,
    };
    let (x, y) = on_stage(pointer);
    let is_touch = pointer.pointer_type() == "touch";
    send(Msg::Pointer(Pointer { phase, id: pointer.pointer_id(), x, y, is_touch }));
}

fn wheel(event: &Event) {
    let turn: &WheelEvent = event.unchecked_ref();
    let mut delta = turn.delta_y();
    if turn.delta_mode() != WheelEvent::DOM_DELTA_PIXEL {
        delta *= LINE_PIXELS;
    }
    // With Ctrl it is the browser's zoom, unless the board can be zoomed itself.
    let stage = element(Id::Stage);
    let is_wanted = stage.has_attribute(if turn.ctrl_key() { "data-zoomable" } else { "data-wheel" });
    if is_wanted && delta != 0.0 {
        event.prevent_default();
        let (x, y) = on_stage(turn);
        send(Msg::Wheel { x, y, delta });
    }
}

fn paste(event: &Event) -> Option<()> {
    let pasted = event.unchecked_ref::<web_sys::ClipboardEvent>().clipboard_data()?;
    // Cells from a spreadsheet come as a picture too, and their text is exact.
    let is_table = pasted.unchecked_ref::<Transfer>().text("text").includes("\t", 0);
    if let Some(picture) = picture_in(&pasted).filter(|_| !is_table) {
        event.prevent_default();
        photo::offer(picture.into());
    } else if closest(event, "textarea, input[type=text], input[type=number]").is_none() {
        send_text(&pasted);
    }
    Some(())
}

fn picture_in(transfer: &web_sys::DataTransfer) -> Option<web_sys::File> {
    transfer.files()?.get(0).filter(|file| file.type_().starts_with("image/"))
}

fn drop_on_page(event: &Event) -> Option<()> {
    event.prevent_default();
    let dropped = event.unchecked_ref::<web_sys::DragEvent>().data_transfer()?;
    if let Some(picture) = picture_in(&dropped) {
        photo::offer(picture.into());
    } else if let Some(files) = dropped.files().filter(|files| files.length() > 0) {
        read_files(&files);
    } else {
        send_text(&dropped);
    }
    Some(())
}

fn send_text(transfer: &web_sys::DataTransfer) {
    // One letter too many is enough for the app to refuse it.
    let text = transfer.unchecked_ref::<Transfer>().text("text").slice(0, MAX_TEXT_BYTES as u32 + 1);
    send(Msg::Pasted(text.into()));
}

fn read_files(list: &web_sys::FileList) {
    let files: Vec<web_sys::File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
    spawn_local(async {
        for file in files {
            let text = read_file(&file).await;
            send(Msg::File { name: file.name(), text });
        }
    });
}

async fn read_file(file: &web_sys::File) -> Result<String, FileError> {
    let head = file.slice_with_i32_and_i32(0, HEAD_BYTES as i32).or(Err(FileError::NotRead))?;
    check_size(&text_of(&head).await.ok_or(FileError::NotRead)?, file.size() as usize)?;
    text_of(file).await.ok_or(FileError::NotRead)
}
