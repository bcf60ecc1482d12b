//! A JSON layout for streamed arrays.

use std::io::{self, Write};

use serde_json::ser::Formatter;

/// Compact JSON, with each element of the top-level array on its own line.
#[derive(Default)]
pub struct ElementPerLineFormatter {
    array_depth: usize,
    has_elements: bool,
}

impl Formatter for ElementPerLineFormatter {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.array_depth += 1;
        out.write_all(b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        self.has_elements = true;
        out.write_all(match (self.array_depth, is_first) {
            (1, true) => b"\n",
            (1, false) => b",\n",
            (_, true) => b"",
            (_, false) => b",",
        })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.array_depth -= 1;
        out.write_all(if self.array_depth == 0 && self.has_elements { b"\n]" } else { b"]" })
    }
}
