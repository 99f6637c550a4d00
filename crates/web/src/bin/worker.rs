//! The worker in which the computer thinks.

fn main() {
    #[cfg(target_arch = "wasm32")]
    longhouse_web::run_worker();
}
