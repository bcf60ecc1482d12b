use crate::lint::check::{Check, Metadata};
use crate::lint::example::Example;
use crate::lint::finding::Severity;

/// The audit reports it when another check exceeds its step budget.
pub(super) struct AuditIncomplete;

impl Check for AuditIncomplete {
    const METADATA: Metadata = Metadata {
        name: "audit-incomplete",
        title: "The audit is incomplete",
        severity: Severity::Info,
        reason: "A step limit ended a check early, so some findings may be missing. Those that are listed hold.",
        example: create_example,
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /\nAllow: /*a*b"),
    };
}

fn create_example() -> Example {
    let [short, long] = [20, 30].map(|wildcard_count| "*a".repeat(wildcard_count));
    let source = format!("User-agent: *\nDisallow: /\nAllow: /{short}*b\nAllow: /{long}\nDisallow: /{long}*\n");
    Example::from_bytes("Allow and Disallow rules with dozens of `*` each", source.as_bytes())
}
