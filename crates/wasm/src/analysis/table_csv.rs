//! Any table as CSV.

use robotscope::CsvWriter;
use wasm_bindgen::prelude::*;

/// Each of `cells` is NUL-terminated, and each row has `column_count` of them.
#[wasm_bindgen]
pub fn encode_csv_rows(cells: &str, column_count: usize) -> Result<Vec<u8>, JsError> {
    let cells: Vec<_> = cells.split_terminator('\0').collect();
    let mut out = Vec::new();
    let mut csv = CsvWriter::new(&mut out);
    cells.chunks(column_count.max(1)).try_for_each(|row| csv.row(row))?;
    csv.flush()?;
    Ok(out)
}
