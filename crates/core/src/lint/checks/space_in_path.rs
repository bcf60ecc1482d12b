use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::lint::shared::references::has_placeholder;
use crate::syntax::line::Record;

pub(super) struct SpaceInPath;

impl Check for SpaceInPath {
    const METADATA: Metadata = Metadata {
        name: "space-in-path",
        title: "A rule has a space",
        severity: Severity::Warning,
        reason: "A requested URL has %20 where the rule has a space, so the rule never matches.",
        example: || Example::from_text("User-agent: *\nDisallow: /old files"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /old%20files"),
    };

    fn check_special_pattern(line: &mut LineContext, Record { value, .. }: Record) {
        if let Some(offset) = line.get_text(value).iter().position(|&byte| byte <= b' ' || byte == 0x7F) {
            let message = "Crawlers request a space or control character percent-encoded, so this rule never matches. \
                           Write %20 for a space, and one path to a line.";
            line.report(Code::SpaceInPath, value.get_subspan(offset, 1), message);
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (record, value) = audit.get_editable_value(finding).filter(|(_, value)| !has_placeholder(&**value))?;
        let parts: Vec<&str> = value.split_ascii_whitespace().collect();
        // A lone `/` or `*` is more likely a stray space than a rule for the whole site.
        let is_path = |part: &&str| {
            part.starts_with(['/', '*'])
                && !part.starts_with("//")
                && part.contains(|character| !"/*,;".contains(character))
        };
        if parts.len() > 1 && parts.iter().all(is_path) {
            let paths: Vec<&str> = parts.iter().map(|part| part.trim_end_matches([',', ';'])).collect();
            let lines = audit.join_values(record, &paths);
            return Some(Fix::new(FixKind::Intent, "Put each path on its own line", record.value, &lines));
        }
        // Beside a separator, the space more likely starts a remark or another path.
        let is_within_name = |[left, right]: &[&str; 2]| {
            !left.ends_with(['/', '*', '$', ';']) && !right.starts_with(['/', '*', '$', ';', '<'])
        };
        let encoded = value.replace(' ', "%20").replace('\t', "%09");
        // In `/private - keep out`, the words may be a remark.
        let kind = if parts.len() > 2 { FixKind::Manual } else { FixKind::Intent };
        let fix = Fix::new(kind, "Percent-encode it", record.value, &encoded);
        parts.array_windows().all(is_within_name).then_some(fix)
    }
}
