//! Escapes text from a file or a server, so that it cannot control a terminal or a CI runner.

use std::borrow::Cow;

/// Escapes control characters, invalid UTF-8, bidirectional overrides and CI commands.
pub fn escape_terminal_text(text: &(impl AsRef<[u8]> + ?Sized)) -> Cow<'_, str> {
    let is_bidi_control = |character: char| matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let mut text = robotscope::display(text.as_ref());
    if !text.is_ascii() && text.contains(is_bidi_control) {
        text = text.replace(is_bidi_control, "\u{FFFD}").into();
    }
    escape_ci_commands(text)
}

/// GitHub's runner executes `::` at the start of a line. GitHub's and Azure's execute `##` anywhere.
pub fn escape_ci_commands(text: Cow<'_, str>) -> Cow<'_, str> {
    let has_command = text.trim_start().starts_with("::")
        || (text.contains('#') && (text.contains("##[") || text.contains("##vso[")));
    if has_command {
        text.replacen("::", "%3A:", 1).replace("##[", "##%5B").replace("##vso[", "##vso%5B").into()
    } else {
        text
    }
}
