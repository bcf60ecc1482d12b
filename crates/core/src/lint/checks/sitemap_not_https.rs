use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::{Fix, FixKind};
use crate::lint::shared::sitemaps::iter_distinct_sitemaps;
use crate::proof::budget::ProofResult;
use crate::text::bytes::Span;
use crate::url::split::{Scheme, Url};

pub(super) struct SitemapNotHttps;

impl Check for SitemapNotHttps {
    const METADATA: Metadata = Metadata {
        name: "sitemap-not-https",
        title: "A sitemap's address is http",
        severity: Severity::Warning,
        reason: "An http sitemap is often left over from before a move to https.",
        example: || Example::from_text("Sitemap: http://example.com/sitemap.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/sitemap.xml"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let may_be_https_site = audit.robots.get_origin().is_none_or(|origin| origin.is_https());
        for sitemap in iter_distinct_sitemaps(audit)
            .filter(|sitemap| may_be_https_site && sitemap.url.scheme == Some(Scheme::Http))
        {
            let message = "This address is http. If the site is on https, crawlers are sent to the wrong copy of it.";
            let fix = build_https_fix(audit, sitemap.value, &sitemap.url);
            audit.add_finding(sitemap.create_finding(Code::SitemapNotHttps, message.into())).set_fix(fix);
        }
        Ok(())
    }
}

/// Moves an http sitemap on the site's own host to the site's origin. Another port is another server.
fn build_https_fix(audit: &AuditContext, value: Span, url: &Url) -> Option<Fix> {
    let (origin, authority) = (audit.robots.get_origin()?, url.authority?);
    let has_credentials = url.text[..url.path_start].contains(&b'@');
    let is_same_site = origin.has_host(authority.host) && matches!(authority.port, None | Some(80)) && !has_credentials;
    is_same_site.then(|| Fix::new(FixKind::Safe, "Use https", value.get_prefix(url.path_start), &origin.to_string()))
}
