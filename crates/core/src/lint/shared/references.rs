//! Interprets values that are URLs or relative references.

use crate::catalogue;
use crate::lint::audit_context::AuditContext;
use crate::lint::finding::Finding;
use crate::lint::fix::{Fix, FixKind};
use crate::url::split::Url;

/// Extensions that are not also top-level domains in common use.
const FILE_EXTENSIONS: &str = "asp aspx avi axd bak cfm cgi css csv doc docx exe gif gz htm html inc jpeg jpg js json \
                               jsp log mp3 mp4 pdf php png ppt pptx rss shtml sql svg swf txt webp xls xlsx xml zip";
const DOTFILES: &str = "env git gitignore hg htaccess htpasswd svn well-known";
const GENERIC_DOMAINS: &str = "com edu gov net org";

/// Values that answer "allow?" instead of naming a path.
const KEYWORDS: &str = "all any everything false no none nothing null true yes";

/// The kind, the title and the new value of a fix that replaces a directive's value.
pub(in crate::lint) type ValueFix = (FixKind, &'static str, String);

/// Whether the value has template syntax that was never rendered. Its real value is unknown.
pub(in crate::lint) fn has_placeholder(value: impl AsRef<[u8]>) -> bool {
    value.as_ref().windows(2).any(|pair| matches!(pair, b"{{" | b"{%" | b"${" | b"<%" | b"<?"))
}

/// Whether a rule's pattern starts with a scheme.
pub(in crate::lint) fn has_scheme(pattern: &[u8]) -> bool {
    pattern.windows(3).take(6).any(|window| window == b"://")
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

/// What the first segment of a reference without a scheme is.
#[derive(PartialEq, Eq)]
pub(in crate::lint) enum FirstSegment {
    Host,
    Path,
    /// Such as `search.pl/x`.
    Ambiguous,
}

pub(in crate::lint) fn classify_first_segment(audit: &AuditContext, reference: &str) -> FirstSegment {
    let segment = reference.split(['/', '?']).next().unwrap_or_default();
    let (name, has_port) = segment.split_once(':').map_or((segment, false), |(name, _)| (name, true));
    let suffix = name.rsplit_once('.').map(|(_, suffix)| suffix.trim_end_matches(['*', '$']));
    match suffix {
        _ if audit.robots.get_origin().is_some_and(|origin| origin.has_host(name.as_bytes())) => FirstSegment::Host,
        Some(suffix) if is_listed(FILE_EXTENSIONS, suffix) && !has_port => FirstSegment::Path,
        Some(suffix) if name.starts_with("www.") || is_listed(GENERIC_DOMAINS, suffix) => FirstSegment::Host,
        _ if has_port => FirstSegment::Ambiguous,
        Some(suffix) if suffix.len() > 1 && reference.contains('/') => FirstSegment::Ambiguous,
        _ => FirstSegment::Path,
    }
}

/// Rewrites a rule's value that starts with neither `/` nor `*`.
pub(in crate::lint) fn build_pattern_fix(audit: &AuditContext, finding: &Finding) -> Option<Fix> {
    let (record, value) = audit.get_editable_value(finding)?;
    let (kind, title, pattern) = convert_to_pattern(audit, &value)?;
    Some(Fix::new(kind, title, record.value, &pattern))
}

fn convert_to_pattern(audit: &AuditContext, value: &str) -> Option<ValueFix> {
    let value = value.trim_matches(['"', '\'']).trim_start_matches('^');
    if has_placeholder(value) {
        return None;
    }
    if Url::is_absolute(value.as_bytes()) {
        return strip_host(audit, value);
    }
    let pattern = match value.as_bytes().first()? {
        b'/' | b'*' => value.to_owned(),
        b'?' | b'&' => format!("/*{value}"),
        b'.' => convert_dot_prefix(value)?,
        _ if is_listed(KEYWORDS, value) || catalogue::find(value).is_some() || value.contains([' ', '\t']) => {
            return None;
        }
        b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'~' | b'%' | 0x80.. => {
            match classify_first_segment(audit, value) {
                FirstSegment::Host => return strip_host(audit, value),
                FirstSegment::Path => format!("/{value}"),
                FirstSegment::Ambiguous => return None,
            }
        }
        _ => return None,
    };
    Some((FixKind::Intent, "Start it with a slash", pattern))
}

fn convert_dot_prefix(value: &str) -> Option<String> {
    let rest = &value[1..];
    let name = rest.split(['/', '?', '*', '$']).next().unwrap_or_default();
    match &rest[name.len()..] {
        path if name.is_empty() && path.len() > 1 && path.starts_with('/') => Some(path.to_owned()),
        _ if is_listed(DOTFILES, name) => Some(format!("/{value}")),
        // The anchor keeps `.js` from matching `.json`.
        "" if is_listed(FILE_EXTENSIONS, name) => Some(format!("/*{value}$")),
        tail if !name.is_empty() && (tail == "$" || is_listed(FILE_EXTENSIONS, name)) => Some(format!("/*{value}")),
        _ => None,
    }
}

/// A rule for another host belongs in that host's file.
fn strip_host(audit: &AuditContext, value: &str) -> Option<ValueFix> {
    let url = Url::split(value.as_bytes())?;
    let host = url.authority?.host;
    let kind = match audit.robots.get_origin() {
        Some(origin) if origin.has_host(host) => FixKind::Intent,
        Some(_) => return None,
        None if is_contradicted_by_sitemaps(audit, host) => FixKind::Manual,
        None => FixKind::Intent,
    };
    let path = value.trim_ascii()[url.path_start..].trim_start_matches('/');
    Some((kind, "Keep only the path", format!("/{path}")))
}

/// Without the file's address, its first sitemap is the best evidence of its host.
fn is_contradicted_by_sitemaps(audit: &AuditContext, host: &[u8]) -> bool {
    let sitemap = audit.robots.get_document().sitemaps.first().and_then(|&value| Url::split(audit.get_text(value)));
    sitemap.and_then(|url| url.authority).is_some_and(|authority| !authority.host.eq_ignore_ascii_case(host))
}
