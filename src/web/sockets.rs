//! The sockets to the relays.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WebSocket};

use super::browser::{callback, has, listen, window};
use super::mailbox::send;
use crate::app::message::{Msg, SocketOrder};
use crate::online::frame::MOST_FRAME_BYTES;
use crate::online::relay::{Order, Signal};

thread_local!(static SOCKETS: RefCell<BTreeMap<u32, WebSocket>> = const { RefCell::new(BTreeMap::new()) });

pub(super) fn start() {
    for name in ["online", "offline"] {
        listen(&window(), name, |_| send(Msg::NetworkChanged));
    }
    // A page that comes back from the browser's cache has lost its sockets.
    listen(&window(), "pageshow", |event| {
        if has(event, "persisted") {
            send(Msg::NetworkChanged);
        }
    });
}

pub(super) fn obey(SocketOrder { socket: number, address, order }: SocketOrder) {
    match order {
        Order::Connect => connect(number, &address),
        Order::Send(text) => {
            if let Some(socket) = SOCKETS.with_borrow(|sockets| sockets.get(&number).cloned()) {
                let _ = socket.send_with_str(&text);
            }
        }
        Order::Close => {
            if let Some(socket) = SOCKETS.with_borrow_mut(|sockets| sockets.remove(&number)) {
                let _ = socket.close();
            }
        }
    }
}

fn connect(number: u32, address: &str) {
    // A secure page may not open an insecure address.
    let Ok(socket) = WebSocket::new(address) else {
        send(Msg::Socket(number, Signal::Closed));
        return;
    };
    socket.set_onopen(Some(&callback(move |_| send(Msg::Socket(number, Signal::Opened)))));
    socket.set_onclose(Some(&callback(move |_| send(Msg::Socket(number, Signal::Closed)))));
    socket.set_onmessage(Some(&callback(move |event| {
        // What is too long is not even copied.
        if let Ok(text) = event.unchecked_into::<MessageEvent>().data().dyn_into::<js_sys::JsString>()
            && text.length() as usize <= MOST_FRAME_BYTES
        {
            send(Msg::Socket(number, Signal::Text(text.into())));
        }
    })));
    SOCKETS.with_borrow_mut(|sockets| sockets.insert(number, socket));
}
