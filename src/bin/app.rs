//! The page.

fn main() {
    fourfall::web::start_page();
}
