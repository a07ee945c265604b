//! Holds the app, passes it one message at a time, and brings the page in line with it.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::canvas::Canvas;
use super::{callback, dom, effects, element, history, input, storage, window};
use crate::app::message::Msg;
use crate::app::view::View;
use crate::app::{App, Moment};

struct Shell {
    app: App,
    shown: View,
    canvas: Canvas,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    /// Changing the page can raise events at once. Their messages wait here.
    static QUEUE: RefCell<Vec<Msg>> = const { RefCell::new(Vec::new()) };
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
    static HAS_FRAME: Cell<bool> = const { Cell::new(false) };
    static TIMER: Cell<i32> = const { Cell::new(0) };
    static ON_FRAME: js_sys::Function = callback(|_| {
        HAS_FRAME.set(false);
        draw();
    });
    static ON_TIMER: js_sys::Function = callback(|_| send(Msg::Tick));
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn moment() -> Moment {
    let date = js_sys::Date::new_0();
    let stillness = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    let prefers_stillness = stillness.is_some_and(|query| query.matches());
    Moment {
        now: now(),
        date: date.get_time(),
        zone: date.get_timezone_offset() * -60_000.0,
        prefers_stillness,
    }
}

/// Starts the game in the page that `index.html` describes.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        element("alert").set_text_content(Some("Something went wrong. Your game is saved: reload the page."));
    }));
    let address =
        window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().into();
    let seed = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64);
    let app = App::new(Box::new(storage::BrowserStore), address, seed, moment());
    let canvas = Canvas::new(element("board").unchecked_into());
    SHELL.set(Some(Shell { app, shown: View::default(), canvas }));
    QUEUE.with_borrow_mut(|queue| queue.extend(history::take_link().map(Msg::Link)));
    input::start();
    history::start();
}

pub(super) fn send(message: Msg) {
    QUEUE.with_borrow_mut(|queue| queue.push(message));
    if IS_BUSY.replace(true) {
        return;
    }
    while let Some(message) = QUEUE.with_borrow_mut(|queue| (!queue.is_empty()).then(|| queue.remove(0))) {
        let effects = SHELL.with_borrow_mut(|shell| shell.as_mut().map(|shell| update(shell, message)));
        effects.into_iter().flatten().for_each(effects::run);
    }
    IS_BUSY.set(false);
}

fn update(shell: &mut Shell, message: Msg) -> Vec<crate::app::message::Effect> {
    let (is_resize, focused) = (
        matches!(message, Msg::Resize { .. }),
        dom::focused().filter(|_| matches!(message, Msg::Action(..))),
    );
    let effects = shell.app.update(message, moment());
    let view = shell.app.view();
    dom::render(&view, &shell.shown);
    dom::rescue_focus(focused);
    shell.shown = view;
    history::guard(shell.app.can_go_back());
    window().clear_timeout_with_handle(TIMER.get());
    if let Some(due) = shell.app.next_tick() {
        let wait = (due - now()).ceil() as i32;
        TIMER.set(
            ON_TIMER
                .with(|tick| window().set_timeout_with_callback_and_timeout_and_arguments_0(tick, wait))
                .unwrap_or(0),
        );
    }
    if is_resize {
        // At once, or the old picture would be seen stretched for a frame.
        shell.canvas.draw(&shell.app.scene(now()));
    }
    request_frame();
    effects
}

fn request_frame() {
    if !HAS_FRAME.replace(true) {
        let _ = ON_FRAME.with(|draw| window().request_animation_frame(draw));
    }
}

fn draw() {
    SHELL.with_borrow_mut(|shell| {
        let (Some(shell), now) = (shell, now()) else { return };
        shell.canvas.draw(&shell.app.scene(now));
        if shell.app.is_animating(now) {
            request_frame();
        }
    });
}

/// The board as a PNG, in a `data:` address.
pub(super) fn picture() -> Option<String> {
    SHELL.with_borrow(|shell| Canvas::picture(&shell.as_ref()?.app.picture()))
}
