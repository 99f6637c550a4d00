//! Fuzzes game records.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    longhouse_fuzz::record(&String::from_utf8_lossy(bytes));
});
