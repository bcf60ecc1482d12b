//! Every Allow and Disallow of a file, ready to be matched.

use std::num::NonZeroU64;

use super::pattern::Pattern;
use crate::dialect::Dialect;
use crate::text::bytes::{Span, find_byte};
use crate::url::escape::escape_pattern;

/// Whether a rule allows or blocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum RuleKind {
    /// An `Allow` line.
    Allow,
    /// A `Disallow` line.
    Disallow,
}

/// A rule's index in its file's [`RuleStore`].
pub(crate) type RuleId = u32;

#[derive(Debug, Clone, Copy)]
pub(crate) struct StoredRule {
    pub line: u32,
    pub kind: RuleKind,
    /// The pattern as the file has it.
    pub written: Span,
    /// The pattern as it is compared: in the source if that is as written, else in the store.
    compared: Span,
    form: Form,
    head_len: u32,
    /// The length that decides precedence.
    priority: u32,
    anchored: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    AsWritten,
    Escaped,
    Implied,
}

impl StoredRule {
    /// Whether this is the `/d/$` that Google adds for `Allow: /d/index.html`.
    pub fn is_implied(&self) -> bool {
        self.form == Form::Implied
    }

    /// Fills in the fields that follow from the compared pattern, which is in `storage`.
    #[inline(always)]
    fn measure(self, storage: &[u8], has_no_wildcard: bool, dialect: Dialect) -> Self {
        let start = self.compared.start();
        let anchored = storage[self.compared.end() - 1] == b'$';
        let end = self.compared.end() - usize::from(anchored);
        let head_end =
            if has_no_wildcard { end } else { find_byte(&storage[..end], start, |block| block.equals(b'*')) };
        let priority = if dialect.get_properties().counts_wildcards_in_length {
            self.compared.len()
        } else {
            count_literal_bytes(&storage[start..end])
        };
        Self { head_len: (head_end - start) as u32, priority: priority as u32, anchored, ..self }
    }

    /// The length that decides precedence.
    pub fn len(&self) -> usize {
        self.priority as usize
    }
}

/// Orders rules by precedence: the longer, then Allow, then the earlier line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(NonZeroU64);

impl Rank {
    pub fn get_id(self) -> RuleId {
        !(self.0.get() as u32)
    }
}

#[derive(Debug, Default)]
pub(crate) struct RuleStore {
    rules: Vec<StoredRule>,
    /// The few patterns whose compared form is not a slice of the source.
    rewritten: Vec<u8>,
}

impl RuleStore {
    pub fn with_capacity(rules: usize) -> Self {
        Self { rules: Vec::with_capacity(rules), rewritten: Vec::new() }
    }

    pub fn len(&self) -> u32 {
        self.rules.len() as u32
    }

    /// Adds the rule whose pattern is at `written`. `is_plain` is its line's flag.
    #[inline(always)]
    pub fn add(&mut self, source: &[u8], dialect: Dialect, line: u32, kind: RuleKind, written: Span, is_plain: bool) {
        let properties = dialect.get_properties();
        let rule = StoredRule {
            line,
            kind,
            written,
            compared: written,
            form: Form::AsWritten,
            head_len: 0,
            priority: 0,
            anchored: false,
        };
        if written.is_empty() {
            if kind == RuleKind::Disallow && properties.treats_empty_disallow_as_allow {
                self.add_escaped(StoredRule { kind: RuleKind::Allow, ..rule }, Form::Escaped, b"/", dialect);
            }
            return;
        }
        let text = &source[..written.end()];
        let needs_escaping =
            || find_byte(text, written.start(), |block| block.equals(b'%') | block.is_non_ascii()) < text.len();
        if properties.normalizes_escapes || (!is_plain && needs_escaping()) {
            self.add_escaped(rule, Form::Escaped, written.get_bytes(source), dialect);
        } else {
            self.rules.push(rule.measure(source, is_plain, dialect));
        }
        if kind == RuleKind::Allow
            && properties.allows_index_directory
            && let Some(directory) = get_index_directory(written.get_bytes(source))
        {
            self.add_escaped(rule, Form::Implied, &[directory, b"$"].concat(), dialect);
        }
    }

    #[inline(never)]
    fn add_escaped(&mut self, rule: StoredRule, form: Form, pattern: &[u8], dialect: Dialect) {
        let start = self.rewritten.len();
        escape_pattern(pattern, dialect, &mut self.rewritten);
        let rule = StoredRule { compared: Span::new(start, self.rewritten.len()), form, ..rule };
        self.rules.push(rule.measure(&self.rewritten, false, dialect));
    }
}

#[inline(never)]
fn count_literal_bytes(pattern: &[u8]) -> usize {
    pattern.iter().filter(|&&byte| byte != b'*').count()
}

/// The `/d/` of `/d/index.html`.
pub(crate) fn get_index_directory(pattern: &[u8]) -> Option<&[u8]> {
    let (directory, name) = pattern.split_at(pattern.iter().rposition(|&byte| byte == b'/')? + 1);
    name.starts_with(b"index.htm").then_some(directory)
}

/// A [`RuleStore`] together with the source that it points into.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub store: &'a RuleStore,
    pub source: &'a [u8],
}

impl<'a> Rules<'a> {
    #[inline(always)]
    pub fn get(self, id: RuleId) -> &'a StoredRule {
        &self.store.rules[id as usize]
    }

    /// The rule that a line holds, if crawlers read one there.
    pub fn find_on_line(self, line: u32) -> Option<&'a StoredRule> {
        let rules = &self.store.rules;
        rules.get(rules.partition_point(|rule| rule.line < line)).filter(|rule| rule.line == line)
    }

    /// The whole pattern, as it is compared.
    #[inline(always)]
    pub fn get_compared_pattern(self, id: RuleId) -> &'a [u8] {
        let rule = self.get(id);
        rule.compared.get_bytes(if rule.form == Form::AsWritten { self.source } else { &self.store.rewritten })
    }

    #[inline(always)]
    pub fn get_pattern(self, id: RuleId) -> Pattern<'a> {
        let (rule, text) = (self.get(id), self.get_compared_pattern(id));
        let (head, tail) = text[..text.len() - usize::from(rule.anchored)].split_at(rule.head_len as usize);
        Pattern { head, tail, anchored: rule.anchored }
    }

    #[inline(always)]
    pub fn get_rank(self, id: RuleId) -> Rank {
        let rule = self.get(id);
        let priority = (rule.len() as u64) << 1 | u64::from(rule.kind == RuleKind::Allow);
        // No rule has the id `u32::MAX`, so this is never zero.
        Rank(NonZeroU64::new(priority << 32 | u64::from(!id)).unwrap_or(NonZeroU64::MIN))
    }
}
