use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::sitemaps::iter_distinct_sitemaps;
use crate::proof::budget::ProofResult;
use crate::text::display::create_excerpt;

pub(super) struct SitemapOtherHost;

impl Check for SitemapOtherHost {
    const METADATA: Metadata = Metadata {
        name: "sitemap-other-host",
        title: "A sitemap is on another site",
        severity: Severity::Info,
        reason: "A sitemap on another host is allowed, but is often a leftover.",
        example: || Example::from_text("Sitemap: https://example.org/sitemap.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/sitemap.xml"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let Some(origin) = audit.robots.get_origin() else { return Ok(()) };
        for sitemap in
            iter_distinct_sitemaps(audit).filter(|sitemap| !sitemap.is_on_own_host && !sitemap.has_staging_host())
        {
            let host = create_excerpt(sitemap.host);
            let message = format!("This sitemap is on {host}, not on {origin}. Check that it is meant to be.");
            audit.add_finding(sitemap.create_finding(Code::SitemapOtherHost, message));
        }
        Ok(())
    }
}
