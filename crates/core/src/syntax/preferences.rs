//! The values of `Content-Signal` and `Content-Usage`: an optional path, then `key=value` pairs.

use sfv::visitor::{BareItemVisitor, DictionaryVisitor, EntryVisitor, Ignored, InnerListVisitor, ItemVisitor};
use sfv::{BareItemFromInput, KeyRef};

use super::key::Key;
use super::value::split_words;

type Pair<'a> = (&'a [u8], &'a [u8]);

pub(crate) struct Preferences<'a> {
    pub path: Option<&'a [u8]>,
    /// The pairs that the directive defines.
    pub pairs: Vec<Pair<'a>>,
    /// False if there is no such pair, or if crawlers cannot use one that was written.
    pub is_valid: bool,
}

impl<'a> Preferences<'a> {
    pub fn read(key: Key, value: &'a [u8]) -> Self {
        let path = split_words(value).next().filter(|word| word.starts_with(b"/"));
        let list = value[path.map_or(0, <[u8]>::len)..].trim_ascii();
        let entries = if key == Key::ContentUsage { parse_usage(list) } else { parse_signals(list) };
        let pairs: Vec<_> = entries.iter().copied().flatten().collect();
        Self { path, is_valid: !pairs.is_empty() && pairs.len() == entries.len(), pairs }
    }
}

/// Each pair, or `None` for one that `Content-Signal` does not define.
fn parse_signals(list: &[u8]) -> Vec<Option<Pair<'_>>> {
    let pairs = list.split(|&byte| byte == b',').map(|pair| {
        let (name, rest) = pair.split_at(pair.iter().position(|&byte| byte == b'=')?);
        let (name, value) = (name.trim_ascii(), rest[1..].trim_ascii());
        let is_defined = match name {
            b"search" | b"ai-input" | b"ai-train" => matches!(value, b"yes" | b"no"),
            b"use" => matches!(value, b"immediate" | b"reference" | b"full"),
            _ => false,
        };
        is_defined.then_some((name, value))
    });
    pairs.collect()
}

/// The known keys of an RFC 9651 dictionary, or `None` for one whose value is not the token `y` or `n`.
/// One syntax error voids the whole dictionary.
fn parse_usage(list: &[u8]) -> Vec<Option<Pair<'static>>> {
    let Ok(UsageVisitor(values)) = sfv::Parser::new(list).parse_dictionary_with_visitor(UsageVisitor([None; 3])) else {
        return Vec::new();
    };
    let entries = USAGE_KEYS.iter().zip(values).filter_map(|(key, value)| Some((key.as_bytes(), value?.as_bytes())));
    entries.map(|(key, value)| (!value.is_empty()).then_some((key, value))).collect()
}

const USAGE_KEYS: [&str; 3] = ["train-ai", "ai-use", "search"];

/// The last value of each of [`USAGE_KEYS`]. An invalid one is empty.
struct UsageVisitor([Option<&'static str>; 3]);

struct UsageValue<'v>(&'v mut &'static str);

impl<'de> DictionaryVisitor<'de> for UsageVisitor {
    type Out = Self;

    fn entry(&mut self, key: &'de KeyRef) -> impl EntryVisitor<'de> {
        let index = USAGE_KEYS.iter().position(|&known| known == key.as_str())?;
        Some(UsageValue(self.0[index].insert("")))
    }

    fn finish(self) -> Self {
        self
    }
}

impl<'de> EntryVisitor<'de> for UsageValue<'_> {
    fn item(self) -> impl ItemVisitor<'de> {
        self
    }

    fn inner_list(self) -> impl InnerListVisitor<'de> {
        Ignored
    }
}

impl<'de> BareItemVisitor<'de> for UsageValue<'_> {
    type Out = Ignored;

    fn bare_item(self, value: BareItemFromInput<'de>) -> Ignored {
        let token = value.as_token().map(|token| token.as_str());
        *self.0 = ["y", "n"].into_iter().find(|&valid| token == Some(valid)).unwrap_or("");
        Ignored
    }
}
