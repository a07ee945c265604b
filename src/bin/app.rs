//! The page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::start_page();
}
