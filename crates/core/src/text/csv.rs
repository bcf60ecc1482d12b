//! The one CSV writer: RFC 4180 with CRLF, and no cell that a spreadsheet would evaluate.

use std::io;

/// Starts a saved CSV file, so that Excel reads it as UTF-8.
pub const CSV_BOM: &str = "\u{FEFF}";

const FLUSH_THRESHOLD_BYTES: usize = 1 << 16;

/// Writes rows, with a `'` before any cell that starts like a formula.
// `csv::Writer` would add a float parser to the wasm, a sixth of its size, for a quoting style
// that we do not use. So this calls that library's quoting directly.
pub struct CsvWriter<W> {
    out: W,
    syntax: csv_core::Writer,
    pending: Vec<u8>,
}

impl<W: io::Write> CsvWriter<W> {
    /// `out` receives large chunks that each end with a row.
    pub fn new(out: W) -> Self {
        Self { out, syntax: csv_core::Writer::new(), pending: Vec::new() }
    }

    /// Adds a row.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn row(&mut self, cells: &[&str]) -> io::Result<()> {
        for (column, cell) in cells.iter().enumerate() {
            if column > 0 {
                self.pending.push(b',');
            }
            self.write_cell(cell.as_bytes());
        }
        self.pending.extend_from_slice(b"\r\n");
        if self.pending.len() < FLUSH_THRESHOLD_BYTES { Ok(()) } else { self.flush() }
    }

    fn write_cell(&mut self, text: &[u8]) {
        // At the start of a line in a CI log, `::` would be a command.
        let is_quoted = text.starts_with(b"::") || text.iter().any(|&byte| self.syntax.is_special_byte(byte));
        if is_quoted {
            self.pending.push(b'"');
        }
        if matches!(text, [b'=' | b'+' | b'-' | b'@' | b'\t' | b'\r', ..]) {
            self.pending.push(b'\'');
        }
        if !is_quoted {
            return self.pending.extend_from_slice(text);
        }
        let start = self.pending.len();
        self.pending.resize(start + 2 * text.len(), 0);
        let (_, _, written) = csv_core::quote(text, &mut self.pending[start..], b'"', b'"', true);
        self.pending.truncate(start + written);
        self.pending.push(b'"');
    }

    /// Writes what is pending. Call it after the last row.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.pending)?;
        self.pending.clear();
        Ok(())
    }
}
