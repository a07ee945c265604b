//! Holds the app, and brings the page in line with it after each message.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::browser::{Alarm, callback, document, element, has, listen, window};
use super::canvas::Canvas;
use super::words::Words;
use super::{dom, effects, focus, handles, history, input, mailbox, photo, sockets, storage};
use crate::app::context::Browser;
use crate::app::message::{Moment, Msg};
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::state::App;
use crate::words::say;

#[wasm_bindgen]
extern "C" {
    /// In `www/awake.js`.
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(is_wanted: bool);
}

struct Shell {
    app: App,
    shown: View,
    canvas: Canvas,
    was_animating: bool,
    alarm: Alarm,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static HAS_FRAME: Cell<bool> = const { Cell::new(false) };
    static ON_FRAME: js_sys::Function = callback(|_| {
        HAS_FRAME.set(false);
        draw();
    });
}

fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn moment() -> Moment {
    let date = js_sys::Date::new_0();
    let stillness = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    Moment {
        now: now(),
        date: date.get_time(),
        zone: date.get_timezone_offset() * -60_000.0,
        prefers_stillness: stillness.is_some_and(|query| query.matches()),
    }
}

/// Starts the game in the page that `index.html` describes.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        element(Id::Alert).set_text_content(Some(&say!("crashed").spell(&Words)));
    }));
    let is_embedded = element(Id::Root).has_attribute("data-embed");
    let mut key_seed = [0; 32];
    getrandom::fill(&mut key_seed).unwrap_throw();
    let (storage, sessions) = if is_embedded { storage::forgetful() } else { storage::open() };
    let browser = Browser {
        storage,
        catalogue: Box::new(Words),
        address: history::address(),
        is_visible: !document().hidden(),
        has_share_sheet: has(&window().navigator(), "share"),
        seed: getrandom::u64().unwrap_throw(),
        key_seed,
    };
    let mut app = App::start(browser, sessions, moment());

    if is_embedded {
        app.embed();
    }
    let canvas = Canvas::new(element(Id::Board).unchecked_into());
    SHELL.set(Some(Shell {
        app,
        shown: View::default(),
        canvas,
        was_animating: false,
        alarm: Alarm::default(),
    }));
    if is_embedded {
        history::show_link();
    } else {
        history::start();
        storage::start();
        sockets::start();
        photo::start();
        handles::start();
    }
    listen(&window(), "words", |_| spell_anew());
    input::start();
    mailbox::open(update);
}

/// For when the player has chosen another language.
fn spell_anew() {
    SHELL.with_borrow_mut(|shell| {
        if let Some(shell) = shell {
            shell.shown.forget_words();
        }
    });
    mailbox::send(Msg::Tick);
}

fn update(message: Msg) {
    let is_resize = matches!(message, Msg::Resize { .. });
    let focused = if matches!(message, Msg::Pointer(_)) { None } else { focus::current() };
    SHELL.with_borrow_mut(|shell| {
        let Some(Shell { app, shown, canvas, alarm, .. }) = shell else { return };
        let effects = app.update(message, moment());
        let view = app.view();
        dom::render(&view, shown);
        *shown = view;
        focus::rescue(focused);
        history::keep(app.depth(), app.invitation());
        keep_awake(app.keeps_screen_awake());
        match app.next_tick() {
            Some(due) => alarm.set(due - now(), || mailbox::send(Msg::Tick)),
            None => alarm.clear(),
        }
        if is_resize {
            // At once, or the old picture would be seen stretched for a frame.
            canvas.draw(&app.scene(now()));
        }
        for effect in effects {
            effects::run(effect);
        }
    });
    request_frame();
}

fn request_frame() {
    if !HAS_FRAME.replace(true) {
        let _ = ON_FRAME.with(|draw| window().request_animation_frame(draw));
    }
}

fn draw() {
    SHELL.with_borrow_mut(|shell| {
        let Some(Shell { app, canvas, was_animating, .. }) = shell else { return };
        let now = now();
        let is_animating = app.is_animating(now);
        // The frame in which a move begins is left to the panel's new words. Both would be too much for a slow phone.
        if *was_animating || !is_animating {
            canvas.draw(&app.scene(now));
        }
        *was_animating = is_animating;
        if is_animating {
            request_frame();
        }
    });
}
