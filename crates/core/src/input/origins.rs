//! Counts a list's URLs by origin, to infer the site when no address is given.

use rustc_hash::FxHashMap;

use crate::text::bytes::starts_with;
use crate::url::origin::Origin;
use crate::url::split::{Scheme, Url};

/// Bounds memory use on a backlink export. Prefixes that first occur later count as other origins.
const MAX_PREFIXES: usize = 10_000;

/// Counts by prefix (the text before the path), so that a URL costs one comparison or one lookup.
#[derive(Default)]
pub(crate) struct OriginCounter {
    /// Each prefix and its URL count, in order of first occurrence.
    prefixes: Vec<(Vec<u8>, usize)>,
    index_by_prefix: FxHashMap<Vec<u8>, usize>,
    last_index: usize,
    url_count: usize,
}

impl OriginCounter {
    #[inline(always)]
    pub fn add_url(&mut self, url: &Url) {
        if url.authority.is_none() {
            return;
        }
        self.url_count += 1;
        let prefix = &url.text[..url.path_start];
        let is_same_prefix = |last_prefix: &[u8]| last_prefix.len() == prefix.len() && starts_with(prefix, last_prefix);
        if self.prefixes.get(self.last_index).is_none_or(|(last_prefix, _)| !is_same_prefix(last_prefix)) {
            self.last_index = match self.index_by_prefix.get(prefix) {
                Some(&index) => index,
                None if self.prefixes.len() == MAX_PREFIXES => return,
                None => {
                    self.index_by_prefix.insert(prefix.to_vec(), self.prefixes.len());
                    self.prefixes.push((prefix.to_vec(), 0));
                    self.prefixes.len() - 1
                }
            };
        }
        self.prefixes[self.last_index].1 += 1;
    }

    /// The most common origin (the earliest, in a tie), and the number of URLs on other origins.
    pub fn find_most_common(&self) -> Option<(String, usize)> {
        let roots: Vec<_> =
            self.prefixes.iter().map(|(prefix, count)| ([prefix, &b"/"[..]].concat(), *count)).collect();
        let urls: Vec<_> = roots.iter().filter_map(|(root, count)| Some((Url::split(root)?, *count))).collect();
        let get_key = |origin: &Origin| origin.to_string().to_lowercase();
        // A URL without a scheme is on its host's origin in either scheme.
        let mut count_by_origin = FxHashMap::<String, usize>::default();
        for (url, count) in &urls {
            for scheme in url.scheme.map_or(vec![Scheme::Https, Scheme::Http], |scheme| vec![scheme]) {
                let origin = Origin::from_url(&Url { scheme: Some(scheme), ..*url })?;
                *count_by_origin.entry(get_key(&origin)).or_default() += count;
            }
        }
        let candidates = urls
            .iter()
            .filter_map(|(url, _)| Origin::from_url(&Url { scheme: url.scheme.or(Some(Scheme::Https)), ..*url }));
        let most_common = candidates.rev().max_by_key(|origin| count_by_origin[&get_key(origin)])?;
        let same_origin_count: usize =
            urls.iter().filter(|(url, _)| most_common.contains(url)).map(|(_, count)| count).sum();
        Some((most_common.to_string(), self.url_count - same_origin_count))
    }
}
