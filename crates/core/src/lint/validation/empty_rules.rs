//! Detects fixes that write an empty Allow or Disallow.

use crate::lint::audit_context::AuditContext;
use crate::lint::fix::Fix;
use crate::syntax::line::Lines;

/// An empty rule reads as "allow all", and Yandex applies it that way.
pub(super) fn writes_empty_rule(audit: &AuditContext, fix: &Fix) -> bool {
    let find_line = |offset| audit.get_lines().get(audit.get_lines().partition_point(|line| line.span.end() < offset));
    let (Some(first), Some(last)) = (find_line(fix.range.start), find_line(fix.range.end)) else { return false };
    if fix.is_removal() || fix.range.start < first.span.start() {
        return false;
    }
    let source = audit.robots.source();
    let original = &source[first.span.start()..last.span.end()];
    let (prefix, suffix) = (&source[first.span.start()..fix.range.start], &source[fix.range.end..last.span.end()]);
    let count_empty_rules = |text: &[u8]| {
        let records = Lines::iter_all(text, audit.robots.dialect()).filter_map(|line| line.record);
        records.filter(|record| record.key.is_rule() && record.is_standard() && record.value.is_empty()).count()
    };
    count_empty_rules(&[prefix, fix.text.as_bytes(), suffix].concat()) > count_empty_rules(original)
}
