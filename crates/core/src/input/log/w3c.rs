//! The W3C extended log format, as CloudFront and IIS write it.

use std::borrow::Cow;

use percent_encoding::percent_decode;

use super::escaping::{Escaping, append_unescaped};
use super::fields::{RequestFields, is_missing, parse_address, parse_status, parse_value};
use crate::input::error::{ListError, ListResult};
use crate::text::bytes::starts_with_ignore_case;

pub(crate) const FIELDS_DIRECTIVE: &str = "#Fields:";
pub(crate) const SOFTWARE_DIRECTIVE: &str = "#Software:";

/// The field indexes and escaping that one block of directives defines for the rows below it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct W3cHeader {
    path_index: usize,
    query_index: Option<usize>,
    user_agent_index: Option<usize>,
    status_index: Option<usize>,
    byte_count_index: Option<usize>,
    date_index: Option<usize>,
    time_index: Option<usize>,
    client_index: Option<usize>,
    /// The escaping of the path in tab-separated and in space-separated rows.
    tab_escaping: Escaping,
    space_escaping: Escaping,
}

impl W3cHeader {
    pub fn parse(fields_line: &[u8], software: Option<&[u8]>) -> ListResult<Self> {
        let iter_names =
            || fields_line[FIELDS_DIRECTIVE.len()..].split(u8::is_ascii_whitespace).filter(|name| !name.is_empty());
        let find_field = |expected: &str| iter_names().position(|name| name.eq_ignore_ascii_case(expected.as_bytes()));
        let stem_index = find_field("cs-uri-stem");
        let path_index = stem_index.or(find_field("cs-uri")).ok_or_else(|| {
            ListError::from_message("the log's #Fields line has no cs-uri-stem, so it contains no URLs")
        })?;
        let has_cloudfront_field =
            find_field("x-host-header").is_some() || iter_names().any(|name| starts_with_ignore_case(name, "x-edge-"));
        // CloudFront's fields are configurable, but it always writes tabs and never a #Software line.
        let (tab_escaping, space_escaping) = match software {
            _ if stem_index.is_none() => (Escaping::Verbatim, Escaping::Verbatim),
            Some(name) if starts_with_ignore_case(name, "Microsoft") => (Escaping::IisPath, Escaping::IisPath),
            _ if has_cloudfront_field => (Escaping::CloudFront, Escaping::CloudFront),
            Some(_) => (Escaping::Verbatim, Escaping::Verbatim),
            None => (Escaping::CloudFront, Escaping::Verbatim),
        };
        Ok(Self {
            path_index,
            query_index: find_field("cs-uri-query"),
            user_agent_index: find_field("cs(User-Agent)"),
            status_index: find_field("sc-status"),
            byte_count_index: find_field("sc-bytes"),
            date_index: find_field("date"),
            time_index: find_field("time"),
            client_index: find_field("c-ip"),
            tab_escaping,
            space_escaping,
        })
    }

    /// Writes the row's request target to `target`. Returns `None` if the row lacks one of its fields.
    pub fn read_target(&self, line: &[u8], target: &mut Vec<u8>) -> Option<()> {
        let line = Line::new(line);
        let escaping = self.get_escaping(line);
        append_unescaped(line.get_field(self.path_index)?, escaping, target);
        let query = self.query_index.map_or(Some(&b""[..]), |index| line.get_field(index))?;
        if !is_missing(query) {
            target.push(b'?');
            append_unescaped(query, if escaping == Escaping::IisPath { Escaping::Verbatim } else { escaping }, target);
        }
        Some(())
    }

    pub fn parse_fields<'a>(&self, line: &'a [u8]) -> RequestFields<'a> {
        let line = Line::new(line);
        let get_value = |index: Option<usize>| line.get_field(index?).filter(|field| !is_missing(field));
        let date_and_time = get_value(self.date_index).zip(get_value(self.time_index));
        RequestFields {
            user_agent: get_value(self.user_agent_index).map(|field| self.decode_user_agent(line, field)),
            status: get_value(self.status_index).and_then(parse_status),
            byte_count: get_value(self.byte_count_index).and_then(parse_value),
            time: date_and_time.and_then(|(date, time)| parse_value(&[date, b"T", time, b"Z"].concat())),
            client_address: get_value(self.client_index).and_then(parse_address),
        }
    }

    fn get_escaping(&self, line: Line) -> Escaping {
        if line.has_tabs { self.tab_escaping } else { self.space_escaping }
    }

    fn decode_user_agent<'a>(&self, line: Line, field: &'a [u8]) -> Cow<'a, str> {
        match self.get_escaping(line) {
            // Older CloudFront logs have `%2520` for a space.
            Escaping::CloudFront => percent_decode(field).decode_utf8_lossy().replace("%20", " ").into(),
            _ if line.has_tabs => String::from_utf8_lossy(field),
            // IIS writes `+` for a space, so a literal `+` cannot be restored.
            _ => String::from_utf8_lossy(field).replace('+', " ").into(),
        }
    }
}

/// A data line and its separator: tabs if it has any, else runs of spaces.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a [u8],
    has_tabs: bool,
}

impl<'a> Line<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { text, has_tabs: memchr::memchr(b'\t', text).is_some() }
    }

    #[inline]
    fn get_field(self, index: usize) -> Option<&'a [u8]> {
        let field = if self.has_tabs {
            let mut tab_offsets = memchr::memchr_iter(b'\t', self.text);
            let start_offset = if index == 0 { 0 } else { tab_offsets.nth(index - 1)? + 1 };
            &self.text[start_offset..tab_offsets.next().unwrap_or(self.text.len())]
        } else {
            self.text.split(|&byte| byte == b' ').filter(|field| !field.is_empty()).nth(index)?
        };
        Some(field.trim_ascii())
    }
}
