//! The first step of classifying a file. The second is in the lists module.

use robotscope::file_kind;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn get_sample_bytes() -> usize {
    file_kind::SAMPLE_BYTES
}

/// Returns the discriminant of a `SampleKind`.
#[wasm_bindgen]
pub fn classify_sample(sample: &[u8]) -> u8 {
    file_kind::classify_sample(sample) as u8
}
