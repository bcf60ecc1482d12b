use std::io::Write;

use crate::codes::{format_examples, parse_code};
use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::Output;

#[derive(clap::Args)]
pub struct Explain {
    /// A finding's code, such as blocks-everything
    code: String,
}

impl Explain {
    pub fn run(self, out: &mut Output) -> anyhow::Result<()> {
        let code = parse_code(&self.code)?;
        writeln!(
            out,
            "{}: {}\nSeverity: {}\n\n{}\n",
            code.name(),
            code.title(),
            code.severity().name(),
            code.reason()
        )?;
        Ok(format_examples(code).lines().try_for_each(|line| writeln!(out, "{}", escape_terminal_text(line)))?)
    }
}
