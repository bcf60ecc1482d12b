//! An owned row, as sampled for layout detection.

use super::cell::{is_unambiguous_url, trim_cell};

pub(crate) const MAX_SAMPLE_ROWS: usize = 200;

pub(crate) struct Row {
    /// The 1-based row number.
    pub number: u64,
    pub cells: Vec<Vec<u8>>,
}

impl Row {
    pub fn get_cell(&self, index: usize) -> &[u8] {
        self.cells.get(index).map_or(&[], |cell| trim_cell(cell))
    }

    pub fn has_url(&self) -> bool {
        self.cells.iter().any(|cell| is_unambiguous_url(cell))
    }

    pub fn count_nonempty_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !trim_cell(cell).is_empty()).count()
    }
}
