//! Finds the columns that give each row a crawler and an expected verdict.

use super::agent_cell::{identifies_known_crawler, parse_agent};
use super::row::Row;
use crate::input::error::{ListError, ListResult};
use crate::input::record::{Expectation, ExpectedVerdict};
use crate::text::bytes::starts_with_ignore_case;
use crate::text::display::create_excerpt;

const AGENT_NOUNS: [&str; 2] = ["agent", "crawler"];

/// These apply only if the table has expected verdicts. In an export of a log they describe the client.
const SECONDARY_AGENT_NOUNS: [&str; 5] = ["useragent", "ua", "bot", "robot", "spider"];

/// What may follow one of the nouns in a header, as in `Agents` or `Crawler name`.
const AGENT_SUFFIXES: [&str; 8] = ["", "s", "name", "names", "token", "tokens", "string", "header"];

const VERDICT_HEADERS: [&str; 5] = ["expect", "expected", "expectation", "expectedverdict", "expectedresult"];

/// The letters and digits of `header`, in lower case.
fn normalize_header(header: &[u8]) -> String {
    String::from_utf8_lossy(header).to_lowercase().replace(|character: char| !character.is_alphanumeric(), "")
}

fn is_verdict_header(header: &[u8]) -> bool {
    VERDICT_HEADERS.contains(&&*normalize_header(header))
}

/// Ignores a remark in parentheses, as in `Crawler (optional)`.
fn is_agent_header(header: &[u8], nouns: &[&str]) -> bool {
    let name = normalize_header(&header[..memchr::memchr(b'(', header).unwrap_or(header.len())]);
    nouns.iter().filter_map(|noun| name.strip_prefix(noun)).any(|suffix| AGENT_SUFFIXES.contains(&suffix))
}

/// Whether the last word of `header` is one of `nouns`, as in `Target crawler`.
fn ends_with_agent_noun(header: &[u8], nouns: &[&str]) -> bool {
    let last_word = header.rsplit(|byte| b" -_".contains(byte)).next().unwrap_or(header);
    nouns.iter().any(|noun| normalize_header(last_word).trim_end_matches('s') == *noun)
}

pub(crate) fn is_expectation_header(cell: &[u8]) -> bool {
    is_agent_header(cell, &AGENT_NOUNS) || is_verdict_header(cell)
}

pub(crate) struct ExpectationColumns {
    agent_index: Option<usize>,
    verdict_index: Option<usize>,
}

impl ExpectationColumns {
    /// `None` if `header` has neither column. The column at `url_index` is never one of them.
    pub fn find_in_header(header: &Row, url_index: usize, sample: &[Row]) -> ListResult<Option<Self>> {
        let find_matching_column = |is_match: &dyn Fn(usize) -> bool| {
            let mut indexes = (0..header.cells.len()).filter(|&index| index != url_index && is_match(index));
            match (indexes.next(), indexes.next()) {
                (Some(first), Some(second)) => Err(ListError::from_message(format!(
                    "the columns \"{}\" and \"{}\" have the same meaning; rename or remove one",
                    create_excerpt(header.get_cell(first)),
                    create_excerpt(header.get_cell(second))
                ))),
                (index, _) => Ok(index),
            }
        };
        let iter_values = |index: usize| {
            let data_rows = sample.iter().filter(|row| row.number > header.number);
            data_rows.map(move |row| row.get_cell(index)).filter(|cell| !cell.is_empty())
        };
        // "Expected status" can contain verdicts or HTTP status codes, so its cells decide.
        let verdict_index = find_matching_column(&|index| {
            is_verdict_header(header.get_cell(index))
                || (starts_with_ignore_case(header.get_cell(index), "expect")
                    && iter_values(index).any(|cell| match_verdict(cell).is_some()))
        })?;
        let has_verdicts = verdict_index.is_some();
        let has_crawler_values = |index| {
            2 * iter_values(index).filter(|cell| identifies_known_crawler(cell)).count() > iter_values(index).count()
        };
        let mentions_crawler = |index| normalize_header(header.get_cell(index)).contains("crawler");
        let agent_nouns = [&AGENT_NOUNS[..], &SECONDARY_AGENT_NOUNS].concat();
        // In order of decreasing confidence.
        let agent_predicates: [&dyn Fn(usize) -> bool; 4] = [
            &|index| is_agent_header(header.get_cell(index), &AGENT_NOUNS),
            &|index| has_verdicts && is_agent_header(header.get_cell(index), &SECONDARY_AGENT_NOUNS),
            &|index| (has_verdicts || mentions_crawler(index)) && has_crawler_values(index),
            &|index| has_verdicts && ends_with_agent_noun(header.get_cell(index), &agent_nouns),
        ];
        for is_agent_column in agent_predicates {
            let agent_index = find_matching_column(&|index| Some(index) != verdict_index && is_agent_column(index))?;
            if agent_index.is_some() {
                return Ok(Some(Self { agent_index, verdict_index }));
            }
        }
        Ok(has_verdicts.then_some(Self { agent_index: None, verdict_index }))
    }

    /// `get_cell` returns the trimmed cell at an index, which is empty past the end of the row.
    pub fn parse_row<'a>(&self, row: u64, get_cell: impl Fn(usize) -> &'a [u8]) -> ListResult<Expectation<'a>> {
        let get_value = |index: Option<usize>| index.map(&get_cell).filter(|cell| !cell.is_empty());
        Ok(Expectation {
            agent: get_value(self.agent_index)
                .map(|cell| parse_agent(row, cell, match_verdict(cell).is_some()))
                .transpose()?,
            verdict: get_value(self.verdict_index).map(|cell| parse_verdict(row, cell)).transpose()?,
        })
    }
}

fn match_verdict(cell: &[u8]) -> Option<ExpectedVerdict> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word.as_bytes()));
    if is_one_of(&["allowed", "allow"]) {
        Some(ExpectedVerdict::Allowed)
    } else {
        is_one_of(&["blocked", "block", "disallowed", "disallow"]).then_some(ExpectedVerdict::Blocked)
    }
}

fn parse_verdict(row: u64, cell: &[u8]) -> ListResult<ExpectedVerdict> {
    match_verdict(cell).ok_or_else(|| {
        ListError::from_message(format!(
            "the expected verdict in row {row} is \"{}\"; it must be allowed, blocked or empty",
            create_excerpt(cell)
        ))
    })
}
