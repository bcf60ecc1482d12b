//! Readers of URL lists and logs, which yield records.

mod collector;
mod container;
mod error;
mod limited_reader;
mod log;
mod multiple_urls;
mod origins;
mod read;
mod record;
mod report;
mod rows;
mod sitemap;
mod stream;
mod table;

pub use error::ListError;
pub use log::fields::RequestFields;
pub use log::request::LoggedRequest;
pub use read::{read_records, read_urls, scan_list};
pub use record::{Expectation, ExpectedVerdict, Record};
pub use report::{Format, ListReport, Skipped};
pub use table::row_cells::RowCells;
