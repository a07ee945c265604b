//! The page's large Web Worker, which has the solver and the coach.

fn main() {
    fourfall::web::start_large_worker();
}
