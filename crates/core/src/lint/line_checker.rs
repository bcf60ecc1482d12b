//! Runs the checks that need only one line.

use super::checks;
use super::finding::Finding;
use super::line_context::LineContext;
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, TruncationCause};
use crate::text::bytes::{Span, find_byte};
use crate::text::limits::READ_BYTES;

/// How much of a file shows its format.
const FORMAT_SAMPLE_BYTES: usize = 1024;

pub(crate) struct LineChecker<'r> {
    robots: &'r Robots<'r>,
    /// Why the file is not a robots.txt. It also explains the file's invalid lines.
    pub format_finding: Option<Finding>,
    size_finding: Option<Finding>,
}

pub(super) fn find_format_fault(robots: &Robots) -> Option<Finding> {
    checks::check_format(robots, &robots.source()[..robots.source().len().min(FORMAT_SAMPLE_BYTES)])
}

impl<'r> LineChecker<'r> {
    pub fn new(robots: &'r Robots) -> Self {
        let size_finding = if robots.source().len() > READ_BYTES { checks::check_oversized_file(robots) } else { None };
        Self { robots, format_finding: find_format_fault(robots), size_finding }
    }

    /// Whether the line is only part of a file in another format.
    pub fn is_unparseable_content(&self, line: &Line) -> bool {
        self.format_finding.is_some() && line.record.is_none_or(|record| record.key == Key::Unknown)
    }

    /// Appends the line's findings to `findings`.
    pub fn check_line(&self, line: &Line, findings: &mut Vec<Finding>) {
        if let Some(finding) = self.size_finding.as_ref().filter(|finding| finding.line == line.number) {
            findings.push(finding.clone());
        }
        if line.is_past_limit()
            || line.truncation == Some(TruncationCause::FileLimit)
            || self.is_unparseable_content(line)
        {
            return;
        }
        let (source, dialect) = (self.robots.source(), self.robots.dialect());
        let is_in_group =
            self.robots.get_document().groups.first().is_some_and(|group| group.first_line <= line.number);
        run_hooks(&mut LineContext { source, dialect, line, is_in_group, is_explained: false, findings });
    }
}

fn run_hooks(context: &mut LineContext) {
    let line = context.line;
    if line.has_unread_text(context.source) {
        checks::check_unread_text(context, Span::new(line.content.end(), line.span.end()));
    }
    if !line.is_plain && !context.get_text(line.content).is_ascii() {
        checks::check_non_ascii(context);
    }
    if line.content.is_empty() || context.is_explained {
        return;
    }
    if let Some(fault) = context.find_key_fault() {
        checks::check_key(context, fault);
    }
    let Some(record) = line.get_directive(context.dialect).filter(|record| record.key != Key::Unknown) else { return };
    checks::check_directive(context, record);
    if context.is_explained {
        return;
    }
    if !record.key.is_rule() {
        return checks::check_value(context, record);
    }
    checks::check_rule(context, record);
    let pattern = context.get_text(record.value);
    if matches!(pattern, [b'/' | b'*', ..]) && (line.truncation.is_some() || !is_plain_path(pattern)) {
        checks::check_special_pattern(context, record);
    }
}

/// Most patterns have only letters, digits and `/-_`, and need no further check.
fn is_plain_path(pattern: &[u8]) -> bool {
    let special_index = find_byte(pattern, 0, |block| {
        let is_letter = block.is_within(b'a', b'z') | block.is_within(b'A', b'Z');
        !(is_letter | block.is_within(b'/', b'9') | block.equals(b'-') | block.equals(b'_'))
    });
    special_index == pattern.len()
}
