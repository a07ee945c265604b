//! The Web Worker that thinks for the page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::start_worker();
}
