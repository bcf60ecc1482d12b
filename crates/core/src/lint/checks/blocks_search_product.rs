use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

/// Each crawler, what blocking it costs, and how much that matters to a typical site.
const PRODUCTS: [(&str, &str, Severity); 8] = [
    ("Googlebot-Image", "Google Images and its icon in Google's results", Severity::Warning),
    ("Googlebot-Video", "Google's video results", Severity::Info),
    ("Googlebot-News", "Google News", Severity::Info),
    ("Storebot-Google", "Google Shopping's product checks", Severity::Info),
    ("AdsBot-Google", "the landing-page checks that Google Ads requires", Severity::Warning),
    ("Mediapartners-Google", "targeted AdSense advertisements", Severity::Info),
    ("YandexBot", "Yandex search", Severity::Info),
    ("Baiduspider", "Baidu search", Severity::Info),
];

pub(super) struct BlocksSearchProduct;

impl Check for BlocksSearchProduct {
    const METADATA: Metadata = Metadata {
        name: "blocks-search-product",
        title: "A search product is blocked",
        severity: Severity::Warning,
        reason: "Image search, news, shopping and ads have their own crawlers, as do Yandex and Baidu.",
        example: || Example::from_text("User-agent: AdsBot-Google\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: AdsBot-Google\nDisallow: /cart"),
    };

    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        if !audit.get_crawler_coverage("Googlebot")?.coverage.has_pages() {
            return Ok(());
        }
        let mut products_by_line = std::collections::BTreeMap::<u32, Vec<_>>::new();
        for product @ (crawler, ..) in PRODUCTS {
            if let Some(line) = audit.find_site_blocking_line(crawler)? {
                products_by_line.entry(line).or_default().push(product);
            }
        }
        for (line, products) in products_by_line {
            let (crawlers, losses): (Vec<_>, Vec<_>) =
                products.iter().map(|&(crawler, loss, _)| (crawler, loss)).unzip();
            let message = format!(
                "{} cannot fetch anything, so the site loses {}. If that is not intended, allow {}.",
                format_list(&crawlers),
                format_list(&losses),
                if crawlers.len() == 1 { "it" } else { "them" }
            );
            let severity = products.iter().map(|&(.., severity)| severity).max().unwrap_or(Severity::Info);
            audit.report(Code::BlocksSearchProduct, line, message).set_severity(severity);
        }
        Ok(())
    }
}
