//! The page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    longhouse_web::run_page();
}
