//! One module for each check, and the static dispatch of their hooks.

use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Fetched, Grouping};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::line_context::{KeyFault, LineContext};
use crate::proof::budget::ProofResult;
use crate::robots::file::Robots;
use crate::syntax::line::Record;
use crate::text::bytes::Span;

macro_rules! declare_checks {
    ($($section:literal { $($module:ident::$check:ident,)* })*) => {
        declare_checks!(@flat $($($module::$check,)*)*);
    };
    (@flat $($module:ident::$check:ident,)*) => {
        $(mod $module;)*

        impl Code {
            /// Such as `missing-colon`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$check => const { $module::$check::METADATA.name },)* }
            }

            /// A headline that a site's owner would understand.
            pub fn title(self) -> &'static str {
                match self { $(Self::$check => const { $module::$check::METADATA.title },)* }
            }

            pub(super) fn get_grouping(self) -> Grouping {
                match self { $(Self::$check => $module::$check::GROUPING,)* }
            }

            /// The severity of its findings, milder cases apart.
            pub fn severity(self) -> Severity {
                match self { $(Self::$check => const { $module::$check::METADATA.severity },)* }
            }

            /// Why it matters.
            pub fn reason(self) -> &'static str {
                match self { $(Self::$check => const { $module::$check::METADATA.reason },)* }
            }

            /// A file that gets this finding.
            pub fn example(self) -> Example {
                match self { $(Self::$check => ($module::$check::METADATA.example)(),)* }
            }

            /// The [`example`](Self::example) without its fault.
            pub fn corrected_example(self) -> Example {
                match self { $(Self::$check => ($module::$check::METADATA.corrected_example)(),)* }
            }
        }

        pub(super) fn check_format(robots: &Robots, start: &[u8]) -> Option<Finding> {
            None$(.or_else(|| $module::$check::check_format(robots, start)))*
        }

        pub(super) fn check_location(robots: &Robots) -> Option<Finding> {
            None$(.or_else(|| $module::$check::check_location(robots)))*
        }

        pub(super) fn check_oversized_file(robots: &Robots) -> Option<Finding> {
            None$(.or_else(|| $module::$check::check_oversized_file(robots)))*
        }

        pub(super) fn check_unread_text(line: &mut LineContext, unread: Span) {
            $($module::$check::check_unread_text(line, unread);)*
        }

        pub(super) fn check_non_ascii(line: &mut LineContext) {
            $($module::$check::check_non_ascii(line);)*
        }

        pub(super) fn check_key(line: &mut LineContext, fault: KeyFault) {
            $($module::$check::check_key(line, fault);)*
        }

        pub(super) fn check_directive(line: &mut LineContext, record: Record) {
            $($module::$check::check_directive(line, record);)*
        }

        pub(super) fn check_rule(line: &mut LineContext, record: Record) {
            $($module::$check::check_rule(line, record);)*
        }

        pub(super) fn check_special_pattern(line: &mut LineContext, record: Record) {
            $($module::$check::check_special_pattern(line, record);)*
        }

        pub(super) fn check_value(line: &mut LineContext, record: Record) {
            $($module::$check::check_value(line, record);)*
        }

        pub(super) fn check_response(robots: &Robots, fetched: &Fetched, findings: &mut Vec<Finding>) {
            $($module::$check::check_response(robots, fetched, findings);)*
        }

        pub(super) fn check_file(code: Code, audit: &AuditContext) -> ProofResult<()> {
            match code { $(Code::$check => $module::$check::check_file(audit),)* }
        }

        pub(super) fn is_harmless(audit: &AuditContext, finding: &Finding) -> bool {
            match finding.code { $(Code::$check => $module::$check::is_harmless(audit, finding),)* }
        }

        pub(super) fn attach_fixes(code: Code, audit: &AuditContext, findings: Vec<&mut Finding>) {
            match code { $(Code::$check => $module::$check::attach_fixes(audit, findings),)* }
        }
    };
}

with_registry!(declare_checks);

impl Code {
    /// The code with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|code| code.name() == name)
    }
}
