//! Turns the browser's events into messages.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::fetch::when_read;
use super::runtime::send;
use super::{Handler, callback, document, element, has, listen, window};
use crate::app::message::{Msg, Phase, Pointer};
use crate::game::Move;
use crate::notation::{MAX_FILE_BYTES, MAX_TEXT_BYTES};

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose text stays in JavaScript, since copying megabytes of it is slow.
    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Transfer, format: &str) -> js_sys::JsString;
}

pub(super) fn start() {
    let (document, stage) = (document(), element("stage"));
    let on_document: [(&str, Handler); 8] = [
        ("click", |event| _ = click(event)),
        ("input", |event| _ = input(event)),
        ("submit", |event| _ = submit(event)),
        ("keydown", key),
        ("paste", |event| _ = paste(event)),
        ("dragover", Event::prevent_default),
        ("drop", |event| _ = drop_on_page(event)),
        ("visibilitychange", |_| send(Msg::Visible(!super::document().hidden()))),
    ];
    on_document.into_iter().for_each(|(name, handle)| listen(&document, name, handle));
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] {
        listen(&stage, name, point);
    }
    listen(&stage, "wheel", wheel);
    listen(&element("dialog"), "close", |_| {
        if !element("dialog").has_attribute("open") {
            send(Msg::Action("close".into(), String::new()));
        }
    });
    listen(&window(), "storage", |_| send(Msg::StorageChanged));
    // The window's event is for a change of pixel ratio alone.
    listen(&window(), "resize", |_| resize());
    if let Ok(observer) = web_sys::ResizeObserver::new(&callback(|_| resize())) {
        observer.observe(&stage);
    }
    let _ = element("send").toggle_attribute_with_force("hidden", !has(&window().navigator(), "share"));
    send(Msg::Visible(!document.hidden()));
    resize();
}

fn resize() {
    let bounds = element("stage").get_bounding_client_rect();
    send(Msg::Resize {
        width: bounds.width(),
        height: bounds.height(),
        ratio: window().device_pixel_ratio(),
    });
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn click(event: &Event) -> Option<()> {
    if closest(event, "*")?.id() == "dialog" {
        send(Msg::Action("close".into(), String::new()));
    }
    if let Some(link) = closest(event, "#link") {
        link.unchecked_into::<HtmlInputElement>().select();
    }
    let button = closest(event, "button[name]")?;
    let (name, value) = (button.get_attribute("name")?, button.get_attribute("value").unwrap_or_default());
    let clicks = event.unchecked_ref::<MouseEvent>().detail();
    send(match name.as_str() {
        "column" => Msg::Column { step: Move::drop(value.parse().ok()?), clicks },
        "pop" => Msg::Column { step: Move::pop(value.parse().ok()?), clicks },
        // The second click of a pair would fall on whatever has moved into the first one's place.
        "delete" | "next" if clicks > 1 => return None,
        _ => Msg::Action(name, value),
    });
    Some(())
}

fn input(event: &Event) -> Option<()> {
    let control: HtmlInputElement = closest(event, "[name]")?.unchecked_into();
    match control.type_().as_str() {
        "file" => {
            read_files(&control.files()?);
            control.set_value("");
        }
        "checkbox" => send(Msg::Action(control.name(), control.checked().to_string())),
        _ => send(Msg::Action(control.name(), control.value())),
    }
    Some(())
}

fn submit(event: &Event) -> Option<()> {
    event.prevent_default();
    send(Msg::Action(closest(event, "form")?.get_attribute("data-action")?, String::new()));
    Some(())
}

fn key(event: &Event) {
    let press: &KeyboardEvent = event.unchecked_ref();
    // Filling in a form by itself, a browser sends events without a key.
    if !has(event, "key") || closest(event, "textarea, select, dialog, input:not([type=checkbox])").is_some()
    {
        return;
    }
    let key = press.key();
    let is_on_board =
        closest(event, "#columns, #pops").is_some() || closest(event, "header, #panel").is_none();
    let is_on_control = closest(event, "button, summary, a, input").is_some();
    let is_ours = match key.as_str() {
        _ if press.alt_key() => false,
        "z" | "y" | "Z" => true,
        _ if press.ctrl_key() || press.meta_key() => false,
        "Enter" | " " if press.repeat() => return event.prevent_default(),
        "Enter" | " " => !is_on_control,
        "ArrowUp" | "ArrowDown" | "PageUp" | "PageDown" => is_on_board,
        "ArrowLeft" | "ArrowRight" | "Home" | "End" => true,
        _ => {
            key.len() == 1
                && !(press.repeat() && key.starts_with(|key: char| key.is_ascii_digit() || key == 'p'))
        }
    };
    if is_ours {
        event.prevent_default();
        send(Msg::Key(if key == "Z" { "y".into() } else { key }));
    }
}

fn on_stage(event: &MouseEvent) -> (f64, f64) {
    let bounds = element("stage").get_bounding_client_rect();
    (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top())
}

fn point(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let phase = match event.type_().as_str() {
        "pointerdown" if pointer.button() == 0 => Phase::Down,
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        _ => Phase::Leave,
    };
    let (x, y) = on_stage(pointer);
    send(Msg::Pointer(Pointer {
        phase,
        id: pointer.pointer_id(),
        x,
        y,
        is_touch: pointer.pointer_type() == "touch",
    }));
}

fn wheel(event: &Event) {
    let delta = event.unchecked_ref::<web_sys::WheelEvent>().delta_y();
    if !element("zoom").has_attribute("hidden") && delta != 0.0 {
        event.prevent_default();
        let (x, y) = on_stage(event.unchecked_ref());
        send(Msg::Wheel { x, y, delta });
    }
}

fn paste(event: &Event) -> Option<()> {
    if closest(event, "textarea, input[type=text], input[type=number]").is_none() {
        send_text(&event.unchecked_ref::<web_sys::ClipboardEvent>().clipboard_data()?);
    }
    Some(())
}

fn drop_on_page(event: &Event) -> Option<()> {
    event.prevent_default();
    let dropped = event.unchecked_ref::<web_sys::DragEvent>().data_transfer()?;
    match dropped.files().filter(|files| files.length() > 0) {
        Some(files) => read_files(&files),
        None => send_text(&dropped),
    }
    Some(())
}

fn send_text(transfer: &web_sys::DataTransfer) {
    // One letter too many is enough for the app to refuse it.
    let text = transfer.unchecked_ref::<Transfer>().text("text").slice(0, MAX_TEXT_BYTES as u32 + 1);
    send(Msg::Pasted(text.into()));
}

fn read_files(files: &web_sys::FileList) {
    for file in (0..files.length()).filter_map(|index| files.get(index)) {
        // One byte too many is enough for the app to refuse it.
        let Ok(start) = file.slice_with_i32_and_i32(0, MAX_FILE_BYTES as i32 + 1) else { continue };
        when_read(
            &start.array_buffer(),
            Rc::new(|bytes| send(Msg::File(bytes.ok_or("The file could not be read.".into())))),
        );
    }
}
