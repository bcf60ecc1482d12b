use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::line_context::LineContext;
use crate::syntax::line::Record;

pub(super) struct MisplacedDollar;

impl Check for MisplacedDollar {
    const METADATA: Metadata = Metadata {
        name: "misplaced-dollar",
        title: "A $ is not at the end of its rule",
        severity: Severity::Warning,
        reason: "$ marks the end of the URL only as the last character.",
        example: || Example::from_text("User-agent: *\nDisallow: /*.pdf$/"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /*.pdf$"),
    };

    fn check_special_pattern(line: &mut LineContext, Record { value, .. }: Record) {
        if let Some(offset) = line.get_text(value)[..value.len() - 1].iter().position(|&byte| byte == b'$') {
            let message = "$ means the end of the URL only as a pattern's last character. Here it matches a literal $.";
            line.report(Code::MisplacedDollar, value.get_subspan(offset, 1), message);
        }
    }

    /// `/*$*` is written to match a literal `$`.
    fn is_harmless(audit: &AuditContext, finding: &Finding) -> bool {
        let record = audit.get_line(finding.line).record;
        record.is_some_and(|record| audit.get_text(record.value).ends_with(b"*$*"))
    }
}
