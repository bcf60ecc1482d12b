//! Pulls a JavaScript array of URLs through the long input buffer, one batch at a time.

use wasm_bindgen::prelude::*;

use crate::input_buffers::INPUT_BUFFERS;

#[wasm_bindgen]
extern "C" {
    /// The package's `UrlBatchWriter`.
    pub type UrlBatchWriter;

    #[wasm_bindgen(method, getter, js_name = urlCount)]
    fn get_url_count(this: &UrlBatchWriter) -> usize;

    /// Writes at most `max_count` NUL-separated URLs from `start_index` to the long buffer. Returns their count.
    #[wasm_bindgen(method, catch, js_name = writeBatch)]
    fn write_batch(this: &UrlBatchWriter, start_index: usize, max_count: usize) -> Result<usize, JsValue>;

    /// The length of the last batch.
    #[wasm_bindgen(method, getter, js_name = byteCount)]
    fn get_byte_count(this: &UrlBatchWriter) -> usize;
}

/// Calls `visit_batch` with the index of each batch's first URL, and its URLs.
pub fn visit_url_batches(writer: &UrlBatchWriter, visit_batch: &mut dyn FnMut(usize, &[&[u8]])) -> Result<(), JsValue> {
    let url_count = writer.get_url_count();
    let (mut start_index, mut unbatched_end_index) = (0, 0);
    while start_index < url_count {
        let max_count = if start_index < unbatched_end_index { 1 } else { url_count - start_index };
        let batch_count = writer.write_batch(start_index, max_count)?;
        let byte_count = writer.get_byte_count();
        INPUT_BUFFERS.with_borrow(|buffers| {
            if let Some(urls) = split_batch(&buffers.long[..byte_count], batch_count) {
                visit_batch(start_index, &urls);
                start_index += batch_count;
            } else {
                // A URL contains the separator, so this batch is requested again, one URL at a time.
                unbatched_end_index = start_index + batch_count;
            }
        });
    }
    Ok(())
}

/// Returns `None` if `bytes` has several URLs, and one of them contains the separator.
fn split_batch(bytes: &[u8], url_count: usize) -> Option<Vec<&[u8]>> {
    let mut urls = vec![bytes; url_count];
    if url_count == 1 {
        return Some(urls);
    }
    let (mut index, mut start) = (0, 0);
    for end in memchr::memchr_iter(0, bytes) {
        *urls.get_mut(index)? = &bytes[start..end];
        (index, start) = (index + 1, end + 1);
    }
    *urls.get_mut(index)? = &bytes[start..];
    Some(urls)
}
