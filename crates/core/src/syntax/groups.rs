//! Where groups start and end.

use std::ops::Range;

use super::key::Key;
use super::line::{Line, Lines};
use crate::dialect::{AgentRunTerminator, Dialect};
use crate::text::limits::READ_BYTES;

/// Decides which User-agent lines start a group.
pub(crate) struct GroupTracker {
    terminator: AgentRunTerminator,
    /// Nothing has ended the run of the last User-agent line.
    is_in_agent_run: bool,
}

impl GroupTracker {
    pub fn new(dialect: Dialect) -> Self {
        Self { terminator: dialect.get_properties().agent_run_terminator, is_in_agent_run: false }
    }

    /// Takes each line's key, or `None` if the dialect reads none. Returns whether that line starts a group.
    #[inline(always)]
    pub fn advance(&mut self, key: Option<Key>) -> bool {
        match key {
            Some(Key::UserAgent) => return !std::mem::replace(&mut self.is_in_agent_run, true),
            Some(Key::Allow | Key::Disallow) => self.is_in_agent_run = false,
            Some(_) => self.is_in_agent_run &= self.terminator == AgentRunTerminator::Rule,
            None => self.is_in_agent_run &= self.terminator != AgentRunTerminator::AnyLine,
        }
        false
    }
}

/// A lossless view of a file's groups: every line, comments and invalid lines included.
pub(crate) struct GroupedLines {
    /// Up to the size limit. The index of a line is its number minus 1.
    pub lines: Vec<Line>,
    /// Ranges of `lines`. A group extends from its first User-agent line to the next group.
    pub groups: Vec<Range<usize>>,
}

impl GroupedLines {
    pub fn new(source: &[u8], dialect: Dialect) -> Self {
        let is_within_limit = |line: &Line| !line.is_past_limit() || line.span.end() <= READ_BYTES;
        let lines: Vec<Line> = Lines::iter_all(source, dialect).take_while(is_within_limit).collect();
        let mut tracker = GroupTracker::new(dialect);
        let starts_group =
            |&index: &usize| tracker.advance(lines[index].get_directive(dialect).map(|record| record.key));
        let starts: Vec<usize> = (0..lines.len()).filter(starts_group).collect();
        let ends = starts.iter().copied().skip(1).chain([lines.len()]);
        Self { groups: starts.iter().zip(ends).map(|(&start, end)| start..end).collect(), lines }
    }

    pub fn get_group_lines(&self, group_index: usize) -> &[Line] {
        &self.lines[self.groups[group_index].clone()]
    }
}
