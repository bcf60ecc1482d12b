use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use robotscope::{CSV_BOM, RobotsRecord};

use crate::http::redact_credentials;
use crate::source::SourceLoader;
use crate::terminal::output::Output;

#[derive(clap::Args)]
pub struct Export {
    /// A file, - for standard input, or a site such as https://example.com
    source: String,
    /// Write to this file. A CSV file starts with a byte-order mark, for Excel
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// csv, unless the output's name ends in .json
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    loader: SourceLoader,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Csv,
    Json,
}

impl Export {
    pub fn run(self, out: &mut Output) -> anyhow::Result<()> {
        let file = self.loader.load_source(&self.source)?;
        let robots = file.parse()?;
        file.warn_if_unreadable(&robots);
        let has_json_extension = self.output.as_ref().is_some_and(|path| path.extension() == Some("json".as_ref()));
        let format = self.format.unwrap_or(if has_json_extension { Format::Json } else { Format::Csv });
        let url = file.url.as_ref().map(redact_credentials);
        let write = |out: &mut dyn Write, bom: &str| match format {
            Format::Csv => out.write_all(bom.as_bytes()).and_then(|()| robots.write_csv(out)),
            Format::Json => {
                let json = serde_json::to_string_pretty(&RobotsRecord::new(&robots, url.as_deref()))?;
                writeln!(out, "{json}")
            }
        };
        let Some(path) = &self.output else { return Ok(write(out, "")?) };
        let is_source =
            fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(&self.source).is_ok_and(|source| source == path));
        anyhow::ensure!(!is_source, "the output would overwrite {}; choose another name", self.source);
        fs::File::create(path)
            .and_then(|mut file| write(&mut file, CSV_BOM))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
