//! Finds the scheme, host and port of a URL.
//!
//! A WHATWG parser is unsuitable: it also rewrites the path (`'`, `\`, `%2e`), which changes verdicts.

use crate::text::bytes::{ByteBlock, find_byte};
use crate::text::limits::URL_BYTES;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Scheme {
    Https,
    Http,
    Ftp,
}

impl Scheme {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn get_default_port(self) -> u16 {
        match self {
            Self::Https => 443,
            Self::Http => 80,
            Self::Ftp => 21,
        }
    }

    /// The scheme that `text` starts with, and where its `://` ends.
    #[inline(always)]
    fn read(text: &[u8]) -> Option<(Self, usize)> {
        match text {
            [b'h' | b'H', b't' | b'T', b't' | b'T', b'p' | b'P', rest @ ..] => match rest {
                [b's' | b'S', b':', b'/', b'/', ..] => Some((Self::Https, 8)),
                [b':', b'/', b'/', ..] => Some((Self::Http, 7)),
                _ => None,
            },
            [b'f' | b'F', b't' | b'T', b'p' | b'P', b':', b'/', b'/', ..] => Some((Self::Ftp, 6)),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Authority<'a> {
    pub host: &'a [u8],
    pub port: Option<u16>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Url<'a> {
    /// The whole URL, trimmed.
    pub text: &'a [u8],
    pub scheme: Option<Scheme>,
    pub authority: Option<Authority<'a>>,
    /// Where the path, or failing that the query or fragment, starts in `text`.
    pub path_start: usize,
}

impl<'a> Url<'a> {
    /// Accepts an absolute URL, a path, or a host and path.
    #[inline(always)]
    pub fn split(text: &'a [u8]) -> Option<Self> {
        if text.len() > URL_BYTES {
            return None;
        }
        let text = text.trim_ascii();
        let Some((scheme, host_start)) = Scheme::read(text) else {
            return Self::without_scheme(text);
        };
        let (authority, path_start) = read_authority(text, host_start)?;
        Some(Self { text, scheme: Some(scheme), authority: Some(authority), path_start })
    }

    pub fn is_absolute(text: &[u8]) -> bool {
        Url::split(text).is_some_and(|url| url.scheme.is_some())
    }

    fn without_scheme(text: &'a [u8]) -> Option<Self> {
        let path = Self { text, scheme: None, authority: None, path_start: 0 };
        match text {
            [b'/', b'/', ..] => Some(Self::host_and_path(text, 2).unwrap_or(path)),
            [b'/', ..] => Some(path),
            _ => Self::host_and_path(text, 0),
        }
    }

    /// Without a scheme, only a dot or a port, and then a `/`, tell a host from a file name.
    fn host_and_path(text: &'a [u8], host_start: usize) -> Option<Self> {
        let (authority, path_start) = read_authority(text, host_start)?;
        let Authority { host, port } = authority;
        let labels = host.strip_suffix(b".").unwrap_or(host);
        let is_host = (port.is_some() || labels.contains(&b'.'))
            && labels.split(|&byte| byte == b'.').all(|label| !label.is_empty())
            && text.get(path_start) == Some(&b'/')
            && !text[..path_start].contains(&b'@');
        is_host.then_some(Self { text, scheme: None, authority: Some(authority), path_start })
    }
}

/// The authority that starts at `start`, and where it ends.
#[inline(always)]
fn read_authority(text: &[u8], start: usize) -> Option<(Authority<'_>, usize)> {
    let name_end = find_byte(text, start, |block| {
        !(block.is_within(b'a', b'z') | block.is_within(b'-', b'9')) | block.equals(b'/')
    });
    if name_end > start && matches!(text.get(name_end), None | Some(b'/' | b'?' | b'#')) {
        return Some((Authority { host: &text[start..name_end], port: None }, name_end));
    }
    read_complex_authority(text, start)
}

/// An authority with more than a lower-case name: a user, a port, an IPv6 address.
#[inline(never)]
fn read_complex_authority(text: &[u8], start: usize) -> Option<(Authority<'_>, usize)> {
    let end = find_byte(text, start, |block| {
        block.equals(b'/') | block.equals(b'?') | block.equals(b'#') | block.equals(b'\\')
    });
    if text.get(end) == Some(&b'\\') {
        return None;
    }
    let address = text[start..end].rsplit(|&byte| byte == b'@').next()?;
    let host_len = match address {
        [b'[', inside @ ..] => {
            let len = inside.iter().position(|byte| !byte.is_ascii_hexdigit() && !b":.".contains(byte))?;
            (len > 0 && inside[len] == b']').then_some(len + 2)?
        }
        _ => find_name_end(address),
    };
    let (host, rest) = address.split_at(host_len);
    let port = match rest {
        [] | [b':'] => None,
        [b':', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => {
            Some(str::from_utf8(digits).ok()?.parse().ok()?)
        }
        _ => return None,
    };
    (!host.is_empty()).then_some((Authority { host, port }, end))
}

fn find_name_end(text: &[u8]) -> usize {
    find_byte(text, 0, |block: ByteBlock| {
        let letter = block.is_within(b'a', b'z') | block.is_within(b'A', b'Z') | block.is_non_ascii();
        !(letter | block.is_within(b'0', b'9') | block.is_within(b'-', b'.') | block.equals(b'_') | block.equals(b'%'))
    })
}
