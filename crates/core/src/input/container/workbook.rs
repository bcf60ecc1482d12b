//! Excel workbooks, whose parts are worksheets.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};
use csv::ByteRecord;

use super::parts::read_parts;
use crate::input::collector::Collector;
use crate::input::error::{ListError, ListResult};
use crate::input::report::Format;
use crate::input::table::cell::is_blank_or_comment;
use crate::input::table::layout::TableLayout;
use crate::input::table::row::{MAX_SAMPLE_ROWS, Row};

/// Excel's limit.
const MAX_COLUMNS: usize = 16_384;

pub(crate) fn read_workbook(bytes: &[u8], column: Option<&str>, collector: &mut Collector) -> ListResult {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(ListError::from_container_error)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets: Vec<_> = sheets.map(|sheet| sheet.name.clone()).collect();
    read_parts(&sheets, column, collector, &mut |sheet, column, collector| {
        read_sheet(&mut workbook, sheet, column, collector)
    })
}

fn read_sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    column: Option<&str>,
    collector: &mut Collector,
) -> ListResult {
    collector.report.format = Format::Xlsx;
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(ListError::from_container_error)?;
    let mut cells = std::iter::from_fn(|| reader.next_cell().transpose()).fuse();
    let mut current_row = None;
    // Streams cells: a `Range` would allocate every empty cell between the first and the last.
    let mut read_next_row = || -> ListResult<Option<Row>> {
        while let Some(cell) = cells.next().transpose().map_err(ListError::from_container_error)? {
            let (number, index) = (u64::from(cell.get_position().0) + 1, cell.get_position().1 as usize);
            let text = match cell.get_value() {
                DataRef::String(text) => text.as_bytes().to_vec(),
                DataRef::SharedString(text) => text.as_bytes().to_vec(),
                DataRef::Empty => continue,
                other => calamine::Data::from(other.clone()).to_string().into_bytes(),
            };
            let completed_row = current_row.take_if(|row: &mut Row| row.number != number);
            let row = current_row.get_or_insert(Row { number, cells: Vec::new() });
            if (row.cells.len()..MAX_COLUMNS).contains(&index) {
                row.cells.resize(index, Vec::new());
                row.cells.push(text);
            }
            if completed_row.as_ref().is_some_and(|row| !is_blank_or_comment(row.cells.iter().map(Vec::as_slice))) {
                return Ok(completed_row);
            }
        }
        Ok(current_row.take())
    };
    let mut rows = std::iter::from_fn(|| read_next_row().transpose()).fuse();
    let sample = rows.by_ref().take(MAX_SAMPLE_ROWS).collect::<ListResult<Vec<_>>>()?;
    let layout = TableLayout::detect(&sample, column, collector)?;
    for row in sample.into_iter().map(Ok).chain(rows) {
        let row = row?;
        let record = ByteRecord::from(row.cells);
        layout.read_row(row.number, record.iter(), Some(&record), collector)?;
    }
    Ok(())
}
