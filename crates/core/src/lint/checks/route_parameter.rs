use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::syntax::line::Record;

pub(super) struct RouteParameter;

impl Check for RouteParameter {
    const METADATA: Metadata = Metadata {
        name: "route-parameter",
        title: "A route parameter is matched literally",
        severity: Severity::Warning,
        reason: "Crawlers know nothing of :id, [slug] or {id}, so the rule matches none of that route's real \
                 URLs.",
        example: || Example::from_text("User-agent: *\nDisallow: /orders/:id"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /orders/*"),
    };

    fn check_special_pattern(line: &mut LineContext, Record { value, .. }: Record) {
        let mut offset = 0;
        for segment in line.get_text(value).split(|&byte| byte == b'/') {
            // After a wildcard, such text is a deliberate match for broken links.
            if segment.contains(&b'*') {
                return;
            }
            if is_parameter(segment) {
                let span = value.get_subspan(offset, segment.len());
                let message =
                    format!("Crawlers match {} literally, not as a parameter. Write * for it.", line.quote_span(span));
                line.report(Code::RouteParameter, span, &message);
                return;
            }
            offset += segment.len() + 1;
        }
    }

    /// It is manual because `*` also matches every deeper path.
    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (record, value) = audit.get_editable_value(finding)?;
        let segments: Vec<_> =
            value.split('/').map(|segment| if is_parameter(segment.as_bytes()) { "*" } else { segment }).collect();
        Some(Fix::new(FixKind::Manual, "Write * for each parameter", record.value, &segments.join("/")))
    }
}

fn is_parameter(segment: &[u8]) -> bool {
    let mut name = match segment {
        [b':', name @ ..]
        | [b'[', b'[', name @ .., b']', b']']
        | [b'[', name @ .., b']']
        | [b'{', name @ .., b'}']
        | [b'<', name @ .., b'>'] => name,
        _ => return false,
    };
    name = name.strip_prefix(b"...").unwrap_or(name);
    name.first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
