use rustc_hash::FxHashSet;

use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::robots::document::StoredGroup;
use crate::syntax::key::Key;
use crate::syntax::line::{Record, TruncationCause};
use crate::text::bytes::{Span, is_space};

pub(super) struct HashInPath;

impl Check for HashInPath {
    const METADATA: Metadata = Metadata {
        name: "hash-in-path",
        title: "A # shortens a rule",
        severity: Severity::Warning,
        reason: "# starts a comment, so the rule is shorter and broader than it looks.",
        example: || Example::from_text("User-agent: *\nDisallow: /#reviews"),
        corrected_example: || Example::from_text("User-agent: *\nAllow: /"),
    };

    fn check_special_pattern(line: &mut LineContext, Record { key, value, .. }: Record) {
        let comment = Span::new(value.end(), line.line.span.end());
        if line.line.truncation == Some(TruncationCause::Comment)
            && matches!(*line.get_text(comment), [b'#', next, ..] if !is_space(next))
        {
            let effect = match (key, line.get_text(value)) {
                (Key::Disallow, b"/" | b"/*" | b"*") => ", which blocks the whole site",
                _ => "",
            };
            let message =
                format!("# starts a comment, so crawlers read the pattern as {}{effect}.", line.quote_span(value));
            line.report(Code::HashInPath, comment, &message);
        }
    }

    /// The fix is manual because the `#` may start a real comment, and the rule then works as intended.
    fn attach_fixes(audit: &AuditContext, findings: Vec<&mut Finding>) {
        let document = audit.robots.get_document();
        let lines: FxHashSet<u32> = findings.iter().map(|finding| finding.line).collect();
        let has_only_hash_rules =
            |group: &StoredGroup| group.rules.clone().all(|id| lines.contains(&audit.get_rule_line(id)));
        let would_be_empty: Vec<bool> = document.groups.iter().map(has_only_hash_rules).collect();
        for finding in findings {
            let Some(group_index) = document.find_group_index(finding.line) else { continue };
            // Without a rule, the group would merge with the next.
            let prefix = if would_be_empty[group_index] { "Allow: / # " } else { "# " };
            let title = "Disable the rule: crawlers never request what follows #";
            finding.fix =
                Some(Fix::new(FixKind::Manual, title, audit.get_line(finding.line).content.get_prefix(0), prefix));
        }
    }
}
