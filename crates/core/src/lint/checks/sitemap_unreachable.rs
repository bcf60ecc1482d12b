use crate::dialect::Availability;
use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::text::display::display;

pub(super) struct SitemapUnreachable;

impl Check for SitemapUnreachable {
    const METADATA: Metadata = Metadata {
        name: "sitemap-unreachable",
        title: "A sitemap cannot be fetched",
        severity: Severity::Error,
        reason: "The sitemap could not be fetched, so crawlers learn nothing from it.",
        example: || Example::from_description("A sitemap that answers 404"),
        corrected_example: || Example::from_description("A sitemap that answers 200"),
    };

    fn check_response(robots: &Robots, fetched: &Fetched, findings: &mut Vec<Finding>) {
        if fetched.unreachable_sitemaps.is_empty() || robots.get_availability() != Availability::Served {
            return;
        }
        for line in robots.iter_lines().take_while(|line| !line.is_past_limit()) {
            let Some(record) = line.get_directive(robots.dialect()).filter(|record| record.key == Key::Sitemap) else {
                continue;
            };
            let url = display(record.value.get_bytes(robots.source()));
            if let Some((_, cause)) = fetched.unreachable_sitemaps.iter().find(|(other_url, _)| *other_url == url) {
                let message = format!("Crawlers cannot fetch this sitemap: {}.", display(cause.as_bytes()));
                findings.push(Finding::new_on_span(Code::SitemapUnreachable, &line, record.value, message));
            }
        }
    }
}
