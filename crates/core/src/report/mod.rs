//! Results as tables, CSV and JSON.

pub(crate) mod access_csv;
#[cfg(feature = "serde")]
pub(crate) mod check_record;
pub(crate) mod diff_csv;
pub(crate) mod directive_table;
pub(crate) mod error_code;
pub(crate) mod file_kind;
#[cfg(feature = "serde")]
pub(crate) mod finding_record;
pub(crate) mod findings_csv;
#[cfg(feature = "serde")]
pub(crate) mod preset_record;
#[cfg(feature = "serde")]
pub(crate) mod robots_record;
pub(crate) mod sitemaps_csv;
pub(crate) mod url_test_csv;
pub(crate) mod url_test_record;
pub(crate) mod verdict_text;
