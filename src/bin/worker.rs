//! The page's small Web Worker, which plays all opponents but the top level.

fn main() {
    fourfall::worker::runtime::start_small_worker();
}
