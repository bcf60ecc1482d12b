//! Findings under their source lines.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use robotscope::{Finding, FixKind, Severity};

use super::AuditedFile;
use crate::terminal::escape::{escape_ci_commands, escape_terminal_text};
use crate::terminal::output::Output;

/// The text before, inside and after a finding's span is each truncated to this length.
const MAX_SEGMENT_BYTES: usize = 400;

pub(super) fn write_findings(audited: &AuditedFile, out: &mut Output) -> io::Result<()> {
    let renderer = if out.has_color { Renderer::styled() } else { Renderer::plain() };
    let lines: Vec<&[u8]> = audited.robots.source_lines().collect();
    let name = escape_terminal_text(&audited.name);
    for finding in &audited.findings {
        let line = lines.get(finding.line as usize - 1).copied().unwrap_or_default();
        writeln!(out, "{}\n", render_finding(&renderer, &name, line, finding))?;
    }
    let format_count = |severity: Severity| {
        let count = audited.findings.iter().filter(|finding| finding.severity == severity).count();
        (count > 0).then(|| format!("{count} {}", severity.name()))
    };
    let counts: Vec<_> = [Severity::Critical, Severity::Error, Severity::Warning, Severity::Info]
        .into_iter()
        .filter_map(format_count)
        .collect();
    let mut summary = Vec::from_iter((!counts.is_empty()).then(|| counts.join(", ")));
    if audited.is_ignored_by_crawlers {
        summary.push(format!("crawlers ignore the file (status {}) and fetch everything", audited.robots.status()));
    }
    writeln!(out, "{name}: {}", if summary.is_empty() { "no findings".into() } else { summary.join("; ") })
}

fn render_finding(renderer: &Renderer, name: &str, line: &[u8], finding: &Finding) -> String {
    let level = match finding.severity {
        Severity::Info => Level::INFO,
        Severity::Warning => Level::WARNING,
        Severity::Error => Level::ERROR,
        Severity::Critical => Level::ERROR.with_name("critical"),
    };
    let (start, end) = (finding.columns.start as usize, finding.columns.end as usize);
    let escape_segment = |range: std::ops::Range<usize>| {
        escape_terminal_text(&line[range.start..range.end.min(range.start + MAX_SEGMENT_BYTES)])
    };
    let (before, highlighted) =
        (escape_segment(start.saturating_sub(MAX_SEGMENT_BYTES)..start), escape_segment(start..end));
    let escaped_line = [&*before, &highlighted, &escape_segment(end..line.len())].concat();
    let mut group = Group::with_title(level.primary_title(finding.code.title()).id(finding.code.name()));
    group = if finding.columns == (0..0) {
        group.element(Origin::path(name))
    } else {
        let annotation = AnnotationKind::Primary.span(before.len()..before.len() + highlighted.len());
        group
            .element(Snippet::source(&escaped_line).path(name).line_start(finding.line as usize).annotation(annotation))
    };
    group = group.element(Level::NOTE.no_name().message(escape_terminal_text(&finding.message)));
    let example = finding.example.iter().map(|url| Level::NOTE.message(format!("try {}", escape_terminal_text(url))));
    let fix = finding.fix.iter().map(|fix| {
        let applied_by = match fix.kind {
            FixKind::Safe => "--fix",
            FixKind::Intent => "--fix-intent",
            FixKind::Manual => "manual: apply it only if that is the intent",
        };
        Level::HELP.message(format!("{} ({applied_by})", fix.title))
    });
    // Each segment is escaped, but a CI command could span two segments.
    escape_ci_commands(renderer.render(&[group.elements(example.chain(fix))]).into()).into_owned()
}
