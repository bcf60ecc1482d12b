//! Notes, errors and progress on standard error.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::escape::escape_terminal_text;
use super::output::ERROR_STYLE;
use crate::Outcome;

pub fn print_note(message: &str) {
    // A failed write to standard error cannot be reported.
    _ = writeln!(io::stderr(), "{}", escape_terminal_text(message));
}

pub fn report_error(error: &anyhow::Error) -> Outcome {
    let message = format!("{error:#}");
    _ = writeln!(anstream::stderr(), "{ERROR_STYLE}error:{ERROR_STYLE:#} {}", escape_terminal_text(&message));
    Outcome::Error
}

/// The spinner is hidden unless standard error is a terminal. With `is_streaming_results`, it is also hidden if
/// standard output is a terminal.
pub fn create_spinner(template: &str, is_streaming_results: bool) -> ProgressBar {
    if !io::stderr().is_terminal() || (is_streaming_results && io::stdout().is_terminal()) {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(&format!("{{spinner}} {template}")).expect("the template is a constant");
    let spinner = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(std::time::Duration::from_millis(150));
    spinner
}
