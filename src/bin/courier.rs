//! The part of the page that plays online. It is loaded when that is first chosen.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fourfall::web::start_courier();
}
