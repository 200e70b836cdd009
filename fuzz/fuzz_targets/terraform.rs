#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| stackshift_fuzz::terraform(data));
