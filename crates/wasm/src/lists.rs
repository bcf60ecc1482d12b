//! URL lists. Input and output are passed in chunks, because wasm memory never shrinks.

use std::io::{self, Read};

use js_sys::Uint8Array;
use robotscope::Error;
use robotscope::file_kind::{self, SampleKind};
use robotscope::limits::LIST_BYTES;
use robotscope::lists::{self, ExpectedVerdict, ListError, Record};
use wasm_bindgen::prelude::*;

use crate::convert::{set_error_code, to_error, to_js};

const BATCH_BYTES: usize = 1 << 16;

#[wasm_bindgen]
extern "C" {
    pub type BatchReceiver;

    /// Receives LF-terminated `urls`, their rows' `expectations`, and the number of source bytes read so far.
    #[wasm_bindgen(method, catch, js_name = receiveBatch)]
    fn receive_batch(this: &BatchReceiver, urls: &str, expectations: JsValue, read_bytes: u32) -> Result<(), JsValue>;
}

/// The package's `RowExpectation`.
#[derive(serde::Serialize)]
struct RowExpectation {
    index: usize,
    row: u64,
    part: Option<String>,
    agent: Option<String>,
    expected: Option<ExpectedVerdict>,
}

#[derive(Default)]
struct Batch {
    urls: String,
    expectations: Vec<RowExpectation>,
    expectation_bytes: usize,
    /// Includes the URLs of earlier batches.
    url_count: usize,
}

impl Batch {
    fn add_record(&mut self, record: &Record) {
        self.urls.push_str(record.url);
        self.urls.push('\n');
        if let Some(expectation) = record.expectation {
            self.expectation_bytes += expectation.agent.map_or(0, str::len) + record.part.map_or(0, str::len);
            self.expectations.push(RowExpectation {
                index: self.url_count,
                row: record.row,
                part: record.part.map(str::to_owned),
                agent: expectation.agent.map(str::to_owned),
                expected: expectation.verdict,
            });
        }
        self.url_count += 1;
    }

    fn is_full(&self) -> bool {
        self.urls.len() + self.expectation_bytes >= BATCH_BYTES
    }

    fn send_to(&mut self, receiver: &BatchReceiver, read_bytes: u32) -> Result<(), JsValue> {
        receiver.receive_batch(&self.urls, to_js(&self.expectations)?, read_bytes)?;
        self.urls.clear();
        self.expectations.clear();
        self.expectation_bytes = 0;
        Ok(())
    }
}

struct ArrayReader<'a> {
    bytes: &'a Uint8Array,
    offset: &'a std::cell::Cell<u32>,
}

impl Read for ArrayReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let chunk = self.bytes.subarray(self.offset.get(), self.offset.get() + buffer.len() as u32);
        let len = chunk.length();
        chunk.copy_to(&mut buffer[..len as usize]);
        self.offset.set(self.offset.get() + len);
        Ok(len as usize)
    }
}

#[wasm_bindgen]
pub fn get_max_list_bytes() -> usize {
    LIST_BYTES
}

#[wasm_bindgen]
pub fn read_urls(bytes: &Uint8Array, column: Option<String>, receiver: &BatchReceiver) -> Result<JsValue, JsValue> {
    if bytes.length() as usize > LIST_BYTES {
        return Err(convert_list_error(&ListError::TooManyBytes));
    }
    let (offset, mut batch, mut callback_error) = (0.into(), Batch::default(), None);
    let report = lists::read_records(ArrayReader { bytes, offset: &offset }, column.as_deref(), |record| {
        batch.add_record(record);
        if batch.is_full() {
            callback_error = batch.send_to(receiver, offset.get()).err();
        }
        if callback_error.is_some() { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
    });
    let report = report.map_err(|error| callback_error.unwrap_or_else(|| convert_list_error(&error)))?;
    batch.send_to(receiver, bytes.length())?;
    to_js(&report)
}

/// `sample_kind` is the discriminant that the analysis module's `classify_sample` returned.
#[wasm_bindgen]
pub fn classify_file(sample_kind: u8, bytes: &Uint8Array) -> Result<JsValue, JsValue> {
    let sample_kind = SampleKind::from_repr(sample_kind).unwrap_or(SampleKind::Other);
    to_js(&file_kind::classify_file(sample_kind, ArrayReader { bytes, offset: &0.into() }, bytes.length() as usize))
}

fn convert_list_error(error: &ListError) -> JsValue {
    let code = match error {
        ListError::TooManyUrls => return to_error(Error::TooManyUrls),
        ListError::TooManyBytes => Error::TooManyBytes.get_code(),
        _ => "unreadable-list",
    };
    set_error_code(js_sys::Error::new(&error.to_string()).into(), code)
}
