//! Files that contain several lists: ZIP archives and Excel workbooks.

pub(crate) mod archive;
mod parts;
mod workbook;
