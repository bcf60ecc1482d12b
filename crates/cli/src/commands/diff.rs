use std::io::{self, Write};

use anyhow::bail;
use robotscope::url_tests::{CrossOriginUrlCounter, TestAgent};
use robotscope::{Change, write_diff_csv};

use crate::Outcome;
use crate::source::{SourceLoader, validate_single_stdin};
use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::{Format, Output};
use crate::terminal::stderr::print_note;
use crate::unknown_agents::UnknownAgentReporter;
use crate::url_list::{UrlListOptions, test_listed_url};
use crate::verdicts::changes::{format_directive_change, write_changes};

#[derive(clap::Args)]
pub struct Diff {
    /// A file, - for standard input, or a site such as https://example.com
    old: String,
    /// The new version, in any of the same forms
    new: String,
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    list: UrlListOptions,
    #[command(flatten)]
    loader: SourceLoader,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    diff: robotscope::Diff<'a>,
    /// The listed URLs that flip, each as a change for one crawler.
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<Vec<Change<'a>>>,
}

impl Diff {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Outcome> {
        validate_single_stdin([&self.old, &self.new].into_iter().chain(&self.list.path))?;
        let (old, new) = (self.loader.load_source(&self.old)?, self.loader.load_source(&self.new)?);
        let mut list = self.list.open_list(old.url.as_ref().or(new.url.as_ref()))?;
        let (before, after) = (old.parse_with_url(list.site.as_deref())?, new.parse_with_url(list.site.as_deref())?);
        old.warn_if_unreadable(&before);
        new.warn_if_unreadable(&after);

        let default_agents = TestAgent::resolve_all(&self.list.agents, &after, Some(&before))?;
        let files = [&before, &after];
        let mut agent_reporter = UnknownAgentReporter::new(&files);
        self.list.agents.iter().for_each(|name| agent_reporter.warn_if_unknown(name));
        let (mut flips, mut results, mut origin_counter) = (Vec::new(), Vec::new(), CrossOriginUrlCounter::default());
        list.visit_records(|record| {
            let row_agent_name = record.expectation.and_then(|expectation| expectation.agent);
            row_agent_name.inspect(|name| agent_reporter.warn_if_unknown(name));
            let row_agent = row_agent_name.map(|name| TestAgent::resolve(name, &after, Some(&before)));
            let row_agent = row_agent.transpose().map_err(io::Error::other)?;
            let agents = row_agent.as_ref().map_or(&default_agents[..], std::slice::from_ref);
            test_listed_url(record.url, agents, &mut results)?;
            origin_counter.add_url(record.url.as_bytes(), &results);
            for (agent, result) in agents.iter().zip(&results) {
                let flip = agent.explain_flip(record.url, result).map_err(io::Error::other)?;
                flips.extend(flip.map(|flip| Change { example: escape_terminal_text(record.url).into(), ..flip }));
            }
            Ok(())
        })?;
        list.report_other_origins(&origin_counter, None)?;

        let report = Report { diff: robotscope::diff(&before, &after)?, flips: self.list.path.as_ref().map(|_| flips) };
        match self.format {
            Format::Text => write_text(&report, out)?,
            Format::Json => out.write_json(&report)?,
            Format::Csv => {
                write_diff_csv(report.flips.as_ref().unwrap_or(&report.diff.changes), &mut *out)?;
                // The CSV layout has only verdict changes.
                report.diff.directives.iter().for_each(|change| print_note(&format_directive_change(change)));
            }
        }
        if report.diff.equivalent.is_none() && report.flips.is_none_or(|flips| flips.is_empty()) {
            bail!(
                "undecided: no change was found, but the equivalence proof exceeded its step limit. Use fewer * in the rules"
            );
        }
        if !report.diff.complete {
            print_note("The list of changes was truncated at a step or count limit.");
        }
        Ok(Outcome::from_failure(report.diff.equivalent != Some(true)))
    }
}

fn write_text(Report { diff, flips }: &Report, out: &mut Output) -> io::Result<()> {
    if diff.equivalent == Some(true) {
        let summary = if diff.directives.is_empty() {
            "Equivalent: every crawler gets the same verdict on every URL."
        } else {
            "Every crawler gets the same verdict on every URL, but other directives changed."
        };
        writeln!(out, "{summary}")?;
    }
    write_changes(&diff.changes, out)?;
    for (verb, urls) in [("added", &diff.sitemaps.added), ("removed", &diff.sitemaps.removed)] {
        urls.iter().try_for_each(|url| writeln!(out, "sitemap {verb}  {}", escape_terminal_text(&**url)))?;
    }
    for delay in &diff.crawl_delays {
        let [before, after] =
            [delay.before, delay.after].map(|seconds| seconds.map_or("none".into(), |seconds| format!("{seconds} s")));
        writeln!(out, "crawl delay  {}  {before} -> {after}", escape_terminal_text(&*delay.agent))?;
    }
    for change in &diff.directives {
        writeln!(out, "{}", escape_terminal_text(&format_directive_change(change)))?;
    }
    if let Some(flips) = flips {
        writeln!(out, "\nVerdicts that flip in your list: {}", flips.len())?;
        write_changes(flips, out)?;
    }
    Ok(())
}
