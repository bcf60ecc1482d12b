//! ZIP archives, whose parts are files.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::parts::read_parts;
use super::workbook::read_workbook;
use crate::input::collector::{Collector, Rejection};
use crate::input::error::{ListError, ListResult};
use crate::input::limited_reader::LimitedReader;
use crate::text::limits::LIST_BYTES;

/// Reads one file of an archive, and the given column of it.
type ReadFile<'a> = &'a mut dyn FnMut(&mut dyn Read, Option<&str>, &mut Collector) -> ListResult;

pub(crate) fn read_archive(
    bytes: &[u8],
    column: Option<&str>,
    collector: &mut Collector,
    read_file: ReadFile,
) -> ListResult {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(ListError::from_container_error)?;
    let names = list_files_within_limit(&mut archive)?;
    if names.iter().any(|name| name == "xl/workbook.xml") {
        read_workbook(bytes, column, collector)
    } else if names.iter().any(|name| matches!(&**name, "mimetype" | "[Content_Types].xml" | "Index/Document.iwa")) {
        Err(collector.reject(
            Rejection::UnsupportedFormat,
            "the file is an office document but not .xlsx; save it as .xlsx or CSV",
        ))
    } else {
        read_parts(&names, column, collector, &mut |name, column, collector| {
            read_file(&mut archive.by_name(name).map_err(ListError::from_container_error)?, column, collector)
        })
    }
}

/// The names of the non-hidden files. Declared sizes can be false, so this decompresses every file to enforce `LIST_BYTES`.
fn list_files_within_limit(archive: &mut ZipArchive<Cursor<&[u8]>>) -> ListResult<Vec<String>> {
    if archive.decompressed_size().is_some_and(|size| size > LIST_BYTES as u128) {
        return Err(ListError::TooManyBytes);
    }
    let (mut names, mut remaining_bytes) = (Vec::new(), LIST_BYTES);
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(ListError::from_container_error)?;
        let name = file.name().map_err(ListError::from_container_error)?.into_owned();
        if file.is_file() && !name.split('/').any(is_hidden) {
            names.push(name);
        }
        remaining_bytes -=
            io::copy(&mut LimitedReader { input: &mut file, remaining_bytes }, &mut io::sink())? as usize;
    }
    Ok(names)
}

fn is_hidden(path_segment: &str) -> bool {
    path_segment == "__MACOSX" || (path_segment.starts_with('.') && !matches!(path_segment, "." | ".."))
}
