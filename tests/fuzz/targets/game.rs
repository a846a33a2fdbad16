#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridforge_fuzz::game(bytes));
