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
    let reach = if is_touch { FINGER_REACH } else { MOUSE_REACH };
    let press = Press {
        control: match closest(event, "button").or_else(|| closest(event, "*")) {
            Some(element) => Control { value: element.get_attribute("value"), element },
            None => return,
        },
        at: event.time_stamp(),
        x: pointer.client_x(),
        y: pointer.client_y(),
    };
    let gesture = LAST.with_borrow(|last| match last {
        Some(last)
            if press.at - last.at < PAIR_MILLIS
                && (press.x - last.x).abs().max((press.y - last.y).abs()) <= reach =>
        {
            if press.control != last.control {
                Gesture::Stray
            } else if is_touch {
                Gesture::Repeated
            } else {
                Gesture::Fresh
            }
        }
        _ => Gesture::Fresh,
    });
    GESTURE.set(gesture);
    if gesture != Gesture::Stray {
        let moves_things = closest(event, "button, dialog").is_some() && closest(event, "#stage").is_none();
        let is_in_form = closest(event, "button").is_none() && closest(event, "dialog > *").is_some();
        LAST.set((moves_things && !is_in_form).then_some(press));
    }
}

fn swallow(event: &Event) {
    if GESTURE.get() == Gesture::Stray {
        event.prevent_default();
        event.stop_immediate_propagation();
    }
    // A click that a screen reader sends comes without a press.
    if event.type_() == "click" && GESTURE.get() == Gesture::Stray {
        GESTURE.set(Gesture::Fresh);
    }
}
