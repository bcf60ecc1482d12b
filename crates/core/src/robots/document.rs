//! Lines → groups.

use std::ops::Range;
use std::sync::OnceLock;

use crate::dialect::Dialect;
use crate::matcher::rule_set::RuleSet;
use crate::matcher::rules::{RuleId, RuleKind, RuleStore};
use crate::syntax::delay::parse_delay;
use crate::syntax::groups::GroupTracker;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, Lines, Record};
use crate::syntax::value::{get_full_name, get_token_length};
use crate::text::bytes::Span;
use crate::text::limits::READ_BYTES;

/// What crawlers take from a file, as offsets into its source.
#[derive(Debug, Default)]
pub(crate) struct Document {
    pub groups: Vec<StoredGroup>,
    pub names: Vec<AgentName>,
    pub rules: RuleStore,
    pub sitemaps: Vec<Span>,
}

/// User-agent lines and the rules below them.
#[derive(Debug)]
pub(crate) struct StoredGroup {
    pub first_line: u32,
    pub names: Range<usize>,
    pub rules: Range<RuleId>,
}

/// A name that a User-agent line matches. `MJ12bot/1.4` gives two: the token `MJ`, which is
/// all that Google reads, and then the whole name `MJ12bot`.
#[derive(Debug)]
pub(crate) struct AgentName {
    pub text: Span,
    /// The line's value, on its token; `None` on a whole name.
    pub written: Option<Span>,
    pub line: u32,
    pub group: u32,
    /// The first valid Crawl-delay below this line in its group.
    pub delay: Option<Delay>,
    /// On the first use of a name: the merged rules of all its groups, computed lazily.
    pub merged: OnceLock<Box<RuleSet>>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Delay {
    pub seconds: f64,
    pub line: u32,
}

impl AgentName {
    #[inline]
    pub fn equals(&self, source: &[u8], name: &[u8]) -> bool {
        self.text.len() == name.len() && self.text.get_bytes(source).eq_ignore_ascii_case(name)
    }
}

impl Document {
    pub fn read(source: &[u8], dialect: Dialect) -> Self {
        let expected_rules = source.len().min(READ_BYTES) / 24;
        let document = Self { rules: RuleStore::with_capacity(expected_rules), ..Self::default() };
        let mut builder =
            DocumentBuilder { source, dialect, document, tracker: GroupTracker::new(dialect), first_without_delay: 0 };
        for line in Lines::new(source, dialect) {
            if line.is_past_limit() {
                break;
            }
            let record = line.get_directive(dialect);
            let starts_group = builder.tracker.advance(record.map(|record| record.key));
            if let Some(record) = record {
                builder.add_directive(&line, record, starts_group);
            }
        }
        builder.document
    }

    /// Whether a name is only the start of its line's whole name, as `MJ` is of `MJ12bot`.
    pub fn is_fragment(&self, name: usize) -> bool {
        self.names.get(name + 1).is_some_and(|next| next.written.is_none())
    }

    /// The index of the group that contains a line.
    pub fn find_group_index(&self, line: u32) -> Option<usize> {
        self.groups.partition_point(|group| group.first_line <= line).checked_sub(1)
    }
}

struct DocumentBuilder<'a> {
    source: &'a [u8],
    dialect: Dialect,
    document: Document,
    tracker: GroupTracker,
    /// The names from here on are in the current group and still have no Crawl-delay.
    first_without_delay: usize,
}

impl DocumentBuilder<'_> {
    #[inline(always)]
    fn add_directive(&mut self, line: &Line, Record { key, value, .. }: Record, starts_group: bool) {
        match key {
            Key::Allow | Key::Disallow => {
                let kind = if key == Key::Allow { RuleKind::Allow } else { RuleKind::Disallow };
                self.add_rule(line, kind, value);
            }
            Key::UserAgent => self.add_agent(line.number, value, starts_group),
            Key::CrawlDelay => self.add_delay(line.number, value),
            Key::Sitemap if !value.is_empty() => self.document.sitemaps.push(value),
            _ => {}
        }
    }

    #[inline(always)]
    fn add_rule(&mut self, line: &Line, kind: RuleKind, pattern: Span) {
        let Document { groups, rules, .. } = &mut self.document;
        let Some(group) = groups.last_mut() else { return };
        rules.add(self.source, self.dialect, line.number, kind, pattern, line.is_plain);
        group.rules.end = rules.len();
    }

    #[inline(never)]
    fn add_agent(&mut self, line: u32, value: Span, starts_group: bool) {
        let Document { groups, names, rules, .. } = &mut self.document;
        if starts_group {
            let (name, rule) = (names.len(), rules.len());
            groups.push(StoredGroup { first_line: line, names: name..name, rules: rule..rule });
            self.first_without_delay = name;
        }
        let group = groups.len() - 1;
        let mut add = |text, written| {
            names.push(AgentName { text, written, line, group: group as u32, delay: None, merged: OnceLock::new() });
        };
        let is_whole = self.dialect.get_properties().matches_whole_agent_values;
        let token = if is_whole { value } else { value.get_prefix(get_token_length(value.get_bytes(self.source))) };
        add(token, Some(value));
        if token != value
            && let Some(full_name) = get_full_name(self.source, value).filter(|full_name| *full_name != token)
        {
            add(full_name, None);
        }
        groups[group].names.end = names.len();
    }

    #[inline(never)]
    fn add_delay(&mut self, line: u32, value: Span) {
        let Some(seconds) = parse_delay(value.get_bytes(self.source)) else { return };
        let names = &mut self.document.names;
        names[self.first_without_delay..].iter_mut().for_each(|name| name.delay = Some(Delay { seconds, line }));
        self.first_without_delay = names.len();
    }
}
