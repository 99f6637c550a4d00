//! Fuzzes backup files.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    longhouse_fuzz::backup(&String::from_utf8_lossy(bytes));
});
