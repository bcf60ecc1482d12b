//! `parse`, `check` and `exportCsv`.

mod csv;
mod properties;
mod verdicts;
