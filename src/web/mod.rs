//! The thin layer between the app and the browser, and the main loops of the worker and the courier.

mod books;
mod browser;
mod canvas;
mod courier;
mod courier_link;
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
mod nets;
mod picture;
mod runtime;
mod sound;
mod sprites;
mod storage;
mod stray;
mod wire;
mod words;
mod worker;
mod worker_link;

pub use courier::start_courier;
pub use runtime::start_page;
pub use worker::start_worker;
