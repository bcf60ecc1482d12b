#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| robotscope_tests::invariants::assert_url_is_normalized(text));
