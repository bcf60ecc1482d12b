//! The directive table as CSV.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::csv_output::{create_csv_blob, create_csv_text};
use crate::file_slots::with_file;

#[wasm_bindgen]
pub fn export_csv_text(slot: usize) -> JsString {
    create_csv_text(|out| with_file(slot, |robots| robots.write_csv(out)))
}

#[wasm_bindgen]
pub fn export_csv_blob(slot: usize) -> Result<Blob, JsValue> {
    create_csv_blob(|out| with_file(slot, |robots| robots.write_csv(out)))
}
