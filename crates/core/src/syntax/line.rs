//! Splits a file into lines, and a line into key and value, as Google's parser does.

use super::key::{Key, Spelling};
use crate::dialect::Dialect;
use crate::text::bytes::{ByteBlock, Span, find_byte, is_space};
use crate::text::limits::{LINE_BYTES, READ_BYTES};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: u32,
    /// All of the line but its ending.
    pub span: Span,
    /// What crawlers read of it: trimmed, and without the truncated part.
    pub content: Span,
    pub truncation: Option<TruncationCause>,
    pub record: Option<Record>,
    /// It has no `*`, `%` or non-ASCII byte, so a rule on it needs no escaping. False may be a false negative.
    pub is_plain: bool,
}

/// Why crawlers stop reading a line before its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TruncationCause {
    Comment,
    Nul,
    LineLimit,
    FileLimit,
}

/// A key and its value, read as leniently as Google reads them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Record {
    pub key: Key,
    pub spelling: Spelling,
    pub has_colon: bool,
    pub word: Span,
    pub value: Span,
}

impl Record {
    pub fn is_read_by(&self, dialect: Dialect) -> bool {
        self.is_standard() || dialect.get_properties().accepts_nonstandard_keys
    }

    /// Whether every dialect accepts its key and colon.
    pub fn is_standard(&self) -> bool {
        self.has_colon && self.spelling == Spelling::Exact
    }
}

impl Line {
    /// The key and value, if `dialect` reads them.
    #[inline(always)]
    pub fn get_directive(&self, dialect: Dialect) -> Option<Record> {
        self.record.filter(|record| record.is_read_by(dialect))
    }

    /// Whether crawlers read all of the line, apart from a comment.
    pub fn is_fully_read(&self) -> bool {
        matches!(self.truncation, None | Some(TruncationCause::Comment))
    }

    pub fn is_past_limit(&self) -> bool {
        self.span.start() >= READ_BYTES
    }

    /// The span to delete to remove the line: all of it, or all but its comment.
    pub fn get_removal_span(&self, source: &[u8]) -> Span {
        let rest = Span::new(self.content.end(), self.span.end()).trim(source);
        let next = find_next_line_start(source, self.span.end()).min(source.len());
        match self.truncation {
            Some(TruncationCause::Comment) => Span::new(self.content.start(), rest.start()),
            // The ending stays, or a byte-order mark that disables the next line could reach the start, and be skipped.
            _ if source.get(next).is_some_and(|byte| !byte.is_ascii()) => self.span,
            _ => Span::new(self.span.start(), next),
        }
    }

    /// Whether a NUL or a limit hides more than a comment from crawlers.
    pub fn has_unread_text(&self, source: &[u8]) -> bool {
        let mut unread = source[self.content.end()..self.span.end()].iter();
        self.truncation.is_some()
            && unread.find(|&&byte| byte != 0 && !is_space(byte)).is_some_and(|&byte| byte != b'#')
    }
}

/// Every line of a file, those past the size limit included.
pub(crate) struct Lines<'a> {
    source: &'a [u8],
    line_limit: usize,
    offset: usize,
    number: u32,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a [u8], dialect: Dialect) -> Self {
        // Google skips even part of a byte-order mark.
        let offset = source.iter().zip(b"\xEF\xBB\xBF").take_while(|(a, b)| a == b).count();
        let line_limit = dialect.get_properties().max_line_bytes;
        Self { source, line_limit, offset, number: 0 }
    }

    /// Non-inlined iterator for cold paths. It avoids a second copy of `Lines::next` in the wasm binary.
    pub fn iter_all(source: &'a [u8], dialect: Dialect) -> impl Iterator<Item = Line> {
        #[inline(never)]
        fn next(lines: &mut Lines) -> Option<Line> {
            lines.next()
        }
        let mut lines = Self::new(source, dialect);
        std::iter::from_fn(move || next(&mut lines))
    }

    /// Where the limits stop crawlers in a line whose text runs from `start` to `stop`.
    #[cold]
    fn find_limit(start: usize, stop: usize, line_limit: usize) -> Option<(usize, TruncationCause)> {
        if start >= READ_BYTES {
            None
        } else if line_limit < stop.min(READ_BYTES) {
            Some((line_limit, TruncationCause::LineLimit))
        } else {
            (READ_BYTES < stop).then_some((READ_BYTES, TruncationCause::FileLimit))
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    #[inline(always)]
    fn next(&mut self) -> Option<Line> {
        let (source, start) = (self.source, self.offset);
        if start >= source.len() {
            return None;
        }
        let ends_line = |block: ByteBlock| block.equals(b'\n') | block.equals(b'\r');
        let ends_text = |block: ByteBlock| ends_line(block) | block.equals(b'#') | block.equals(0);

        let known = Key::read_start(&source[start..]);
        let colon = known.map(|(_, len)| start + len);
        let rest = colon.map_or(start, |colon| colon + 1 + usize::from(source.get(colon + 1) == Some(&b' ')));
        let mut stop = find_byte(source, rest, |block| block.is_below_or_non_ascii(b'+'));
        let is_plain = matches!(source.get(stop), None | Some(b'\n' | b'\r'));
        if !is_plain {
            stop = find_byte(source, stop, ends_text);
        }
        let (end, mut truncation) = match source.get(stop) {
            Some(b'#') => (find_byte(source, stop, ends_line), Some(TruncationCause::Comment)),
            Some(0) => (find_byte(source, stop, ends_line), Some(TruncationCause::Nul)),
            _ => (stop, None),
        };
        if (stop - start > LINE_BYTES || stop > READ_BYTES)
            && let Some((limit, cause)) = Self::find_limit(start, stop, start + self.line_limit)
        {
            (stop, truncation) = (limit, Some(cause));
        }

        self.offset = find_next_line_start(source, end);
        self.number += 1;
        let content = Span::new(start, stop).trim(source);
        let record = match known {
            Some((key, len)) if len < content.len() => {
                let value = Span::new(start + len + 1, content.end()).trim(source);
                Some(Record { key, spelling: Spelling::Exact, has_colon: true, word: content.get_prefix(len), value })
            }
            _ if content.is_empty() => None,
            _ => read_record(source, content),
        };
        Some(Line { number: self.number, span: Span::new(start, end), content, truncation, record, is_plain })
    }
}

#[inline(always)]
fn find_next_line_start(source: &[u8], line_end: usize) -> usize {
    line_end + if matches!(source[line_end..], [b'\r', b'\n', ..]) { 2 } else { 1 }
}

#[inline(never)]
fn read_record(source: &[u8], content: Span) -> Option<Record> {
    let text = &source[..content.end()];
    let colon = find_byte(text, content.start(), |block| block.equals(b':'));
    let has_colon = colon < text.len();
    let split = if has_colon { colon } else { find_word_separator(text, content.start())? };
    let word = Span::new(content.start(), split).trim(source);
    if word.is_empty() {
        return None;
    }
    let value = Span::new(split + 1, content.end()).trim(source);
    let (key, spelling) = Key::read(word.get_bytes(source));
    Some(Record { key, spelling, has_colon, word, value })
}

/// Google takes a line of exactly two words for a key and value that lack their colon.
#[cold]
fn find_word_separator(text: &[u8], start: usize) -> Option<usize> {
    let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t');
    let separator = start + text[start..].iter().position(is_blank)?;
    let mut second_word = text[separator..].iter().skip_while(|byte| is_blank(byte));
    (!second_word.any(is_blank)).then_some(separator)
}
