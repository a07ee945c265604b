//! Holds the courier, and gives it sockets, the time and its parts of the page.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WebSocket};

use super::browser::{Alarm, callback, document, element, has, listen, window};
use super::runtime::moment;
use super::words::Words;
use super::{dom, focus, storage, wire};
use crate::app::element::Id;
use crate::app::letters::FromCourier;
use crate::app::view::View;
use crate::courier::{Courier, Input, SocketOrder};
use crate::online::frame::MOST_FRAME_BYTES;
use crate::online::relay::{Order, Signal};
use crate::words::say;

// In `boot.js`.
#[wasm_bindgen(js_namespace = courierLine)]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    fn listen_to_page(hear: &js_sys::Function);
    #[wasm_bindgen(js_name = toPage)]
    fn to_page(letter: JsValue);
}

struct Shell {
    courier: Courier,
    shown: View,
    sockets: Vec<(u32, WebSocket)>,
    alarm: Alarm,
}

thread_local!(static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) });

/// Starts online play, in a page that is running.
pub fn start_courier() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        element(Id::Alert).set_text_content(Some(&say!("crashed").spell(&Words)));
    }));
    let mut seed = [0; 32];
    if getrandom::fill(&mut seed).is_err() {
        return reply(&FromCourier::Failed);
    }
    let courier = Courier::new(storage::open().device, seed, has(&window().navigator(), "share"));
    SHELL.set(Some(Shell { courier, shown: View::default(), sockets: Vec::new(), alarm: Alarm::default() }));
    listen_to_page(&callback(|letter| {
        if let Some(letter) = wire::decode(&letter) {
            update(Input::Letter(letter));
        }
    }));
    // A screen reader only clicks, and a tab that has just opened may take over between a press and its end.
    for name in ["pointerdown", "keydown", "click"] {
        listen(&document(), name, |_| update(Input::Touched));
    }
    for name in ["online", "offline"] {
        listen(&window(), name, |_| update(Input::NetworkChanged));
    }
    listen(&window(), "pageshow", |event| {
        if has(event, "persisted") {
            update(Input::NetworkChanged);
        }
    });
    listen(&window(), "words", |_| {
        SHELL.with_borrow_mut(|shell| {
            if let Some(shell) = shell {
                shell.shown.forget_words();
            }
        });
        update(Input::Tick);
    });
    reply(&FromCourier::Ready);
}

fn reply(letter: &FromCourier) {
    to_page(wire::encode(letter).unwrap_or_default());
}

fn update(input: Input) {
    let focused = focus::current();
    let mut refused = Vec::new();
    let letters = SHELL.with_borrow_mut(|shell| {
        let Shell { courier, shown, sockets, alarm } = shell.as_mut()?;
        let moment = moment();
        let (orders, letters) = courier.update(input, moment);
        for order in orders {
            refused.extend(obey(order, sockets));
        }
        let view = courier.view();
        dom::render(&view, shown);
        *shown = view;
        match courier.next_tick() {
            Some(due) => alarm.set(due - moment.now, || update(Input::Tick)),
            None => alarm.clear(),
        }
        Some(letters)
    });
    // These may call `update` again.
    focus::rescue(focused);
    for letter in letters.unwrap_or_default() {
        reply(&letter);
    }
    for socket in refused {
        update(Input::Socket(socket, Signal::Closed));
    }
}

/// Returns the socket's number if the browser would not open it, as on a secure page with an insecure address.
fn obey(
    SocketOrder { socket, address, order }: SocketOrder,
    sockets: &mut Vec<(u32, WebSocket)>,
) -> Option<u32> {
    let place = sockets.iter().position(|open| open.0 == socket);
    match order {
        Order::Connect => match connect(socket, &address) {
            Some(opened) => sockets.push((socket, opened)),
            None => return Some(socket),
        },
        Order::Send(text) => _ = sockets[place?].1.send_with_str(&text),
        Order::Close => _ = sockets.remove(place?).1.close(),
    }
    None
}

fn connect(number: u32, address: &str) -> Option<WebSocket> {
    let socket = WebSocket::new(address).ok()?;
    socket.set_onopen(Some(&callback(move |_| update(Input::Socket(number, Signal::Opened)))));
    socket.set_onclose(Some(&callback(move |_| update(Input::Socket(number, Signal::Closed)))));
    socket.set_onmessage(Some(&callback(move |event| {
        // What is too long is not even copied.
        if let Ok(text) = event.unchecked_into::<MessageEvent>().data().dyn_into::<js_sys::JsString>()
            && text.length() as usize <= MOST_FRAME_BYTES
        {
            update(Input::Socket(number, Signal::Text(text.into())));
        }
    })));
    Some(socket)
}
