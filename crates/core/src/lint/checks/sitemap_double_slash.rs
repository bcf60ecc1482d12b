use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::{Fix, FixKind};
use crate::lint::shared::sitemaps::iter_distinct_sitemaps;
use crate::proof::budget::ProofResult;
use crate::url::split::Url;

pub(super) struct SitemapDoubleSlash;

impl Check for SitemapDoubleSlash {
    const METADATA: Metadata = Metadata {
        name: "sitemap-double-slash",
        title: "A sitemap's address has a double slash",
        severity: Severity::Warning,
        reason: "A doubled slash is another URL, which many servers do not serve. It comes from joining a base \
                 address and a path.",
        example: || Example::from_text("Sitemap: https://example.com//sitemap.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/sitemap.xml"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for sitemap in iter_distinct_sitemaps(audit) {
            let Url { text, path_start, .. } = sitemap.url;
            let path = text[path_start..].split(|byte| b"?#:".contains(byte)).next().unwrap_or_default();
            let Some(offset) = path.windows(2).position(|pair| pair == b"//") else { continue };
            let slashes = sitemap
                .value
                .get_subspan(path_start + offset, path[offset..].iter().take_while(|&&byte| byte == b'/').count());
            let fix = sitemap.line.is_fully_read().then(|| Fix::new(FixKind::Intent, "Write one slash", slashes, "/"));
            let message = "This address has a double slash, so crawlers may not find the sitemap. Write one slash.";
            audit.add_finding(sitemap.create_finding(Code::SitemapDoubleSlash, message.into())).set_fix(fix);
        }
        Ok(())
    }
}
