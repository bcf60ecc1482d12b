//! The comments that make a block reversible. They are a stored format: see `docs/generator.md`.

use crate::catalogue::lookup::PLACEHOLDER_AGENT;
use crate::text::display::create_excerpt;
use crate::text::error::Error;

const PREFIX: &[u8] = b"# robotscope/";
const VERSION: &[u8] = b"1";

/// A comment line that an edit wrote.
#[derive(Clone, Copy)]
pub(super) enum Marker<'a> {
    /// The exact bytes of a line that a block displaced.
    Disabled(&'a [u8]),
    /// The names, separated by commas, that a block added without displacing a line of theirs.
    Blocked(&'a [u8]),
}

impl<'a> Marker<'a> {
    /// Returns `None` for any other line, and an error for a marker of another version.
    pub fn parse(line: &'a [u8], line_number: u32) -> Result<Option<Self>, Error> {
        let line = line.trim_ascii_start();
        let comment = line.strip_prefix(format_placeholder().as_slice()).map_or(line, <[u8]>::trim_ascii_start);
        let Some(rest) = comment.strip_prefix(PREFIX) else { return Ok(None) };
        let (version, rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        if !version.is_empty() && version != VERSION {
            return Err(Error::NotEditable(format!(
                "Line {line_number} has a marker of version {}, and this release reads version 1. Upgrade robotscope.",
                create_excerpt(version)
            )));
        }
        let disabled = rest.strip_prefix(b" disabled: ").map(Self::Disabled);
        let blocked = rest.strip_prefix(b" blocked: ").map(Self::Blocked);
        Ok(disabled.or(blocked).filter(|_| version == VERSION))
    }

    pub fn to_bytes(self) -> Vec<u8> {
        match self {
            Self::Disabled(line) => [PREFIX, VERSION, b" disabled: ", line].concat(),
            Self::Blocked(names) => [PREFIX, VERSION, b" blocked: ", names].concat(),
        }
    }
}

pub(super) fn split_names(names: &[u8]) -> impl Iterator<Item = &[u8]> {
    names.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).filter(|name| !name.is_empty())
}

/// A User-agent line that names no crawler. A [`Marker::Disabled`] can follow it on the same line.
pub(super) fn format_placeholder() -> Vec<u8> {
    [b"User-agent: ", PLACEHOLDER_AGENT.as_bytes()].concat()
}
