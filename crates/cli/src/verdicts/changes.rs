//! Verdict changes as text.

use std::borrow::Cow;
use std::io::{self, Write};

use robotscope::{Change, DirectiveChange};

use super::evidence::describe_unverified_fallback;
use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::{ERROR_STYLE, Output, SUCCESS_STYLE};

const MAX_LISTED_AGENTS: usize = 4;

/// Such as `now blocked  /cart  for Googlebot`.
pub fn format_change(change: &Change) -> String {
    format!("now {}  {}  for {}", change.after.get_outcome().name(), change.example, format_agents(&change.agents))
}

/// Such as `Content-Signal added  ai-train=no  for *`.
pub fn format_directive_change(change: &DirectiveChange) -> String {
    let verb = if change.added { "added" } else { "removed" };
    let scope =
        if change.agents.is_empty() { String::new() } else { format!("  for {}", format_agents(&change.agents)) };
    format!("{} {verb}  {}{scope}", change.directive, change.value)
}

fn format_agents(agents: &[Cow<str>]) -> String {
    let (listed, omitted) = agents.split_at(agents.len().min(MAX_LISTED_AGENTS));
    let suffix = if omitted.is_empty() { String::new() } else { format!(" and {} more", omitted.len()) };
    listed.join(", ") + &suffix
}

pub fn write_changes(changes: &[Change], out: &mut Output) -> io::Result<()> {
    for change in changes {
        let style = out.resolve_style(if change.after.allowed == Some(true) { SUCCESS_STYLE } else { ERROR_STYLE });
        writeln!(out, "{style}{}{style:#}", escape_terminal_text(&format_change(change)))?;
        for (label, verdict) in [("old", &change.before), ("new", &change.after)] {
            let note = describe_unverified_fallback(verdict).map(|note| format!("  ({note})")).unwrap_or_default();
            writeln!(out, "  {label}: {}{note}", escape_terminal_text(&verdict.describe_cause()))?;
        }
    }
    Ok(())
}
