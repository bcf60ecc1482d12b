use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::FixKind;
use crate::lint::shared::sitemaps::iter_sitemap_lines;
use crate::proof::budget::ProofResult;

pub(super) struct DuplicateSitemap;

impl Check for DuplicateSitemap {
    const METADATA: Metadata = Metadata {
        name: "duplicate-sitemap",
        title: "A sitemap is repeated",
        severity: Severity::Info,
        reason: "The same sitemap is listed twice.",
        example: || Example::from_text("Sitemap: https://example.com/a.xml\nSitemap: https://example.com/a.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/a.xml"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for sitemap in iter_sitemap_lines(audit).filter(|sitemap| sitemap.first_line != sitemap.line.number) {
            let message = format!("This sitemap is already on line {}.", sitemap.first_line);
            let fix = audit.build_removal_fix(FixKind::Safe, "Remove the line", sitemap.line);
            audit
                .report(Code::DuplicateSitemap, sitemap.line.number, message)
                .set_related_line(sitemap.first_line)
                .set_fix(fix);
        }
        Ok(())
    }
}
