//! One line of a file that is being edited.

use super::markers::{Marker, format_placeholder};
use crate::dialect::Dialect;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, Lines, Record, TruncationCause};
use crate::syntax::recovery::resembles_agent_line;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LineState {
    Removed,
    Disabled,
    Active,
}

pub(super) struct EditableLine<'a> {
    /// Without a [`Marker::Disabled`] prefix or a line ending.
    pub text: &'a [u8],
    pub ending: &'a [u8],
    /// `text`, parsed.
    pub parsed: Option<Line>,
    pub state: LineState,
    /// The names that remain in its [`Marker::Blocked`].
    pub blocked_names: Option<Vec<&'a [u8]>>,
    /// It is an inactive User-agent line, and some User-agent line has to remain in its position.
    pub needs_placeholder: bool,
    /// It starts a group that is removed, so one blank line beside the group goes too.
    pub removes_separator: bool,
}

impl<'a> EditableLine<'a> {
    pub fn new(text: &'a [u8], ending: &'a [u8], state: LineState, dialect: Dialect) -> Self {
        // Within the file, a byte-order mark is not skipped: it makes the key unknown.
        let parsed = Lines::iter_all(text, dialect).next().filter(|line| line.span.start() == 0);
        Self { text, ending, parsed, state, blocked_names: None, needs_placeholder: false, removes_separator: false }
    }

    pub fn get_record(&self) -> Option<Record> {
        self.parsed?.record
    }

    pub fn get_key(&self) -> Option<Key> {
        Some(self.get_record()?.key)
    }

    pub fn resembles_agent_line(&self) -> bool {
        match self.get_key() {
            None | Some(Key::Unknown) => {
                let content = self.parsed.map_or(self.text, |parsed| parsed.content.get_bytes(self.text));
                self.state == LineState::Active && resembles_agent_line(content)
            }
            Some(key) => key == Key::UserAgent,
        }
    }

    pub fn is_standard_rule(&self) -> bool {
        self.get_record().is_some_and(|record| record.key.is_rule() && record.is_standard())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    /// Its text in the edited file, or `None` if nothing of it remains.
    pub fn render(&self) -> Option<Vec<u8>> {
        let text = match (self.state, self.parsed) {
            (LineState::Active, _) => Some(match &self.blocked_names {
                Some(names) => Marker::Blocked(&names.join(&b", "[..])).to_bytes(),
                None => self.text.to_vec(),
            }),
            (LineState::Disabled, _) => Some(Marker::Disabled(self.text).to_bytes()),
            (LineState::Removed, Some(Line { truncation: Some(TruncationCause::Comment), content, .. })) => {
                Some(self.text[content.end()..].trim_ascii_start().to_vec())
            }
            (LineState::Removed, _) => None,
        };
        if !self.needs_placeholder {
            return text;
        }
        Some([format_placeholder()].into_iter().chain(text).collect::<Vec<_>>().join(&b' '))
    }
}
