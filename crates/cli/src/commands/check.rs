use std::io::{self, Write};

use robotscope::lists::Record;
use robotscope::url_tests::{CrossOriginUrlCounter, ExpectedOutcome, TestAgent, UrlOutcome, is_other_origin};

use crate::Outcome;
use crate::source::{SourceLoader, validate_single_stdin};
use crate::terminal::output::{Format, Output};
use crate::unknown_agents::UnknownAgentReporter;
use crate::url_list::{UrlListOptions, test_listed_url};
use crate::verdicts::printer::{VerdictRow, stream_verdicts};
use crate::verdicts::rows::{RowExpectation, RowSummary};

#[derive(clap::Args)]
pub struct Check {
    /// A file, - for standard input, or a site such as https://example.com
    source: String,
    /// Absolute URLs or paths
    #[arg(value_name = "URL", required_unless_present = "path")]
    urls: Vec<String>,
    /// The verdict that every URL must get, unless its row gives one
    #[arg(long, default_value = "allowed")]
    expect: Expectation,
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    list: UrlListOptions,
    #[command(flatten)]
    loader: SourceLoader,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Expectation {
    Allowed,
    Blocked,
}

impl Check {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Outcome> {
        validate_single_stdin([&self.source].into_iter().chain(&self.list.path))?;
        let file = self.loader.load_source(&self.source)?;
        let mut list = self.list.open_list(file.url.as_ref())?;
        let robots = file.parse_with_url(list.site.as_deref())?;
        let default_agents = TestAgent::resolve_all(&self.list.agents, &robots, None)?;
        // The list's origin does not apply to the URL arguments, so only a given site restricts them.
        let robots_at_given_site = list.is_site_inferred.then(|| file.parse_with_url(None)).transpose()?;
        let robots_at_given_site = robots_at_given_site.as_ref().unwrap_or(&robots);
        let argument_agents = TestAgent::resolve_all(&self.list.agents, robots_at_given_site, None)?;
        self.urls.iter().try_for_each(|url| argument_agents[0].agent.decide(url).map(drop))?;
        let files = [&robots];
        let mut agent_reporter = UnknownAgentReporter::new(&files);
        self.list.agents.iter().for_each(|name| agent_reporter.warn_if_unknown(name));
        let unreadable = file.find_unreadable_cause(&robots);

        let (mut origin_counter, mut row_summary) = (CrossOriginUrlCounter::default(), RowSummary::default());
        let (mut has_failure, mut has_other_origin_failure) = (false, false);
        let skips_other_origins = list.skips_other_origins();
        let default_verdict = Some(UrlOutcome::from_allowed(Some(self.expect == Expectation::Allowed)));
        let list_result = stream_verdicts(self.format, unreadable.as_deref(), out, |print_row| {
            let mut results = Vec::new();
            let mut check_url = |url: &str, agents: &[TestAgent], row: Option<RowExpectation>| -> io::Result<()> {
                test_listed_url(url, agents, &mut results)?;
                let expected = row.map_or(ExpectedOutcome::new(None, default_verdict), |row| row.expected);
                has_failure |= expected.is_contradicted_by(&results);
                origin_counter.add_url(url.as_bytes(), &results);
                row.inspect(|&row| row_summary.add_row(row, &results));
                let is_skipped = skips_other_origins && is_other_origin(&results);
                for (agent, result) in agents.iter().zip(&results).filter(|_| !is_skipped) {
                    if result.outcome == UrlOutcome::OtherOrigin && !has_other_origin_failure {
                        let agent = TestAgent::resolve(agent.name, robots_at_given_site, None);
                        let result = agent.map_err(io::Error::other)?.test_url(url.as_bytes());
                        has_other_origin_failure = expected.is_contradicted_by(&[result]);
                    }
                    print_row(&VerdictRow { url, agent, result, expectation: row })?;
                }
                Ok(())
            };
            self.urls.iter().try_for_each(|url| check_url(url, &argument_agents, None))?;
            list.visit_records(|&Record { url, row, part, expectation, .. }| {
                let Some(expectation) = expectation else { return check_url(url, &default_agents, None) };
                let expected = ExpectedOutcome::new(expectation.verdict.map(UrlOutcome::from), default_verdict);
                let row = Some(RowExpectation { row, part, expected });
                let Some(name) = expectation.agent else { return check_url(url, &default_agents, row) };
                agent_reporter.warn_if_unknown(name);
                check_url(url, &[TestAgent::resolve(name, &robots, None).map_err(io::Error::other)?], row)
            })
        })?;
        // On a terminal, the summaries must follow the verdicts.
        out.flush()?;
        list_result?;
        row_summary.print_failures();
        let error_cause = match row_summary.counts.unverified_count {
            0 if has_other_origin_failure && !has_failure => {
                Some("the check would fail if they were this site's".into())
            }
            0 => None,
            row_count => Some(format!("rows with an expected verdict could not be checked ({row_count} in all)")),
        };
        list.report_other_origins(&origin_counter, error_cause.as_deref())?;
        Ok(Outcome::from_failure(has_failure))
    }
}
