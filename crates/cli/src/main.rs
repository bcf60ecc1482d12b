//! The `robotscope` command: files, HTTP and terminal output around the `robotscope` crate.

mod codes;
mod commands;
mod findings;
mod http;
mod replace;
mod source;
mod terminal;
mod unknown_agents;
mod url_list;
mod verdicts;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::terminal::output::Output;

/// Checks, audits and compares robots.txt files, on disk or on live sites.
#[derive(Parser)]
#[command(name = "robotscope", version, after_help = "Exit status: 0 passed, 1 failed, 2 error.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The worst of several outcomes is their maximum.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Passed = 0,
    Failed = 1,
    /// No result was determined. It is distinct from `Failed`, so that CI can tell the two apart.
    Error = 2,
}

impl Outcome {
    fn from_failure(has_failure: bool) -> Self {
        if has_failure { Self::Failed } else { Self::Passed }
    }
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    let mut out = Output::new();
    let outcome = command.run(&mut out);
    let flushed = out.flush();
    let outcome = outcome.and_then(|outcome| Ok(flushed.map(|()| outcome)?));
    ExitCode::from(outcome.unwrap_or_else(|error| terminal::stderr::report_error(&error)) as u8)
}
