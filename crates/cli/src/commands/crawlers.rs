use std::io::{self, Write};

use robotscope::catalogue::Claim;
use robotscope::{Access, CrawlerAccess, write_access_csv};

use crate::source::SourceLoader;
use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::{ERROR_STYLE, Format, Output, SUCCESS_STYLE, WARNING_STYLE};
use crate::verdicts::evidence::describe_dialect;

#[derive(clap::Args)]
pub struct Crawlers {
    /// A file, - for standard input, or a site such as https://example.com
    source: String,
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    loader: SourceLoader,
}

impl Crawlers {
    pub fn run(self, out: &mut Output) -> anyhow::Result<()> {
        let file = self.loader.load_source(&self.source)?;
        let robots = file.parse()?;
        file.warn_if_unreadable(&robots);
        let crawlers = robots.crawler_access();
        match self.format {
            Format::Text => write_text(&crawlers, out)?,
            Format::Json => out.write_json(&crawlers)?,
            Format::Csv => write_access_csv(&crawlers, out)?,
        }
        Ok(())
    }
}

fn write_text(crawlers: &[CrawlerAccess], out: &mut Output) -> io::Result<()> {
    writeln!(out, "{}", CrawlerAccess::summary(crawlers))?;
    for section in crawlers.chunk_by(|a, b| a.purpose == b.purpose) {
        writeln!(out, "\n{}", section[0].purpose.name())?;
        for crawler in section {
            let style = out.resolve_style(match crawler.access {
                Access::All => SUCCESS_STYLE,
                Access::Some => WARNING_STYLE,
                Access::None => ERROR_STYLE,
            });
            let access = if crawler.proved { crawler.access.name() } else { "?" };
            let row = format!(
                "{:12}  {:23} {}",
                crawler.coverage.name(),
                crawler.token,
                list_annotations(crawler).join("; ")
            );
            writeln!(out, "  {style}{access:4}{style:#}  {}", escape_terminal_text(row.trim_end()))?;
        }
    }
    Ok(())
}

fn list_annotations(crawler: &CrawlerAccess) -> Vec<String> {
    let group = crawler.agent.as_ref().zip(crawler.agent_line).map(|(name, line)| format!("as {name}, line {line}"));
    let dialect = describe_dialect(crawler.dialect).map(String::from);
    let fallback = crawler.unverified_fallback.then(|| "unverified fallback".into());
    let ignored = if crawler.obeys_crawl_delay == Claim::No { " (ignored)" } else { "" };
    let delay = crawler.crawl_delay.map(|seconds| format!("delay {seconds} s{ignored}"));
    let disobeys = matches!(crawler.obeys_robots, Claim::No | Claim::Partly).then(|| "may ignore robots.txt".into());
    let unverified = (crawler.operator.is_some() && !crawler.verified).then(|| "unverified".into());
    let preferences = crawler.preferences.iter().map(ToString::to_string);
    group
        .into_iter()
        .chain(fallback)
        .chain(dialect)
        .chain(delay)
        .chain(preferences)
        .chain(disobeys)
        .chain(unverified)
        .collect()
}
