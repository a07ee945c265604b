//! The second click of a pair, where it falls on something that the first has brought under the finger.
//! Touch screens do not all count clicks, and a press paints before its click, so this looks at presses.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use super::browser::{closest, listen, window};

const PAIR_MILLIS: f64 = 500.0;
/// How far apart the two presses of a pair may be, in pixels.
const MOUSE_REACH: i32 = 8;
const FINGER_REACH: i32 = 24;

#[derive(PartialEq)]
struct Control {
    element: Element,
    /// A list's row keeps its element when it comes to show another item.
    value: Option<String>,
}

struct Press {
    control: Control,
    at: f64,
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gesture {
    Fresh,
    /// A finger's second tap on the same button.
    Repeated,
    Stray,
}

thread_local! {
    /// The last press, if it was on a button that is no part of the board.
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
    static GESTURE: Cell<Gesture> = const { Cell::new(Gesture::Fresh) };
}

pub(super) fn start() {
    listen(&window(), "pointerdown", judge);
    listen(&window(), "keydown", |_| GESTURE.set(Gesture::Fresh));
    for name in ["pointerdown", "mousedown", "click"] {
        listen(&window(), name, swallow);
    }
}

pub(super) fn is_repeated_tap() -> bool {
    GESTURE.get() == Gesture::Repeated
}

fn judge(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let is_touch = pointer.pointer_type() == "touch";
    let Some(element) = closest(event, "button").or_else(|| closest(event, "*")) else { return };
    let press = Press {
        control: Control { value: element.get_attribute("value"), element },
        at: event.time_stamp(),
        x: pointer.client_x(),
        y: pointer.client_y(),
    };
    let gesture = LAST.with_borrow(|last| match last {
        Some(last) => gesture_after(last, &press, is_touch),
        None => Gesture::Fresh,
    });
    GESTURE.set(gesture);
    if gesture != Gesture::Stray {
        let moves_things = closest(event, "button, dialog").is_some() && closest(event, "#stage").is_none();
        let is_in_form = closest(event, "button").is_none() && closest(event, "dialog > *").is_some();
        LAST.set((moves_things && !is_in_form).then_some(press));
    }
}

fn gesture_after(last: &Press, press: &Press, is_touch: bool) -> Gesture {
    let reach = if is_touch { FINGER_REACH } else { MOUSE_REACH };
    let distance = (press.x - last.x).abs().max((press.y - last.y).abs());
    let is_pair = press.at - last.at < PAIR_MILLIS && distance <= reach;
    if is_pair && press.control != last.control {
        Gesture::Stray
    } else if is_pair && is_touch {
        Gesture::Repeated
    } else {
        Gesture::Fresh
    }
}

fn swallow(event: &Event) {
    if GESTURE.get() != Gesture::Stray {
        return;
    }
    event.prevent_default();
    event.stop_immediate_propagation();
    // A click that a screen reader sends comes without a press.
    if event.type_() == "click" {
        GESTURE.set(Gesture::Fresh);
    }
}
