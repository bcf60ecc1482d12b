//! The word before the colon.

use crate::text::bytes::starts_with_ignore_case;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    UserAgent,
    Allow,
    Disallow,
    Sitemap,
    CrawlDelay,
    ContentSignal,
    ContentUsage,
    License,
    CleanParam,
    RequestRate,
    VisitTime,
    Agentmap,
    Schemamap,
    Host,
    Domain,
    Noindex,
    Nofollow,
    Noarchive,
    RevisitAfter,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spelling {
    Exact,
    /// A typo or a longer word, which only Google accepts.
    Nonstandard,
}

/// Google takes any key that starts with one of these.
const NONSTANDARD_PREFIXES: [(&str, Key); 12] = [
    ("user-agent", Key::UserAgent),
    ("useragent", Key::UserAgent),
    ("user agent", Key::UserAgent),
    ("allow", Key::Allow),
    ("disallow", Key::Disallow),
    ("dissallow", Key::Disallow),
    ("dissalow", Key::Disallow),
    ("disalow", Key::Disallow),
    ("diasllow", Key::Disallow),
    ("disallaw", Key::Disallow),
    ("sitemap", Key::Sitemap),
    ("site-map", Key::Sitemap),
];

impl Key {
    /// Every known key with its usual spelling, the commonest first.
    pub const KNOWN: [(&'static str, Self); 19] = [
        ("Disallow", Self::Disallow),
        ("Allow", Self::Allow),
        ("User-agent", Self::UserAgent),
        ("Sitemap", Self::Sitemap),
        ("Crawl-delay", Self::CrawlDelay),
        ("Content-Signal", Self::ContentSignal),
        ("Content-Usage", Self::ContentUsage),
        ("License", Self::License),
        ("Clean-param", Self::CleanParam),
        ("Request-rate", Self::RequestRate),
        ("Visit-time", Self::VisitTime),
        ("Agentmap", Self::Agentmap),
        ("Schemamap", Self::Schemamap),
        ("Host", Self::Host),
        ("Domain", Self::Domain),
        ("Noindex", Self::Noindex),
        ("Nofollow", Self::Nofollow),
        ("Noarchive", Self::Noarchive),
        ("Revisit-after", Self::RevisitAfter),
    ];

    /// The keys that nearly all files are made of.
    pub const COMMON: &'static [(&'static str, Self)] = Self::KNOWN.split_at(5).0;

    /// The key and its length, if `text` starts with one of the three commonest and a colon. Nearly
    /// every line does, and comparing one machine word avoids the general search.
    #[inline(always)]
    pub fn read_start(text: &[u8]) -> Option<(Self, usize)> {
        let start = u64::from_le_bytes(*text.first_chunk()?);
        // Letters have bit 6 set; shifted, it is the bit that makes them lower case.
        let lower = (start | (start >> 1 & 0x2020_2020_2020_2020)).to_le_bytes();
        let equals = |name: &[u8; 8]| lower == *name;
        match text[5..] {
            [_, _, _, b':', ..] if equals(b"disallow") => Some((Self::Disallow, 8)),
            [b':', ..] if lower.first_chunk() == Some(b"allow") => Some((Self::Allow, 5)),
            [_, _, _, b'n' | b'N', b't' | b'T', b':', ..] if equals(b"user-age") => Some((Self::UserAgent, 10)),
            _ => None,
        }
    }

    pub fn read(word: &[u8]) -> (Self, Spelling) {
        let exact = Self::KNOWN.iter().find(|(name, _)| word.eq_ignore_ascii_case(name.as_bytes()));
        if let Some(&(_, key)) = exact {
            return (key, Spelling::Exact);
        }
        match NONSTANDARD_PREFIXES.iter().find(|(start, _)| starts_with_ignore_case(word, start)) {
            Some(&(_, key)) => (key, Spelling::Nonstandard),
            None => (Self::Unknown, Spelling::Exact),
        }
    }

    pub fn name(self) -> Option<&'static str> {
        Self::KNOWN.iter().find(|(_, key)| *key == self).map(|&(name, _)| name)
    }

    /// Whether the directive applies to the crawlers of its group, not to the whole file.
    pub fn is_group_scoped(self) -> bool {
        use Key::*;
        !matches!(self, Sitemap | License | CleanParam | Agentmap | Schemamap | Host | Domain | Unknown)
    }

    pub fn is_rule(self) -> bool {
        matches!(self, Self::Allow | Self::Disallow)
    }
}
