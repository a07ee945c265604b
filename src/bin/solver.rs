//! The page's large Web Worker, which has the solver and the coach.

fn main() {
    fourfall::worker::runtime::start_large_worker();
}
