//! Prints findings as text, JSON, CSV, SARIF or GitHub annotations.

mod github;
mod sarif;
mod text;

use robotscope::{Finding, FindingRecord, Robots, write_findings_csv};

use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::Output;

pub struct AuditedFile {
    pub name: String,
    pub robots: Robots<'static>,
    pub findings: Vec<Finding>,
    /// The HTTP status makes crawlers treat the file as missing. `--ignore` does not affect this.
    pub is_ignored_by_crawlers: bool,
}

#[derive(serde::Serialize)]
struct SourceFinding<'a> {
    source: &'a str,
    #[serde(flatten)]
    finding: FindingRecord<'a>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Sarif,
    Github,
}

impl Format {
    pub fn write_findings(self, audited: &[AuditedFile], out: &mut Output) -> anyhow::Result<()> {
        let records = audited.iter().flat_map(|file| {
            FindingRecord::all(file.robots.source(), &file.findings)
                .into_iter()
                .map(|finding| SourceFinding { source: &file.name, finding })
        });
        match self {
            Self::Text => audited.iter().try_for_each(|file| text::write_findings(file, out))?,
            Self::Json => out.write_json(&records.collect::<Vec<_>>())?,
            Self::Sarif => out.write_json(&sarif::create_log(records))?,
            Self::Github => github::write_annotations(records, out)?,
            Self::Csv => {
                write_findings_csv(
                    audited.iter().map(|file| (escape_terminal_text(&file.name), &file.findings[..])),
                    out,
                )?;
            }
        }
        Ok(())
    }
}
