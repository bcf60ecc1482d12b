//! The scheme, host and port that a robots.txt governs.

use std::fmt;

use super::split::{Scheme, Url};
use crate::text::bytes::starts_with;
use crate::text::display::display;

/// DNS allows no longer label, and Punycode takes quadratic time.
const MAX_LABEL_CHARS: usize = 63;

#[derive(Debug, Clone)]
pub(crate) struct Origin {
    scheme: Scheme,
    port: u16,
    /// As it was given, which is how nearly every URL spells it too.
    host: Vec<u8>,
}

impl Origin {
    /// The origin of an absolute URL.
    pub fn from_url(url: &Url) -> Option<Self> {
        let (scheme, authority) = (url.scheme?, url.authority?);
        let port = authority.port.unwrap_or(scheme.get_default_port());
        Some(Self { scheme, port, host: authority.host.to_vec() })
    }

    pub fn is_https(&self) -> bool {
        self.scheme == Scheme::Https
    }

    pub fn has_host(&self, host: &[u8]) -> bool {
        is_same_host(host, &self.host)
    }

    /// A path is on every origin, and a URL without a scheme takes this one's.
    #[inline(always)]
    pub fn contains(&self, url: &Url) -> bool {
        let Some(authority) = url.authority else { return true };
        url.scheme.unwrap_or(self.scheme) == self.scheme
            && authority.port.unwrap_or(self.scheme.get_default_port()) == self.port
            && ((authority.host.len() == self.host.len() && starts_with(authority.host, &self.host))
                || is_same_host(authority.host, &self.host))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", self.scheme.name(), display(&self.host))?;
        if self.port == self.scheme.get_default_port() { Ok(()) } else { write!(out, ":{}", self.port) }
    }
}

/// Hosts ignore letter case and percent-encoding, and an international name equals its Punycode.
fn is_same_host(a: &[u8], b: &[u8]) -> bool {
    if [a, b].iter().all(|host| host.is_ascii() && !host.contains(&b'%')) {
        return a.eq_ignore_ascii_case(b);
    }
    to_ascii_host(a).is_some_and(|a| Some(a) == to_ascii_host(b))
}

fn to_ascii_host(host: &[u8]) -> Option<Vec<u8>> {
    let host: Vec<u8> = percent_encoding::percent_decode(host).collect();
    let mut name = Vec::new();
    for label in host.split(|&byte| byte == b'.') {
        if label.is_ascii() {
            name.extend(label.to_ascii_lowercase());
        } else {
            let letters = str::from_utf8(label).ok()?.chars().flat_map(char::to_lowercase);
            let letters = Some(letters.collect::<Vec<_>>()).filter(|letters| letters.len() <= MAX_LABEL_CHARS)?;
            name.extend(b"xn--");
            name.extend(idna::punycode::encode(&letters)?.as_bytes());
        }
        name.push(b'.');
    }
    Some(name)
}
