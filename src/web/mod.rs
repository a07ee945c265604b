//! The thin layer between the app and the browser, and the worker's main loop.

mod books;
mod browser;
mod canvas;
mod dom;
mod effects;
mod fetch;
mod focus;
mod frame;
mod history;
mod input;
mod mailbox;
mod markers;
mod material;
mod runtime;
mod sound;
mod sprites;
mod storage;
mod stray;
mod wire;
mod words;
mod worker;
mod worker_link;

pub use runtime::start_page;
pub use worker::start_worker;
