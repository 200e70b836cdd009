#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| stackshift_fuzz::cos_ref(data));
