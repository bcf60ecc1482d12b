//! Notes on the dialect and the fallback that a verdict depends on.

use robotscope::{Dialect, Verdict};

use crate::terminal::escape::escape_terminal_text;

/// `None` for Google's dialect, which is the unmarked default.
pub fn describe_dialect(dialect: Dialect) -> Option<&'static str> {
    match dialect {
        Dialect::Auto | Dialect::Google => None,
        Dialect::Bing => Some("Bing's reading"),
        Dialect::Yandex => Some("Yandex's reading"),
        Dialect::Rfc9309 => Some("RFC 9309's reading"),
        other => Some(other.name()),
    }
}

/// The result is escaped for a terminal.
pub fn describe_unverified_fallback(verdict: &Verdict) -> Option<String> {
    let name = verdict.agent.as_deref().filter(|_| verdict.unverified_fallback)?;
    Some(format!("unverified fallback to {}", escape_terminal_text(name)))
}
