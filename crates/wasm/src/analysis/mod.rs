//! The audit, crawler access, the diff, the generator and URL tests.

mod access;
mod audit;
mod diff;
mod file_kind;
mod generate;
mod table_csv;
mod url_batches;
mod url_tests;
