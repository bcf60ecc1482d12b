#![no_main]

use robotscope::Dialect;
use robotscope_tests::edit_invariants::{assert_block_round_trips, assert_fix_invariants};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    assert_fix_invariants(source);
    // A file that already has markers may be refused, and Allow also undoes the earlier block.
    if !source.windows(11).any(|window| window == b"robotscope/") {
        for &dialect in Dialect::ALL {
            assert_block_round_trips(source, &["Googlebot", "*"], dialect);
        }
    }
});
