//! One module for each subcommand.

mod audit;
mod check;
mod crawlers;
mod diff;
mod explain;
mod export;
mod fetch;
mod generate;

use clap::CommandFactory;

use crate::terminal::output::Output;
use crate::{Cli, Outcome};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the verdict and deciding line for each URL. Fails if any is blocked
    Check(check::Check),
    /// Report findings in files. Fails on an error or worse
    Audit(audit::Audit),
    /// Print a check's title, severity, reason and examples
    Explain(explain::Explain),
    /// List every verdict that differs between two files. Fails if any does
    Diff(diff::Diff),
    /// Print each crawler's access level
    Crawlers(crawlers::Crawlers),
    /// Write the directive table as CSV, or the analysis record as JSON
    Export(export::Export),
    /// Print a site's robots.txt
    Fetch(fetch::Fetch),
    /// Write a robots.txt from a preset, or allow and block crawlers in an existing one
    Generate(generate::Generate),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

impl Command {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Outcome> {
        match self {
            Self::Check(command) => return command.run(out),
            Self::Audit(command) => return command.run(out),
            Self::Diff(command) => return command.run(out),
            Self::Crawlers(command) => command.run(out)?,
            Self::Explain(command) => command.run(out)?,
            Self::Export(command) => command.run(out)?,
            Self::Fetch(command) => command.run(out)?,
            Self::Generate(command) => command.run(out)?,
            Self::Completions { shell } => clap_complete::generate(shell, &mut Cli::command(), "robotscope", out),
        }
        Ok(Outcome::Passed)
    }
}
