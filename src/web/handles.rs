//! The four handles that are dragged onto a board's corners, or moved there with the arrow keys.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::browser::{closest, element, listen};
use super::mailbox::send;
use crate::app::dialogs::corners::{CornersAction, Placed};
use crate::app::message::Msg;
use crate::app::page::element::Id;
use crate::picture::geometry::point;

const KEY_PIXELS: f64 = 4.0;

pub(super) fn start() {
    let handles = element(Id::Handles);
    listen(&handles, "pointerdown", |event| _ = drag(event));
    listen(&handles, "pointermove", |event| _ = drag(event));
    listen(&handles, "keydown", |event| _ = nudge(event));
}

fn drag(event: &Event) -> Option<()> {
    let pointer: &PointerEvent = event.unchecked_ref();
    let handle = closest(event, "[data-corner]")?;
    if event.type_() == "pointerdown" {
        handle.set_pointer_capture(pointer.pointer_id()).ok()
    } else if handle.has_pointer_capture(pointer.pointer_id()) {
        place(&handle, pointer.client_x().into(), pointer.client_y().into())
    } else {
        None
    }
}

fn nudge(event: &Event) -> Option<()> {
    let (across, down) = match event.unchecked_ref::<KeyboardEvent>().key().as_str() {
        "ArrowLeft" => (-KEY_PIXELS, 0.0),
        "ArrowRight" => (KEY_PIXELS, 0.0),
        "ArrowUp" => (0.0, -KEY_PIXELS),
        "ArrowDown" => (0.0, KEY_PIXELS),
        _ => return None,
    };
    event.prevent_default();
    let handle = closest(event, "[data-corner]")?;
    let now = handle.get_bounding_client_rect();
    place(&handle, now.x() + now.width() / 2.0 + across, now.y() + now.height() / 2.0 + down)
}

/// `x` and `y` are in the window's pixels.
fn place(handle: &Element, x: f64, y: f64) -> Option<()> {
    let picture = element(Id::Handles).get_bounding_client_rect();
    let across = (x - picture.x()) / picture.width();
    let down = (y - picture.y()) / picture.height();
    let at = point(across as f32, down as f32);
    let corner = handle.get_attribute("data-corner")?.parse().ok()?;
    send(Msg::Input(CornersAction::Place(Placed { corner, at }).into()));
    Some(())
}
