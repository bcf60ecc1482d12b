//! The interface of a check.

use super::audit_context::AuditContext;
use super::example::Example;
use super::finding::{Finding, Severity};
use super::fix::Fix;
use super::line_context::{KeyFault, LineContext};
use crate::proof::budget::ProofResult;
use crate::robots::file::Robots;
use crate::syntax::line::Record;
use crate::text::bytes::Span;

/// What the manual and the page say about a check.
pub(super) struct Metadata {
    /// Stable, such as `missing-colon`.
    pub name: &'static str,
    /// A headline that a site's owner would understand.
    pub title: &'static str,
    /// The severity of its findings, unless one lowers it.
    pub severity: Severity,
    /// Why it matters.
    pub reason: &'static str,
    /// A file that gets the finding.
    pub example: fn() -> Example,
    /// The same file without the fault.
    pub corrected_example: fn() -> Example,
}

/// Which of a check's findings have one cause, and so become one finding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grouping {
    BySeverity,
    /// Those with the same severity and related line.
    ByRelatedLine,
    None,
}

/// What only a fetch can tell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fetched {
    /// The file's `Content-Type`, if it was fetched; empty if it had none.
    pub content_type: Option<String>,
    /// Each of [`Robots::sitemaps`] that could not be fetched, and why.
    pub unreachable_sitemaps: Vec<(String, String)>,
}

/// A check implements the hooks that it needs. Dispatch is static, so a program that only parses
/// links the line-level hooks, and neither the prover nor the fix builders.
#[expect(unused_variables, reason = "the default hooks do nothing")]
pub(super) trait Check {
    const METADATA: Metadata;
    const GROUPING: Grouping = Grouping::BySeverity;

    // Line-level hooks, in the order in which `LineChecker` calls them.

    /// Why the file is not a robots.txt. `start` is its first bytes. The first finding in registry order is kept.
    fn check_format(robots: &Robots, start: &[u8]) -> Option<Finding> {
        None
    }

    /// Why no crawler reads the file, whatever it contains.
    fn check_location(robots: &Robots) -> Option<Finding> {
        None
    }

    /// Runs once, for a file that is longer than crawlers read.
    fn check_oversized_file(robots: &Robots) -> Option<Finding> {
        None
    }

    /// Runs if a NUL or a limit hides the `unread` part of the line.
    fn check_unread_text(line: &mut LineContext, unread: Span) {}

    /// Runs if the line has non-ASCII bytes.
    fn check_non_ascii(line: &mut LineContext) {}

    /// Runs if the line is not a known key in standard form.
    fn check_key(line: &mut LineContext, fault: KeyFault) {}

    /// Runs for each line that the dialect reads.
    fn check_directive(line: &mut LineContext, record: Record) {}

    /// Runs for each Allow and Disallow.
    fn check_rule(line: &mut LineContext, record: Record) {}

    /// Runs if the rule's pattern starts with `/` or `*`, and has a comment or a character that plain paths lack.
    fn check_special_pattern(line: &mut LineContext, record: Record) {}

    /// Runs for each directive other than Allow and Disallow.
    fn check_value(line: &mut LineContext, record: Record) {}

    // Whole-file hooks, which only the audit calls.

    /// Runs whatever the HTTP status is.
    fn check_response(robots: &Robots, fetched: &Fetched, findings: &mut Vec<Finding>) {}

    /// Runs if the status is 2xx, with its own step budget. It must not depend on other checks' findings.
    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        Ok(())
    }

    /// Whether one of this check's line-level findings does no harm in this file, and so is only a note in the audit.
    fn is_harmless(audit: &AuditContext, finding: &Finding) -> bool {
        false
    }

    /// The fix of one of this check's line-level findings. It may extend the message.
    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        None
    }

    /// Sets the fix of each of this check's line-level findings, which are in line order.
    fn attach_fixes(audit: &AuditContext, findings: Vec<&mut Finding>) {
        findings.into_iter().for_each(|finding| finding.fix = Self::build_fix(audit, finding));
    }
}
