//! Passes CSV to JavaScript in chunks, because wasm memory never shrinks after it has held a whole table.

use std::io;

use js_sys::{Array, JsString, Uint8Array};
use robotscope::CSV_BOM;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag};

/// A writer that passes each chunk to a callback, and never fails.
pub struct ChunkWriter<'a>(&'a mut dyn FnMut(&[u8]));

impl io::Write for ChunkWriter<'_> {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        self.0(chunk);
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The output of `write_csv`, without a byte-order mark. Each chunk must end on a character boundary.
pub fn create_csv_text(write_csv: impl FnOnce(ChunkWriter) -> io::Result<()>) -> JsString {
    let mut text = JsString::from("");
    let mut append = |chunk: &[u8]| text = text.concat(&str::from_utf8(chunk).unwrap_or_default().into());
    assert!(write_csv(ChunkWriter(&mut append)).is_ok(), "ChunkWriter never fails");
    text
}

/// A byte-order mark, then the output of `write_csv`.
pub fn create_csv_blob(write_csv: impl FnOnce(ChunkWriter) -> io::Result<()>) -> Result<Blob, JsValue> {
    let parts = Array::of1(&CSV_BOM.into());
    let mut append = |chunk: &[u8]| _ = parts.push(&Uint8Array::from(chunk));
    assert!(write_csv(ChunkWriter(&mut append)).is_ok(), "ChunkWriter never fails");
    let options = BlobPropertyBag::new();
    options.set_type("text/csv;charset=utf-8");
    Blob::new_with_u8_array_sequence_and_options(&parts, &options)
}
