//! Runs every check on a file.

use super::apply::{apply_fixes, compute_fingerprint};
use super::audit_context::AuditContext;
use super::check::Fetched;
use super::checks;
use super::code::Code;
use super::consolidation::{group_findings, remove_secondary_findings};
use super::finding::{Finding, Severity};
use super::line_checker::LineChecker;
use super::validation::validate_fixes;
use crate::dialect::Availability;
use crate::robots::file::Robots;
use crate::syntax::groups::GroupedLines;
use crate::text::display::format_list;
use crate::text::error::Error;
use crate::text::limits::READ_BYTES;

/// Each check gets its own budget, so that a costly one does not starve the rest.
const MAX_STEPS_PER_CHECK: usize = 12_000_000;

/// One fix can enable another. Real files converge in a few rounds.
const MAX_FIX_ROUNDS: usize = 20;

impl Robots<'_> {
    /// Everything that is wrong with the file: one finding for each cause, in line order.
    ///
    /// ```
    /// use robotscope::{Code, Robots, Severity};
    ///
    /// let findings = Robots::parse("User-agent: *\nDisallow: /*\n")?.audit();
    /// assert_eq!((findings[0].code, findings[0].severity), (Code::BlocksEverything, Severity::Critical));
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn audit(&self) -> Vec<Finding> {
        self.audit_fetched(&Fetched::default())
    }

    /// [`audit`](Self::audit), with the checks that rest on what a caller has fetched.
    pub fn audit_fetched(&self, fetched: &Fetched) -> Vec<Finding> {
        let mut findings = Vec::from_iter(checks::check_location(self));
        checks::check_response(self, fetched, &mut findings);
        if self.get_availability() == Availability::Served {
            let (audit, mut line_findings) = run_line_checks(self);
            attach_line_fixes(&audit, &mut line_findings);
            for finding in line_findings.iter_mut().filter(|finding| checks::is_harmless(&audit, finding)) {
                finding.set_severity(Severity::Info);
            }
            findings.append(&mut line_findings);
            findings.append(&mut run_file_checks(&audit, Severity::Info));
            findings.sort_by_key(|finding| (finding.line, finding.columns.start, std::cmp::Reverse(finding.severity)));
            validate_fixes(&audit, &mut findings, &find_errors);
            remove_secondary_findings(&audit, &mut findings);
        }
        let fingerprint = compute_fingerprint(self.source());
        findings.iter_mut().for_each(|finding| finding.fingerprint = fingerprint);
        group_findings(findings)
    }

    /// The source after auditing and applying fixes until none is left: the safe fixes and, with
    /// `intent`, the intent fixes. Findings whose code is in `ignored` are not fixed.
    ///
    /// ```
    /// let robots = robotscope::Robots::parse("User-agnet: GPTBot\nDisallow: drafts/\n")?;
    /// assert_eq!(robots.fix_all(true, &[])?, b"User-agent: GPTBot\nDisallow: /drafts/\n");
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`parse`](Self::parse), if the fixes grow the file past a limit.
    pub fn fix_all(&self, intent: bool, ignored: &[Code]) -> Result<Vec<u8>, Error> {
        let mut source = self.source().to_vec();
        for _ in 0..MAX_FIX_ROUNDS {
            let mut findings = self.reparse(&source)?.audit();
            findings.retain(|finding| !ignored.contains(&finding.code));
            let fixed = apply_fixes(&source, &findings, intent)?;
            if fixed == source {
                break;
            }
            source = fixed;
        }
        Ok(source)
    }
}

fn run_line_checks<'r>(robots: &'r Robots) -> (AuditContext<'r>, Vec<Finding>) {
    let (checker, grouped_lines) = (LineChecker::new(robots), GroupedLines::new(robots.source(), robots.dialect()));
    let mut findings = Vec::from_iter(checker.format_finding.clone());
    grouped_lines.lines.iter().for_each(|line| checker.check_line(line, &mut findings));
    // The finding on the size limit can be on the first line past it.
    let first_unread_line =
        (robots.source().len() > READ_BYTES).then(|| robots.iter_lines().nth(grouped_lines.lines.len()));
    first_unread_line.flatten().iter().for_each(|line| checker.check_line(line, &mut findings));
    (AuditContext::new(robots, grouped_lines, &findings, checker.format_finding.is_none()), findings)
}

fn attach_line_fixes(audit: &AuditContext, findings: &mut [Finding]) {
    // In a file of another format, only the format has a fix.
    let fixable_count = if audit.is_readable { findings.len() } else { 1 };
    let mut findings_by_code = std::collections::BTreeMap::<_, Vec<_>>::new();
    for finding in &mut findings[..fixable_count] {
        findings_by_code.entry(finding.code).or_default().push(finding);
    }
    findings_by_code.into_iter().for_each(|(code, findings)| checks::attach_fixes(code, audit, findings));
}

/// Runs the whole-file checks whose usual severity is at least `min_severity`.
fn run_file_checks(audit: &AuditContext, min_severity: Severity) -> Vec<Finding> {
    if !audit.is_readable && audit.robots.get_document().groups.is_empty() {
        return Vec::new();
    }
    let mut codes: Vec<Code> = Code::ALL.iter().copied().filter(|code| code.severity() >= min_severity).collect();
    // Proofs are cached, and the most severe checks must be the ones that get to try them first.
    codes.sort_by_key(|code| std::cmp::Reverse(code.severity()));
    let is_incomplete = |&code: &Code| {
        audit.prover.budget.renew(MAX_STEPS_PER_CHECK);
        checks::check_file(code, audit).is_err()
    };
    let incomplete_names: Vec<_> = codes.into_iter().filter(is_incomplete).map(Code::name).collect();
    if !incomplete_names.is_empty() {
        let message = format!(
            "Findings may be missing, because these checks exceeded the step limit: {}.",
            format_list(&incomplete_names)
        );
        audit.add_finding(Finding::new_on_file(Code::AuditIncomplete, message));
    }
    audit.take_findings()
}

/// Every error and critical finding, without fixes, and possibly some milder ones.
fn find_errors(robots: &Robots) -> Vec<Finding> {
    let (audit, mut findings) = run_line_checks(robots);
    findings.append(&mut run_file_checks(&audit, Severity::Error));
    findings
}
