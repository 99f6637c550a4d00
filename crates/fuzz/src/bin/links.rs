//! Fuzzes links.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    longhouse_fuzz::link(&String::from_utf8_lossy(bytes));
});
