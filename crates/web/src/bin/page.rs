//! The page.

fn main() {
    console_error_panic_hook::set_once();
    longhouse_web::show_status("Ready.");
}
