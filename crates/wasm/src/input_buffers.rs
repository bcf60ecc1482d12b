//! The buffers that JavaScript writes arguments into.

use std::cell::RefCell;

use robotscope::limits::{FILE_BYTES, LIST_URLS, URL_BYTES};
use robotscope::{Dialect, Error, Options, Robots};
use wasm_bindgen::prelude::*;

use crate::convert::to_error;

/// Capacity beyond a limit for one UTF-8 character, so that truncated input still exceeds the limit.
const OVERFLOW_BYTES: usize = 4;

pub struct InputBuffers {
    /// One URL or agent.
    pub short: [u8; URL_BYTES + OVERFLOW_BYTES],
    /// A file, or a batch of URLs.
    pub long: Vec<u8>,
}

thread_local! {
    pub static INPUT_BUFFERS: RefCell<InputBuffers> = const { RefCell::new(InputBuffers { short: [0; _], long: Vec::new() }) };
}

#[wasm_bindgen]
pub fn get_short_buffer() -> *mut u8 {
    INPUT_BUFFERS.with_borrow_mut(|buffers| buffers.short.as_mut_ptr())
}

#[wasm_bindgen]
pub fn get_short_capacity() -> usize {
    URL_BYTES + OVERFLOW_BYTES
}

#[wasm_bindgen]
pub fn get_max_file_bytes() -> usize {
    FILE_BYTES
}

#[wasm_bindgen]
pub fn validate_url_count(url_count: usize) -> Result<(), JsValue> {
    if url_count > LIST_URLS { Err(to_error(Error::TooManyUrls)) } else { Ok(()) }
}

/// Grows the long buffer to `requested_bytes`, up to its limit, and returns its capacity.
#[wasm_bindgen]
pub fn reserve_long_buffer(requested_bytes: usize) -> usize {
    let size = requested_bytes.min(FILE_BYTES + OVERFLOW_BYTES).next_power_of_two().min(FILE_BYTES + OVERFLOW_BYTES);
    INPUT_BUFFERS.with_borrow_mut(|buffers| {
        if size > buffers.long.len() {
            buffers.long = Vec::new();
            buffers.long = vec![0; size];
        }
        buffers.long.len()
    })
}

#[wasm_bindgen]
pub fn get_long_buffer() -> *mut u8 {
    INPUT_BUFFERS.with_borrow_mut(|buffers| buffers.long.as_mut_ptr())
}

/// Parses the file in the long buffer. Its URL, unless `url_len` is negative, is in the short buffer.
/// `dialect_index` is an index into `Dialect::ALL`.
pub fn parse_buffered_file(
    source_len: usize,
    url_len: i32,
    status: u32,
    dialect_index: usize,
) -> Result<Robots<'static>, JsValue> {
    INPUT_BUFFERS.with_borrow(|buffers| {
        let url = usize::try_from(url_len)
            .ok()
            .map(|byte_count| str::from_utf8(&buffers.short[..byte_count]).unwrap_or_default());
        let dialect = Dialect::ALL.get(dialect_index).copied().unwrap_or_default();
        let options = Options { url, status: status.try_into().unwrap_or(u16::MAX), dialect };
        Robots::parse_with(&buffers.long[..source_len], &options).map(Robots::into_owned).map_err(to_error)
    })
}
