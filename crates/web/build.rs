//! Gives the page a stack that leaves room for its data below the first mebibyte, where an address
//! takes three bytes of code and not four.

const STACK_BYTES: usize = 832 << 10;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=page=-zstack-size={STACK_BYTES}");
    }
}
