//! Plain lists, CSV, TSV and worksheets.

mod agent_cell;
pub(crate) mod cell;
pub(crate) mod delimited;
mod expectations;
mod header;
pub(crate) mod layout;
pub(crate) mod quotes;
pub(crate) mod row;
pub(crate) mod row_cells;
pub(crate) mod separator;
