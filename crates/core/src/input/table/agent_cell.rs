//! Validates the cell that names a row's crawler.

use crate::catalogue::lookup::find_closest_crawler;
use crate::catalogue::{self, Purpose};
use crate::input::error::{ListError, ListResult};
use crate::robots::agent_header::find_crawler_in_header;
use crate::robots::agent_selection::find_display_name;
use crate::text::display::create_excerpt;
use crate::text::limits::AGENT_BYTES;

const SEVERAL_NAMES_CAUSE: &str = "has several names; give each crawler its own row";

/// A longer word with one of these suffixes is a crawler's name, even if it is not in the catalogue.
const NAME_SUFFIXES: [&str; 3] = ["bot", "spider", "crawler"];

/// Whether `cell` is the name or the User-Agent header of a crawler in the catalogue.
pub(crate) fn identifies_known_crawler(cell: &[u8]) -> bool {
    let Ok(agent) = str::from_utf8(cell) else { return false };
    if agent.len() <= AGENT_BYTES && has_product_version(agent) {
        return find_crawler_in_header(cell, std::iter::empty()).is_some();
    }
    let is_known = |name: &str| catalogue::find(name).is_some();
    is_known(resolve_display_name(agent)) || (has_several_names(agent) && iter_words(agent).all(is_known))
}

/// Rejects values that would be treated as an unknown crawler, and so be checked against the `*` group.
pub(crate) fn parse_agent(row: u64, cell: &[u8], is_verdict: bool) -> ListResult<&str> {
    let cause = match str::from_utf8(cell).map(resolve_display_name) {
        Err(_) => "is not UTF-8; save the list as UTF-8",
        Ok(agent) if agent.len() > AGENT_BYTES => "is longer than the limit of 8 KiB",
        Ok(agent) if has_several_names(agent) => SEVERAL_NAMES_CAUSE,
        Ok(user_agent_header) if user_agent_header.contains(['/', '(']) => return Ok(user_agent_header),
        Ok(agent) if agent.contains([',', ';', '|', '\n', '\r']) => SEVERAL_NAMES_CAUSE,
        Ok(agent) if agent.contains(char::is_control) => "has a control character; remove it",
        Ok(agent) if agent.contains('"') => "has a quote; remove it, or the space before it",
        Ok(agent) if agent != "*" && !agent.contains(char::is_alphabetic) => "is not a name, a User-Agent header or *",
        Ok(_) if is_verdict => "is a verdict; the row may lack a cell",
        Ok(agent) if Purpose::named(&agent.to_ascii_lowercase()).is_some() => {
            "is a purpose; give each crawler its own row"
        }
        Ok(agent) => match find_closest_crawler(agent.as_bytes()).filter(|_| catalogue::find(agent).is_none()) {
            Some(closest) => &format!("is not a known crawler; did you mean {}?", closest.token),
            None => return Ok(agent),
        },
    };
    Err(ListError::from_message(format!("the crawler in row {row}, \"{}\", {cause}", create_excerpt(cell))))
}

/// `Googlebot` for `Googlebot Smartphone`. Any other `agent` is returned unchanged.
fn resolve_display_name(agent: &str) -> &str {
    agent.contains(' ').then(|| find_display_name(agent.as_bytes())).flatten().unwrap_or(agent)
}

/// Whether `agent` contains a version, as in `Googlebot/2.1`.
fn has_product_version(agent: &str) -> bool {
    agent.as_bytes().windows(2).any(|pair| matches!(pair, [b'/', b'0'..=b'9']))
}

fn iter_words(agent: &str) -> impl Iterator<Item = &str> {
    let is_delimiter = |character: char| character.is_whitespace() || ",;|/&+()".contains(character);
    agent.split(is_delimiter).filter(|word| !word.is_empty())
}

/// A User-Agent header with a version or an address can legitimately mention several crawlers.
fn has_several_names(agent: &str) -> bool {
    let is_name = |word: &&str| {
        let lowercase_word = word.to_ascii_lowercase();
        let has_name_suffix = |suffix: &&str| word.len() > suffix.len() && lowercase_word.ends_with(suffix);
        *word == "*"
            || catalogue::find(word).is_some()
            || (lowercase_word != "robot" && NAME_SUFFIXES.iter().any(has_name_suffix))
    };
    if catalogue::find(agent).is_some() || has_product_version(agent) || agent.contains("://") || agent.contains('@') {
        return false;
    }
    let mut names = iter_words(agent).filter(is_name);
    names.next().is_some_and(|first_name| names.any(|name| !name.eq_ignore_ascii_case(first_name)))
}
