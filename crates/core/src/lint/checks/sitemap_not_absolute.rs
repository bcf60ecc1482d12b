use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::lint::shared::references::{FirstSegment, ValueFix, classify_first_segment, has_placeholder};
use crate::syntax::key::Key;
use crate::syntax::line::Record;
use crate::url::split::{Scheme, Url};

pub(super) struct SitemapNotAbsolute;

impl Check for SitemapNotAbsolute {
    const METADATA: Metadata = Metadata {
        name: "sitemap-not-absolute",
        title: "A sitemap is not a whole URL",
        severity: Severity::Error,
        reason: "Crawlers ignore a sitemap that is not a whole URL.",
        example: || Example::from_text("Sitemap: /sitemap.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/sitemap.xml"),
    };

    fn check_value(line: &mut LineContext, Record { key, value, .. }: Record) {
        if key == Key::Sitemap && !Url::is_absolute(line.get_text(value)) {
            let message = "Crawlers need a sitemap's whole URL, such as https://example.com/sitemap.xml, \
                           and ignore anything else.";
            line.report(Code::SitemapNotAbsolute, value, message);
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (record, value) = audit.get_editable_value(finding)?;
        let (kind, title, url) = resolve_sitemap(audit, &value, &mut finding.message)?;
        Some(Fix::new(kind, title, record.value, &url))
    }
}

/// Makes a sitemap reference absolute. If only the site's address is missing, `message` says so.
fn resolve_sitemap(audit: &AuditContext, value: &str, message: &mut String) -> Option<ValueFix> {
    let title = "Write the whole URL";
    let value = value.trim_matches(['"', '\'', '<', '>']);
    if has_placeholder(value) || value.contains([' ', '\t', '\\', '[', '{', '$']) || value.contains("../") {
        return None;
    }
    if Url::is_absolute(value.as_bytes()) {
        return Some((FixKind::Safe, title, value.to_owned()));
    }
    // A misspelt scheme, or a word such as `none`.
    if value.contains(":/") || value.starts_with("http") && value.contains("//") || !value.contains(['.', '/']) {
        return None;
    }
    let path = match (value.strip_prefix("//"), classify_first_segment(audit, value)) {
        (Some(rest), _) if classify_first_segment(audit, rest) == FirstSegment::Path => return None,
        (Some(rest), _) => return Some((FixKind::Safe, title, add_scheme(audit, rest)?)),
        (None, FirstSegment::Host) => return Some((FixKind::Safe, title, add_scheme(audit, value)?)),
        (None, FirstSegment::Ambiguous) => return Some((FixKind::Manual, title, add_scheme(audit, value)?)),
        (None, FirstSegment::Path) => value.strip_prefix("./").or(value.strip_prefix('/')).unwrap_or(value),
    };
    let Some(origin) = audit.robots.get_origin() else {
        message.push_str(" The fix needs the site's address: give it to get one.");
        return None;
    };
    (!path.is_empty()).then(|| (FixKind::Safe, title, format!("{origin}/{path}")))
}

fn add_scheme(audit: &AuditContext, host_and_path: &str) -> Option<String> {
    let url = Url::split(host_and_path.as_bytes())?;
    let scheme = match (audit.robots.get_origin().filter(|origin| origin.contains(&url)), url.authority?.port) {
        (Some(origin), _) if !origin.is_https() => Scheme::Http,
        (Some(_), _) | (None, None | Some(443)) => Scheme::Https,
        (None, Some(80)) => Scheme::Http,
        (None, Some(_)) => return None,
    };
    Some(format!("{}://{host_and_path}", scheme.name()))
}
