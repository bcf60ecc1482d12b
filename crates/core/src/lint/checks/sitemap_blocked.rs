use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::FixKind;
use crate::lint::shared::sitemaps::iter_distinct_sitemaps;
use crate::proof::budget::ProofResult;
use crate::text::display::display;
use crate::url::path::{PathBuffer, get_request_path};

pub(super) struct SitemapBlocked;

impl Check for SitemapBlocked {
    const METADATA: Metadata = Metadata {
        name: "sitemap-blocked",
        title: "A sitemap is blocked",
        severity: Severity::Warning,
        reason: "Googlebot does not fetch a sitemap that the rules block.",
        example: || Example::from_text("User-agent: *\nDisallow: /*.xml$\nSitemap: https://example.com/sitemap.xml"),
        corrected_example: || {
            Example::from_text(
                "User-agent: *\nDisallow: /*.xml$\nAllow: /sitemap.xml$\nSitemap: https://example.com/sitemap.xml",
            )
        },
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        if !audit.get_crawler_coverage("Googlebot")?.coverage.has_pages() {
            return Ok(());
        }
        for sitemap in iter_distinct_sitemaps(audit)
            .filter(|sitemap| sitemap.is_on_own_host || audit.robots.get_origin().is_none())
        {
            let policy = audit.get_crawler_policy("Googlebot")?;
            let mut path_buffer = PathBuffer::default();
            let path = get_request_path(&sitemap.url, audit.robots.dialect(), &mut path_buffer);
            let winner = policy.find_winner(path, &audit.prover.budget)?;
            let Some(rule) = winner.filter(|&rule| !policy.allows(Some(rule)) && path != b"/robots.txt") else {
                continue;
            };
            let rule_line = audit.get_line(policy.get_line(rule));
            // The Allow must outrank the rule. On a fully blocked site, one exception is not what the owner meant.
            let is_fixable = path.len() >= policy.rules.get(rule).len() - 1
                && !path.contains(&b'*')
                && !policy.matches_all_paths(rule);
            let new_lines = [format!("Allow: {}$", display(path))];
            let fix = is_fixable
                .then(|| audit.build_insertion_fix(FixKind::Manual, "Allow the sitemap", rule_line, &new_lines));
            let message = format!(
                "Google cannot fetch this sitemap, because of {}. Allow it.",
                audit.cite_line(rule_line.number)
            );
            let mut finding = audit.add_finding(sitemap.create_finding(Code::SitemapBlocked, message));
            finding.set_related_line(rule_line.number).set_example(display(sitemap.url.text).into()).set_fix(fix);
        }
        Ok(())
    }
}
