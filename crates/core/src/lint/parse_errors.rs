//! The findings that say why a file, or a line of it, does not work.

use super::checks;
use super::code::Code;
use super::finding::{Finding, Severity};
use super::line_checker::{LineChecker, find_format_fault};
use crate::dialect::Availability;
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::syntax::line::Line;

impl Robots<'_> {
    /// Why this is not a robots.txt: UTF-16, an HTML page, gzip, or an address below the root.
    /// Verdicts are still those that crawlers would give for such a /robots.txt, so show this beside them.
    ///
    /// ```
    /// let robots = robotscope::Robots::parse("<!doctype html><h1>Not found</h1>")?;
    /// assert!(robots.unreadable().unwrap().contains("HTML"));
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn unreadable(&self) -> Option<String> {
        find_format_fault(self)
            .or_else(|| checks::check_location(self))
            .filter(|_| self.get_availability() == Availability::Served)
            .map(|finding| finding.message)
    }

    /// Every error, and every line that crawlers skip because they cannot read it, as
    /// `line 7: …`. The cause of an [unreadable](Self::unreadable) file comes first.
    pub fn parse_errors(&self) -> Vec<String> {
        if self.get_availability() != Availability::Served {
            return Vec::new();
        }
        let checker = LineChecker::new(self);
        let format_finding = |finding: &Finding| format!("line {}: {}", finding.line, finding.message);
        let mut errors: Vec<_> =
            checker.format_finding.iter().chain(&checks::check_location(self)).map(format_finding).collect();
        let mut findings = Vec::new();
        for line in self.iter_lines() {
            findings.clear();
            checker.check_line(&line, &mut findings);
            errors.extend(findings.iter().filter(|finding| self.is_parse_error(finding, &line)).map(format_finding));
        }
        errors
    }

    fn is_parse_error(&self, finding: &Finding, line: &Line) -> bool {
        let is_skipped =
            line.record.is_some_and(|record| record.key == Key::Unknown || !record.is_read_by(self.dialect()));
        finding.severity >= Severity::Error
            || matches!(finding.code, Code::TooLarge | Code::InvalidLine | Code::InvalidCrawlDelay)
            || (is_skipped && finding.severity == Severity::Warning)
    }
}
