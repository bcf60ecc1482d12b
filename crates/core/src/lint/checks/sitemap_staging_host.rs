use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::sitemaps::iter_distinct_sitemaps;
use crate::proof::budget::ProofResult;
use crate::text::display::create_excerpt;

pub(super) struct SitemapStagingHost;

impl Check for SitemapStagingHost {
    const METADATA: Metadata = Metadata {
        name: "sitemap-staging-host",
        title: "A sitemap is on a test site",
        severity: Severity::Warning,
        reason: "The address looks like a test site's, left over from before a release.",
        example: || Example::from_text("Sitemap: https://staging.example.com/sitemap.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/sitemap.xml"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for sitemap in
            iter_distinct_sitemaps(audit).filter(|sitemap| !sitemap.is_on_own_host && sitemap.has_staging_host())
        {
            let message =
                format!("{} looks like a test site, and crawlers will be sent there.", create_excerpt(sitemap.host));
            audit.add_finding(sitemap.create_finding(Code::SitemapStagingHost, message));
        }
        Ok(())
    }
}
