//! Buffered standard output.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::escape::{escape_ci_commands, escape_terminal_text};

pub const SUCCESS_STYLE: Style = AnsiColor::Green.on_default();
pub const ERROR_STYLE: Style = AnsiColor::Red.on_default();
pub const WARNING_STYLE: Style = AnsiColor::Yellow.on_default();

/// The output format of a table.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

/// Standard output. After a broken pipe it discards writes, so the exit status still covers the whole input.
pub struct Output {
    stdout: Option<BufWriter<Stdout>>,
    pub has_color: bool,
}

impl Output {
    pub fn new() -> Self {
        let has_color = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        Self { stdout: Some(BufWriter::with_capacity(1 << 16, io::stdout())), has_color }
    }

    pub fn resolve_style(&self, style: Style) -> Style {
        if self.has_color { style } else { Style::new() }
    }

    pub fn write_json(&mut self, value: &impl Serialize) -> anyhow::Result<()> {
        serde_json::to_writer_pretty(&mut *self, value)?;
        Ok(writeln!(self)?)
    }

    /// Writes the exact `bytes` to a pipe or a file. Lines are escaped for a terminal and, if they contain a command,
    /// on a CI runner, where a pipe may be the log.
    pub fn write_file_content(&mut self, bytes: &[u8]) -> io::Result<()> {
        let is_terminal = io::stdout().is_terminal();
        let is_ci_runner = ["GITHUB_ACTIONS", "TF_BUILD"].iter().any(|name| std::env::var_os(name).is_some());
        for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
            let text = line.strip_suffix(b"\n").or(line.strip_suffix(b"\r")).unwrap_or(line);
            let lossy_text = String::from_utf8_lossy(text);
            if is_terminal || (is_ci_runner && escape_ci_commands(lossy_text.clone()) != lossy_text) {
                self.write_all(escape_terminal_text(text).as_bytes())?;
                self.write_all(&line[text.len()..])?;
            } else {
                self.write_all(line)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn write_unless_closed(
        &mut self,
        operation: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>,
    ) -> io::Result<()> {
        match self.stdout.as_mut().map_or(Ok(()), operation) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.stdout = None;
                Ok(())
            }
            other => other,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    // serde_json writes a few bytes at a time, so a function call would cost more than the copy.
    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write_unless_closed(|stdout| stdout.write_all(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_unless_closed(Write::flush)
    }
}
