#![no_main]

libfuzzer_sys::fuzz_target!(|source: &[u8]| robotscope_tests::invariants::assert_views_agree(source));
