//! An exact and fast robots.txt parser whose verdicts explain themselves.
//!
//! ```
//! use robotscope::Robots;
//!
//! let robots = Robots::parse("User-agent: *\nDisallow: /shop\nAllow: /shop/sale\n")?;
//! assert!(!robots.is_allowed("https://example.com/shop/cart", "Googlebot")?);
//!
//! let verdict = robots.check("/shop/sale", "Googlebot")?;
//! assert_eq!(verdict.allowed, Some(true));
//! assert_eq!(verdict.rule.unwrap().line, 3);
//! assert_eq!(verdict.outranked[0].pattern, "/shop");
//! # Ok::<(), robotscope::Error>(())
//! ```
//!
//! Start at [`Robots`]. To check many URLs for one crawler, keep its [`Agent`].
//!
//! Data flows one way: bytes → lines → groups → one crawler's rules → verdicts → results. The
//! modules below are layers, and each imports only from those before it (`docs/architecture.md`).

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod text;

mod dialect;

mod url;

pub mod catalogue;

mod syntax;

mod matcher;

mod robots;

mod proof;

mod analysis;

#[cfg(feature = "lists")]
mod input;

mod lint;

mod edit;

mod evaluate;

mod report;

pub use analysis::access::{CrawlerAccess, Preference};
pub use analysis::coverage::Coverage;
pub use analysis::diff::compare::{DelayChange, Diff, SitemapChanges, diff};
pub use analysis::diff::directives::DirectiveChange;
pub use analysis::diff::search::Change;
pub use dialect::Dialect;
pub use lint::apply::apply_fixes;
pub use lint::check::Fetched;
pub use lint::code::Code;
pub use lint::example::Example;
pub use lint::finding::{Finding, Severity};
pub use lint::fix::{Fix, FixKind, FixOptions};
pub use matcher::rules::RuleKind;
pub use proof::policy_cache::Access;
pub use report::access_csv::write_access_csv;
#[cfg(feature = "serde")]
pub use report::check_record::CheckRecord;
pub use report::diff_csv::write_diff_csv;
pub use report::directive_table::{Directive, Status};
#[cfg(feature = "serde")]
pub use report::finding_record::{FindingRecord, FixRecord, ReturnedFinding};
pub use report::findings_csv::write_findings_csv;
#[cfg(feature = "serde")]
pub use report::robots_record::RobotsRecord;
pub use report::sitemaps_csv::write_sitemaps_csv;
pub use robots::agent::{Agent, AgentId};
pub use robots::file::{Robots, is_nested_robots_url};
pub use robots::options::Options;
pub use robots::summary::Group;
pub use robots::verdict::{Decision, Reason, Rule, Verdict};
pub use text::csv::{CSV_BOM, CsvWriter};
pub use text::display::display;
pub use text::error::Error;
pub use text::limits;

/// Writes a robots.txt, and edits one.
///
/// ```
/// use robotscope::generate::{Plan, Preset};
///
/// let plan = Plan { sitemaps: vec!["https://example.com/sitemap.xml".into()], ..Preset::AllowAll.plan() };
/// assert_eq!(plan.to_text()?, "User-agent: *\nAllow: /\n\nSitemap: https://example.com/sitemap.xml\n");
/// # Ok::<(), robotscope::Error>(())
/// ```
pub mod generate {
    pub use crate::catalogue::lookup::crawlers_for;
    pub use crate::edit::plan::{Plan, PlannedGroup};
    pub use crate::edit::presets::Preset;
    pub use crate::edit::set_access::Permission;
    #[cfg(feature = "serde")]
    pub use crate::report::preset_record::PresetRecord;
}

/// Tests lists of URLs: tallies, flips between two files, expected verdicts, and their CSV layouts.
pub mod url_tests {
    pub use crate::evaluate::expectations::{ExpectationCounts, ExpectedOutcome};
    pub use crate::evaluate::outcome::{UrlFilter, UrlOutcome, UrlResult, is_other_origin};
    pub use crate::evaluate::tally::{CrossOriginUrlCounter, UrlTally, VerdictCounts};
    pub use crate::evaluate::test_agent::TestAgent;
    pub use crate::report::url_test_csv::{UrlCsvWriter, VerdictCsvWriter, write_failures_csv, write_rule_hits_csv};
    pub use crate::report::url_test_record::{ExpectationFailure, RuleHits};
}

/// Classifies a file of unknown kind as a robots.txt or a URL list.
pub mod file_kind {
    #[cfg(feature = "lists")]
    pub use crate::report::file_kind::classify_file;
    pub use crate::report::file_kind::{FileKind, SAMPLE_BYTES, SampleKind, classify_sample};
}

/// Reads the URLs out of the file that a user already has.
///
/// ```
/// use robotscope::lists::read_urls;
///
/// let mut urls = Vec::new();
/// let report = read_urls("Page;Clicks\n/tea;12\n".as_bytes(), None, |url| Ok(urls.push(url.to_owned())))?;
/// assert_eq!((urls, report.column.as_deref()), (vec!["/tea".to_owned()], Some("Page")));
/// # Ok::<(), robotscope::lists::ListError>(())
/// ```
#[cfg(feature = "lists")]
pub mod lists {
    pub use crate::input::*;
}
