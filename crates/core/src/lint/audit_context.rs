//! What a whole-file check or a fix builder sees.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell, RefMut};

use rustc_hash::FxHashSet;

use super::code::Code;
use super::finding::{Finding, Severity};
use super::fix::{Fix, FixKind};
use super::shared::redundancy::{RedundancyAnalysis, analyze_redundancy};
use crate::analysis::coverage::{CoverageCause, classify_coverage};
use crate::catalogue::matching::Reading;
use crate::matcher::rules::RuleId;
use crate::proof::budget::{ProofResult, Undecided};
use crate::proof::names::DistinctName;
use crate::proof::policy::Policy;
use crate::proof::policy_cache::{Access, ClassAccess, PolicyCache};
use crate::proof::prover::Prover;
use crate::robots::file::Robots;
use crate::syntax::groups::GroupedLines;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, Record};
use crate::syntax::recovery::{find_embedded_directive, is_plausible_key};
use crate::text::bytes::{Span, find_ignore_case};
use crate::text::display::{create_excerpt, display};
use crate::text::limits::LINE_BYTES;

pub(super) struct AuditContext<'r> {
    pub robots: &'r Robots<'r>,
    pub grouped_lines: GroupedLines,
    /// The numbers of the lines that have a line-level warning or error.
    pub faulty_lines: FxHashSet<u32>,
    /// The numbers of the lines that Cloudflare added.
    pub managed_lines: Option<std::ops::RangeInclusive<u32>>,
    /// False for a file in another format, such as HTML.
    pub is_readable: bool,
    pub line_end: &'static str,
    pub policies: PolicyCache<'r>,
    pub prover: Prover,
    redundancy: OnceCell<RedundancyAnalysis>,
    /// The classes whose access exceeded a check's step budget. Later checks do not try again.
    undecided_classes: RefCell<FxHashSet<(Reading, usize)>>,
    findings: RefCell<Vec<Finding>>,
}

impl<'r> AuditContext<'r> {
    pub fn new(robots: &'r Robots, grouped_lines: GroupedLines, line_findings: &[Finding], is_readable: bool) -> Self {
        let faults = line_findings.iter().filter(|finding| finding.severity >= Severity::Warning);
        let mut comments = grouped_lines.lines.iter().filter(|line| line.content.is_empty());
        let mut find_comment = |text| {
            Some(comments.find(|line| find_ignore_case(line.span.get_bytes(robots.source()), text).is_some())?.number)
        };
        let managed_lines = find_comment("BEGIN Cloudflare Managed")
            .and_then(|start| Some(start..=find_comment("END Cloudflare Managed")?));
        Self {
            robots,
            managed_lines,
            grouped_lines,
            faulty_lines: faults.map(|finding| finding.line).collect(),
            is_readable,
            line_end: robots.detect_line_end(),
            policies: PolicyCache::new(robots),
            prover: Prover::new(&[robots], 0),
            redundancy: OnceCell::new(),
            undecided_classes: RefCell::default(),
            findings: RefCell::default(),
        }
    }

    /// Adds a finding on the content of a line.
    pub fn report(&self, code: Code, line_number: u32, message: String) -> RefMut<'_, Finding> {
        let line = self.get_line(line_number);
        let span = if line.content.is_empty() { line.span } else { line.content };
        self.add_finding(Finding::new_on_span(code, line, span, message))
    }

    pub fn add_finding(&self, finding: Finding) -> RefMut<'_, Finding> {
        RefMut::map(self.findings.borrow_mut(), |findings| findings.push_mut(finding))
    }

    pub fn take_findings(&self) -> Vec<Finding> {
        self.findings.take()
    }

    pub fn get_lines(&self) -> &[Line] {
        &self.grouped_lines.lines
    }

    pub fn get_line(&self, number: u32) -> &Line {
        &self.get_lines()[number as usize - 1]
    }

    /// The line's key and value, if the dialect reads them.
    pub fn get_directive(&self, line: &Line) -> Option<Record> {
        line.get_directive(self.robots.dialect())
    }

    pub fn get_text(&self, span: Span) -> &'r [u8] {
        span.get_bytes(self.robots.source())
    }

    pub fn get_rule_line(&self, rule: RuleId) -> u32 {
        self.robots.get_rules().get(rule).line
    }

    /// Such as `"Disallow: /a" on line 7`.
    pub fn cite_line(&self, number: u32) -> String {
        format!("\"{}\" on line {number}", create_excerpt(self.get_text(self.get_line(number).content)))
    }

    /// The names in the file, without those that occur only as the start of a longer name.
    pub fn iter_names(&self) -> impl Iterator<Item = &DistinctName<'r>> {
        self.policies.names.all.iter().filter(|distinct_name| !distinct_name.is_fragment)
    }

    pub fn get_class_policy(&self, class: usize) -> ProofResult<&Policy<'r>> {
        self.policies.get_policy(class, &self.prover.budget)
    }

    /// The rules of a crawler, in its own reading.
    pub fn get_crawler_policy(&self, crawler: &str) -> ProofResult<&Policy<'r>> {
        let (policies, class) = self.policies.resolve_crawler(crawler.as_bytes());
        policies.get_policy(class, &self.prover.budget)
    }

    pub fn get_crawler_access(&self, crawler: &str) -> ProofResult<&ClassAccess> {
        let (policies, class) = self.policies.resolve_crawler(crawler.as_bytes());
        let key = (self.robots.select_reading(crawler.as_bytes()), class);
        if self.undecided_classes.borrow().contains(&key) {
            return Err(Undecided);
        }
        policies.get_access(class, &self.prover).inspect_err(|_| _ = self.undecided_classes.borrow_mut().insert(key))
    }

    pub fn get_crawler_coverage(&self, crawler: &str) -> ProofResult<CoverageCause> {
        classify_coverage(self.get_crawler_policy(crawler)?, &self.prover)
    }

    /// The line of the broadest rule that blocks a crawler, if that crawler may fetch nothing.
    pub fn find_site_blocking_line(&self, crawler: &str) -> ProofResult<Option<u32>> {
        let policy = self.get_crawler_policy(crawler)?;
        // Most policies allow the home page, which needs no proof.
        if policy.allows(policy.find_winner(b"/", &self.prover.budget)?) {
            return Ok(None);
        }
        let class_access = self.get_crawler_access(crawler)?;
        let rule = policy.find_match_all_disallow().or(class_access.deciding_rules.first().copied());
        Ok(rule.filter(|_| class_access.access == Access::None).map(|rule| policy.get_line(rule)))
    }

    pub fn get_redundancy(&self) -> &RedundancyAnalysis {
        self.redundancy.get_or_init(|| analyze_redundancy(&self.policies, &self.prover))
    }

    /// Whether the line has text that some crawler does not parse as one known directive.
    pub fn is_unreadable(&self, line: &Line) -> bool {
        let is_one_directive = |record: Record| {
            record.key != Key::Unknown
                && record.is_standard()
                && find_embedded_directive(self.robots.source(), record.value).is_none()
        };
        let is_truncated = !line.is_fully_read() || line.span.len() > LINE_BYTES;
        is_truncated || !(line.content.is_empty() || line.record.is_some_and(is_one_directive))
    }

    /// Whether the line is a comment that may be a disabled User-agent line.
    pub fn is_commented_agent(&self, line: &Line) -> bool {
        line.content.is_empty() && find_ignore_case(self.get_text(line.span), "agent:").is_some()
    }

    /// The finding's line, unless an edit there could change text that crawlers do not read.
    pub fn get_editable_line(&self, finding: &Finding) -> Option<&Line> {
        self.get_lines().get(finding.line as usize - 1).filter(|line| line.is_fully_read())
    }

    /// The record and value of the finding's line, unless its key is the real fault.
    pub fn get_editable_value(&self, finding: &Finding) -> Option<(Record, Cow<'r, str>)> {
        let record = self.get_editable_line(finding)?.record?;
        // In `Sitemap https://…` the value starts after the scheme's colon.
        is_plausible_key(self.get_text(record.word), record.key.name()?)
            .then(|| (record, display(self.get_text(record.value))))
    }

    /// Joins values into consecutive lines with the key of `record`, to replace its value.
    pub fn join_values(&self, record: Record, values: &[&str]) -> String {
        values.join(&[self.line_end, record.key.name().unwrap_or_default(), ": "].concat())
    }

    /// Deletes a line, or only its directive if it also has a comment.
    pub fn build_removal_fix(&self, kind: FixKind, title: &str, line: &Line) -> Option<Fix> {
        line.is_fully_read().then(|| Fix::new(kind, title, line.get_removal_span(self.robots.source()), ""))
    }

    /// Inserts `new_lines` after `line`, with the file's line ending.
    pub fn build_insertion_fix(&self, kind: FixKind, title: &str, line: &Line, new_lines: &[impl AsRef<str>]) -> Fix {
        let text: String = new_lines.iter().flat_map(|new_line| [self.line_end, new_line.as_ref()]).collect();
        Fix::new(kind, title, Span::new(line.span.end(), line.span.end()), &text)
    }
}

pub(super) fn build_comment_fix(kind: FixKind, title: &str, line: &Line) -> Fix {
    Fix::new(kind, title, line.content.get_prefix(0), "# ")
}
