//! Disables, restores and removes a crawler's lines, and inserts groups. All other bytes are preserved.
//!
//! Groups are those of the file with every disabled line restored, so blocks can be undone in any order.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::editable_line::{EditableLine, LineState};
use super::markers::{Marker, split_names};
use crate::catalogue::matching::Reading;
use crate::dialect::{AgentRunTerminator, Dialect};
use crate::proof::names::NameTable;
use crate::robots::file::Robots;
use crate::robots::options::Options;
use crate::syntax::groups::GroupedLines;
use crate::syntax::key::Key;
use crate::text::error::Error;

/// A group to insert.
pub(super) struct NewGroup<'n> {
    pub names: Vec<&'n str>,
    /// The names that also get a [`Marker::Blocked`].
    pub marked_names: Vec<&'n str>,
    pub body: Vec<Vec<u8>>,
}

pub(super) struct Editor<'a> {
    robots: &'a Robots<'a>,
    byte_order_mark: &'a [u8],
    lines: Vec<EditableLine<'a>>,
    /// Ranges of `lines`.
    groups: Vec<Range<usize>>,
    /// For each name in lower case, the indexes of its User-agent lines.
    agent_lines: FxHashMap<Vec<u8>, Vec<usize>>,
    /// Likewise, of its [`Marker::Blocked`] lines.
    blocked_markers: FxHashMap<Vec<u8>, Vec<usize>>,
}

impl<'a> Editor<'a> {
    /// Fails if a marker has another version, or if a manual edit has separated disabled lines from their group.
    pub fn new(robots: &'a Robots) -> Result<Self, Error> {
        let source = robots.source();
        let mut source_lines = robots.iter_lines().peekable();
        let byte_order_mark = &source[..source_lines.peek().map_or(source.len(), |line| line.span.start())];
        let (mut lines, mut blocked_markers) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
        while let Some(line) = source_lines.next() {
            let text = line.span.get_bytes(source);
            let ending = &source[line.span.end()..source_lines.peek().map_or(source.len(), |next| next.span.start())];
            let mut editable = EditableLine::new(text, ending, LineState::Active, robots.dialect());
            match Marker::parse(text, line.number)? {
                Some(Marker::Blocked(names)) => {
                    editable.blocked_names = Some(split_names(names).collect());
                    for name in split_names(names) {
                        blocked_markers.entry(name.to_ascii_lowercase()).or_default().push(lines.len());
                    }
                }
                Some(Marker::Disabled(original)) => {
                    let disabled = EditableLine::new(original, ending, LineState::Disabled, robots.dialect());
                    if disabled.get_key().is_some_and(Key::is_group_scoped) {
                        editable = disabled;
                    }
                }
                None => {}
            }
            lines.push(editable);
        }

        let restored_lines = lines.iter().flat_map(|line| [line.text, b"\n"]);
        let restored_source = [byte_order_mark].into_iter().chain(restored_lines).collect::<Vec<_>>().concat();
        // Groups are not split into runs here: `assign_placeholders` preserves those.
        let accepts_nonstandard_keys = robots.dialect().get_properties().accepts_nonstandard_keys;
        let dialect = if accepts_nonstandard_keys { Dialect::Google } else { Dialect::Rfc9309 };
        let restored = Robots::parse_with(&restored_source, &Options { dialect, ..Options::default() })?;
        let groups = GroupedLines::new(&restored_source, dialect).groups;
        let mut agent_lines = FxHashMap::default();
        for name in NameTable::new(&restored).all {
            let indexes = name.occurrences.iter().map(|occurrence| occurrence.line as usize - 1);
            agent_lines.insert(name.text.to_ascii_lowercase(), indexes.collect());
        }

        let mut editor = Self { robots, byte_order_mark, lines, groups, agent_lines, blocked_markers };
        match editor.propagate_states()? {
            None => Ok(editor),
            Some(index) => Err(Error::NotEditable(format!(
                "Line {} is in a group with \"robotscope/1 disabled\" markers that no longer match its User-agent \
                 lines. Move the line, or delete the group's markers.",
                index + 1
            ))),
        }
    }

    /// Whether a marker records a block of this name.
    pub fn is_marked(&self, name: &[u8]) -> bool {
        let name = name.to_ascii_lowercase();
        let mut indexes = self.agent_lines.get(&name).into_iter().flatten();
        self.blocked_markers.contains_key(&name) || indexes.any(|&index| self.lines[index].state == LineState::Disabled)
    }

    /// Turns the crawler's User-agent lines into markers.
    pub fn disable_crawler(&mut self, name: &str) {
        for index in self.agent_lines.remove(name.to_ascii_lowercase().as_bytes()).unwrap_or_default() {
            self.lines[index].state = LineState::Disabled;
        }
    }

    /// Removes the crawler's active User-agent lines and markers, and restores its disabled lines.
    pub fn restore_crawler(&mut self, name: &str) {
        let name = name.to_ascii_lowercase().into_bytes();
        for index in self.agent_lines.remove(&name).unwrap_or_default() {
            let line = &mut self.lines[index];
            line.state = if line.state == LineState::Disabled { LineState::Active } else { LineState::Removed };
        }
        for index in self.blocked_markers.remove(&name).unwrap_or_default() {
            let line = &mut self.lines[index];
            line.blocked_names.iter_mut().for_each(|names| names.retain(|other| !other.eq_ignore_ascii_case(&name)));
            if line.blocked_names.as_ref().is_some_and(Vec::is_empty) {
                (line.state, line.parsed) = (LineState::Removed, None);
            }
        }
    }

    /// The edited source, with `new_groups` inserted.
    pub fn finish(mut self, new_groups: &[NewGroup]) -> Result<Vec<u8>, Error> {
        self.propagate_states()?;
        self.assign_placeholders();
        let (before, after) = self.lines.split_at(if new_groups.is_empty() { 0 } else { self.find_insertion_index()? });
        let previous_ending = before.last().map(|line| line.ending).filter(|ending| !ending.is_empty());
        let ending = previous_ending.unwrap_or(self.robots.detect_line_end().as_bytes());

        let mut output = Output { lines: Vec::new(), skips_blank_line: false };
        before.iter().for_each(|line| output.push_existing(line, ending));
        let is_at_start = output.lines.is_empty();
        for group in new_groups {
            let separator = (!output.lines.is_empty()).then(Vec::new);
            let markers = (!group.marked_names.is_empty())
                .then(|| Marker::Blocked(group.marked_names.join(", ").as_bytes()).to_bytes());
            let agents = group.names.iter().map(|name| format!("User-agent: {name}").into_bytes());
            let texts = separator.into_iter().chain(markers).chain(agents).chain(group.body.iter().cloned());
            output.lines.extend(texts.map(|text| (text, ending)));
        }
        if is_at_start && !new_groups.is_empty() && !after.is_empty() {
            output.lines.push((Vec::new(), ending));
        }
        after.iter().for_each(|line| output.push_existing(line, ending));

        // At the start of the file, a line's first bytes could become a byte-order mark or a file signature.
        let is_first_line_removed = self.lines.first().is_some_and(|line| line.state == LineState::Removed);
        if is_first_line_removed && output.lines.first().is_some_and(|(text, _)| !text[..text.len().min(1)].is_ascii())
        {
            output.lines.insert(0, (Vec::new(), ending));
        }
        if let Some((_, last_ending)) =
            output.lines.last_mut().filter(|_| self.lines.iter().any(|line| line.ending.is_empty()))
        {
            *last_ending = b"";
        }
        let parts = output.lines.iter().flat_map(|(text, ending)| [&text[..], ending]);
        Ok([self.byte_order_mark].into_iter().chain(parts).collect::<Vec<_>>().concat())
    }

    /// Gives each directive the most active state among the User-agent lines above it in its
    /// group. Otherwise it would join the previous group. Returns the first index that changed.
    fn propagate_states(&mut self) -> Result<Option<usize>, Error> {
        let (dialect, mut first_changed) = (self.robots.dialect(), None);
        for group in &self.groups {
            let (mut state, mut broken_agent_line) = (LineState::Removed, None);
            for (index, line) in group.clone().zip(&mut self.lines[group.clone()]) {
                let record = line.get_record();
                let is_read = record.is_some_and(|record| record.key != Key::Unknown && record.is_read_by(dialect));
                if is_read && line.get_key() == Some(Key::UserAgent) {
                    (state, broken_agent_line) = (state.max(line.state), None);
                } else if !is_read && line.resembles_agent_line() {
                    broken_agent_line = Some(index);
                } else if line.state != state
                    && line.get_key().is_some_and(Key::is_group_scoped)
                    && (is_read || broken_agent_line.is_none())
                {
                    if let Some(broken_index) = broken_agent_line.filter(|_| state == LineState::Removed) {
                        return Err(create_broken_agent_error(broken_index));
                    }
                    line.state = state;
                    first_changed.get_or_insert(index);
                }
            }
            self.lines[group.start].removes_separator = state == LineState::Removed;
        }
        Ok(first_changed)
    }

    /// Bing and Yandex split a group into runs of User-agent lines, and give the rules only to the last run.
    /// A line that becomes a comment can split a run, and one that disappears can leave another run last.
    fn assign_placeholders(&mut self) {
        let has_run_dialect = self.robots.dialect().get_properties().agent_run_terminator != AgentRunTerminator::Rule;
        let is_agent = |line: &EditableLine| line.get_key() == Some(Key::UserAgent);
        for group in &self.groups {
            let lines = &mut self.lines[group.clone()];
            let last_active_index = lines.iter().rposition(|line| is_agent(line) && line.state == LineState::Active);
            let (mut is_below_affected_name, mut follows_agent) = (false, false);
            for (index, line) in lines.iter_mut().enumerate() {
                let Some(record) = line.get_record().filter(|_| is_agent(line)) else {
                    follows_agent = false;
                    continue;
                };
                if line.state == LineState::Active {
                    let name = record.value.get_bytes(line.text);
                    let has_run_reading = matches!(Reading::from_crawler(name), Reading::Bing | Reading::Yandex);
                    is_below_affected_name |= has_run_dialect || has_run_reading || name == b"*";
                    follows_agent = record.is_standard();
                } else if Some(index) < last_active_index {
                    line.needs_placeholder = is_below_affected_name && (!follows_agent || line.render().is_some());
                    follows_agent = true;
                } else {
                    line.needs_placeholder = is_below_affected_name && !follows_agent;
                    follows_agent = true;
                }
            }
        }
    }

    /// The index after the last non-blank line, unless the file ends with User-agent lines that
    /// some dialect reads no rule for. A new group would merge with those, so it goes above them.
    fn find_insertion_index(&self) -> Result<usize, Error> {
        let find_open_agent = |minimum_state: LineState| {
            let lines = self.lines.iter().enumerate().rev().filter(|(_, line)| line.state >= minimum_state);
            let open_lines = lines.take_while(|(_, line)| !line.is_standard_rule());
            open_lines.filter(|(_, line)| line.get_key() == Some(Key::UserAgent)).last().map(|(index, _)| index)
        };
        let mut end = self.lines.len();
        if let Some(open_index) = [LineState::Active, LineState::Disabled].into_iter().filter_map(find_open_agent).min()
        {
            let above = self.lines[..open_index].iter().enumerate().rev();
            let run = above.take_while(|(_, line)| !line.get_key().is_some_and(Key::is_rule));
            let first_agent = run.filter(|(_, line)| line.get_key() == Some(Key::UserAgent)).last();
            end = first_agent.map_or(open_index, |(index, _)| index);
            // No position starts a group in both readings.
            if !self.lines[end].get_record().is_some_and(|record| record.is_read_by(self.robots.dialect())) {
                return Err(create_broken_agent_error(end));
            }
            end -= self.lines[..end].iter().rev().take_while(|line| line.text.trim_ascii().starts_with(b"#")).count();
        }
        Ok(self.lines[..end].iter().rposition(|line| !line.is_blank()).map_or(0, |index| index + 1))
    }
}

/// The text and ending of each line of the edited file.
struct Output<'a> {
    lines: Vec<(Vec<u8>, &'a [u8])>,
    skips_blank_line: bool,
}

impl<'a> Output<'a> {
    fn push_existing(&mut self, line: &EditableLine<'a>, default_ending: &'a [u8]) {
        if line.removes_separator && self.lines.pop_if(|(text, _)| is_blank(text)).is_none() {
            self.skips_blank_line = self.lines.is_empty();
        }
        let Some(text) = line.render() else { return };
        if !(std::mem::take(&mut self.skips_blank_line) && is_blank(&text)) {
            self.lines.push((text, if line.ending.is_empty() { default_ending } else { line.ending }));
        }
    }
}

fn is_blank(text: &[u8]) -> bool {
    text.trim_ascii().is_empty()
}

pub(super) fn create_broken_agent_error(line_index: usize) -> Error {
    Error::NotEditable(format!(
        "Line {} is a broken User-agent line, so the edit would also change the crawler that it names. Fix it first.",
        line_index + 1
    ))
}
