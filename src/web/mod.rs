//! The thin layer between the app and the browser.

mod browser;
mod canvas;
mod dom;
mod effects;
mod fetch;
mod focus;
mod frame;
mod handles;
mod history;
mod input;
mod mailbox;
mod markers;
mod material;
mod photo;
mod picture;
mod runtime;
mod sockets;
mod sound;
mod sprites;
mod storage;
mod stray;
mod words;
mod worker_link;

pub use runtime::start_page;
