use std::collections::HashSet;

use anyhow::{Context, bail};
use rayon::prelude::*;
use robotscope::{Code, Fetched, Robots, Severity};
use url::Url;

use crate::Outcome;
use crate::codes::parse_code;
use crate::findings::{AuditedFile, Format};
use crate::replace::replace_content;
use crate::source::{LoadedFile, STDIN, SourceLoader, is_site_url, validate_single_stdin};
use crate::terminal::output::Output;
use crate::terminal::stderr::{create_spinner, print_note, report_error};
use crate::verdicts::changes::format_change;

const MAX_PARALLEL_FETCHES: usize = 8;
const MAX_SITEMAPS: usize = 200;

#[derive(clap::Args)]
pub struct Audit {
    /// Files, - for standard input, or sites such as https://example.com
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<String>,
    /// Rewrite each file with the safe fixes, which lose no rule and change no verdict in the audited dialect (Google's, under auto)
    #[arg(long)]
    fix: bool,
    /// Also apply the fixes that make a broken line do what it plainly says
    #[arg(long)]
    fix_intent: bool,
    /// Neither report nor fix this finding; repeat it for more
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = parse_code)]
    ignore: Vec<Code>,
    /// The lowest severity that fails: info, warning, error or critical
    #[arg(long, value_name = "SEVERITY", default_value = "error", value_parser = parse_severity)]
    fail_on: Severity,
    /// Fetch each sitemap that a file names
    #[arg(long)]
    check_sitemaps: bool,
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    loader: SourceLoader,
}

fn parse_severity(name: &str) -> anyhow::Result<Severity> {
    let severities = [Severity::Info, Severity::Warning, Severity::Error, Severity::Critical];
    severities.into_iter().find(|severity| severity.name() == name).context("expected info, warning, error or critical")
}

impl Audit {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Outcome> {
        validate_single_stdin(&self.sources)?;
        if let Some(source) = self
            .sources
            .iter()
            .find(|source| (self.fix || self.fix_intent) && (is_site_url(source) || *source == STDIN))
        {
            bail!("only a file can be fixed, and {source} is not one. Save it first");
        }
        let spinner = create_spinner("{pos} sources audited", false);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(MAX_PARALLEL_FETCHES).build()?;
        let results: Vec<_> = pool.install(|| {
            self.sources
                .par_iter()
                .with_max_len(1)
                .map(|source| self.audit_source(source))
                .inspect(|_| spinner.inc(1))
                .collect()
        });
        drop(spinner);

        let (mut audited, mut outcome) = (Vec::new(), Outcome::Passed);
        for result in results {
            match result {
                Ok(file) => audited.push(file),
                Err(error) => outcome = report_error(&error),
            }
        }
        self.format.write_findings(&audited, out)?;
        let has_failure =
            audited.iter().flat_map(|file| &file.findings).any(|finding| finding.severity >= self.fail_on);
        Ok(outcome.max(Outcome::from_failure(has_failure)))
    }

    fn audit_source(&self, source: &str) -> anyhow::Result<AuditedFile> {
        let mut file = self.loader.load_for_audit(source)?;
        if self.fix || self.fix_intent {
            self.fix_in_place(&mut file)?;
        }
        let robots = file.parse()?.into_owned();
        let unreachable_sitemaps =
            if self.check_sitemaps { self.find_unreachable_sitemaps(&file, &robots)? } else { Vec::new() };
        let mut findings = robots.audit_fetched(&Fetched { content_type: file.content_type, unreachable_sitemaps });
        let is_ignored_by_crawlers = findings.iter().any(|finding| {
            matches!(finding.code, Code::FileNotServed | Code::AccessDeniedStatus | Code::TooManyRedirects)
        });
        findings.retain(|finding| !self.ignore.contains(&finding.code));
        Ok(AuditedFile { name: file.name, robots, findings, is_ignored_by_crawlers })
    }

    fn fix_in_place(&self, file: &mut LoadedFile) -> anyhow::Result<()> {
        let original = file.parse()?.into_owned();
        file.bytes = original.fix_all(self.fix_intent, &self.ignore)?;
        if file.bytes != original.source() {
            replace_content(&file.name, original.source(), &file.bytes)
                .with_context(|| format!("cannot write {}", file.name))?;
            print_note(&format!("Fixed {}.", file.name));
            robotscope::diff(&original, &file.parse()?)?
                .changes
                .iter()
                .for_each(|change| print_note(&format_change(change)));
        }
        Ok(())
    }

    fn find_unreachable_sitemaps(&self, file: &LoadedFile, robots: &Robots) -> anyhow::Result<Vec<(String, String)>> {
        let sitemaps: HashSet<_> = robots.sitemaps().filter(|sitemap| is_site_url(sitemap)).collect();
        if sitemaps.len() > MAX_SITEMAPS {
            bail!(
                "{} names {} sitemaps, and --check-sitemaps fetches at most {MAX_SITEMAPS}",
                file.name,
                sitemaps.len()
            );
        }
        let trusted_origin = file.url.as_ref().map(Url::origin);
        let fetch_sitemap =
            |sitemap: &str| match self.loader.client.get(Url::parse(sitemap)?, trusted_origin.as_ref())?.status {
                200..300 => Ok(()),
                status => bail!("it responds with status {status}"),
            };
        Ok(sitemaps
            .into_par_iter()
            .filter_map(|sitemap| {
                fetch_sitemap(&sitemap).err().map(|error: anyhow::Error| (sitemap.into_owned(), format!("{error:#}")))
            })
            .collect())
    }
}
