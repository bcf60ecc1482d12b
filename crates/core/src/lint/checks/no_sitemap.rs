use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::proof::budget::ProofResult;

pub(super) struct NoSitemap;

impl Check for NoSitemap {
    const METADATA: Metadata = Metadata {
        name: "no-sitemap",
        title: "The file lists no sitemap",
        severity: Severity::Info,
        reason: "A Sitemap line tells every crawler where the list of pages is.",
        example: || Example::from_text("User-agent: *\nDisallow: /cart"),
        corrected_example: || {
            Example::from_text("User-agent: *\nDisallow: /cart\nSitemap: https://example.com/sitemap.xml")
        },
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        if audit.robots.get_document().sitemaps.is_empty()
            && audit.get_crawler_coverage("Googlebot")?.coverage.has_pages()
        {
            let message =
                "The file names no sitemap, so crawlers must find every page through links. Add a Sitemap line.";
            audit.add_finding(Finding::new_on_file(Code::NoSitemap, message.into()));
        }
        Ok(())
    }
}
