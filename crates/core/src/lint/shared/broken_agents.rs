//! User-agent lines that crawlers do not read as such.

use rustc_hash::FxHashSet;

use crate::lint::audit_context::AuditContext;
use crate::syntax::key::Key;
use crate::syntax::line::Line;
use crate::syntax::recovery::{find_embedded_directive, resembles_agent_line};
use crate::text::bytes::find_ignore_case;

/// The numbers of the broken User-agent lines, and of the lines below each, which crawlers
/// attribute to the wrong group.
pub(in crate::lint) fn find_broken_agent_lines(audit: &AuditContext) -> (Vec<u32>, FxHashSet<u32>) {
    let (mut broken, mut misattributed) = (Vec::new(), FxHashSet::default());
    let mut follows_broken_line = false;
    for line in audit.get_lines() {
        let key = audit.get_directive(line).map(|record| record.key);
        if is_broken_agent_line(audit, line) {
            broken.push(line.number);
            follows_broken_line = true;
        } else if key == Some(Key::UserAgent) {
            follows_broken_line = false;
        } else if follows_broken_line && !line.content.is_empty() && key != Some(Key::Sitemap) {
            misattributed.insert(line.number);
        }
    }
    (broken, misattributed)
}

fn is_broken_agent_line(audit: &AuditContext, line: &Line) -> bool {
    match line.record {
        Some(record) if record.key == Key::UserAgent && audit.get_directive(line).is_none() => true,
        Some(record) if record.key != Key::Unknown => {
            find_embedded_directive(audit.robots.source(), record.value).is_some()
                && find_ignore_case(audit.get_text(record.value), "user-agent:").is_some()
        }
        _ => !line.content.is_empty() && resembles_agent_line(audit.get_text(line.content)),
    }
}
